// Trunk's post-build hook: turns its staging folder into the site, the single file and the JS API.
//
// Script and styles go inside index.html, and the wasm and the font are named by their content. So
// whatever a cache holds, a visitor cannot end up with parts of two releases.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { favicon, headingFont, iconSymbols } from "./assets.js";
import { notices } from "./notices.js";
import { makePackage } from "./package.js";
import { previewTags } from "./previews.js";
import { packWasm, shrinkWasm } from "./wasm.js";

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error("This is Trunk's hook: run scripts/build or `trunk build`.");
const isRelease = process.env.TRUNK_PROFILE === "release";
const NO_TRANSITIONS = "./www/map-view/no-transitions.js";

/** @param {string} name */
const staged = (name) => join(staging, name);

/**
 * Every file that any bundle holds a part of.
 * @type {string[]}
 */
const bundled = [];

/**
 * @param {string} entry
 * @param {Record<string, string>} [constants]
 */
async function bundle(entry, constants) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: isRelease,
    // A module worker cannot start from file://, so the script is a classic one.
    format: "iife",
    charset: "utf8",
    legalComments: "none",
    alias: { "#core": staged("dragon-island.js"), "d3-transition": NO_TRANSITIONS, "d3-interpolate": NO_TRANSITIONS },
    define: { "import.meta.url": '""', ...constants },
    metafile: true,
    write: false,
  });
  for (const { inputs } of Object.values(metafile.outputs)) bundled.push(...Object.keys(inputs));
  // Once the script is minified, the only indented lines are those of the HTML templates.
  return isRelease ? outputFiles[0].text.replace(/\n +/g, "\n") : outputFiles[0].text;
}

/**
 * @param {string | Buffer} content
 * @param {"hex" | "base64"} encoding
 */
const sha256 = (content, encoding) => createHash("sha256").update(content).digest(encoding);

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

if (isRelease) shrinkWasm(staged("dragon-island_bg.wasm"));
const wasm = await packWasm(readFileSync(staged("dragon-island_bg.wasm")));
const font = await headingFont();
const template = readFileSync(staged("index.html"), "utf8");
const script = await bundle("www/main.js");
const workerScript = await bundle("www/engine/worker.js");
const sheet = await bundle("www/styles/index.css");

/** @type {(id: string, text: string) => string} */
const textBlock = (id, text) => `<script id="${id}" type="text/plain">${text}</script>`;

/** @param {{ fontUrl: string, links?: string, data?: string, sources: string }} parts */
function page({ fontUrl, links = "", data = "", sources }) {
  const style = `@font-face{font-family:Alegreya;font-weight:700;font-display:swap;src:url(${fontUrl})}${sheet}`;
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${sha256(script, "base64")}' 'wasm-unsafe-eval'`,
    `style-src 'sha256-${sha256(style, "base64")}'`,
    "base-uri 'none'; form-action 'none'",
    sources,
  ].join("; ");
  /** @type {Record<string, string>} */
  const slots = {
    // The policy would block the reload script of `trunk serve`.
    policy: isRelease ? `<meta http-equiv="Content-Security-Policy" content="${policy}">` : "",
    head: `${links}<link rel="icon" href="${favicon()}"><style>${style}</style>`,
    icons: iconSymbols(),
    script: `${data}${textBlock("worker", workerScript)}<script>${script}</script>`,
  };
  return template.replace(/<!--(policy|head|icons|script)-->/g, (_, slot) => slots[slot]);
}

const licences = notices(bundled);
const [fontName, wasmName] = [publish("headings", "woff2", font), publish("core", "wasm.zst", wasm)];
const site = page({
  fontUrl: fontName,
  links: `<link id="wasm" rel="preload" as="fetch" crossorigin href="${wasmName}">${previewTags(publish, template)}`,
  sources: "worker-src blob: 'self'; connect-src 'self'; font-src 'self'; img-src 'self' data:; manifest-src 'self'",
});
const singleFile = page({
  fontUrl: `data:font/woff2;base64,${font.toString("base64")}`,
  data: textBlock("wasm", wasm.toString("base64")) + textBlock("licences", licences.site),
  sources: "worker-src blob:; font-src data:; img-src data:",
});
const release = {
  id: sha256(site, "hex").slice(0, 16),
  files: Object.entries({ [wasmName]: wasm, [fontName]: font }).map(([name, content]) => ({
    name,
    integrity: `sha256-${sha256(content, "base64")}`,
  })),
};
if (isRelease) {
  writeFileSync(staged("index.html"), site.replace("<title>", `<meta name="release" content="${release.id}"><title>`));
  writeFileSync(
    staged("service-worker.js"),
    await bundle("www/service-worker/index.js", { RELEASE: JSON.stringify(release) }),
  );
} else {
  writeFileSync(staged("index.html"), site);
  // This service worker replaces any that a release build left at this address, and caches nothing.
  writeFileSync(staged("service-worker.js"), "skipWaiting();");
}
writeFileSync(staged("dragon-island.html"), singleFile);
writeFileSync(staged("NOTICES.txt"), licences.site);

makePackage(staging, licences.core);
