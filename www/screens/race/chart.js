// How the chances swung. Each rider has a band, in the order of the shelves, as thick as their chance to win.

import { html, nothing, svg } from "lit-html";
import { count } from "../../ui/dom.js";
import { percent } from "./words.js";

/** @import { FinishView, RaceView } from "#core" */

/** Scripted dice can make a race of any length. */
const MOST_STEPS = 300;

/**
 * @param {RaceView} view
 * @param {FinishView} finish
 */
export function chart({ riders, turns }, { history, winner, swing }) {
  if (!swing) return html`<p class="chart">It took ${count(turns, "turn")}.</p>`;
  const steps = Math.min(turns, MOST_STEPS);
  const drawn = Array.from({ length: steps + 1 }, (_, step) => Math.round((step * turns) / steps));
  /** Each band reaches the bottom, and the next is painted over it. */
  const bands = riders.map(({ colour }, seat) => {
    const top = (/** @type {number} */ turn) => history[turn].slice(0, seat).reduce((sum, chance) => sum + chance, 0);
    const edge = drawn.map((turn) => `${turn},${top(turn).toFixed(3)}`).join(" ");
    return svg`<polygon class="colour-${colour}" points="-1,2 -1,${top(0)} ${edge} ${turns + 1},${top(turns)} ${turns + 1},2" />`;
  });
  const { nickname } = riders[winner];
  const [before, after] = [swing.turn - 1, swing.turn].map((turn) => percent(history[turn][winner]));
  return html`<figure class="chart">
    <b aria-hidden="true">Each rider's chance to win, turn by turn</b>
    <svg viewBox="0 0 ${turns} 1" preserveAspectRatio="none" role="img" aria-label="Each rider's chance to win, turn by turn">
      ${bands}<path d="M${swing.turn} 0v1" />
    </svg>
    <figcaption>
      Turn ${swing.turn} swung it. ${swing.headline}${/\w$/.test(swing.headline) ? "." : nothing}
      ${nickname === "You" ? "Your" : `${nickname}'s`} chance went from ${before} to ${after}.
    </figcaption>
  </figure>`;
}
