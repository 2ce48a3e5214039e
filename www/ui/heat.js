// A clue as a numeral, and in words. The core words it.

import { clueWords } from "../engine/core.js";

/** @type {import("#core").ClueWords[] | undefined} */
let words;

/** @param {number} heat */
function wordsFor(heat) {
  words ??= clueWords();
  return words[heat - 1];
}

/**
 * The dragon's own room has no clue, and is 0 away.
 * @param {number} heat
 */
export const heatLabel = (heat) => (heat === 0 ? "0" : wordsFor(heat).numeral);

/** @param {number} heat */
export const heatInWords = (heat) => wordsFor(heat).spoken;
