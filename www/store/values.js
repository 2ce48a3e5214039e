// Settings and best results. Each has a key of its own, so two tabs cannot undo each other's.

import { isBetterScore } from "../engine/core.js";
import { setAside } from "./aside.js";
import { FORMAT, hold, read, readJson, write } from "./storage.js";

/**
 * @template T
 * @param {string} name
 * @param {(value: any) => boolean} isValid
 * @param {T} fallback
 */
function stored(name, isValid, fallback) {
  const key = FORMAT + name;
  return {
    /** @returns {T} */
    get: () => (isValid(readJson(key)) ? readJson(key) : fallback),
    /** @param {T} value */
    set(value) {
      const isFree = read(key) === undefined || isValid(readJson(key)) || setAside(key);
      (isFree ? write : hold)(key, JSON.stringify(value));
    },
  };
}

/**
 * @param {string} name
 * @param {boolean} fallback
 */
const toggle = (name, fallback) => stored(`setting/${name}`, (value) => typeof value === "boolean", fallback);

export const THEMES = ["system", "dark", "light"];

export const settings = {
  theme: stored("setting/theme", (value) => THEMES.includes(value), "system"),
  shortcuts: toggle("shortcuts", true),
  hasLeftTutorial: toggle("left-tutorial", false),
  hasMarked: toggle("marked", false),
  showsArray: toggle("array", false),
  showsDiscardOdds: toggle("discard-odds", false),
};

/** @typedef {import("#core").ScoreView} Best */

/** @param {string} map such as "campaign-3" or "daily-2026-12-25" */
function bestOf(map) {
  const none = /** @type {Best | undefined} */ (undefined);
  return stored(`best/${map}`, (best) => Number.isInteger(best?.moves) && typeof best.isUnaided === "boolean", none);
}

/** @param {string} map */
export const bestResult = (map) => bestOf(map).get();

/**
 * @param {string} map
 * @param {Best} result
 */
export function recordWin(map, result) {
  const best = bestResult(map);
  if (!best || isBetterScore(result, best)) bestOf(map).set(result);
}
