// The equipment shelves, as pictures or as the assignment's array.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { count, icon } from "../../ui/dom.js";
import { face } from "./face.js";
import { shownNames } from "./names.js";
import { countHeld, percent } from "./words.js";

/** @import { RaceView, RiderView, TurnView } from "#core" */

/**
 * @param {RaceView} view
 * @param {TurnView | undefined} latest
 * @param {number | undefined} caught the seat in the lantern's light
 * @param {boolean} showsArray
 */
export function grid(view, latest, caught, showsArray) {
  const { pieces, riders } = view;
  const names = shownNames(riders);
  const isAlone = riders.length === 1;

  /**
   * @param {RiderView} rider
   * @param {number} seat
   * @param {number} piece
   */
  const cell = ({ holds, needs }, seat, piece) => {
    const under = needs[piece];
    const isLatest = latest?.rider === seat && (latest.roll ?? latest.lost) === piece;
    const look = { piece: true, held: holds[piece], latest: isLatest };
    const picture =
      under === undefined
        ? html`${icon(`piece-${piece}`)}<span class="unseen">${holds[piece] ? "held" : "missing"}</span>`
        : html`<span class="locked">${icon("lock")}<span>needs ${pieces[under].toLowerCase()}</span></span>`;
    return html`<td><div class=${classMap(look)}>${showsArray ? html`<code>${Number(holds[piece])}</code>` : picture}</div></td>`;
  };

  /**
   * @param {RiderView} rider
   * @param {number} seat
   */
  const row = (rider, seat) => {
    const look = { current: seat === view.rider, caught: seat === caught };
    // The game's own name for the rider is the one that the log uses.
    const alias = names[seat] === rider.name ? (rider.isBot ? "bot · " : "") : `${rider.name} · `;
    const hasWon = rider.wins > 0;
    const facts = showsArray
      ? html`<code><span class="wider">riders</span>[${seat}]</code>`
      : html`<span class="wider">${alias}${countHeld(rider)} of 6${hasWon ? " · " : ""}</span>${hasWon ? count(rider.wins, "win") : nothing}`;
    return html`<tr class=${classMap({ [`colour-${rider.colour}`]: true, ...look })}>
      <th scope="row">${face(seat, rider.colour, look.caught)}<b>${names[seat]}</b> <small>${facts}</small></th>
      ${pieces.map((_, piece) => cell(rider, seat, piece))}
      <td class="chance"><b>${isAlone ? rider.expectedTurns.toFixed(1) : percent(rider.chance)}</b></td>
    </tr>`;
  };

  const measure = isAlone ? "Turns to go" : "Chance to win";
  return html`<table class="grid" aria-label="Equipment">
      <thead><tr>
        <th scope="col"><b>Round ${view.round}</b><span class="unseen">Rider</span><span class="measure" aria-hidden="true">${measure}</span></th>
        ${pieces.map((name, piece) => html`<th scope="col"><b>${piece}</b> ${name.toLowerCase()}</th>`)}
        <th scope="col" class="wider">${measure}</th>
      </tr></thead>
      <tbody>${riders.map(row)}</tbody>
    </table>
    ${showsArray ? html`<pre class="array">${asC(view)}</pre>` : nothing}`;
}

/**
 * Seats that no one takes are rows of zeros, as they are in a student's program.
 * @param {RaceView} view
 */
function asC({ pieces, riders }) {
  const rows = Array.from({ length: 6 }, (_, seat) =>
    pieces.map((_, piece) => Number(riders[seat]?.holds[piece] ?? 0)),
  );
  return `int riders[6][6] = {\n${rows.map((row) => `  {${row.join(", ")}},\n`).join("")}};`;
}
