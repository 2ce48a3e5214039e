// What the hosted page shows of itself elsewhere: on a home screen, and in the preview of a link.

import { readFileSync } from "node:fs";

const NAME = "Dragon Island";

/**
 * Publishes the pictures and the manifest, and gives the tags that name them.
 * @param {(stem: string, extension: string, content: Buffer) => string} publish
 * @param {string} template the page, for its description
 */
export function previewTags(publish, template) {
  const description = template.match(/name="description" content="([^"]*)"/)?.[1];
  const picture = (/** @type {string} */ name) => publish(name, "png", readFileSync(`www/pictures/${name}.png`));
  const icon = picture("icon");
  const manifest = {
    name: NAME,
    description,
    start_url: "./",
    display: "standalone",
    background_color: "#14110f",
    theme_color: "#14110f",
    icons: ["any", "maskable"].map((purpose) => ({ src: icon, sizes: "512x512", type: "image/png", purpose })),
  };
  // Some chat programs fetch a preview's picture only from a full address.
  const site = process.env.SITE_URL ? new URL(process.env.SITE_URL.replace(/\/?$/, "/")).href : "";
  const preview = site + picture("preview");
  const properties = {
    type: "website",
    title: NAME,
    description,
    ...(site ? { url: site } : {}),
    image: preview,
    "image:alt": "A hunt in an inked cave",
  };
  return [
    `<link rel="manifest" href="${publish("site", "webmanifest", Buffer.from(JSON.stringify(manifest)))}">`,
    `<link rel="apple-touch-icon" href="${icon}">`,
    ...Object.entries(properties).map(([name, content]) => `<meta property="og:${name}" content="${content}">`),
    '<meta name="twitter:card" content="summary_large_image">',
  ].join("");
}
