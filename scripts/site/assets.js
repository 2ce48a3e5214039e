// The icons and the font, taken from their npm packages.

import { readFileSync } from "node:fs";
import subsetFont from "subset-font";
import svgpath from "svgpath";

/** @param {string} path */
const fromPackage = (path) => readFileSync(`node_modules/${path}`);

/**
 * Our name for each icon, with its name and its author at game-icons.net. The package names no authors.
 * @type {Record<string, [name: string, author: string]>}
 */
export const ICONS = {
  dragon: ["spiked-dragon-head", "Lorc"],
  wyvern: ["wyvern", "Lorc"],
  flame: ["flame", "Carl Olsen"],
  player: ["hooded-figure", "DarkZaitzev"],
  sword: ["broadsword", "Lorc"],
  pack: ["knapsack", "Lorc"],
  lock: ["padlock", "Lorc"],
  gold: ["gold-stack", "Delapouite"],
  lantern: ["old-lantern", "Delapouite"],
  rock: ["stone-pile", "Delapouite"],
  axe: ["battle-axe", "Lorc"],
  rope: ["lasso", "Delapouite"],
  candle: ["candle-light", "Lorc"],
  skull: ["death-skull", "sbed"],
  boot: ["leather-boot", "Lorc"],
  goblet: ["holy-grail", "Lorc"],
  shield: ["checked-shield", "Lorc"],
  key: ["key", "sbed"],
  bone: ["crossed-bones", "Lorc"],
  torch: ["torch", "Delapouite"],
  gun: ["ak47", "Skoll"],
  gem: ["cut-diamond", "Lorc"],
  potion: ["round-potion", "Caro Asercion"],
  knife: ["bowie-knife", "Skoll"],
  "piece-0": ["blanket", "Delapouite"],
  "piece-1": ["saddle", "Delapouite"],
  "piece-2": ["sleeveless-jacket", "Delapouite"],
  "piece-3": ["belt", "Lucas"],
  "piece-4": ["steampunk-goggles", "Delapouite"],
  "piece-5": ["horned-helm", "Lorc"],
};

/** @type {Record<string, { body: string }>} */
const iconSet = JSON.parse(fromPackage("@iconify-json/game-icons/icons.json").toString()).icons;

/** Drawn large, in the scenes. */
const FINE = new Set(["dragon", "wyvern", "flame", "player", "sword"]);

/**
 * Whole units of a square this size are finer than the icon is ever drawn, and far lighter.
 * @param {string} ours
 */
const sizeOf = (ours) => (FINE.has(ours) ? 512 : 160);

/** @param {string} ours */
function outline(ours) {
  const paths = [...iconSet[ICONS[ours][0]].body.matchAll(/ d="([^"]+)"/g)];
  return paths
    .map(
      ([, path]) =>
        `<path fill='currentColor' d='${svgpath(path)
          .scale(sizeOf(ours) / 512)
          .round(0)}'/>`,
    )
    .join("");
}

export function iconSymbols() {
  const symbols = Object.keys(ICONS).map(
    (ours) =>
      `<symbol id="i-${ours}" data-by="${ICONS[ours][1]}" viewBox="0 0 ${sizeOf(ours)} ${sizeOf(ours)}">${outline(ours)}</symbol>`,
  );
  return symbols.join("");
}

export const favicon = () =>
  `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 512 512' color='%23e09a1a'>${outline("dragon")}</svg>`;

/** Only what titles are made of, and no digits, as its 1 reads as I. The system's serif has the rest. */
export function headingFont() {
  const letters = "abcdefghijklmnopqrstuvwxyz";
  const whole = fromPackage("@fontsource/alegreya/files/alegreya-latin-700-normal.woff2");
  return subsetFont(whole, `${letters}${letters.toUpperCase()} .,'!?-:()`, {
    targetFormat: "woff2",
    keepFeatures: ["kern"],
    noHinting: true,
  });
}
