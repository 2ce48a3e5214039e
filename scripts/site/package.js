// The handles as an npm package, in dist/api/.

import { copyFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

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

/**
 * @param {string} staging where wasm-bindgen has left its files
 * @param {string} notices
 */
export function makePackage(staging, notices) {
  const inPackage = (/** @type {string} */ name) => join(staging, "api", name);
  mkdirSync(inPackage(""), { recursive: true });
  for (const name of ["dragon-island.js", "dragon-island.d.ts", "dragon-island_bg.wasm"]) {
    renameSync(join(staging, name), inPackage(name));
  }
  rmSync(join(staging, "dragon-island_bg.wasm.d.ts"), { force: true });
  for (const name of ["LICENSE-MIT", "LICENSE-APACHE"]) copyFileSync(name, inPackage(name));
  for (const name of ["index.js", "README.md"]) copyFileSync(`scripts/site/package/${name}`, inPackage(name));

  const crate = readFileSync("Cargo.toml", "utf8");
  const field = (/** @type {string} */ name) => crate.match(new RegExp(`^${name} = "(.*)"`, "m"))?.[1];
  const types = "./dragon-island.d.ts";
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
    "dragon-island.d.ts": selfContained(readFileSync(inPackage(types), "utf8")),
    "wasm-as-text.js": `export default "${readFileSync(inPackage("dragon-island_bg.wasm"), "base64")}";\n`,
    "NOTICES.txt": notices,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(inPackage(name), text);
}
