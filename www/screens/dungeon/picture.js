// A game, and what its player is thinking about, as a picture for the map view.

import { tab } from "../../store/local.js";
import { suspectsOf } from "./game.js";

/** @import { EarlierView, ParStepView, StopView } from "#core" */
/** @import { Picture, Size } from "../../map-view/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Thinking } from "./thinking.js" */

const TURNED_FOR = "turned-for";

/**
 * The size of view to turn a game's map for: the one that it was first shown in, if the width is still the same. A reload
 * may find an ending or a card in the way, and must not turn the map for that.
 * @param {string | undefined} mapKey
 * @param {Size} size the view's size now
 * @returns {Size}
 */
export function sizeToTurnFor(mapKey, size) {
  const kept = tab.read(TURNED_FOR);
  if (kept && kept.mapKey === mapKey && kept.width === size.width) return kept;
  tab.write(TURNED_FOR, { mapKey, ...size });
  return size;
}

/**
 * @param {Game} game
 * @param {Thinking} thinking
 * @returns {Picture}
 */
export function pictureOf(game, thinking) {
  const { rooms, positions, status, marks, info, trail } = game;
  const { room: player, ending, hunt, hint } = status;
  const isFogged = !hunt && (ending ? ending.isFogged : !status.isRevealed);
  const map = { rooms, positions, player, isFogged, isThinned: info.isThinned, roomsMove: !info.isDrawnWhole };
  const struck = hunt?.cleared;
  const { reviewed, shown } = thinking;
  if (ending?.hunt && reviewed) return { ...map, ...atStop(reviewed.before, ending.hunt.stops[reviewed.stop]) };
  const parRun = ending?.hunt?.parRun;
  if (parRun && shown) return { ...map, ...inParRun(shown.start, parRun.slice(0, shown.step + 1)) };
  if (ending) {
    const routes = hunt ? { trail: ending.path } : { shortest: ending.shortestPath, trail: ending.path };
    const highlighted = hunt?.guidance ? [] : ending.hunt?.ideas.map(({ room }) => room);
    const mismarked = ending.hunt?.pencil?.wrong;
    return { ...map, outcome: ending.won ? "won" : "dead", struck, routes, highlighted, mismarked };
  }
  const { walk = [], suppositions } = thinking;
  const { goal, evidence = [], suspects = [] } = (thinking.isIdle && hint) || {};
  const named = [...evidence, ...suspects, ...walk, ...(goal ? [goal] : [])];
  const marked = status.isRevealed ? {} : { suspects: suspectsOf(game), safe: marks.safe };
  return {
    ...map,
    ...marked,
    isArmed: status.held?.isSword,
    exits: rooms.get(player)?.exits,
    guesses: thinking.suspect ? [thinking.suspect] : hunt?.guesses,
    lairs: hunt?.lairs,
    struck,
    suppositions,
    goal: walk.at(-1) ?? goal,
    highlighted: [...evidence, ...suspects],
    focus: named.length > 0 ? [player, ...named] : undefined,
    routes: { trail, planned: hallwaysThrough(player, walk) },
  };
}

/**
 * @param {string} from
 * @param {string[]} rooms
 */
const hallwaysThrough = (from, rooms) => rooms.map((room, nth) => [rooms[nth - 1] ?? from, room]);

/**
 * The chart as the player saw it before a move, with the tempting way and the better one.
 * @param {EarlierView} before
 * @param {StopView} stop
 */
function atStop({ room: player, isArmed, rooms, lairs, cleared, trail }, stop) {
  const [tempting, better] = [stop.tempting.rooms, stop.better?.rooms ?? []];
  return {
    rooms: new Map(rooms.map((room) => [room.id, room])),
    player,
    isArmed,
    lairs,
    struck: cleared,
    highlighted: tempting.slice(0, 1),
    goal: better[0],
    focus: [player, ...tempting, ...better],
    routes: { trail, better: hallwaysThrough(player, better), tempting: hallwaysThrough(player, tempting) },
  };
}

/**
 * The chart after some steps of the par run.
 * @param {EarlierView} start
 * @param {ParStepView[]} steps the start, and each move so far
 * @returns {Partial<Picture>}
 */
function inParRun(start, steps) {
  const rooms = new Map(start.rooms.map((room) => [room.id, room]));
  for (const { room: id, heat, takesSword } of steps) {
    const room = rooms.get(id);
    if (room) rooms.set(id, { ...room, heat, hasDragon: !heat, item: takesSword ? undefined : room.item });
  }
  const { room: player, heat, tempting } = steps[steps.length - 1];
  const from = steps.at(-2)?.room ?? player;
  const passedUp = tempting?.rooms ?? [];
  const struck = steps.flatMap(({ cleared }) => cleared);
  const trail = hallwaysThrough(
    start.room,
    steps.slice(1).map(({ room }) => room),
  );
  return {
    rooms,
    player,
    isArmed: steps.some(({ takesSword }) => takesSword),
    outcome: heat ? undefined : "won",
    lairs: start.lairs.filter((lair) => !struck.includes(lair)),
    struck,
    highlighted: passedUp.slice(0, 1),
    focus: [player, from, ...passedUp],
    routes: { trail, better: trail.slice(-1), tempting: hallwaysThrough(from, passedUp) },
  };
}
