// The layout's positions, turned and stretched to make the most of a screen's shape.

import { boxAround, distance, MARGIN } from "./geometry.js";

/** @import { Positions } from "#core" */
/** @import { Point, Points, Size } from "./types.js" */

/** The least distance between two chambers' centres, which leaves corridor enough for its chevrons. */
export const GAP = 92;
/** The layout keeps rooms this far apart, and a small map's are often farther. */
const LAYOUT_GAP = 0.6;
/** A larger map costs too much to measure pair by pair, or to try at every turn. */
const MOST_ROOMS_MEASURED = 60;
const TURNS = Array.from({ length: 12 }, (_, nth) => (nth * Math.PI) / 12);
/** If the map is stretched by more than this, rooms no longer look as near as they are. */
const MOST_STRETCH = 1.35;
/** The map is turned only if that lets it be drawn this much larger. */
const WORTH_TURNING = 1.04;
const WORTH_TURNING_A_DRAWING = 1.15;

/** @param {Point[]} points */
function leastGap(points) {
  if (points.length < 2 || points.length > MOST_ROOMS_MEASURED) return LAYOUT_GAP;
  return Math.min(...points.flatMap((point, nth) => points.slice(0, nth).map((other) => distance(point, other))));
}

/**
 * @param {Point[]} points
 * @param {number} turn
 * @param {Size} screen
 */
function fitted(points, turn, { width, height }) {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const turned = points.map(({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos }));
  const box = boxAround(turned, (LAYOUT_GAP * MARGIN) / GAP);
  const slack = width / (box.right - box.left) / (height / (box.bottom - box.top));
  const [across, down] = [slack, 1 / slack].map((stretch) => Math.min(MOST_STRETCH, Math.max(1, stretch)));
  const stretched = turned.map(({ x, y }) => ({ x: x * across, y: y * down }));
  // A map whose rooms are far apart is not packed down to the least gap, since corridors are part of the look.
  const unit = GAP / Math.min(0.85, leastGap(stretched));
  const placed = stretched.map(({ x, y }) => ({ x: x * unit, y: y * unit }));
  const { left, top, right, bottom } = boxAround(placed);
  return { placed, scale: Math.min(width / (right - left), height / (bottom - top)) * (turn ? 1 : WORTH_TURNING) };
}

/**
 * The points under whichever turn lets them be drawn largest.
 * @param {Point[]} points
 * @param {Size} screen
 */
function bestFit(points, screen) {
  const turns = points.length > MOST_ROOMS_MEASURED ? [0, Math.PI / 2] : TURNS;
  const fits = turns.map((turn) => fitted(points, turn, screen));
  return fits.reduce((best, next) => (next.scale > best.scale ? next : best)).placed;
}

/**
 * Rooms that their author has placed keep their shape. They are only turned on their side, if that suits the screen.
 * @param {Point[]} points in the picture's units
 * @param {Size} screen
 */
function uprightOrTurned(points, { width, height }) {
  const { left, top, right, bottom } = boxAround(points);
  const [across, down] = [right - left, bottom - top];
  const gain = Math.min(width / down, height / across) / Math.min(width / across, height / down);
  return gain > WORTH_TURNING_A_DRAWING ? points.map(({ x, y }) => ({ x: -y, y: x })) : points;
}

/**
 * A point of the picture as the core's x and y.
 * @param {Point} point
 * @returns {[number, number]}
 */
export const toLayout = ({ x, y }) => [(x * LAYOUT_GAP) / GAP, (y * LAYOUT_GAP) / GAP];

/**
 * Gives each room's place in the picture. Without a `screen`, the layout is only scaled, and not turned or stretched.
 * @param {Positions} positions
 * @param {Size} [screen]
 * @returns {Points}
 */
export function arrange({ ids, x, y, arePlaced }, screen) {
  const points = ids.map((_, nth) => ({ x: x[nth], y: y[nth] }));
  const scaled = points.map((point) => ({ x: (point.x * GAP) / LAYOUT_GAP, y: (point.y * GAP) / LAYOUT_GAP }));
  const placed = !screen ? scaled : arePlaced ? uprightOrTurned(scaled, screen) : bestFit(points, screen);
  return new Map(ids.map((id, nth) => [id, { x: Math.round(placed[nth].x), y: Math.round(placed[nth].y) }]));
}
