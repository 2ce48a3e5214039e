// The wins of everyone who has sat at this browser's table. They follow the rider, whichever seat that rider takes.

import { local } from "../../store/local.js";

/** @import { RiderView } from "#core" */

/** @typedef {{ name: string, isBot: boolean, seat: number, wins: number }} Entry */

const KEY = "race-tally";
const MOST_REMEMBERED = 50;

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
  const stored = local.read(KEY);
  const others = Array.isArray(stored) ? stored.filter((entry) => typeof entry?.name === "string") : [];
  return [...seated, ...others.filter((entry) => !here.has(identityOf(entry)))].slice(0, MOST_REMEMBERED);
}

/** @param {Entry[]} tally */
export const keepTally = (tally) => local.write(KEY, tally);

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
