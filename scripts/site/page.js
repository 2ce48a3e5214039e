// The page, with its script, styles and icons inside it. The site and the single file differ only in what they link to.

import { createHash } from "node:crypto";
import { build } from "esbuild";
import { dragonPaths, favicon, iconSymbols } from "./assets.js";

/**
 * @param {string | Buffer} content
 * @param {"hex" | "base64"} encoding
 */
export const sha256 = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/** @type {(id: string, text: string) => string} */
export const textBlock = (id, text) => `<script id="${id}" type="text/plain">${text}</script>`;

/**
 * Gives an entry's text, and the files that went into it.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundle(entry, options) {
  const { outputFiles = [], metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    // A module worker cannot start from file://, so the script is a classic one.
    format: "iife",
    charset: "utf8",
    // The licences are in NOTICES.txt.
    legalComments: "none",
    metafile: true,
    write: false,
    ...options,
  });
  const files = Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs));
  return { text: outputFiles[0].text, files };
}

/**
 * @typedef {object} Variant
 * @property {string} template www/index.html, without its line for Trunk
 * @property {string} folder Trunk's output, with wasm-bindgen's in its api/
 * @property {boolean} isRelease
 * @property {string} fontUrl
 * @property {string} sources the directives of the Content-Security-Policy that allow what it links to
 * @property {string} [head] more tags for the head
 * @property {string} [data] more tags for the end of the body
 */

/**
 * Gives the page, and the files that went into it.
 * @param {Variant} variant
 */
export async function makePage({ template, folder, isRelease, fontUrl, sources, head = "", data = "" }) {
  const options = {
    minify: isRelease,
    alias: { "#core": `${folder}/api/dragon-island.js` },
    // wasm-bindgen would look there for the wasm, which the page hands it instead.
    define: { "import.meta.url": '""' },
  };
  const entries = ["www/main.js", "www/engine/worker.js", "www/styles/index.css"];
  const bundles = await Promise.all(entries.map((entry) => bundle(entry, options)));
  const [script, worker, sheet] = bundles.map(({ text }) => text);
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
    head: `${head}<link rel="icon" href="${favicon()}"><style>${style}</style>`,
    dragon: dragonPaths(),
    icons: iconSymbols(),
    script: `${data}${textBlock("worker", worker)}<script>${script}</script>`,
  };
  return {
    html: template.replace(/<!--(policy|head|dragon|icons|script)-->/g, (_, slot) => slots[slot]),
    files: bundles.flatMap(({ files }) => files),
  };
}
