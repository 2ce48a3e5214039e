// The credits and licences of all that the site ships, read from the packages and crates that went into it.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ICONS } from "./assets.js";

/** @typedef {{ name: string, version: string, license: string, folder: string, authors?: string[] }} Part */

/** @param {string[]} args */
const cargo = (...args) =>
  execFileSync("cargo", [...args, "--locked", "--no-default-features", "--features=page"], {
    maxBuffer: 1e8,
  }).toString();

/** @returns {Part[]} the crates that are linked into the wasm, and not the ones that only help to build it */
function crates() {
  const target = "wasm32-unknown-unknown";
  const linked = cargo("tree", `--target=${target}`, "--edges=normal,no-proc-macro", "--prefix=none").split("\n");
  /** @type {(Part & { source?: string, manifest_path: string })[]} */
  const known = JSON.parse(cargo("metadata", "--format-version=1", `--filter-platform=${target}`)).packages;
  return known
    .filter(
      ({ name, version, source }) => source && linked.some((line) => `${line} `.startsWith(`${name} v${version} `)),
    )
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/**
 * @param {string[]} files
 * @returns {Part[]}
 */
function packagesOf(files) {
  const folders = new Set(files.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...folders]
    .sort()
    .map((folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder }));
}

/**
 * Where there is a choice of licences, and MIT is among them, that is the one taken.
 * @param {Part} part
 */
function termsOf({ name, license, folder, authors }) {
  const all = readdirSync(folder).filter((file) => /^(licen[cs]e|copying)/i.test(file));
  const mit = license.includes(" AND ") ? [] : all.filter((file) => /mit/i.test(file));
  const texts = (mit.length > 0 ? mit : all).map((file) => readFileSync(join(folder, file), "utf8").trim());
  // A crate that names MIT may leave its text out. Those terms are the same for everyone.
  if (texts.length === 0 && license === "MIT" && authors?.length) {
    return readFileSync("LICENSE-MIT", "utf8")
      .replace(/^Copyright.*/m, `Copyright (c) ${authors.join(", ").replace(/ <.*?>/g, "")}`)
      .trim();
  }
  if (texts.length === 0) throw new Error(`${name}, by ${authors}, comes with no text of its licence, ${license}.`);
  return texts.join("\n\n").replaceAll("\r", "");
}

/** @param {Part[]} parts any that share their terms word for word are listed together */
function sections(parts) {
  /** @type {Map<string, string[]>} */
  const byTerms = new Map();
  for (const part of parts) {
    const terms = termsOf(part);
    byTerms.set(terms, [...(byTerms.get(terms) ?? []), `${part.name} ${part.version} (${part.license})`]);
  }
  return [...byTerms].map(([terms, names]) => `${names.join("\n")}\n\n${terms}`);
}

function iconCredits() {
  const icons = Object.values(ICONS);
  const lines = [...new Set(icons.map(({ author }) => author))]
    .sort()
    .map((author) => `${author}: ${icons.flatMap((icon) => (icon.author === author ? icon.name : [])).join(", ")}`);
  return `Icons from https://game-icons.net, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/).
They are recoloured, and also appear in the site's icon and its preview picture.\n\n${lines.join("\n")}`;
}

const OWN = "Dragon Island is licensed MIT OR Apache-2.0. It includes the following.";
const STANDARD_LIBRARY =
  "The Rust standard library, with dlmalloc and hashbrown (MIT OR Apache-2.0)\n\nCopyright (c) The Rust Project Contributors";
const RULE = `\n\n${"=".repeat(72)}\n\n`;

const ofCore = () => [STANDARD_LIBRARY, ...sections(crates())];

export const packageNotices = () => `${[OWN, ...ofCore()].join(RULE)}\n`;

/** @param {string[]} bundled the files that went into the page */
export function siteNotices(bundled) {
  const ofPage = [iconCredits(), ...sections(packagesOf([...bundled, "node_modules/@fontsource/alegreya"]))];
  return `${[OWN, ...ofPage, ...ofCore()].join(RULE)}\n`;
}
