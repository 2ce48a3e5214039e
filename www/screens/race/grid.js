// The equipment grid, as pictures or as the assignment's array.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { count, icon } from "../../ui/dom.js";
import { percent } from "./words.js";

/** @import { RaceView, RiderView, TurnView } from "#core" */

/**
 * @param {RaceView} view
 * @param {TurnView | undefined} latest
 * @param {boolean} showsArray
 */
export function grid(view, latest, showsArray) {
  const { pieces, riders } = view;
  const hasTally = riders.some((rider) => rider.wins > 0);
  const isAlone = riders.length === 1;

  /**
   * @param {RiderView} rider
   * @param {number} seat
   * @param {number} piece
   */
  const cell = ({ holds, needs }, seat, piece) => {
    const under = needs[piece];
    const isLatest = latest?.rider === seat;
    const look = {
      piece: true,
      held: holds[piece],
      gained: isLatest && latest.gained === piece,
      lost: isLatest && latest.lost === piece,
    };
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
    const facts = [
      rider.isBot ? "bot" : "person",
      `${rider.holds.filter(Boolean).length} of 6`,
      hasTally && count(rider.wins, "win"),
    ];
    return html`<tr class=${classMap({ [`colour-${rider.colour}`]: true, current: seat === view.rider })}>
      <th scope="row"><b>${rider.name}</b> <small>${showsArray ? html`<code>riders[${seat}]</code>` : facts.filter(Boolean).join(" · ")}</small></th>
      ${pieces.map((_, piece) => cell(rider, seat, piece))}
      <td class="chance">
        <b>${isAlone ? rider.expectedTurns.toFixed(1) : percent(rider.chance)}</b>
        ${isAlone ? nothing : html`<span class="bar"><span .style="width:${rider.chance * 100}%"></span></span>`}
      </td>
    </tr>`;
  };

  return html`<table class="grid" aria-label="Equipment">
      <colgroup><col class="names"><col span=${pieces.length}><col class="chances"></colgroup>
      <thead><tr>
        <th scope="col" class="wider"><span class="unseen">Rider</span></th>
        ${pieces.map((name, piece) => html`<th scope="col"><span class="wide">${piece}</span> ${name}</th>`)}
        <th scope="col" class="wider">${isAlone ? "Turns to go" : "Chance to win"}</th>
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
