// Views from the ground: one for each region, and one for the end of the road.

import { html, svg } from "lit-html";
import { banner, cleft, dragon, FIGURES, hero } from "./figures.js";
import { at, shape } from "./pen.js";
import { grove } from "./scatter.js";

/** @import { Growth } from "./layouts.js" */

/** @type {[tint: string, growth: Growth, figure: unknown][]} */
const REGIONS = [
  ["meadow", "oak", at([0, 0], FIGURES.caves.figure, 1.25)],
  ["forest", "pine", at([0, 0], FIGURES.tower.figure, 1.4)],
  ["clay", "butte", at([0, 0], cleft, 1.1)],
  ["moss", "oak", at([0, 0], FIGURES.temple.figure, 1.25)],
  ["slate", "peak", at([0, 0], FIGURES.blades.figure, 1.2)],
  ["ember", "peak", at([14, -6], dragon, 0.82)],
];

/**
 * The class that gives a region's colour as `--wash`.
 * @param {number} region counted from 0
 */
export const regionTint = (region) => `tint-${REGIONS[region][0]}`;

/** Its upper part is seen only in a tall frame. */
const SKY = svg`<circle class="horn" cx="52" cy="-218" r="19" />
  ${shape("mist", "M-132-88h44M-116-96h40M-60-104h18M104-100h30M-84-178h52M-66-186h44M34-204h50M-30-252h26")}`;

/**
 * The Summit smokes in the distance, and is nearer in each region.
 * @param {number} region counted from 0
 */
export function regionView(region) {
  const [, growth, figure] = REGIONS[region];
  const summit = svg`${shape("distant", "M-70 0l34-28 12-4 16-26H8l14 24 14 6L70 0z")}${shape("lava", "M-8-58H8L5-46 1-53l-5 9z")}`;
  return html`<svg class="art vignette" viewBox="-150 -120 300 136" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
    ${SKY}${region < REGIONS.length - 1 ? at([98, -8], summit, 0.75 + region * 0.12) : ""}
    ${shape(`ink ground ${regionTint(region)}`, "M-152 18V-8q70-14 150-8t154 6v28z")}
    ${grove(growth, [-138, -104, 140, -122, 112])}${figure}
  </svg>`;
}

const RAYS = Array.from(
  { length: 14 },
  (_, nth) => svg`<path d="M0 0L400-40V40z" transform="rotate(${nth * 25.7})" />`,
);

/**
 * Dawn on the Summit, with the dragon gone.
 * @param {string} look
 */
export const dawn = (look) =>
  html`<svg class="art dawn ${look}" viewBox="-180 -68 360 110" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <g class="rays">${RAYS}</g>
    ${shape("distant", "M-190 60V30l30-18 22 14 30-22 40 30H60l34-24 24 16 30-22 42 26v30z")}
    ${shape("ink bold peak-top", "M-84 80C-60 60-46 40-38 18H40c8 22 22 42 46 62z")}
    ${shape("shade", "M16 18h24c8 22 22 42 46 62H34L18 44l6-10z")}
    <g class="rise">${at([10, 18], banner, 0.74)}${at([-16, 18], hero, 1.25)}</g>
  </svg>`;
