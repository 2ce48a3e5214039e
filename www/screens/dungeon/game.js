// What the page holds of a dungeon game: the core's latest view, and the rooms it has sent so far.

import { html } from "lit-html";
import { pointsOf } from "../../map-view/picture.js";
import { count } from "../../ui/dom.js";

/** @import { GameInfo, MarksView, RoomView, StatusView } from "#core" */
/** @import { DungeonUpdate } from "../../engine/dungeon-jobs.js" */
/** @import { Picture, Point } from "../../map-view/types.js" */

/**
 * @typedef {{ info: GameInfo, status: StatusView, marks: MarksView, rooms: Map<string, RoomView>, points: Map<string, Point> }} Game
 * @typedef {import("../../session/game-session.js").GameSession<"dungeon">} DungeonSession
 */

/**
 * @param {Game | undefined} game
 * @param {DungeonUpdate} update the first of a game has `info` and `positions`
 * @returns {Game}
 */
export function updated(game, { view, marks, info, positions }) {
  const earlier = /** @type {Game} */ (game);
  const rooms = view.isComplete ? new Map() : earlier.rooms;
  for (const room of view.rooms) rooms.set(room.id, room);
  return {
    info: info ?? earlier.info,
    status: view.status,
    marks,
    rooms,
    points: positions ? pointsOf(positions) : earlier.points,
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

/**
 * @param {Game} game
 * @returns {Picture}
 */
export function pictureOf(game) {
  const { rooms, points, status } = game;
  const { room: player, ending } = status;
  if (ending)
    return { rooms, points, player, start: ending.start, path: ending.path, shortestPath: ending.shortestPath };
  const { goal, evidence = [], suspects = [] } = status.hint ?? {};
  const marks = status.isRevealed ? {} : { suspects: [...game.marks.suspect, ...suspects], safe: game.marks.safe };
  return { rooms, points, player, isPlaying: true, goal, highlighted: [...evidence, ...suspects], ...marks };
}

/** @param {Game} game */
export const titleOf = ({ info }) => info.title ?? "The dungeon";

/** @param {Game} game */
export function subtitleOf({ info, status }) {
  const source = info.campaign ? `Campaign ${info.campaign}` : info.date && dailyLabel(info.date);
  const kind = info.isUnwinnable ? "cannot be won" : info.difficulty;
  const always = [source ?? kind, count(status.moves, "move")].filter(Boolean).join(" · ");
  return html`${always}<span class="wide"> · ${status.explored} explored${source && kind ? ` · ${kind}` : ""}</span>`;
}

/**
 * The name that a map's best result is stored under, if it has one.
 * @param {Pick<GameInfo, "campaign" | "date">} info
 */
export const resultKey = ({ campaign, date }) => (campaign ? `campaign-${campaign}` : date && `daily-${date}`);

/** @param {string} date */
export const dailyLabel = (date) => `Daily ${date}`;
