// The hill from the shed to the dragon. Each piece is a step up it, and the winner flies off the top.

import { html, nothing, svg } from "lit-html";
import { DRAGON_PARTS, LANDMARKS } from "../../island-art/figures.js";
import { at, dice, drawing, shape, tenths } from "../../island-art/pen.js";
import { grove } from "../../island-art/scatter.js";
import { guard, riderFigure } from "./figures.js";

/** @import { RaceView, RiderView, TurnView } from "#core" */

const PATH = { start: 84, step: 35, elbowRoom: 21 };
const GUARD_AT = 26;

/** @param {number} x */
const heightOfPath = (x) => tenths(Math.min(158, 160 - (x - 50) * 0.27));

const strew = dice(7);
const stars = Array.from({ length: 110 }, () => `M${tenths(190 + strew() * 380)} ${tenths(strew() * 150 - 50)}h.1`);

const sky = svg`
  <radialGradient id="wash-lamp" class="tint-lamp"><stop /><stop offset="1" stop-opacity="0" /></radialGradient>
  ${shape("stars", stars.join(""))}
  ${shape("mist", "M18 44h52M36 35h44M150 14h40M138 22h26M-90 20h60M430 30h50")}
  <circle class="moon" cx="322" cy="50" r="50" />`;

// The land runs far past the picture's box, so that it fills a screen of any shape.
const land = svg`
  ${shape("distant", "M-900 170v-50l640-8 70-30 60 26 70-14 70 18 50-28 26 14 44-36 40 30 30-10 60 40 170-20 60-26 70 36 740 10v50z")}
  ${at([0, 142], grove("pine", [-70, -34, -4, -52, -18]), 1.2)}${at([118, 130], grove("pine", [18, -2, -24]), 0.9)}
  ${drawing(`
    ink turf: M-900 180v-36H30c70-4 150-34 240-54h130c40 20 70 46 130 52h770v38z
    shade: M270 180c30-20 50-50 66-90h64c40 20 70 46 130 52h770v38z
    track: M28 153q12 8 32 4l212-57
    ink rock: M268 100l8-14 14-4 66-1 16 6 14 22-18 9-26-6-20 8-22-12z
    shade: M356 81l16 6 14 22-18 9-26-6 10-14z
    ink fine: M290 90l-2 10M318 94l4 10M352 98l4-10
    grass: M120 160l-2-5m5 5v-7m3 7l2-5M196 146l-2-5m5 5v-7m3 7l2-5M250 130l-2-5m5 5v-7m3 7l2-5M232 160l-2-5m5 5v-7m3 7l2-5M-30 158l-2-5m5 5v-7m3 7l2-5
  `)}
  ${at([32, 148], LANDMARKS.shed, 0.85)}${at([350, 162], grove("pine", [52, 20, -8, 6, 36]), 1.15)}`;

/**
 * How far along the path each rider stands. A crowd spreads out both ways, and keeps its order.
 * @param {RiderView[]} riders
 */
function placesOf(riders) {
  const wanted = riders.map(({ holds }) => PATH.start + holds.filter(Boolean).length * PATH.step);
  const order = [...riders.keys()].sort((a, b) => wanted[a] - wanted[b] || b - a);
  const places = riders.map(() => 0);
  for (const [rank, seat] of order.entries()) {
    const room = order.map((other, its) => wanted[other] + (rank - its) * PATH.elbowRoom);
    places[seat] = (Math.max(...room.slice(0, rank + 1)) + Math.min(...room.slice(rank))) / 2;
  }
  return places;
}

/**
 * The guard, with the lantern's beam on whoever stands at `x`.
 * @param {number} x
 */
function alarm(x) {
  const y = heightOfPath(x);
  return svg`<g class="alarm">${shape("beam", `M${GUARD_AT + 18} 137L${x} ${y - 58}a32 32 0 0 1 0 64z`)}${at([GUARD_AT, 161], guard)}</g>`;
}

/** @param {RiderView | undefined} winner */
function dragon(winner) {
  const { wings, body, fire } = DRAGON_PARTS;
  const rider = winner && svg`<g transform="translate(9 -28) scale(-1.35 1.35)">${riderFigure(winner)}</g>`;
  return svg`<g class="mount"><g class="wings">${wings}</g>${body}${rider}${winner && fire}</g>`;
}

/**
 * @param {RaceView} view
 * @param {TurnView | undefined} latest
 */
export function hill({ riders, rider: current, ending }, latest) {
  const places = placesOf(riders);
  const caught = latest?.isCaught ? latest.rider : undefined;
  const climbers = riders.map((rider, seat) => {
    if (seat === ending?.winner) return nothing;
    const x = places[seat];
    const marker = seat === current && riders.length > 1 ? shape("ink fine snow", "M-4-63h9l-4.5 6z") : nothing;
    return svg`<g class="climber" .style="translate:${x}px ${heightOfPath(x)}px">
      <ellipse class="shade" rx="13" ry="3" />${riderFigure(rider, seat === caught)}${marker}
    </g>`;
  });
  return html`<div class="hill ${ending ? "won" : ""}">
    <svg class="art" viewBox="0 0 402 168" preserveAspectRatio="xMidYMax" aria-hidden="true">
      ${sky}<g class="below">${land}${caught === undefined ? nothing : alarm(places[caught])}${climbers}</g>
      ${dragon(ending && riders[ending.winner])}
    </svg>
  </div>`;
}
