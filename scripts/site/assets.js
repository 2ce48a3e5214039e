// The icons and the font, taken from their npm packages, and the dragon that shows before the script has run.

import { readFileSync } from "node:fs";
import subsetFont from "subset-font";
import { dragon } from "../../www/island-art/figures.js";

/** @param {string} path */
const fromPackage = (path) => readFileSync(`node_modules/${path}`);

/**
 * Our name for each icon, with its name and its author at game-icons.net. The package names no authors.
 * @type {Record<string, { name: string, author: string }>}
 */
export const ICONS = {
  flame: { name: "flame", author: "Carl Olsen" },
  sword: { name: "broadsword", author: "Lorc" },
  pack: { name: "knapsack", author: "Lorc" },
  lock: { name: "padlock", author: "Lorc" },
  gold: { name: "gold-stack", author: "Delapouite" },
  lantern: { name: "old-lantern", author: "Delapouite" },
  rock: { name: "stone-pile", author: "Delapouite" },
  axe: { name: "battle-axe", author: "Lorc" },
  rope: { name: "lasso", author: "Delapouite" },
  candle: { name: "candle-light", author: "Lorc" },
  skull: { name: "death-skull", author: "sbed" },
  boot: { name: "leather-boot", author: "Lorc" },
  goblet: { name: "holy-grail", author: "Lorc" },
  shield: { name: "checked-shield", author: "Lorc" },
  key: { name: "key", author: "sbed" },
  bone: { name: "crossed-bones", author: "Lorc" },
  torch: { name: "torch", author: "Delapouite" },
  gun: { name: "ak47", author: "Skoll" },
  gem: { name: "cut-diamond", author: "Lorc" },
  potion: { name: "round-potion", author: "Caro Asercion" },
  knife: { name: "bowie-knife", author: "Skoll" },
};

/** @type {Record<string, { body: string }>} */
const iconSet = JSON.parse(fromPackage("@iconify-json/game-icons/icons.json").toString()).icons;

/** Every icon of the set is drawn in this square. */
const VIEW_BOX = "0 0 512 512";

/** The island's dragon and hero in one colour, for where their drawings would be too small. Each is 64 units square. */
const SILHOUETTES = {
  dragon:
    "M1 25l6-6 13-1 8-6h5Q42 1 59 1 49 6 46 14l14-2-6 10 9 4-8 6 7 8-9 2 5 9-8 1 2 11H24q-3-10 4-19 4-7-2-7l-12 7H5l2-5 14-8h-4l-2 4-2-4H9l-2 4-2-4H1zM27 22l10-4-1 7z",
  player:
    "M21 22c-1-8 1-13-3-20 13-1 25 6 24 18 0 5-5 8-11 8s-9-2-10-6zM30 19c0 8 10 8 10 0s-10-8-10 0zM24 29c-7 8-10 18-14 27l13 2v6h5v-5h7v5h5v-6l6-1c0-11-2-20-6-28q-8 4-16 0zM47 35l6-27 5-6 1 7-6 27 4 2-1 3-13-4 1-3z",
};

/** @param {string} path */
const silhouette = (path) => `<path fill="currentColor" fill-rule="evenodd" d="${path}"/>`;

export const iconSymbols = () =>
  [
    ...Object.entries(SILHOUETTES).map(
      ([name, path]) => `<symbol id="i-${name}" viewBox="0 0 64 64">${silhouette(path)}</symbol>`,
    ),
    ...Object.entries(ICONS).map(
      ([ours, { name, author }]) =>
        `<symbol id="i-${ours}" data-by="${author}" viewBox="${VIEW_BOX}">${iconSet[name].body}</symbol>`,
    ),
  ].join("");

/**
 * The markup of a drawing's template, whose values are attributes or more templates.
 * @param {any} part
 * @returns {string}
 */
function markupOf(part) {
  if (typeof part === "string") return `"${part}"`;
  if (Array.isArray(part)) return part.map(markupOf).join("");
  return String.raw({ raw: part.strings }, ...part.values.map(markupOf));
}

export const dragonPaths = () => markupOf(dragon);

export function favicon() {
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" color="#dc4229">${silhouette(SILHOUETTES.dragon)}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(picture)}`;
}

/**
 * The font of the headings, cut down to letters and punctuation. Its digits are left out because its 1 reads as an I.
 * The system's serif supplies whatever is missing.
 */
export function headingFont() {
  const letters = "abcdefghijklmnopqrstuvwxyz";
  const whole = fromPackage("@fontsource/alegreya/files/alegreya-latin-700-normal.woff2");
  return subsetFont(whole, `${letters}${letters.toUpperCase()} .,'!?-:()`, {
    targetFormat: "woff2",
    keepFeatures: ["kern"],
    noHinting: true,
  });
}
