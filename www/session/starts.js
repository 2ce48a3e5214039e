// The ways into a hunt that an address, a first visit and a button all share.

import {
  anotherHunt,
  checkDayHasBegun,
  describeBookHunt,
  describeOrigin,
  freshSeed,
  gameToResume,
  today,
} from "../engine/core.js";
import { Stopped } from "../engine/engine.js";
import { tab } from "../store/local.js";
import { bestResult, isDue, island, playedKeys, resultOfDay, stintsOn } from "../store/results.js";
import { rowsOf } from "../store/rows.js";
import { firstVisit, settings } from "../store/settings.js";
import { openHabitDialog } from "../ui/habit.js";
import { leadBackTo } from "../ui/history.js";
import { dismiss, messageOf, notify, notifyOfError } from "../ui/notices.js";

/** @import { Origin, OriginView } from "#core" */
/** @import { Row } from "../store/database.js" */
/** @import { GameSession } from "./game-session.js" */

/** @typedef {GameSession<"dungeon">} DungeonSession */

/** Someone who comes back after this long has come to play, and is no longer in the middle of a thought. */
const MS_AWAY = 3_600_000;

/** Marks the tab in which "Learn first" was pressed, and the address that Back leads to from there. */
const PUT_OFF = "put-off";

let withdrawOffer = () => {};

/** The part of the book that each name in an address stands for. */
const BOOK_PARTS = /** @type {const} */ ([
  ["number", "day"],
  ["island", "island"],
  ["spare", "spare"],
]);

/**
 * The stored game to carry on with. A day has one result, so its game is returned to even when it is over.
 * @param {Row[]} stored
 * @param {OriginView} hunt
 */
export function begunAmong(stored, { key, date }) {
  const rows = stored.filter((row) => row.resultKey === key && (date || !row.isOver));
  const ids = rows.map((row) => row.id);
  const chosen = gameToResume(ids, stintsOn(key));
  return rows.find((row) => row.id === chosen);
}

/** @param {OriginView} hunt */
const begunGame = async (hunt) => begunAmong(await rowsOf("dungeon"), hunt);

/**
 * Carries on with a hunt, or starts it.
 * @param {DungeonSession} session
 * @param {Origin} origin
 */
export async function openHunt(session, origin) {
  const hunt = describeOrigin(origin);
  checkDayHasBegun(hunt.origin);
  if (!hunt.key) return digHunt(session, origin);
  const { date = "" } = hunt;
  if (date === today().date) withdrawOffer();
  const begun = await begunGame(hunt);
  await (begun ? session.reopen(begun) : session.open(origin));
  if (date > today().date && !begun?.isOver) {
    const text = `This is the hunt for ${date}. Win it on that day, or the day before, for it to count in your streak.`;
    notify({ text, isProblem: true });
  } else if (date && isDue(date) && bestResult(hunt.key)) {
    notify({
      text: "You won this hunt too early for the streak. Win it again today to keep the day.",
      isProblem: true,
    });
  }
}

/**
 * Which map a seed gives is known only once it has been dug. A stored game of that seed may be on another.
 * @param {DungeonSession} session
 * @param {Origin} origin
 */
async function digHunt(session, origin) {
  await session.open(origin);
  const { from } = await session.ask((game) => game.info());
  const begun = await begunGame(from);
  if (begun && begun.id !== session.id) await session.reopen(begun);
}

/** Undefined before No. 1, which only a wrong clock can show. */
export function todaysHunt() {
  const { date, number } = today();
  return number ? describeOrigin({ kind: "dailyHunt", date }) : undefined;
}

/**
 * @param {DungeonSession} session
 * @param {string} [date]
 */
export const openDaily = (session, date = today().date) => openHunt(session, { kind: "dailyHunt", date });

/**
 * A hunt of this level that the player has not played.
 * @param {DungeonSession} session
 * @param {string} difficulty
 */
export const openAnother = async (session, difficulty) =>
  openHunt(session, anotherHunt(difficulty, playedKeys()).origin);

/**
 * @param {DungeonSession} session
 * @param {string} difficulty
 * @param {string} [seed] a new one, if blank
 */
export const openSeeded = (session, difficulty, seed) =>
  openHunt(session, { kind: "seededHunt", difficulty, seed: seed?.trim() || freshSeed() });

/**
 * @param {DungeonSession} session
 * @param {number} [number] by default, the hunt where the player stands
 */
export const openIslandHunt = (session, number = island().next?.number ?? 1) =>
  openHunt(session, { kind: "book", part: "island", number });

/**
 * A new map to explore, of a size that takes five minutes.
 * @param {DungeonSession} session
 * @param {string} difficulty
 */
export const openFairMap = (session, difficulty) => session.open({ kind: "order", rooms: 20, difficulty, seed: "" });

/**
 * Carries on with the first of Explore's maps that is not won. Once all are, it makes a new one.
 * @param {DungeonSession} session
 */
async function openExplore(session) {
  const number = island().campaign.firstLeft;
  return number ? openHunt(session, { kind: "campaign", number }) : openFairMap(session, "normal");
}

/**
 * Carries on with the first lesson that is not won. Once all are, the tutorial starts again.
 * @param {DungeonSession} session
 */
const openTutorial = (session) => openHunt(session, { kind: "tutorial", number: island().tutorial.firstLeft ?? 1 });

/**
 * @param {DungeonSession} session
 * @param {(session: DungeonSession) => Promise<unknown>} open
 */
