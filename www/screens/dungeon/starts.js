// The ways into a hunt that an address, a first visit and a button all share.

import { catalog, cleanDate } from "../../engine/core.js";
import { settings } from "../../store/values.js";
import { notifyOfError } from "../../ui/notices.js";
import { resultKeys } from "./game.js";

/** @import { DungeonSource } from "../../engine/dungeon-jobs.js" */
/** @import { DungeonSession } from "./game.js" */

/**
 * The latest stored game of a day's hunt.
 * @param {DungeonSession} session
 * @param {string} date
 */
export const begunDaily = (session, date) =>
  session.slots.all().find((slot) => slot.mapKey === resultKeys.dailyHunt(date));

/**
 * Carries on with a day's hunt, or starts it.
 * @param {DungeonSession} session
 * @param {string} [date] today, if blank
 */
export async function openDaily(session, date) {
  const day = date ? cleanDate(date) : catalog().today;
  const begun = begunDaily(session, day);
  await (begun ? session.reopen(begun) : session.open({ dailyHunt: day }));
}

/** @param {DungeonSession} session */
export function leaveTutorial(session) {
  settings.hasLeftTutorial.set(true);
  return openDaily(session).catch(notifyOfError);
}

/**
 * What someone with no stored game is shown.
 * @returns {DungeonSource}
 */
export const firstGame = () => (settings.hasLeftTutorial.get() ? { dailyHunt: catalog().today } : { tutorial: 1 });

/**
 * The hunt that an address asks for, if it asks for one.
 * @param {DungeonSession} session
 * @param {string} route
 * @param {URLSearchParams} query
 */
export function openAddressed(session, route, query) {
  if (route === "daily") return openDaily(session, query.get("date") ?? "");
  if (route !== "hunt") return undefined;
  return session.open({ hunt: query.get("difficulty") ?? "normal", seed: query.get("seed") ?? "" });
}
