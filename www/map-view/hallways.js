// Hallways as a few long SVG paths, one for each look, which keeps thousands of them cheap.

/** @import { RoomView } from "#core" */
/** @import { Box, Picture, Point } from "./types.js" */

export const RADIUS = 23;
const ARROW = 12;
/** More lines than this in view are a solid blot, and only slow the page. */
const MOST_DRAWN = 20_000;

/** @type {WeakMap<RoomView, Set<string>>} */
const exitSets = new WeakMap();

/**
 * @param {RoomView} room
 * @param {string} id
 */
function lists(room, id) {
  if (!exitSets.has(room)) exitSets.set(room, new Set(room.exits));
  return exitSets.get(room)?.has(id);
}

/**
 * A line is a two-way hallway, an arrow a one-way one, and a dotted arrow leads to a room not yet entered.
 * @param {Picture} picture
 * @param {Box} [view]
 */
export function hallwayPaths({ rooms, points, player, isPlaying }, view) {
  const paths = ["known", "unexplored", "known open", "unexplored open"].map((look) => ({
    look,
    lines: "",
    heads: "",
  }));
  const open = isPlaying ? player : undefined;
  let drawn = 0;
  for (const room of rooms.values()) {
    const from = points.get(room.id);
    if (!from || (view && drawn > MOST_DRAWN && room.id !== open)) continue;
    for (const id of room.exits ?? []) {
      const [to, beyond] = [points.get(id), rooms.get(id)];
      if (!to || !beyond || (view && misses(from, to, view))) continue;
      const isTwoWay = id !== room.id && lists(beyond, room.id);
      // Both ends list a two-way hallway. The player's room draws it, or else the lesser id.
      if (isTwoWay && room.id !== open && (id === open || id < room.id)) continue;
      const path = paths[(beyond.exits ? 0 : 1) + (room.id === open ? 2 : 0)];
      const [line, head] = id === room.id ? loop(from, freeSide(room, from, points)) : hallway(from, to, !isTwoWay);
      path.lines += line;
      path.heads += head;
      drawn++;
    }
  }
  return paths;
}

/**
 * @param {string[][]} hallways
 * @param {Map<string, Point>} points
 */
export function routePath(hallways, points) {
  const lines = hallways.map((ends) => {
    const [from, to] = ends.toSorted().map((id) => points.get(id));
    return from && to ? `M${xy(from)}L${xy(to)}` : "";
  });
  return [...new Set(lines)].join("");
}

/**
 * @param {Point} a
 * @param {Point} b
 * @param {Box} box
 */
const misses = (a, b, box) =>
  Math.max(a.x, b.x) < box.left ||
  Math.min(a.x, b.x) > box.right ||
  Math.max(a.y, b.y) < box.top ||
  Math.min(a.y, b.y) > box.bottom;

/** @param {Point} point */
const xy = ({ x, y }) => `${Math.round(x)} ${Math.round(y)}`;

/**
 * @param {Point} from
 * @param {number} angle
 * @param {number} distance
 */
const towards = (from, angle, distance) => ({
  x: from.x + Math.cos(angle) * distance,
  y: from.y + Math.sin(angle) * distance,
});

/**
 * @param {Point} from
 * @param {Point} to
 */
const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/**
 * @param {Point} tip
 * @param {number} back the direction from the tip to the tail
 */
const arrowhead = (tip, back) =>
  `M${xy(tip)}L${xy(towards(tip, back + 0.45, ARROW + 2))}L${xy(towards(tip, back - 0.45, ARROW + 2))}z`;

/**
 * @param {Point} from
 * @param {Point} to
 * @param {boolean} hasArrow
 */
function hallway(from, to, hasArrow) {
  if (!hasArrow) return [`M${xy(from)}L${xy(to)}`, ""];
  const back = bearing(to, from);
  // An arrow from below stops short of the clue that hangs under a room.
  const tip = towards(to, back, RADIUS + (Math.sin(back) > 0.8 ? 16 : 7));
  return [`M${xy(from)}L${xy(towards(tip, back, ARROW))}`, arrowhead(tip, back)];
}

/**
 * @param {Point} at
 * @param {number} side
 */
function loop(at, side) {
  const [start, tip] = [towards(at, side - 0.45, RADIUS), towards(at, side + 0.45, RADIUS + 3)];
  const [out, back] = [towards(at, side - 0.6, RADIUS + 44), towards(at, side + 0.6, RADIUS + 44)];
  const tail = bearing(tip, back);
  return [`M${xy(start)}C${xy(out)} ${xy(back)} ${xy(towards(tip, tail, ARROW / 2))}`, arrowhead(tip, tail)];
}

/**
 * The side of a room farthest from its exits, of those that its labels leave free.
 * @param {RoomView} room
 * @param {Point} at
 * @param {Map<string, Point>} points
 */
function freeSide(room, at, points) {
  const bearings = (room.exits ?? []).slice(0, 20).flatMap((id) => {
    const to = points.get(id);
    return to && id !== room.id ? [bearing(at, to)] : [];
  });
  const crowding = (/** @type {number} */ side) => Math.max(-1, ...bearings.map((angle) => Math.cos(angle - side)));
  return [Math.PI, 0.2, -2.3, 2.6].reduce((best, side) => (crowding(side) < crowding(best) ? side : best));
}
