// A clue as a numeral, and in words.

/** @param {number} heat */
export const heatLabel = (heat) => ["6+", "∞"][heat - 6] ?? String(heat);

/** @param {number} heat */
export const heatInWords = (heat) => (heat === 7 ? "no path to the dragon" : `${heatLabel(heat)} from the dragon`);
