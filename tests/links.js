// The manual's links: each one within the repository leads to a file that exists, and to a heading that it has.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { test } from "node:test";

const PAGES = ["README.md", "CHANGELOG.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);

/** A page without its blocks of code, in which `#` starts no heading. */
const proseOf = (page) => readFileSync(page, "utf8").replace(/^ *```.*?^ *```/gms, "");

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

/** Where a page's links and pictures lead, whether they are written in Markdown or in HTML. */
const linksOf = (page) =>
  [...proseOf(page).matchAll(/(?:\]\(|^\[[^\]]+\]: +|\b(?:src|href)=")([^\s)"]+)/gm)]
    .map(([, link]) => link)
    .filter((link) => !/^[a-z]+:/.test(link));

function resolves(page, link) {
  const [path, anchor] = link.split("#");
  const file = path ? join(dirname(page), path) : page;
  return existsSync(file) && (anchor === undefined || anchorsOf(file).includes(anchor));
}

for (const page of PAGES) {
  test(`every link in ${page} resolves`, () => {
    assert.deepEqual(
      linksOf(page).filter((link) => !resolves(page, link)),
      [],
    );
  });
}

test("the README links to every page of the manual", () => {
  const linked = linksOf("README.md").map((link) => link.split("#")[0]);
  assert.deepEqual(
    PAGES.filter((page) => page.startsWith("docs/") && !linked.includes(page)),
    [],
  );
});
