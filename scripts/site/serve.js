// A static server on loopback, for playing and testing: node scripts/site/serve.js [PORT]

import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import compression from "@polka/compression";
import sirv from "sirv";

/** @import { AddressInfo } from "node:net" */

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/**
 * Serves `dist/`, or another folder, under `base`, gzipped as a real host would. Port 0 takes any free one.
 * @param {{ port?: number, base?: string, wasmType?: string, folder?: string }} [options]
 */
export async function serve({ port = 0, base = "/", wasmType, folder = DIST } = {}) {
  const compress = compression({ mimes: /text|javascript|json|wasm/ });
  const files = sirv(folder, {
    // Files are looked up on each request, so a new build is served at once.
    dev: true,
    setHeaders: (response, path) => wasmType && path.endsWith(".wasm") && response.setHeader("Content-Type", wasmType),
  });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    compress(request, response, () => files(request, response));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}${base}`, close: () => server.close().closeAllConnections() };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { url } = await serve({ port: Number(process.argv[2] ?? 8080) }).catch(() => serve());
  console.log(`Dragon Island is at ${url} (Ctrl+C stops it)`);
}
