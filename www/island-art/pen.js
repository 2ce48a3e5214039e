// Lines that look drawn by hand. The wobble comes from a seed, so the chart is the same on every visit.

import { svg } from "lit-html";

/** @typedef {[x: number, y: number]} Point */
/** @typedef {() => number} Dice gives a number from -1 to 1 */

/**
 * @param {number} seed
 * @returns {Dice}
 */
export function dice(seed) {
  let state = seed;
  return () => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 1;
    return (state >>> 8) / 2 ** 23 - 1;
  };
}

/**
 * @param {string} list such as "10,20 30,40"
 * @returns {Point[]}
 */
export const points = (list) => list.split(/\s+/).map((pair) => /** @type {Point} */ (pair.split(",").map(Number)));

/** @param {number} number */
export const tenths = (number) => Math.round(number * 10) / 10;

/** @param {Point[]} corners */
export const line = (corners) => `M${corners.map((corner) => `${tenths(corner[0])} ${tenths(corner[1])}`).join(" ")}`;

/**
 * @param {string} paint one or more classes of art.css
 * @param {string} path
 */
export const shape = (paint, path) => svg`<path class=${paint} d=${path} />`;

/** @param {string} layers one a line: the paint, a colon, and the path */
export const drawing = (layers) =>
  layers
    .trim()
    .split("\n")
    .map((layer) => shape(.../** @type {[string, string]} */ (layer.trim().split(": "))));

/**
 * @param {Point} place
 * @param {unknown} figure
 * @param {number} [size]
 */
export const at = ([x, y], figure, size = 1) => svg`<g transform="translate(${x} ${y}) scale(${size})">${figure}</g>`;

/**
 * A smooth curve through the knots (a Catmull-Rom spline), as the points of each leg, with both its ends.
 * @param {Point[]} knots
 * @param {number} steps for each leg
 * @returns {Point[][]}
 */
export function legsThrough(knots, steps) {
  return knots.slice(1).map((to, leg) => {
    const [from, before, after] = [knots[leg], knots[leg - 1] ?? knots[leg], knots[leg + 2] ?? to];
    return Array.from({ length: steps + 1 }, (_, step) => {
      const t = step / steps;
      /** @param {number} axis */
      const along = (axis) => {
        const [a, b, c, d] = [before[axis], from[axis], to[axis], after[axis]];
        return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
      };
      return [along(0), along(1)];
    });
  });
}

/**
 * @param {Point[]} knots
 * @param {number} steps
 */
export const curve = (knots, steps) => [knots[0], ...legsThrough(knots, steps).flatMap((leg) => leg.slice(1))];

/**
 * Puts a corner halfway along each edge, a little to one side, and so on for some rounds.
 * @param {Point[]} corners
 * @param {number} rounds
 * @param {Dice} roll
 * @returns {Point[]}
 */
export function ragged(corners, rounds, roll) {
  if (rounds === 0) return corners;
  const finer = corners.slice(1).flatMap(([x, y], edge) => {
    const [dx, dy, aside] = [corners[edge][0] - x, corners[edge][1] - y, roll() * 0.24];
    return /** @type {Point[]} */ ([
      [x + dx / 2 + dy * aside, y + dy / 2 - dx * aside],
      [x, y],
    ]);
  });
  return ragged([corners[0], ...finer], rounds - 1, roll);
}

/**
 * @param {Point} point
 * @param {Point[]} outline ends where it began
 */
export function isInside([x, y], outline) {
  let isIn = false;
  for (let edge = 1; edge < outline.length; edge++) {
    const a = outline[edge - 1];
    const b = outline[edge];
    if (a[1] > y !== b[1] > y && x < a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1])) isIn = !isIn;
  }
  return isIn;
}
