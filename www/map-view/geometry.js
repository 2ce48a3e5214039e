// The little plane geometry that the drawing needs.

/** @import { Box, Point } from "./types.js" */

/** The space around a room's centre that its walls, hatching and badges take. */
export const MARGIN = 42;

/** @param {Point} point */
export const xy = ({ x, y }) => `${Math.round(x)} ${Math.round(y)}`;

/** @param {Point[]} points */
export const line = (...points) => `M${points.map(xy).join("L")}`;

/**
 * @param {Point} from
 * @param {number} angle
 * @param {number} distance
 */
export const towards = (from, angle, distance) => ({
  x: from.x + Math.cos(angle) * distance,
  y: from.y + Math.sin(angle) * distance,
});

/**
 * @param {Point} from
 * @param {Point} to
 */
export const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/**
 * @param {Point} from
 * @param {Point} to
 */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/**
 * Where two segments cross, unless it is at an end.
 * @param {Point} a
 * @param {Point} b
 * @param {Point} c
 * @param {Point} d
 */
export function crossing(a, b, c, d) {
  const turn = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  const alongFirst = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / turn;
  const alongSecond = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / turn;
  const isWithin = alongFirst > 0.01 && alongFirst < 0.99 && alongSecond > 0.01 && alongSecond < 0.99;
  return isWithin ? { x: a.x + (b.x - a.x) * alongFirst, y: a.y + (b.y - a.y) * alongFirst } : undefined;
}

/**
 * @param {Iterable<Point>} points
 * @param {number} [margin]
 * @returns {Box}
 */
export function boxAround(points, margin = MARGIN) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x - margin);
    box.top = Math.min(box.top, y - margin);
    box.right = Math.max(box.right, x + margin);
    box.bottom = Math.max(box.bottom, y + margin);
  }
  return box;
}

/**
 * @param {Box} box
 * @param {number} x
 * @param {number} [y]
 * @returns {Box}
 */
export const grown = ({ left, top, right, bottom }, x, y = x) => ({
  left: left - x,
  top: top - y,
  right: right + x,
  bottom: bottom + y,
});

/**
 * @param {Box} a
 * @param {Box} b
 * @returns {Box} with no area, if they do not meet
 */
export function overlap(a, b) {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return {
    left,
    top,
    right: Math.max(left, Math.min(a.right, b.right)),
    bottom: Math.max(top, Math.min(a.bottom, b.bottom)),
  };
}

/**
 * The smallest box that holds both.
 * @param {Box} a
 * @param {Box} b
 * @returns {Box}
 */
export const union = (a, b) => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/**
 * @param {Box} outer
 * @param {Box} inner
 */
export const contains = (outer, inner) =>
  outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom;

/**
 * Whether the box around a segment stays outside `box`.
 * @param {Point} a
 * @param {Point} b
 * @param {Box} box
 */
export const misses = (a, b, box) =>
  Math.max(a.x, b.x) < box.left ||
  Math.min(a.x, b.x) > box.right ||
  Math.max(a.y, b.y) < box.top ||
  Math.min(a.y, b.y) > box.bottom;

/**
 * @param {Point} point
 * @param {Point} from
 * @param {Point} to
 */
export function distanceToSegment(point, from, to) {
  const ahead = bearing(from, to);
  const along = distance(from, point) * Math.cos(bearing(from, point) - ahead);
  return distance(point, towards(from, ahead, Math.max(0, Math.min(distance(from, to), along))));
}
