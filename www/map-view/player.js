// The hero on the map, and their meeting with the dragon.

import { nothing, svg } from "lit-html";
import { dragon, dragonAtRest, heroSword, unarmedHero } from "../island-art/figures.js";
import { at } from "../island-art/pen.js";

/** @import { Picture, Point } from "./types.js" */

/** @param {Point} point */
export const place = ({ x, y }) => `transform:translate(${x}px,${y}px)`;

const RAYS = Array.from(
  { length: 14 },
  (_, nth) => svg`<path d="M42 -3L${nth % 2 ? 56 : 68} 0L42 3z" transform="rotate(${(nth * 360) / 14})" />`,
);

/** @param {boolean | undefined} isArmed */
const hero = (isArmed) => svg`${unarmedHero}${isArmed ? svg`<g class="in-hand">${heroSword}</g>` : nothing}`;

const MEETINGS = {
  won: svg`<g class="rays">${RAYS}<circle r="40" /></g>
    <g class="slain"><g transform="translate(3 -12) scale(1 -1)">${at([0, 0], dragonAtRest, 0.33)}</g></g>
    <g class="victor">${at([-22, 8], hero(true), 1.15)}</g>`,
  dead: svg`<g class="burnt">${at([-28, 24], hero(false), 1.1)}</g>
    <g class="swoop">${at([12, 26], dragon, 0.34)}</g>`,
};

/**
 * The hero stands at the room's edge, and leaves its middle to the clue.
 * @param {Point} point
 * @param {Picture} picture
 */
export const drawPlayer = (point, { isArmed, outcome }) =>
  svg`<g class="player art" .style=${place(point)}>${outcome ? MEETINGS[outcome] : at([-24, 14], hero(isArmed), 1.2)}</g>`;
