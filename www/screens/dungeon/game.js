// What the page holds of a dungeon game: the core's latest view, and the rooms it has sent so far.

import { catalog, today } from "../../engine/core.js";
import { count } from "../../ui/dom.js";

/** @import { DungeonView, Positions, ResultView, GameInfo, RoomView } from "#core" */
/** @import { DungeonUpdate, Opening } from "../../engine/game-jobs.js" */
/** @import { GameSession } from "../../session/game-session.js" */
/** @import { Row, Summary } from "../../store/database.js" */

/**
 * @typedef {Pick<DungeonView, "status" | "marks" | "standing" | "trail">
 *   & { info: Opening["info"], rooms: Map<string, RoomView>, positions: Positions,
 *   letters: Map<string, string> | undefined, isSent: boolean, hasJustRetried: boolean }} Game
 */

/** @typedef {GameSession<"dungeon">} DungeonSession */

/**
 * @param {Game | undefined} game
 * @param {DungeonUpdate} update
 * @param {Row} [row] the stored game that has been opened
 * @returns {Game}
 */
export function updated(game, { view, opening, action }, row) {
  const earlier = /** @type {Game} */ (game);
  const { info, positions } = opening ?? earlier;
  const rooms = view.isComplete ? new Map() : earlier.rooms;
  for (const room of view.rooms) rooms.set(room.id, room);
  const { status, marks, standing, trail } = view;
  const letters = status.hunt?.letters && new Map(status.hunt.letters.map(({ lair, letter }) => [lair, letter]));
  // Where no link can be made, a hunt is sent as a file with no moves.
  const hasArrived = opening?.arrival === "link" || (opening?.arrival === "file" && status.moves === 0);
  const isSent = action ? earlier.isSent : Boolean(row?.isSent) || hasArrived;
  const hasJustRetried = action === "undo" && earlier.status.ending?.won === false;
  const now = { status, marks, standing, trail, letters, hasJustRetried };
  return { ...now, info, rooms, isSent, positions: view.positions ?? positions };
}

/**
 * Whether the game can be followed only by its rooms' numbers. The assignment speaks in them, so someone who has pasted
 * a map does too.
 * @param {Game} game
 */
export const needsNumbers = ({ info, status, letters, isSent }) =>
  !letters || Boolean(status.ending?.hunt?.pencil) || (info.from.origin.kind === "custom" && !isSent);

/**
 * @param {Game} game
 * @returns {(id: string) => "suspect" | "safe" | undefined}
 */
export function marksOf({ marks }) {
  const [suspect, safe] = [new Set(marks.suspect), new Set(marks.safe)];
  return (id) => (suspect.has(id) ? "suspect" : safe.has(id) ? "safe" : undefined);
}

/**
 * Every room that is badged as a suspect: by the player, by the assist, or under fog by a hint.
 * @param {Game} game
 */
export const suspectsOf = ({ marks, status }) => [...marks.suspect, ...((!status.hunt && status.hint?.suspects) || [])];

/**
 * A hunt calls a safe room ruled out, as it does a lair.
 * @param {"suspect" | "safe"} mark
 * @param {boolean} isHunt
 */
export const markName = (mark, isHunt) => (isHunt && mark === "safe" ? "ruled out" : mark);

/** @param {Game} game */
export const titleOf = ({ info }) => info.title ?? "The dungeon";

/**
 * Only a daily is labelled so, as a later win of any other map may still count for something.
 * @param {GameInfo} info
 * @param {ResultView} result
 */
const isPractice = ({ from }, { isRepeat }) => Boolean(from.date) && isRepeat;

/**
 * Whether help would cost the player a gold medal. The tutorial has none.
 * @param {Game} game
 * @param {ResultView} result
 */
export const isGoldAtStake = ({ info, status }, { isUnaided }) =>
  isUnaided && status.moves < (info.hunt?.par ?? 0) && info.from.origin.kind !== "tutorial";

/**
 * What kind of game this is, in a few words.
 * @param {Game} game
 * @param {ResultView} result
 */
export function kindOf({ info }, result) {
  const { label, labelOnItsDay, date, region, origin } = info.from;
  const level = info.isUnwinnable ? "cannot be won" : (info.hunt ?? info).difficulty;
  const name = labelOnItsDay && date === today().date ? labelOnItsDay : label;
  const caveat = result.isReplay ? "another's game" : isPractice(info, result) && "practice";
  if (origin.kind === "tutorial") return `${name} of ${catalog().tutorial.length}`;
  return [name, caveat || region || level].filter(Boolean).join(" · ");
}

/**
 * How the game is listed among the saved ones.
 * @param {Game} game
 * @param {ResultView} result
 * @returns {Summary}
 */
export function summaryOf(game, result) {
  const { status, info } = game;
  const { hunt, from } = info;
  const canBeHadAgain = from.origin.kind !== "custom";
  const isIdle = Boolean(status.ending?.won) || (status.moves === 0 && !status.canRedo);
  const outcome = status.ending ? (status.ending.won ? "Won" : "Dead") : "In progress";
  const facts = [
    result.isReplay ? "Another's game" : outcome,
    count(status.moves, "move"),
    hunt?.par && `par ${hunt.par}`,
    isPractice(info, result) && "practice",
  ];
  return {
    label: from.listedAs ?? titleOf(game),
    detail: facts.filter(Boolean).join(", "),
    isSpare: (canBeHadAgain && isIdle) || from.origin.kind === "tutorial",
    isOver: Boolean(status.ending),
    isSent: game.isSent,
    resultKey: from.key,
    medal: result.ownMedal ?? null,
  };
}
