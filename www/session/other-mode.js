// The game chosen in "Paste a map", for a link or a save. A choice that cannot be honoured is refused with the reason, and nothing opens.

import { askAboutMap } from "../engine/engine.js";

/** @import { GameKind } from "../engine/game-worker.js" */

const RACE = "This is a rider race. Choose “Automatic” to open it.";

/**
 * @param {Blob} record
 * @param {GameKind} kind
 * @param {"explore" | "hunt"} [mode] undefined to play it as it was sent
 */
export async function recordPlayedAs(record, kind, mode) {
  if (!mode) return record;
  if (kind === "race") throw new Error(RACE);
  return new Blob([await askAboutMap((jobs) => jobs.playedAs(record, mode))]);
}

/**
 * @param {string} route a race's, or one of the game's own hunts'
 * @param {"explore" | "hunt"} [mode]
 */
export function checkRoutePlaysAs(route, mode) {
  if (mode && route === "riders") throw new Error(RACE);
  if (mode === "explore") throw new Error("This is one of the game's own hunts, so it is played only as it was sent.");
}
