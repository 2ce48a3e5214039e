// The package's entry. Node cannot fetch a file and not every bundler copies one, but all of them can import a module.

import start from "./dragon-island.js";

export * from "./dragon-island.js";

/** @typedef {Parameters<typeof start>[0]} Source */

/** @type {ReturnType<typeof start> | undefined} */
let started;

/** @param {Source} [source] the wasm, for those who serve it themselves */
export default function init(source) {
  started ??= load(source).catch((error) => {
    // A later call tries again.
    started = undefined;
    throw error;
  });
  return started;
}

/** @param {Source} source */
async function load(source) {
  if (source) return start(source);
  const { default: text } = await import("./wasm-as-text.js");
  const binary = atob(text);
  // `Uint8Array.from` would walk the string by its iterator, which takes most of the start's time.
  return start({ module_or_path: new Uint8Array(binary.length).map((_, nth) => binary.charCodeAt(nth)) });
}
