// A game, and what its player is thinking about, as a picture for the map view.

import { suspectsOf } from "./game.js";

/** @import { EndingView, RoomView } from "#core" */
/** @import { Picture } from "../../map-view/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Showing } from "./replay.js" */
/** @import { Question } from "./thinking.js" */

/**
 * @param {Game} game
 * @param {{ question?: Question, showing?: Showing, showsNumbers: boolean, showsShortest: boolean }} state
 * @returns {Picture}
 */
export function pictureOf(game, { question, showing, showsNumbers, showsShortest }) {
  const { rooms, positions, status, info, letters } = game;
  const { room: player, ending, hunt } = status;
  const isFogged = !hunt && (ending ? ending.isFogged : !status.isRevealed);
  const map = { rooms, positions, player, isFogged, isThinned: info.isThinned, roomsMove: !info.isDrawnWhole };
  const board = { ...map, start: info.start, letters, showsNumbers, struck: hunt?.cleared };
  if (showing) return { ...board, ...replayed(showing) };
  if (ending) return { ...board, ...ended(game, ending, showsShortest) };
  const playing = { ...board, ...inPlay(game) };
  const pointed = question ? asked(question, playing) : advised(game);
  const named = pointed.highlighted ?? [];
  return { ...playing, focus: named.length > 0 ? [player, ...named] : undefined, ...pointed };
}

/**
 * @param {Game} game
 * @returns {Partial<Picture>}
 */
function inPlay(game) {
  const { rooms, status, marks, trail } = game;
  return {
    ...(status.isRevealed ? {} : { suspects: suspectsOf(game), safe: marks.safe }),
    isArmed: status.held?.isSword,
    exits: rooms.get(status.room)?.exits,
    guesses: status.hunt?.guesses,
    lairs: status.hunt?.lairs,
    routes: { trail },
  };
}

/**
 * The rooms that a hint, a warning or the tutorial points at.
 * @param {Game} game
 * @returns {Partial<Picture>}
 */
function advised({ status: { hunt, hint } }) {
  if (hunt) return { highlighted: (hunt.impasse ?? hint?.said ?? hunt.guidance)?.lit };
  return hint ? { goal: hint.goal, highlighted: [...hint.evidence, ...hint.suspects, hint.goal ?? []].flat() } : {};
}

/**
 * @param {Question} question
 * @param {Picture} picture
 * @returns {Partial<Picture>}
 */
function asked(question, { player = "", lairs = [], routes }) {
  switch (question.kind) {
    case "test":
      return { supposition: question };
    case "compare":
      return { highlighted: question.telling, faded: lairs.filter((lair) => !question.lairs.includes(lair)) };
    case "walk":
      return {
        highlighted: question.rooms.slice(-1),
        focus: [player, ...question.rooms],
        routes: { ...routes, planned: hallwaysThrough(player, question.rooms) },
      };
    case "blocked":
      return { highlighted: [question.goal] };
    case "suspect":
      return { guesses: [question.room] };
    case "hint":
      return {};
  }
}

/**
 * The last picture is of the run. The core puts each item back where it began, which only the shortest win needs.
 * @param {Game} game
 * @param {EndingView} ending
 * @param {boolean} showsShortest
 * @returns {Partial<Picture>}
 */
function ended({ rooms, status }, ending, showsShortest) {
  /** @param {RoomView} room */
  const asPlayed = (room) => {
    if (room.visited) return { ...room, item: undefined };
    return status.hunt ? { ...room, heat: undefined } : room;
  };
  const isAsItIs = showsShortest || ending.isFogged;
  return {
    outcome: ending.won ? "won" : "dead",
    rooms: isAsItIs ? rooms : new Map([...rooms].map(([id, room]) => [id, asPlayed(room)])),
    routes: { shortest: showsShortest ? ending.shortestPath : [], trail: ending.path },
    highlighted: ending.hunt?.death?.lit,
    mismarked: ending.hunt?.pencil?.wrong,
  };
}

/**
 * @param {string} from
 * @param {string[]} rooms
 */
const hallwaysThrough = (from, rooms) => rooms.map((room, nth) => [rooms[nth - 1] ?? from, room]);

/**
 * The chart after some steps of a run.
 * @param {Showing} showing
 * @returns {Partial<Picture>}
 */
function replayed({ run, chart, step }) {
  const steps = run.steps.slice(0, step + 1);
  const { room: player, isArmed, swords, better, said } = steps[step];
  const clues = new Map(steps.map(({ room, heat }) => [room, heat]));
  const sword = chart.rooms.find(({ item }) => item?.isSword)?.item;
  /** @param {RoomView} room */
  const then = (room) => ({
    ...room,
    heat: clues.get(room.id),
    hasDragon: room.id === player && player === run.dragon,
    item: swords.includes(room.id) ? sword : room.item?.isSword ? undefined : room.item,
  });
  const struck = steps.flatMap(({ cleared }) => cleared);
  const walked = steps.map(({ room }) => room);
  return {
    rooms: new Map(chart.rooms.map((room) => [room.id, then(room)])),
    player,
    isArmed,
    outcome: player === run.dragon ? (isArmed ? "won" : "dead") : undefined,
    lairs: chart.lairs.filter((lair) => !struck.includes(lair)),
    struck,
    highlighted: said.lit.filter((room) => room !== player),
    focus: [player, ...better, ...said.lit],
    routes: { trail: hallwaysThrough(chart.room, walked.slice(1)), better: hallwaysThrough(player, better) },
  };
}
