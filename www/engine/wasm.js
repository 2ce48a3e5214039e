// Compiles the game's core once, for every worker to share.

import { decompress } from "fzstd";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

export function wasmModule() {
  compiled ??= wasmBytes().then((bytes) =>
    WebAssembly.compile(/** @type {Uint8Array<ArrayBuffer>} */ (decompress(bytes))),
  );
  return compiled;
}

/** The site links to the packed wasm, and the single file holds it. */
async function wasmBytes() {
  const source = document.getElementById("wasm");
  if (!(source instanceof HTMLLinkElement)) {
    return Uint8Array.from(atob(source?.textContent ?? ""), (byte) => byte.charCodeAt(0));
  }
  const response = await fetch(source.href);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}
