// The package's entry. Node cannot fetch a file and not every bundler copies one, but all of them can import a module.

import start from "./dragon-island.js";

export * from "./dragon-island.js";

/** @param {Parameters<typeof start>[0]} [source] the wasm, for those who serve it themselves */
export default async function init(source) {
  if (source) return start(source);
  const { default: text } = await import("./wasm-as-text.js");
  return start({ module_or_path: Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)) });
}
