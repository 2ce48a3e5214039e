// The yard at night: riders cross it from the shed to the dragon, a step for each piece, and the winner takes off.

import { html, nothing, svg } from "lit-html";
import { face, GUARD } from "./face.js";
import { countHeld } from "./words.js";

/** @import { RaceView } from "#core" */

const WHOLE_YARD = "0 0 480 130";
const CLOSE_UP = "95 -6 270 136";
const TRACK = { start: 142, step: 39, elbowRoom: 12 };

const stars = Array.from(
  { length: 70 },
  (_, nth) => `M${((nth * nth * 37) % 887) - 200} ${70 - ((nth * 53) % 240)}h.1`,
);
const stones = Array.from(
  { length: 7 },
  (_, step) => svg`<ellipse class="stone" cx=${TRACK.start + step * TRACK.step} cy="118" rx="14" ry="5" />`,
);

/** @param {string} outline */
const hatched = (outline) => svg`<path d=${outline} /><path d=${outline} fill="url(#yard-hatch)" />`;

const scenery = svg`
  <pattern id="yard-hatch" width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(35)"><path d="M2 0v4" stroke-width=".7" /></pattern>
  <path class="stars" d=${stars.join("")} />
  <g class="hills">${hatched("M-900 120V70l760 10 70-34 60 30 130 6 50-36 26 18 30-30 52 44 34-16 60 30 150-8 60-36 70 36 730-10v50z")}</g>
  <path class="earth" d="M-900 160v-54H0q120-9 240-3t240-4l900 7v54M4 122l-3-6m6 6v-8m3 8l3-6M404 125l-3-6m6 6v-8m3 8l3-6M24 114l-5 5m11-5l-6 7m12-7l-5 5M90 114l-5 5m11-5l-6 7m12-7l-5 5" />
  <g class="timber"><path d="M14 110l2-54 44-32 45 32 2 54zM28 48v62M42 38v72M60 26v84M78 38v72M92 48v62" /></g>
  <g class="roof">${hatched("M2 62l3-10 55-41 56 41 3 10-59-35z")}</g>
  <path class="lit" d="M44 110V76q16-15 32 0v34zM54 42h12v12H54zM60 42v12" />
  ${stones}`;

// The dragon is mirrored, so that it faces the riders.
const waitingDragon = svg`<use class="mount" href="#i-wyvern" width="92" height="92" transform="matrix(-1 0 0 1 476 26)" />`;

const guard = svg`<g class="guard">
  <linearGradient id="yard-beam"><stop stop-color="#ffd272cc" /><stop offset="1" stop-color="#ffd27200" /></linearGradient>
  <path d="M92 92l380-60v108z" fill="url(#yard-beam)" stroke="none" /><path d="M40 116V62l-3-4 3-11 3 11-3 4" />
  <g transform="translate(40 75)">${face(GUARD, GUARD)}</g>
  <circle class="lit" cx="92" cy="92" r="16" /><use href="#i-lantern" x="79" y="79" width="26" height="26" stroke="none" />
</g>`;

/**
 * The winner, on the dragon's back.
 * @param {number} seat
 * @param {number} colour
 */
const flight = (seat, colour) => svg`<g class="take-off">
  <path fill="#8c2612" d="M80 58L92 8 52-6q10 12 6 26z" />
  <g transform="translate(85 22) scale(.9)">${face(seat, colour)}</g>
  <path d="M-4 60l17-2-3 6q22 14 46-2t52-6q14-2 18-20l-10-11 14 5-1-11 10 12 21 8-2 5-13-1 9 8-16-4q-2 26-28 30l-7 8 6 6-13-2v-10l-20 1-12 8 2 7-11-5 6-11Q30 88 7 69l-4 5z" />
  <path fill="#e8683c" d="M88 62L70 16 8 8q16 8 14 22 16-2 20 12 14 0 18 22zM22 30l48-14-28 26M70 16L60 64" />
  <circle class="lit" cx="140" cy="37" r="2.4" />
</g>`;

/**
 * @param {RaceView} view
 * @param {number | undefined} caught the seat in the lantern's light
 */
export function yard({ riders, ending }, caught) {
  const pawns = riders.map((rider, seat) => {
    if (seat === ending?.winner) return nothing;
    // Riders who hold as many pieces as each other share one stone.
    const level = riders.filter((other) => countHeld(other) === countHeld(rider));
    const place = level.indexOf(rider);
    const x = TRACK.start + countHeld(rider) * TRACK.step + (place - (level.length - 1) / 2) * TRACK.elbowRoom;
    return svg`<g class="pawn" .style="translate:${x - 15}px ${place % 2 ? 78 : 92}px;scale:.75">${face(seat, rider.colour, seat === caught)}</g>`;
  });
  return html`<div class="yard ${ending ? "won" : ""}"><svg viewBox=${ending ? CLOSE_UP : WHOLE_YARD} preserveAspectRatio="xMidYMax" aria-hidden="true">
    <circle class="full-moon" cx="428" cy="52" r="42" />
    <g class="land">${scenery}${caught === undefined ? nothing : guard}${pawns}</g>
    ${ending ? flight(ending.winner, riders[ending.winner].colour) : waitingDragon}
  </svg></div>`;
}
