// Trunk's post-build hook. Trunk has built the wasm, and this adds the script, the styles, the worker and the service
// worker, with esbuild.
//
// The first three go inside index.html, and the wasm and the font are named by their content. So whatever a cache
// holds, a visitor cannot end up with parts of two releases.

import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { headingFont } from "./assets.js";
import { siteNotices } from "./notices.js";
import { bundle, makePage, sha256 } from "./page.js";
import { previewTags } from "./previews.js";

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error("This is Trunk's hook: run scripts/build or `trunk build`.");
const isRelease = process.env.TRUNK_PROFILE === "release";

/** @param {string} name */
const staged = (name) => join(staging, name);

/**
 * @param {string} stem
 * @param {string} extension
 * @param {Buffer} content
 */
function publish(stem, extension, content) {
  const name = `${stem}-${sha256(content, "hex").slice(0, 12)}.${extension}`;
  writeFileSync(staged(name), content);
  return name;
}

const wasm = readFileSync(staged("api/dragon-island_bg.wasm"));
const crates = join(process.env.CARGO_HOME || join(homedir(), ".cargo"), "registry");
if (isRelease && wasm.includes(crates)) {
  throw new Error(`The wasm would publish this machine's path ${crates}. Run scripts/build, which leaves it out.`);
}
const font = await headingFont();
const [wasmName, fontName] = [publish("core", "wasm", wasm), publish("headings", "woff2", font)];
const template = readFileSync(staged("index.html"), "utf8");
const { html, files } = await makePage({
  template,
  folder: staging,
  isRelease,
  fontUrl: fontName,
  sources: "worker-src blob: 'self'; connect-src 'self'; font-src 'self'; img-src 'self' data:; manifest-src 'self'",
  head: `<link id="wasm" rel="preload" as="fetch" crossorigin href="${wasmName}">${previewTags(publish, template)}`,
});
writeFileSync(staged("NOTICES.txt"), siteNotices(files));

if (isRelease) {
  const release = {
    id: sha256(html, "hex").slice(0, 16),
    files: Object.entries({ [wasmName]: wasm, [fontName]: font }).map(([name, content]) => ({
      name,
      integrity: `sha256-${sha256(content, "base64")}`,
    })),
  };
  const define = { RELEASE: JSON.stringify(release) };
  const serviceWorker = await bundle("www/service-worker/index.js", { minify: true, define });
  writeFileSync(staged("index.html"), html.replace("<title>", `<meta name="release" content="${release.id}"><title>`));
  writeFileSync(staged("service-worker.js"), serviceWorker.text);
} else {
  writeFileSync(staged("index.html"), html);
  // This service worker replaces any that a release build left at this address, and caches nothing.
  writeFileSync(staged("service-worker.js"), "skipWaiting();");
}
