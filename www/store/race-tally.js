// The wins of everyone who has sat at this browser's table. They follow the rider, whichever seat that rider takes.

import { local } from "./local.js";

/** @import { RiderView } from "#core" */

/** @typedef {{ name: string, isBot: boolean, seat: number, wins: number }} Entry */

const KEY = "race-tally";
/** Past this many, a rider with no wins is forgotten. */
const MOST_REMEMBERED = 50;

/**
 * The tally, for as long as it cannot be stored.
 * @type {Entry[] | undefined}
 */
let held;

/** @param {any} entry */
const isEntry = (entry) => typeof entry?.name === "string" && Number.isSafeInteger(entry.wins) && entry.wins >= 0;

/** @param {unknown} tally */
export const isTally = (tally) => Array.isArray(tally) && tally.every(isEntry);

/** @returns {Entry[]} */
export function storedTally() {
  const stored = held ?? local.read(KEY);
  return Array.isArray(stored) ? stored.filter(isEntry) : [];
}

/**
 * A rider is known by name. One who has none is known by seat.
 * @param {Omit<Entry, "wins">} rider
 */
const identityOf = ({ name, isBot, seat }) => `${isBot} ${name.trim().toLowerCase() || `\n${seat}`}`;

/**
 * Those at the table now, and then those who are sitting out, the latest first.
 * @param {RiderView[]} riders
 * @returns {Entry[]}
 */
export function tallyWith(riders) {
  const seated = riders.map(({ givenName, isBot, wins }, seat) => ({ name: givenName, isBot, seat, wins }));
  const here = new Set(seated.map(identityOf));
  const others = storedTally().filter((entry) => !here.has(identityOf(entry)));
  return [...seated, ...others].filter(({ wins }, nth) => nth < MOST_REMEMBERED || wins > 0);
}

/** @param {Entry[]} tally */
export function keepTally(tally) {
  held = local.write(KEY, tally) ? undefined : tally;
}

/**
 * A rider who is in both has the greater count, as a backup and this browser may hold the same wins.
 * @param {Entry[]} theirs
 */
export function mergeTally(theirs) {
  const merged = storedTally();
  const byIdentity = new Map(merged.map((entry) => [identityOf(entry), entry]));
  for (const entry of theirs) {
    const known = byIdentity.get(identityOf(entry));
    if (known) known.wins = Math.max(known.wins, entry.wins);
    else merged.push(entry);
  }
  keepTally(merged);
}

/**
 * The wins of each of these seats. If two give the same name, the first has them.
 * @param {Entry[]} tally
 * @param {{ name: string, isBot: boolean }[]} seats
 */
export function winsOf(tally, seats) {
  const unclaimed = [...tally];
  return seats.map(({ name, isBot }, seat) => {
    const found = unclaimed.findIndex((entry) => identityOf(entry) === identityOf({ name, isBot, seat }));
    return found < 0 ? 0 : unclaimed.splice(found, 1)[0].wins;
  });
}
