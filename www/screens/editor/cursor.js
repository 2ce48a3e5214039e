// Drawing by keyboard. The arrows move a cursor over the picture, and Enter does there what a finger would.

import { GAP } from "../../map-view/arrange.js";
import { announce } from "../../ui/notices.js";
import { roomNear } from "./targets.js";

/** @import { Point } from "../../map-view/types.js" */
/** @import { Sketch } from "./sketch.js" */

/** Steps of this length cannot pass over a room. The short ones, with Shift, can stop on any hallway. */
const STEP = GAP / 2;
const SHORT_STEP = GAP / 8;

/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};

/**
 * What a key does on the picture, if anything.
 * @param {Sketch} sketch
 * @param {string} key
 * @param {boolean} isShifted
 */
export function cursorActionFor(sketch, key, isShifted) {
  const arrow = ARROWS[key];
  const length = isShifted ? SHORT_STEP : STEP;
  if (arrow) return () => step(sketch, arrow.x * length, arrow.y * length);
  if (key === "enter" || key === " ") return () => press(sketch);
  return key === "escape" ? () => sketch.putBack() : undefined;
}

/** @param {Sketch} sketch */
const placeOf = ({ cursor, chosen, mapView }) => cursor ?? mapView.points.get(chosen ?? "") ?? mapView.middle;

/**
 * @param {Sketch} sketch
 * @param {number} right
 * @param {number} down
 */
function step(sketch, right, down) {
  const { mapView, carried } = sketch;
  const from = placeOf(sketch);
  const next = { x: from.x + right, y: from.y + down };
  // On coming to a room, the cursor settles on its centre.
  const { room, hallway } = sketch.targetAt(next);
  const isArrival = room && room !== sketch.targetAt(from).room && room === roomNear(mapView.points, next, STEP);
  const at = (isArrival && mapView.points.get(room)) || next;
  sketch.cursor = at;
  mapView.reveal(at);
  if (carried) sketch.carry(carried.room, at);
  else sketch.choose(room);
  announce(room ? `Room ${room}` : hallway ? `Hallway between ${hallway.join(" and ")}` : "Rock");
}

/** @param {Sketch} sketch */
function press(sketch) {
  const at = placeOf(sketch);
  sketch.cursor = at;
  const { room } = sketch.targetAt(at);
  if (sketch.carried) return sketch.letGo();
  if (!room) return sketch.tap(at);
  sketch.carry(room, at);
  sketch.choose(room);
}
