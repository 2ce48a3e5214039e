// What a finger is on: a room, a hallway, or bare rock. All distances are in the picture's own units.

import { RADIUS } from "../../map-view/chamber.js";
import { corridorsOf, tipOfLoop } from "../../map-view/corridors.js";
import { distance, distanceToSegment } from "../../map-view/geometry.js";

/** @import { Picture, Point, Points } from "../../map-view/types.js" */

/** @typedef {{ room?: string, hallway?: [string, string] }} Target */

/** A tap this near a room's centre is on it, even where a hallway leaves. */
const ON_A_ROOM = RADIUS + 4;
/** A tap this near a room is a miss, as there would be no space for a new one. */
const NEAR_A_ROOM = 58;
const NEAR_A_HALLWAY = 34;
/** A room that is dropped this near another is joined to it. */
export const NEAR_ENOUGH_TO_JOIN = 66;
/** A room lines up with another if it is put this near that one's row or column. */
const NEARLY_IN_LINE = 10;

/**
 * @template T
 * @param {[T, number][]} candidates each with its distance
 * @param {number} reach
 */
function nearest(candidates, reach) {
  const least = candidates.reduce((least, [, length]) => Math.min(least, length), reach);
  return candidates.find(([, length]) => length === least)?.[0];
}

/**
 * @param {Points} points
 * @param {Point} at
 * @param {number} reach
 */
export const roomNear = (points, at, reach) =>
  nearest(
    [...points].map(([id, point]) => [id, distance(point, at)]),
    reach,
  );

/**
 * @param {Picture} picture
 * @param {Points} points
 * @param {Point} at
 * @param {[string, string]} [removed] a hallway that has just gone, which one more tap brings back
 * @returns {Target}
 */
export function targetAt(picture, points, at, removed) {
  const room = roomNear(points, at, ON_A_ROOM);
  if (room) return { room };
  const ids = new Map([...points].map(([id, point]) => [point, id]));
  const corridors = corridorsOf(picture, points);
  const ends = corridors.map(({ from, to }) => [from, to]);
  if (removed) ends.push(removed.flatMap((id) => points.get(id) ?? []));
  const hallway = nearest(
    ends
      .filter(([, to]) => to)
      .map(([from, to]) => [
        /** @type {[string, string]} */ ([ids.get(from), ids.get(to)]),
        distanceToSegment(at, from, from === to ? tipOfLoop(from, corridors) : to),
      ]),
    NEAR_A_HALLWAY,
  );
  return hallway ? { hallway } : { room: roomNear(points, at, NEAR_A_ROOM) };
}

/**
 * Nudges a spot into line with the other rooms, so that a shaky hand still draws straight hallways.
 * @param {Point} at
 * @param {Points} points
 * @param {string} [moving] the room that is going there
 */
export function linedUp(at, points, moving) {
  const others = [...points].filter(([id]) => id !== moving);
  /** @param {"x" | "y"} axis */
  const along = (axis) =>
    nearest(
      others.map(([, point]) => [point[axis], Math.abs(point[axis] - at[axis])]),
      NEARLY_IN_LINE,
    ) ?? at[axis];
  return { x: along("x"), y: along("y") };
}
