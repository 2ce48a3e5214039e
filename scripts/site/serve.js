// A static server on loopback, for playing and testing: node scripts/site/serve.js [PORT]

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/**
 * Serves `dist/` under `base`, gzipped as a real host would. Port 0 takes any free one.
 * @param {{ port?: number, base?: string, types?: Record<string, string> }} [options]
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve({ port = 0, base = "/", types = TYPES } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const path = normalize(decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname));
      if (!path.startsWith(base)) throw new Error("outside the site");
      const file = join(DIST, path.slice(base.length) || "index.html");
      const content = await readFile(file);
      const takesGzip = request.headers["accept-encoding"]?.includes("gzip");
      response.setHeader("Content-Type", types[extname(file)] ?? "application/octet-stream");
      if (takesGzip) response.setHeader("Content-Encoding", "gzip");
      response.end(takesGzip ? gzipSync(content) : content);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}${base}`, close: () => server.close().closeAllConnections() });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { url } = await serve({ port: Number(process.argv[2] ?? 8080) }).catch(() => serve());
  console.log(`Dragon Island is at ${url} (Ctrl+C stops it)`);
}
