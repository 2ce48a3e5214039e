// Hallways as a few long SVG paths, which keeps thousands of them cheap.

import { RADIUS } from "./chamber.js";
import { bearing, crossing, distance, line, misses, towards, xy } from "./geometry.js";

/** @import { RoomView } from "#core" */
/** @import { Box, Picture, Point, Points } from "./types.js" */

/**
 * @typedef {object} Corridor
 * @property {Point} from
 * @property {Point} to the same as `from`, for a loop
 * @property {boolean} isOneWay
 * @property {boolean} endsInDark whether the far room is still unknown
 */

/** On a dense map, or among rooms drawn as dots, only this many of the player's nearest exits are drawn in full. */
export const MOST_EXITS_PICKED = 30;
const LOOP_REACH = RADIUS + 62;
const LONG_CORRIDOR = 260;
const HALF_A_BRIDGE = 20;

/** @type {WeakMap<RoomView, Set<string>>} */
const exitSets = new WeakMap();

/**
 * @param {RoomView} room
 * @param {string} id
 */
function hasExitTo(room, id) {
  if (!exitSets.has(room)) exitSets.set(room, new Set(room.exits));
  return exitSets.get(room)?.has(id);
}

/**
 * @param {Picture} picture
 * @param {Points} points
 * @param {Box} [view]
 */
export function corridorsOf({ rooms, player, isThinned }, points, view) {
  if (isThinned) return corridorsFrom(rooms.get(player ?? ""), rooms, points);
  /** @type {Corridor[]} */
  const corridors = [];
  for (const room of rooms.values()) {
    const from = points.get(room.id);
    if (!from) continue;
    for (const id of room.exits ?? []) {
      const [to, beyond] = [points.get(id), rooms.get(id)];
      if (!to || !beyond || (view && misses(from, to, view))) continue;
      const isTwoWay = Boolean(hasExitTo(beyond, room.id));
      // Both rooms list a two-way hallway, and only one must draw it: the player's room, or else the one with the
      // lesser id.
      if (isTwoWay && room.id !== player && (id === player || id < room.id)) continue;
      corridors.push({ from, to, isOneWay: !isTwoWay && Boolean(beyond.exits), endsInDark: !beyond.exits });
    }
  }
  return corridors;
}

/**
 * @param {RoomView | undefined} room
 * @param {Map<string, RoomView>} rooms
 * @param {Points} points
 * @returns {Corridor[]}
 */
function corridorsFrom(room, rooms, points) {
  const { id = "", exits = [], oneWay = [] } = room ?? {};
  return nearestExits(id, exits, points).flatMap((exit) => {
    const [from, to] = [points.get(id), points.get(exit)];
    return from && to ? { from, to, isOneWay: oneWay.includes(exit), endsInDark: !rooms.get(exit)?.exits } : [];
  });
}

/**
 * @param {string} room
 * @param {string[]} exits
 * @param {Points} points
 */
export function nearestExits(room, exits, points) {
  const from = points.get(room);
  const squaredDistances = Float64Array.from(exits, (id) => {
    const to = points.get(id);
    return from && to ? (to.x - from.x) ** 2 + (to.y - from.y) ** 2 : Infinity;
  });
  const farthest = squaredDistances.toSorted()[MOST_EXITS_PICKED - 1] ?? Infinity;
  return exits.filter((_, nth) => squaredDistances[nth] <= farthest).slice(0, MOST_EXITS_PICKED);
}

/**
 * The centre lines, and the parts of them that open a chamber's wall.
 * @param {Corridor[]} corridors
 */
export function centreLines(corridors) {
  let [lines, doors] = ["", ""];
  /**
   * @param {Point} at
   * @param {number} angle
   */
  const door = (at, angle) => line(at, towards(at, angle, RADIUS + 10));
  for (const { from, to, endsInDark } of corridors) {
    if (from === to) {
      const side = freeSide(from, corridors);
      const [out, back] = [side - 0.62, side + 0.62];
      const [start, end] = [out, back].map((angle) => xy(towards(from, angle, RADIUS)));
      lines += `M${start}C${xy(towards(from, out, LOOP_REACH))} ${xy(towards(from, back, LOOP_REACH))} ${end}`;
      doors += door(from, out + 0.04) + door(from, back - 0.04);
    } else {
      lines += line(from, to);
      doors += door(from, bearing(from, to)) + (endsInDark ? "" : door(to, bearing(to, from)));
    }
  }
  return { lines, doors };
}

/**
 * About where a room's loop is farthest from it.
 * @param {Point} at
 * @param {Corridor[]} corridors
 */
export const tipOfLoop = (at, corridors) => towards(at, freeSide(at, corridors), LOOP_REACH * 0.7);

/**
 * The side of a room farthest from its other corridors.
 * @param {Point} at
 * @param {Corridor[]} corridors
 */
function freeSide(at, corridors) {
  const others = corridors.filter(({ from, to }) => (from === at) !== (to === at)).slice(0, 20);
  const bearings = others.map(({ from, to }) => bearing(at, from === at ? to : from));
  const crowding = (/** @type {number} */ side) => Math.max(-1, ...bearings.map((angle) => Math.cos(angle - side)));
  const sides = Array.from({ length: 12 }, (_, nth) => (nth * Math.PI) / 6);
  return sides.reduce((best, side) => (crowding(side) < crowding(best) ? side : best));
}

/**
 * The arrows on the floor of each one-way corridor.
 * @param {Corridor[]} corridors
 */
export function chevrons(corridors) {
  const marks = corridors.flatMap(({ from, to, isOneWay }) => {
    if (!isOneWay) return [];
    const [ahead, length] = [bearing(from, to), distance(from, to)];
    // The middle of a long corridor may be out of sight, so it has a pair of arrows near each end.
    const places = length > LONG_CORRIDOR ? [76, 86, length - 78, length - 68] : [length / 2 - 1, length / 2 + 9];
    return places.map((along) => {
      const tip = towards(from, ahead, along);
      return line(towards(tip, ahead + 2.4, 8.5), tip, towards(tip, ahead - 2.4, 8.5));
    });
  });
  return marks.join("");
}

/**
 * A short stretch of the later corridor wherever two cross. Drawing its walls again makes it pass over the other.
 * @param {Corridor[]} corridors
 */
export function bridges(corridors) {
  let spans = "";
  for (const [nth, { from, to }] of corridors.entries()) {
    for (let earlier = 0; earlier < nth; earlier++) {
      const at = crossing(from, to, corridors[earlier].from, corridors[earlier].to);
      if (at)
        spans += line(towards(at, bearing(to, from), HALF_A_BRIDGE), towards(at, bearing(from, to), HALF_A_BRIDGE));
    }
  }
  return spans;
}

/**
 * @param {string[][]} hallways
 * @param {Points} points
 */
export function routePath(hallways, points) {
  const lines = hallways.map((ends) => {
    const [from, to] = ends.toSorted().map((id) => points.get(id));
    return from && to ? line(from, to) : "";
  });
  return [...new Set(lines)].join("");
}