export function leaveTutorial(session, open) {
  settings.hasLeftTutorial.set(true);
  // Someone who skips the lessons still needs the rules.
  if (!island().tutorial.firstLeft) firstVisit.isNewcomer.set(false);
  // `open` may read the hunt that was put off, so that is cleared after.
  const opening = open(session).catch(notifyOfError);
  firstVisit.huntPutOff.set(null);
  return opening;
}

/**
 * Opens the tutorial. Its end, its Skip, the browser's Back and the next visit all return to the hunt on screen.
 * @param {DungeonSession} session
 * @param {string} [route] the hunt's address
 */
export function learnFirst(session, route) {
  firstVisit.huntPutOff.set({ id: session.id, route });
  tab.write(PUT_OFF, true);
  leadBackTo(`dungeon?${PUT_OFF}`);
  return openTutorial(session);
}

/**
 * Where the tutorial leads when it is skipped: back to a hunt that was put off, or else to today's.
 * @param {DungeonSession} session
 */
export async function openWaitingHunt(session) {
  const putOff = firstVisit.huntPutOff.get();
  const row = (await rowsOf("dungeon")).find(({ id }) => id === putOff?.id);
  if (row) return session.reopen(row);
  return putOff?.route ? location.assign(`#/${putOff.route}`) : openDaily(session);
}

/** @param {DungeonSession} session */
async function returnToHunt(session) {
  if (firstVisit.huntPutOff.get()) await leaveTutorial(session, openWaitingHunt);
}

/** Call this before any game is opened, as that stores one. */
export async function noteFirstVisit() {
  if (firstVisit.isNewcomer.stored() !== undefined) return;
  const hasPlayed = settings.hasLeftTutorial.get() || playedKeys().length > 0 || (await rowsOf("dungeon")).length > 0;
  firstVisit.isNewcomer.set(!hasPlayed);
}

/** @param {string | undefined} key */
const isLesson = (key) => Boolean(key?.startsWith("tutorial-"));

/** @param {number} time */
const isToday = (time) => new Date(time).toDateString() === new Date().toDateString();

/** @param {number} time when the player last played */
export const hasBeenAway = (time) => !isToday(time) || Date.now() - time > MS_AWAY;

/**
 * A visit returns to a game that is under way, or that was played today. Otherwise it opens today's hunt, unless the
 * player is still in the tutorial. A hunt that was put off comes before a lesson, except on a reload.
 * @param {DungeonSession} session
 */
export async function resume(session) {
  const isReload = Boolean(location.hash && tab.read(PUT_OFF));
  /** @param {Row | undefined} latest */
  const isHuntWaiting = (latest) => !isReload && isLesson(latest?.resultKey) && Boolean(firstVisit.huntPutOff.get());
  /** @param {Row | undefined} latest */
  const start = (latest) => {
    if (isHuntWaiting(latest)) return returnToHunt(session);
    if (!latest && !settings.hasLeftTutorial.get()) return session.open({ kind: "tutorial", number: 1 });
    if (!isLesson(latest?.resultKey)) return todaysHunt() ? openDaily(session) : openIslandHunt(session);
    if (island().tutorial.firstLeft) return openTutorial(session);
    return leaveTutorial(session, openIslandHunt).then(() => offerToday());
  };
  /** @type {Row | undefined} */
  let resumed;
  await session.resume(start, (latest) => {
    if (isHuntWaiting(latest)) return false;
    const isWanted = isToday(latest.savedAt) || (!latest.isOver && (!latest.isSpare || isLesson(latest.resultKey)));
    if (isWanted) resumed = latest;
    return isWanted;
  });
  if (resumed && hasBeenAway(resumed.savedAt)) offerToday(resumed.resultKey);
}

/**
 * Says that today's hunt is waiting, unless it is on the screen or the day is kept. A lesson is
 * left in peace, as its Skip leads there.
 * @param {string} [keyOnScreen]
 */
export function offerToday(keyOnScreen) {
  const { date, weekday } = today();
  withdrawOffer();
  const isDone = resultOfDay(date) && !isDue(date);
  const hunt = todaysHunt();
  if (!hunt || hunt.key === keyOnScreen || isDone || isLesson(keyOnScreen)) return;
  const action = { label: "Play it", run: () => location.assign("#/daily") };
  const notice = { text: `${weekday}'s hunt is ready.`, action, stays: true };
  withdrawOffer = () => dismiss(notice);
  notify(notice);
}

/**
 * The hunt that an address asks for, if it asks for one.
 * @param {DungeonSession} session
 * @param {string} route
 * @param {URLSearchParams} query
 */
export function openAddressed(session, route, query) {
  if (query.has(PUT_OFF)) return returnToHunt(session);
  if (route === "hunt") return openNamed(session, query);
  if (route === "explore") return openExplore(session);
  if (route === "tutorial") return openTutorial(session);
  if (route !== "daily") return undefined;
  const date = query.get("date");
  return date ? openDaily(session, date).catch((error) => offerCalendar(session, error)) : openDaily(session);
}

/**
 * A date that has no hunt leads on to those that have.
 * @param {DungeonSession} session
 * @param {unknown} error
 */
function offerCalendar(session, error) {
  if (error instanceof Stopped) return;
  const action = { label: "Earlier days", run: () => openHabitDialog((date) => openDaily(session, date)) };
  notify({ text: messageOf(error), action });
}

/**
 * @param {DungeonSession} session
 * @param {URLSearchParams} query names a hunt of the book, or else a seeded one
 */
async function openNamed(session, query) {
  const [name, part] = BOOK_PARTS.find(([name]) => query.has(name)) ?? [];
  if (name && part) return openHunt(session, describeBookHunt(part, query.get(name) ?? "").origin);
  return openSeeded(session, query.get("difficulty") ?? "normal", query.get("seed") ?? "");
}
