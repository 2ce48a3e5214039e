// The winner, on the dragon's back.

import { svg } from "lit-html";
import { face } from "./face.js";

/**
 * @param {number} seat
 * @param {number} colour
 */
export const flight = (seat, colour) => svg`<g class="take-off">
  <path fill="#8c2612" d="M80 58L92 8 52-6q10 12 6 26z" />
  <g transform="translate(85 22) scale(.9)">${face(seat, colour)}</g>
  <path d="M-4 60l17-2-3 6q22 14 46-2t52-6q14-2 18-20l-10-11 14 5-1-11 10 12 21 8-2 5-13-1 9 8-16-4q-2 26-28 30l-7 8 6 6-13-2v-10l-20 1-12 8 2 7-11-5 6-11Q30 88 7 69l-4 5z" />
  <path fill="#e8683c" d="M88 62L70 16 8 8q16 8 14 22 16-2 20 12 14 0 18 22zM22 30l48-14-28 26M70 16L60 64" />
  <circle class="lit" cx="140" cy="37" r="2.4" />
</g>`;
