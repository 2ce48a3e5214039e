// Adds the single file and the npm package to the site that Trunk has built: node scripts/site/package.js

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { headingFont } from "./assets.js";
import { packageNotices } from "./notices.js";
import { makePage, textBlock } from "./page.js";

const wasm = readFileSync("dist/api/dragon-island_bg.wasm", "base64");

async function makeSingleFile() {
  const font = await headingFont();
  const licences = textBlock("licences", readFileSync("dist/NOTICES.txt", "utf8"));
  const { html } = await makePage({
    template: readFileSync("www/index.html", "utf8").replace(/<link data-trunk [^>]*>/, ""),
    folder: resolve("dist"),
    isRelease: true,
    fontUrl: `data:font/woff2;base64,${font.toString("base64")}`,
    sources: "worker-src blob:; connect-src data:; font-src data:; img-src data:",
    data: `<link id="wasm" href="data:application/wasm;base64,${wasm}">${licences}`,
  });
  writeFileSync("dist/dragon-island.html", html);
}

/**
 * wasm-bindgen names types that a project has only with the DOM's library, or with one newer than ES2022.
 * @param {string} types
 */
const selfContained = (types) =>
  `/// <reference lib="esnext.disposable" />\n${types}`
    .replace(
      /(export type InitInput =).*/,
      "/** An address, a request, a response, bytes or a compiled module. */\n$1 string | object;",
    )
    .replace(/(type SyncInitInput =).*/, "$1 object;")
    .replace("WebAssembly.Memory", "{ readonly buffer: ArrayBuffer; grow(delta: number): number }")
    .replaceAll("WebAssembly.Table", "object");

/** Trunk has left wasm-bindgen's files in dist/api/, and this adds the rest. */
function makeNpmPackage() {
  for (const name of ["LICENSE-MIT", "LICENSE-APACHE"]) copyFileSync(name, `dist/api/${name}`);
  for (const name of ["index.js", "README.md"]) copyFileSync(`scripts/site/package/${name}`, `dist/api/${name}`);

  const crate = readFileSync("Cargo.toml", "utf8");
  const field = (/** @type {string} */ name) => crate.match(new RegExp(`^${name} = "(.*)"`, "m"))?.[1];
  const types = "./index.d.ts";
  const manifest = {
    ...Object.fromEntries(["name", "version", "description", "license"].map((name) => [name, field(name)])),
    type: "module",
    main: "./index.js",
    types,
    exports: {
      ".": { types, default: "./index.js" },
      "./dragon-island_bg.wasm": "./dragon-island_bg.wasm",
      "./package.json": "./package.json",
    },
    engines: { node: ">=20" },
  };
  const files = {
    "package.json": `${JSON.stringify(manifest, null, 2)}\n`,
    "index.d.ts": selfContained(readFileSync("dist/api/dragon-island.d.ts", "utf8")),
    "wasm-as-text.js": `export default "${wasm}";\n`,
    "NOTICES.txt": packageNotices(),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(`dist/api/${name}`, text);
}

await makeSingleFile();
makeNpmPackage();
