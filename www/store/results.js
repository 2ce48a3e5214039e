// Asks the core what the stored stints come to.

import { bestOf, bestOfDay, describeOrigin, habitOf, huntsOfDay, islandOf, resultOf, today } from "../engine/core.js";
import { allStints, stintsOfMap } from "./stints.js";

/** @import { Standing } from "#core" */
/** @import { StoredStint } from "./database.js" */

/**
 * Every stint on the maps that these stints were played on. A map may also have been played under another name, as
 * when a daily is hunted from the editor, and that play belongs to its result too.
 * @param {StoredStint[]} stints
 */
const onSameMaps = (stints) => [...new Set(stints.map((stint) => stint.map))].flatMap(stintsOfMap);

/** @param {string | undefined} resultKey */
export const stintsOn = (resultKey) =>
  resultKey ? onSameMaps(allStints().filter((stint) => stint.resultKey === resultKey)) : [];

/** @param {string | undefined} resultKey */
export const bestResult = (resultKey) => bestOf(stintsOn(resultKey));

/**
 * @param {{ standing: Standing, info: { mapKey: string } }} game
 * @param {string} id its row
 */
export const resultFor = ({ standing, info }, id) => resultOf(standing, id, stintsOfMap(info.mapKey));

/** @param {string} date */
export const resultOfDay = (date) => bestOfDay(huntsOfDay(date).map(({ key }) => stintsOn(key)));

/** The keys of the maps that have been played, or watched. */
export const playedKeys = () => [...new Set(allStints().flatMap((stint) => stint.resultKey ?? []))];

export function habit() {
  const dated = allStints().filter((stint) => stint.date && stint.resultKey);
  // A day's dungeon under fog has a date too, and is no part of the streak.
  const hunts = [...Map.groupBy(dated, (stint) => stint.resultKey)]
    .filter(([key, [first]]) => key !== describeOrigin({ kind: "daily", date: first.date ?? "" }).key)
    .map(([, stints]) => onSameMaps(stints));
  return habitOf(hunts, today().date);
}

/**
 * Whether a date's hunt was won too early for the streak, and a win today would count.
 * @param {string} date
 */
export const isDue = (date) => habit().days.some((day) => day.date === date && day.isDue);

export function island() {
  const byKey = Map.groupBy(allStints(), (stint) => stint.resultKey);
  return islandOf((map, key) => [...new Set([...stintsOfMap(map), ...((key && byKey.get(key)) || [])])]);
}
