// The icons and the font, taken from their npm packages.

import { readFileSync } from "node:fs";
import subsetFont from "subset-font";

/** @param {string} path */
const fromPackage = (path) => readFileSync(`node_modules/${path}`);

/**
 * Our name for each icon, with its name and its author at game-icons.net. The package names no authors.
 * @type {Record<string, { name: string, author: string }>}
 */
export const ICONS = {
  dragon: { name: "spiked-dragon-head", author: "Delapouite" },
  wyvern: { name: "wyvern", author: "Lorc" },
  flame: { name: "flame", author: "Carl Olsen" },
  player: { name: "hooded-figure", author: "DarkZaitzev" },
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
  "piece-0": { name: "blanket", author: "Delapouite" },
  "piece-1": { name: "saddle", author: "Delapouite" },
  "piece-2": { name: "sleeveless-jacket", author: "Delapouite" },
  "piece-3": { name: "belt", author: "Lucas" },
  "piece-4": { name: "steampunk-goggles", author: "Delapouite" },
  "piece-5": { name: "horned-helm", author: "Lorc" },
};

/** @type {Record<string, { body: string }>} */
const iconSet = JSON.parse(fromPackage("@iconify-json/game-icons/icons.json").toString()).icons;

/** Every icon of the set is drawn in this square. */
const VIEW_BOX = "0 0 512 512";

export const iconSymbols = () =>
  Object.entries(ICONS)
    .map(
      ([ours, { name, author }]) =>
        `<symbol id="i-${ours}" data-by="${author}" viewBox="${VIEW_BOX}">${iconSet[name].body}</symbol>`,
    )
    .join("");

export function favicon() {
  const { body } = iconSet[ICONS.dragon.name];
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${VIEW_BOX}" color="#e09a1a">${body}</svg>`;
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
