// The icons, the font and their licences, taken from their npm packages.

import { readFileSync } from "node:fs";
import subsetFont from "subset-font";
import svgpath from "svgpath";

/** @param {string} path */
const fromPackage = (path) => readFileSync(`node_modules/${path}`);

/**
 * Our name for each icon, and its name at game-icons.net.
 * @type {Record<string, string>}
 */
const ICONS = {
  dragon: "spiked-dragon-head",
  wyvern: "wyvern",
  flame: "flame",
  player: "hooded-figure",
  sword: "broadsword",
  pack: "knapsack",
  lock: "padlock",
  gold: "gold-stack",
  lantern: "old-lantern",
  rock: "stone-pile",
  axe: "battle-axe",
  rope: "lasso",
  candle: "candle-light",
  skull: "death-skull",
  boot: "leather-boot",
  goblet: "holy-grail",
  shield: "checked-shield",
  key: "key",
  bone: "crossed-bones",
  torch: "torch",
  gun: "ak47",
  gem: "cut-diamond",
  potion: "round-potion",
  knife: "bowie-knife",
  "piece-0": "blanket",
  "piece-1": "saddle",
  "piece-2": "sleeveless-jacket",
  "piece-3": "belt",
  "piece-4": "steampunk-goggles",
  "piece-5": "horned-helm",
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
  const paths = [...iconSet[ICONS[ours]].body.matchAll(/ d="([^"]+)"/g)];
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
    (ours) => `<symbol id="i-${ours}" viewBox="0 0 ${sizeOf(ours)} ${sizeOf(ours)}">${outline(ours)}</symbol>`,
  );
  return symbols.join("");
}

export const favicon = () =>
  `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 512 512' color='%23e09a1a'>${outline("dragon")}</svg>`;

/** Printable ASCII only, which halves the file, and no digits, as its 1 reads as I. The system's serif has the rest. */
export function headingFont() {
  const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, nth) => 32 + nth));
  const whole = fromPackage("@fontsource/alegreya/files/alegreya-latin-700-normal.woff2");
  return subsetFont(whole, ascii.replace(/\d/g, ""), {
    targetFormat: "woff2",
    keepFeatures: ["kern"],
    noHinting: true,
  });
}

export function notices() {
  const licensed = ["@fontsource/alegreya", "lit-html", "d3-zoom"];
  return [
    "Dragon Island is licensed MIT OR Apache-2.0. It includes the following.",
    "Icons from game-icons.net, by Lorc, Delapouite and contributors, licensed CC BY 3.0.",
    ...licensed.map((name) => `${name}\n\n${fromPackage(`${name}/LICENSE`)}`),
  ].join("\n\n\n");
}
