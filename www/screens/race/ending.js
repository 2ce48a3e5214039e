// Who won, the standings, and the chart of everyone's chances.

import { html, nothing, svg } from "lit-html";
import { count } from "../../ui/dom.js";
import { face } from "./face.js";
import { grammar, shownNames } from "./names.js";
import { countHeld, percent } from "./words.js";

/** @import { FinishView, RaceView, TurnView } from "#core" */

const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th"];
const PLOT = { left: 36, top: 16, width: 314, height: 116 };

/**
 * @param {RaceView} view
 * @param {FinishView} finish
 */
export function ending(view, finish) {
  const { riders, turns } = view;
  const { winner, history, swing } = finish;
  const names = shownNames(riders);
  const { is, whose } = grammar(names[winner]);
  const turningPoint =
    swing &&
    html`<b>Turn ${swing.turn} swung it.</b> ${whatHappened(view, swing, names[swing.rider])},
      and ${whose} chance went from ${percent(history[swing.turn - 1][winner])} to ${percent(history[swing.turn][winner])}.`;
  return html`<div class="finish">
    <div>
      <h2>${is} the first dragon rider!</h2>
      ${riders.length > 1 ? standings(view, finish) : nothing}
      <p>${turningPoint ?? `It took ${count(turns, "turn")}.`}</p>
    </div>
    ${riders.length > 1 ? chart(view, finish) : nothing}
  </div>`;
}

/**
 * @param {RaceView} view
 * @param {FinishView} finish
 */
function standings({ riders }, { places }) {
  const names = shownNames(riders);
  const seats = [...riders.keys()].sort((a, b) => places[a] - places[b]);
  /** @param {number} seat */
  const line = (seat) => {
    const rider = riders[seat];
    return html`<li>
      <b>${PLACES[places[seat] - 1]}</b>${face(seat, rider.colour)}<span class="grow">${names[seat]}</span>
      <small>${countHeld(rider)} of 6${rider.wins > 0 ? ` · ${count(rider.wins, "win")}` : ""}</small>
    </li>`;
  };
  return html`<ol class="standings" aria-label="Final standings">${seats.map(line)}</ol>`;
}

/**
 * @param {RaceView} view
 * @param {TurnView} turn
 * @param {string} name
 */
function whatHappened({ pieces }, { gained, lost }, name) {
  if (gained !== undefined) return `${name} found the ${pieces[gained].toLowerCase()}`;
  return lost === undefined ? `${name} got nothing new` : `${grammar(name).was} caught`;
}

/**
 * @param {RaceView} view
 * @param {FinishView} finish
 */
function chart({ riders, turns }, { history, winner, swing }) {
  const x = (/** @type {number} */ turn) => (PLOT.left + (PLOT.width * turn) / turns).toFixed(1);
  const y = (/** @type {number} */ chance) => (PLOT.top + PLOT.height * (1 - chance)).toFixed(1);
  const steps = Math.min(history.length - 1, PLOT.width);
  const drawn = Array.from({ length: steps + 1 }, (_, step) => Math.round((step * (history.length - 1)) / steps));
  /** @param {number} seat */
  const line = (
    seat,
  ) => svg`<polyline class="colour-${riders[seat].colour} ${seat === winner ? "winner" : `dash-${seat}`}"
    points=${drawn.map((turn) => `${x(turn)},${y(history[turn][seat])}`).join(" ")} />`;
  const seats = riders.map((_, seat) => seat);
  return html`<figure class="chart">
    <svg viewBox="0 0 360 152" role="img" aria-label="Each rider's chance to win, turn by turn">
      ${[0, 0.5, 1].map((chance) => svg`<path class="rule" d="M${x(0)} ${y(chance)}H${x(turns)}" /><text x="30" y=${y(chance)} dy="4" text-anchor="end">${chance * 100}%</text>`)}
      <text x=${x(0)} y="148">Start</text><text x=${x(turns)} y="148" text-anchor="end">Turn ${turns}</text>
      ${swing ? svg`<path class="swing" d="M${x(swing.turn)} ${y(1)}V${y(0)}" /><text x=${x(swing.turn)} y="10" text-anchor=${swing.turn > turns / 2 ? "end" : "start"}>the swing</text>` : nothing}
      ${seats.filter((seat) => seat !== winner).map(line)}${line(winner)}
    </svg>
    <figcaption class="row wrap">
      ${shownNames(riders).map((name, seat) => html`<span><svg viewBox="0 0 22 8" aria-hidden="true"><polyline class="colour-${riders[seat].colour} ${seat === winner ? "winner" : `dash-${seat}`}" points="0,4 22,4" /></svg>${name}</span>`)}
    </figcaption>
  </figure>`;
}
