// What must stay plain to see when rooms are specks: the routes, and a pin each for the player, the dragon, the start
// and the sword. These keep one size on the screen, however far the map is zoomed out.

import { nothing, svg } from "lit-html";
import { unarmedHero } from "../island-art/figures.js";
import { routePath } from "./corridors.js";
import { contains, distance, grown, towards } from "./geometry.js";

/** @import { Box, Picture, Point, Points } from "./types.js" */

/** Below this scale, what stands in a room is too small to find among many others. */
const SMALLEST_SCALE = 0.4;
/** On a map of few rooms it can be found until the rooms themselves are specks. */
const FEW_ROOMS = 60;
const SMALLEST_SCALE_OF_FEW = 0.15;
/** A pin for each of more swords than this would hide the map. */
const MOST_SWORDS = 3;

/**
 * These sizes are in pixels.
 * @type {Record<string, number | undefined>}
 */
const WIDTHS = { shortest: 6, explored: 2 };
const USUAL_WIDTH = 3;
const EDGE = 1;
const HEAD = 15;
const STEM = 27;
/** The ways that a pin may lean, upright first. */
const LEANS = [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => ((eighths - 2) * Math.PI) / 4);

/** @param {string} name */
const icon = (name) => svg`<use href="#i-${name}" x="-11" y="-11" width="22" height="22" />`;
const FACES = {
  player: svg`<g class="art" transform="translate(2 12) scale(.56)">${unarmedHero}</g>`,
  dragon: icon("dragon"),
  start: svg`<path class="flag" d="M-5 9V-9l13 5-13 5" />`,
  sword: icon("sword"),
};

/**
 * @param {Picture} picture
 * @param {Points} points
 * @param {number} scale the pixels to a unit of the picture
 * @param {Box} view
 */
export function drawOverview(picture, points, scale, view) {
  const isFew = picture.rooms.size <= FEW_ROOMS;
  const isFar = scale < (isFew ? SMALLEST_SCALE_OF_FEW : SMALLEST_SCALE);
  if (isFew && !isFar) return nothing;
  const pixel = 1 / scale;
  const sights = sightsOf(picture, points);
  // Close up, the rooms themselves show all but the start.
  const pins = sights.pins.filter(({ kind }) => isFar || kind === "start");
  const tracks = isFar ? sights.tracks() : [];
  return svg`<g class="overview">
    ${tracks.map(({ path, width }) => svg`<path class="track edge" d=${path} stroke-width=${(width + 2 * EDGE) * pixel} />`)}
    ${tracks.map(({ path, width, look }) => svg`<path class="track ${look}" d=${path} stroke-width=${width * pixel} />`)}
    ${leaning(pins, pixel, view).map(({ kind, at, lean }) => {
      const { x, y } = towards({ x: 0, y: 0 }, lean, STEM);
      return svg`<g class="pin is-${kind}" transform="translate(${at.x} ${at.y}) scale(${pixel})">
        <path d="M0 0L16-10A${HEAD} ${HEAD} 0 1 1 16 10z" transform="rotate(${(lean * 180) / Math.PI})" />
        <g transform="translate(${x} ${y})">${FACES[kind]}</g>
      </g>`;
    })}
  </g>`;
}

/** @typedef {{ kind: keyof typeof FACES, at: Point }} Pin */

/**
 * Finding these takes a look at every room, which is too much for each frame of a pan.
 * @type {WeakMap<Picture, { points: Points, pins: Pin[], tracks: () => ReturnType<typeof tracksOf> }>}
 */
const known = new WeakMap();

/**
 * @param {Picture} picture
 * @param {Points} points
 */
function sightsOf(picture, points) {
  const earlier = known.get(picture);
  if (earlier?.points === points) return earlier;
  /** @type {ReturnType<typeof tracksOf> | undefined} */
  let tracks;
  const sights = { points, pins: pinsOf(picture, points), tracks: () => (tracks ??= tracksOf(picture, points)) };
  known.set(picture, sights);
  return sights;
}

/**
 * @param {Picture} picture
 * @param {Points} points
 */
function pinsOf({ rooms, player, start }, points) {
  /** @type {(kind: Pin["kind"], id: string | undefined) => Pin[]} */
  const pin = (kind, id = "") => {
    const at = points.get(id);
    return at ? [{ kind, at }] : [];
  };
  const all = [...rooms.values()];
  const swords = all.filter(({ item }) => item?.isSword);
  return [
    ...pin("player", player),
    ...pin("dragon", all.find(({ hasDragon }) => hasDragon)?.id),
    ...(start === player ? [] : pin("start", start)),
    ...(swords.length > MOST_SWORDS ? [] : swords.flatMap(({ id }) => pin("sword", id))),
  ];
}

/**
 * The trail holds only the latest moves. Under fog, the hallways between the rooms entered lead on back to the start.
 * @param {Picture} picture
 * @param {Points} points
 */
function tracksOf({ rooms, routes, isFogged }, points) {
  const entered = isFogged ? [...rooms.values()].filter(({ visited }) => visited) : [];
  const explored = entered.flatMap(({ id, exits = [] }) =>
    exits.filter((exit) => rooms.get(exit)?.visited).map((exit) => [id, exit]),
  );
  return Object.entries({ explored, ...routes })
    .filter(([, hallways]) => hallways.length > 0)
    .map(([look, hallways]) => ({ look, path: routePath(hallways, points), width: WIDTHS[look] ?? USUAL_WIDTH }));
}

/**
 * Leans each pin so that its head is in view, and hides no other pin.
 * @param {Pin[]} pins
 * @param {number} pixel
 * @param {Box} view
 */
function leaning(pins, pixel, view) {
  const inside = grown(view, -HEAD * pixel);
  /** @type {Point[]} */
  const heads = [];
  return pins.map((pin) => {
    const headAt = (/** @type {number} */ lean) => towards(pin.at, lean, STEM * pixel);
    /** @param {Point} head */
    const isClear = (head) =>
      heads.every((other) => distance(head, other) > 2 * HEAD * pixel) &&
      pins.every(({ at }) => distance(head, at) > HEAD * pixel);
    const isInView = (/** @type {Point} */ { x, y }) => contains(inside, { left: x, top: y, right: x, bottom: y });
    const clear = LEANS.filter((lean) => isClear(headAt(lean)));
    const lean = clear.find((lean) => isInView(headAt(lean))) ?? clear[0] ?? LEANS[0];
    heads.push(headAt(lean));
    return { ...pin, lean };
  });
}
