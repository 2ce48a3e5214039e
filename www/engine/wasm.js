// Compiles the game's core once, for every worker to share.

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

export function wasmModule() {
  compiled ??= compile();
  return compiled;
}

/** The link is the site's preload. In the single file its address holds the wasm itself. */
async function compile() {
  const { href } = /** @type {HTMLLinkElement} */ (document.getElementById("wasm"));
  const { ok, status, body } = await fetch(href);
  if (!ok) throw new Error(`The server answered ${status}.`);
  // A browser compiles as it downloads only under this type, which not every host gives.
  return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}
