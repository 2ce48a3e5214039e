// A game, and what its player is thinking about, as a picture for the map view.

/** @import { GradedMoveView, HuntView } from "#core" */
/** @import { Picture } from "../../map-view/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Thinking } from "./thinking.js" */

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
  const struck = hunt?.cleared.map(({ room }) => room);
  if (hunt && ending?.hunt && thinking.reviewedMove !== undefined) {
    return { ...map, ...beforeMove(game, hunt, ending.hunt.review, thinking.reviewedMove) };
  }
  if (ending) {
    const routes = hunt ? { trail: ending.path } : { shortest: ending.shortestPath, trail: ending.path };
    return { ...map, outcome: ending.won ? "won" : "dead", struck, routes };
  }
  const { walk = [], suppositions } = thinking;
  const { goal, evidence = [], suspects = [] } = (thinking.isIdle && hint) || {};
  const named = [...evidence, ...suspects, ...walk, ...(goal ? [goal] : [])];
  const fog = hunt || status.isRevealed ? {} : { suspects: [...marks.suspect, ...suspects], safe: marks.safe };
  return {
    ...map,
    ...fog,
    isArmed: status.held?.isSword,
    exits: rooms.get(player)?.exits,
    guesses: thinking.suspect ? [thinking.suspect] : hunt?.guesses,
    lairs: hunt?.lairs,
    struck,
    suppositions,
    goal: walk.at(-1) ?? goal,
    highlighted: [...evidence, ...suspects],
    focus: named.length > 0 ? [player, ...named] : undefined,
    routes: { trail, planned: walk.map((room, nth) => [walk[nth - 1] ?? player, room]) },
  };
}

/**
 * The chart as the player saw it before a move, with that move and any better one.
 * @param {Game} game
 * @param {HuntView} hunt
 * @param {GradedMoveView[]} review
 * @param {number} move
 */
function beforeMove({ rooms }, { lairs, cleared }, review, move) {
  const { from, made, better, wasArmed } = review[move];
  const entered = new Set(review.slice(0, move + 1).map((graded) => graded.from));
  const asSeen = [...rooms.values()].map((room) => ({
    ...room,
    hasDragon: false,
    item: wasArmed && room.item?.isSword ? undefined : room.item,
    heat: entered.has(room.id) ? room.heat : undefined,
  }));
  const hallwayTo = (/** @type {string | undefined} */ room) => (room && rooms.has(room) ? [[from, room]] : []);
  const routes = {
    trail: review.slice(0, move).map((graded) => [graded.from, graded.made]),
    made: hallwayTo(made),
    better: hallwayTo(better),
  };
  return {
    rooms: new Map(asSeen.map((room) => [room.id, room])),
    player: from,
    isArmed: wasArmed,
    lairs: [...lairs, ...cleared.filter(({ byMove }) => byMove > move).map(({ room }) => room)],
    struck: cleared.filter(({ byMove }) => byMove <= move).map(({ room }) => room),
    highlighted: [made],
    goal: better,
    focus: [from, made, better ?? made],
    routes,
  };
}
