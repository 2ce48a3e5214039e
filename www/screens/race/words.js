// How the race's names and chances are shown.

/** @typedef {import("../../session/game-session.js").GameSession<"race">} RaceSession */

/**
 * The class for words that hold this name. A long one is set smaller, so that it pushes nothing out of sight.
 * @param {string} name
 */
export const lookOf = (name) => (name.length > 9 ? "long" : "");

/**
 * A chance as a percentage. A chance that is not yet settled is never rounded to 0% or 100%.
 * @param {number} chance
 * @param {number} [decimals]
 */
export function percent(chance, decimals = 0) {
  const rounded = (chance * 100).toFixed(decimals);
  const isSettled = chance === 0 || chance > 1 - 1e-9;
  if (!isSettled && Number(rounded) === 0) return "<1%";
  return !isSettled && Number(rounded) === 100 ? ">99%" : `${rounded}%`;
}
