// What the page holds of a dungeon game: the core's latest view, and the rooms it has sent so far.

import { catalog } from "../../engine/core.js";
import { count } from "../../ui/dom.js";
import { withMove } from "./walks.js";

/** @import { GameInfo, MarksView, Positions, RoomView, Standing, StatusView } from "#core" */
/** @import { DungeonUpdate } from "../../engine/dungeon-jobs.js" */
/** @import { GameSession } from "../../session/game-session.js" */
/** @import { Row, Summary } from "../../store/database.js" */
/** @import { Walk } from "./walks.js" */

/**
 * @typedef {object} Game
 * @property {GameInfo & { mapKey: string }} info
 * @property {StatusView} status
 * @property {MarksView} marks
 * @property {Standing} standing
 * @property {string[][]} trail
 * @property {Map<string, RoomView>} rooms
 * @property {Positions} positions
 * @property {Walk[]} walks
 */

/** @typedef {GameSession<"dungeon">} DungeonSession */

/**
 * @param {Game | undefined} game
 * @param {DungeonUpdate} update the first of a game has `info` and `positions`
 * @param {Row} [row] where a game that is being opened was stored
 * @returns {Game}
 */
export function updated(game, { view, marks, standing, trail, info, positions, isRedo }, row) {
  const earlier = /** @type {Game} */ (game);
  const rooms = view.isComplete ? new Map() : earlier.rooms;
  for (const room of view.rooms) rooms.set(room.id, room);
  const [before, after] = [earlier?.status.moves, view.status.moves];
  const hasMoved = after > before && !isRedo;
  return {
    walks: info ? (row?.walks ?? []) : hasMoved ? withMove(earlier.walks, before, after) : earlier.walks,
    info: info ?? earlier.info,
    status: view.status,
    marks,
    standing,
    trail,
    rooms,
    positions: positions ?? earlier.positions,
  };
}

/**
 * @param {Game} game
 * @returns {(id: string) => "suspect" | "safe" | undefined}
 */
export function marksOf({ marks }) {
  const [suspect, safe] = [new Set(marks.suspect), new Set(marks.safe)];
  return (id) => (suspect.has(id) ? "suspect" : safe.has(id) ? "safe" : undefined);
}

/** @param {Game} game */
export const titleOf = ({ info }) => info.title ?? "The dungeon";

/**
 * Of a daily, hunted or fogged.
 * @param {Game} game
 */
export const dateOf = ({ info }) => info.hunt?.date ?? info.date;

/**
 * What kind of game this is, in a few words.
 * @param {Game} game
 * @param {boolean} isPractice
 */
export function kindOf({ info }, isPractice) {
  const { hunt } = info;
  if (hunt?.tutorial) return `Tutorial ${hunt.tutorial}`;
  const day = hunt?.date === catalog().today ? `${hunt.weekday}'s hunt` : hunt?.date;
  if (hunt) return [day ?? "Hunt", isPractice ? "practice" : hunt.difficulty].filter(Boolean).join(" · ");
  const source = info.campaign ? `Campaign ${info.campaign}` : info.date ? `Daily ${info.date}` : "Explore";
  return [source, isPractice ? "practice" : info.isUnwinnable ? "cannot be won" : info.difficulty]
    .filter(Boolean)
    .join(" · ");
}

/** The names that a map's best result is stored under. */
export const resultKeys = {
  /** @param {number} number */
  campaign: (number) => `campaign-${number}`,
  /** @param {string} date */
  foggedDaily: (date) => `daily-${date}`,
  /** @param {string} date */
  dailyHunt: (date) => `hunt-${date}`,
  /**
   * @param {string} difficulty
   * @param {string} seed
   */
  seededHunt: (difficulty, seed) => `hunt-${difficulty}-${seed}`,
};

/** @param {GameInfo} info */
export function resultKeyOf({ campaign, date, hunt }) {
  if (hunt?.date) return resultKeys.dailyHunt(hunt.date);
  if (hunt?.difficulty && hunt.seed) return resultKeys.seededHunt(hunt.difficulty, hunt.seed);
  return campaign ? resultKeys.campaign(campaign) : date && resultKeys.foggedDaily(date);
}

/**
 * How the game is listed among the saved ones.
 * @param {Game} game
 * @param {boolean} isPractice
 * @returns {Summary}
 */
export function summaryOf(game, isPractice) {
  const { status, info } = game;
  const { hunt } = info;
  const canBeHadAgain = Boolean(info.campaign ?? info.date ?? info.seed ?? hunt?.date ?? hunt?.seed);
  const isIdle = Boolean(status.ending?.won) || (status.moves === 0 && !status.canRedo);
  const outcome = status.ending ? (status.ending.won ? "Won" : "Dead") : "In progress";
  return {
    label: hunt?.date ? `Hunt ${hunt.date}` : info.date ? `Daily ${info.date}` : titleOf(game),
    detail: `${outcome}, ${count(status.moves, "move")}${hunt?.par ? `, par ${hunt.par}` : ""}${isPractice ? ", practice" : ""}`,
    isSpare: (canBeHadAgain && isIdle) || Boolean(hunt?.tutorial),
    isOver: Boolean(status.ending),
    resultKey: resultKeyOf(info),
    walks: game.walks,
  };
}
