// The code's shape: a folder uses only those listed before it, and no two files import each other.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { test } from "node:test";

const DUNGEON =
  "map terms reader import knowledge analysis hints game review wording generator catalog drawing editing".split(" ");
const RUST = [
  ..."derived text scan lines random graph layout".split(" "),
  ...DUNGEON.map((folder) => `dungeon/${folder}`),
  ..."dungeon rider results save view grade wasm".split(" "),
].map((name) => `src/${name}`);
const PAGE = "engine store ui island-art map-view session screens main service-worker"
  .split(" ")
  .map((name) => `www/${name}`);

const filesIn = (root, ending) =>
  readdirSync(root, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${root}/${name}`);

/** Each Rust module, with those that its `use` lines name. */
function rustImports() {
  const moduleOf = (file) => file.replace(/(\/mod)?\.rs$/, "");
  const files = filesIn("src", ".rs").filter((file) => !/^src\/(bin|lib)|tests\.rs$/.test(file));
  const modules = new Set(files.map(moduleOf));
  const holder = (path) => (modules.has(path) || path === "src" ? path : holder(dirname(path)));
  return files.map((file) => {
    const uses = [...readFileSync(file, "utf8").matchAll(/^use (crate|super)::([\w:]*)(?:\{([^}]*)\})?/gm)];
    const paths = uses.flatMap(([, root, stem, names = ""]) =>
      names
        .split(",")
        .map((name) =>
          join(root === "crate" ? "src" : dirname(moduleOf(file)), `${stem}${name.trim()}`.replaceAll("::", "/")),
        ),
    );
    return [moduleOf(file), paths.map(holder).filter((path) => path !== "src")];
  });
}

/** Each script, with those that it imports, for their types too. */
const pageImports = () =>
  filesIn("www", ".js").map((file) => {
    const paths = [...readFileSync(file, "utf8").matchAll(/"(\.[^"]*)\.js"/g)];
    return [file.slice(0, -3), paths.map(([, path]) => join(dirname(file), path))];
  });

for (const [language, imports, layers] of [
  ["Rust", new Map(rustImports()), RUST],
  ["JavaScript", new Map(pageImports()), PAGE],
]) {
  const edges = [...imports].flatMap(([from, used]) => used.map((to) => [from, to]));

  test(`${language}: a folder uses only those before it`, () => {
    const layerOf = (path) => layers.findIndex((layer) => `${path}/`.startsWith(`${layer}/`));
    assert.ok(edges.length > imports.size);
    assert.deepEqual(
      [...imports.keys()].filter((path) => layerOf(path) < 0),
      [],
    );
    assert.deepEqual(
      edges.filter(([from, to]) => layerOf(to) > layerOf(from)),
      [],
    );
  });

  test(`${language}: no files import each other, but for a module and its children`, () => {
    const leadsTo = (goal, from, seen = new Set()) =>
      imports.get(from).some((next) => {
        if (from.startsWith(`${next}/`) || seen.has(next)) return false;
        return next === goal || leadsTo(goal, next, seen.add(next));
      });
    assert.deepEqual(
      [...imports.keys()].filter((path) => leadsTo(path, path)),
      [],
    );
  });
}

test("no screen imports another", () => {
  const screenOf = (path) => path.match(/^www\/screens\/(\w+)\//)?.[1];
  for (const [from, used] of pageImports().filter(([from]) => screenOf(from))) {
    assert.deepEqual(
      used.filter((to) => screenOf(to) && screenOf(to) !== screenOf(from)),
      [],
      from,
    );
  }
});
