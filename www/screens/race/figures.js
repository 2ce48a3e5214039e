// The race's own drawings, in the island's ink: the equipment, the riders who wear it, and the guard.

import { html, nothing, svg } from "lit-html";
import { drawing } from "../../island-art/pen.js";

/** @import { RiderView } from "#core" */

/** In order of number. Each is centred on the origin. */
const PIECES = [
  `ink: M-14 11v6M-8 12v6M-3 12v6M3 12v6M8 12v6M14 11v6
  ink roof: M-16-14q16-4 32 0l1 25q-17 4-34 0z
  ink horn: M-16.4-6q16.4-3 32.8 0l.4 10q-16.8 3-33.6 0z
  ink fine: M-12 2l4-6 4 6 4-6 4 6 4-6 4 6`,
  `ink wood: M-15-5h30q4 0 4 5v2q0 5-5 5h-28q-5 0-5-5V0q0-5 4-5z
  ink crag: M-18-15q3-2 5 1 4 6 13 6 7 0 10-4v-3H7v-3h11v3h-3q3 7 1 13Q0 1-15-2q-4-6-3-13z
  ink bold: M-2 10l-4 9H6l-4-9
  ink belly: M-5-3q5 1 10 0L4 8l-2 4h-4l-2-4z
  ink fine: M-15 3h6M9 3h6`,
  `ink wood: M-6-15l-9 3-5 21 6 2 3-10v16h22V1l3 10 6-2-5-21-9-3z
  ink horn: M-6-18H6l5 5-6 7-5-6-5 6-6-7zM-12 14h24v4h-24z
  ink fine: M0-12v26M-8 5l4 3M8 5L4 8M-11 1v-7M11 1v-7`,
  `ink belly: M-10-7h20v5h-20z
  ink crag: M-14 10c-2-12-3-22 1-28h7c-3 8-2 18-1 28zM14 10c2-12 3-22-1-28H6c3 8 2 18 1 28zM-18 8q18 4 36 0v7q-18 4-36 0z
  ink steel: M-5 8H5v11H-5zM0-9a4.5 4.5 0 1 0 .1 0z
  ink fine: M0 13.5h5`,
  `ink wood: M-20-5q20-9 40 0v9q-20-6-40 0z
  ink belly: M-9.5-9a9.5 9.5 0 1 0 .1 0zM9.5-9a9.5 9.5 0 1 0 .1 0z
  ink fine glass: M-9.5-6a6.5 6.5 0 1 0 .1 0zM9.5-6a6.5 6.5 0 1 0 .1 0z
  glint: M-13 1l4-4M6 1l4-4`,
  `ink horn: M-11 2C-21 0-21-11-16-18c0 7 3 11 9 12zM11 2c10-2 10-13 5-20 0 7-3 11-9 12z
  ink steel: M-14 8c0-25 28-25 28 0z
  shade: M3-10c7 1 11 8 11 18H7c0-8-1-14-4-18z
  ink belly: M-15 6h30v6H3l-1 6h-4l-1-6h-12z
  ink fine: M0-11V6M-10 9h.1M10 9h.1`,
].map(drawing);

const LANTERN = drawing(`
  ink: M0-20a4 4 0 1 0 .1 0
  ink flame: M-8-6H8l3 19h-22z
  lava: M-3 11c-4-6 2-8 3-14 5 6 7 10 3 14z
  ink wood: M-11-6l7-7h8l7 7zM-13 13h26v5h-26z
  ink fine: M-5-6l-2 19M5-6l2 19
`);

/** @param {number} [piece] undefined for the guard's lantern */
export const picture = (piece) =>
  html`<svg class="art picture" viewBox="-22 -22 44 44" aria-hidden="true">${piece === undefined ? LANTERN : PIECES[piece]}</svg>`;

// A rider wears the hero's hood and cloak, stands on the origin and faces right.
const CLOAK = drawing(`
  ink bold: M-5-6v6h3M4-6v6h3
  ink cloak: M-6-27c-5 6-7 14-10 21q13 4 27 0c0-8-2-15-5-21z
  ink fine: M-3-21l-3 13
`);
const HEAD = drawing(`
  ink cloak: M-9-32c-1-7 1-11-3-17 12-1 23 5 22 17-1 9-18 10-19 0z
  ink fine skin: M-3.5-33c0-8 12-8 12 0s-12 8-12 0z
  ink: M1-34.5v1M5.5-34.5v1
`);
const SMILE = drawing("ink fine: M1.5-30.5q2 1.5 3.5 0");
const GASP = drawing("dark: M3.2-31.5a1.5 1.7 0 1 0 .1 0z");

/** Each piece as it is worn. The blanket and the saddle are carried on the back. */
const WORN = [
  `ink roof: M-14-23a6 6 0 1 0 .1 0z
  ink fine horn: M-14-19.5a2.5 2.5 0 1 0 .1 0z`,
  `ink crag: M-23-32q3-1 4 2 2 3 5 3t4-4l3 1v8q-7 3-15 0-2-5-1-10z`,
  `ink wood: M-6-26c-3 4-5 9-7 15l13 2 1-16zM6-26c3 5 4 9 4.5 15l-6 2-1-16z`,
  `ink fine belly: M-7-24l2-2 15 13-1 3zM7-24l-2-2-18 13 2 3z
  ink fine steel: M0-21.5a2 2 0 1 0 .1 0z`,
  `ink fine wood: M-9-36h8v3h-8z
  ink glass: M.5-37.5a3 3 0 1 0 .1 0zM6.7-37.5a3 3 0 1 0 .1 0z`,
  `ink horn: M-8-42c-7-1-8-7-6-12 1 4 4 7 9 7zM8-42c7-1 8-7 6-12-1 4-4 7-9 7z
  ink steel: M-10-39c0-14 20-14 20 0z
  ink fine belly: M-10.5-41h21v3h-21z`,
].map(drawing);

/**
 * @param {Pick<RiderView, "colour" | "holds">} rider
 * @param {boolean} [isStartled]
 */
export function riderFigure({ colour, holds }, isStartled) {
  const [blanket, saddle, jacket, harness, goggles, helmet] = WORN.map((worn, piece) =>
    holds[piece] ? worn : nothing,
  );
  return svg`<g class="rider colour-${colour}">${blanket}${saddle}${CLOAK}${jacket}${harness}${HEAD}${isStartled ? GASP : SMILE}${goggles}${helmet}</g>`;
}

/** @param {number} colour */
export const portrait = (colour) =>
  html`<svg class="art portrait rider colour-${colour}" viewBox="-15 -51 28 28" aria-hidden="true">${HEAD}${SMILE}</svg>`;

export const guard = svg`<g class="rider guard">${CLOAK}${HEAD}${drawing(`
  ink: M-12 0v-50M6-22l11-10M-1-37l3 1M7.5-37l-3 1M1.5-30H5
  ink steel: M-12-60l3 8-3 3-3-3zM-13-38l5-3c1-11 16-11 17 0l5 3z
`)}<g transform="translate(18 -24) scale(.45)">${LANTERN}</g></g>`;
