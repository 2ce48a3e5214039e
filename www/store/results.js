// Asks the core what the stored stints come to.

import { bestOf, Ledger, resultOf, today } from "../engine/core.js";
import { handOverStints, stintsOfMap } from "./stints.js";

/** @import { Standing } from "#core" */

const STINTS_A_TASK = 100;

/**
 * It is made at the first question, as the store opens before the core has loaded.
 * @type {Ledger | undefined}
 */
let kept;

function ledger() {
  kept ??= new Ledger();
  handOverStints(kept);
  return kept;
}

/** Years of stints take several frames to hand over and count. This does it ahead of the first question, a little at a time. */
export async function prepareLedger() {
  kept ??= new Ledger();
  while (handOverStints(kept, STINTS_A_TASK)) await new Promise((resolve) => setTimeout(resolve));
  streak();
}

/** @param {string | undefined} resultKey */
export const stintsOn = (resultKey) => ledger().stintsOn(resultKey);

/** @param {string | undefined} resultKey */
export const bestResult = (resultKey) => bestOf(stintsOn(resultKey));

/**
 * @param {{ standing: Standing, info: { mapKey: string } }} game
 * @param {string} id its row
 */
export const resultFor = ({ standing, info }, id) => resultOf(standing, id, stintsOfMap(info.mapKey));

/** @param {string} date */
export const resultOfDay = (date) => ledger().bestOfDay(date);

/** The keys of the maps that have been played, or watched. */
export const playedKeys = () => ledger().playedKeys();

export const habit = () => ledger().habit(today().date);

export const streak = () => ledger().streak(today().date);

/**
 * Whether a date's hunt was won too early for the streak, and a win today would count.
 * @param {string} date
 */
export const isDue = (date) => ledger().isDue(date, today().date);

export const island = () => ledger().island();

/** For the rows that do not say which medal they earned. */
export const medalsByGame = () => ledger().medalsByGame();
