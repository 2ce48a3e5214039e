// The equipment: a shelf for each rider, as pictures or as the assignment's array.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { settings } from "../../store/settings.js";
import { count, icon } from "../../ui/dom.js";
import { picture, portrait } from "./figures.js";
import { lookOf, percent } from "./words.js";

/** @import { RaceView, RiderView, TurnView } from "#core" */

const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

/**
 * The last column, if there is one: the final places, or the odds when they are asked for.
 * @param {RaceView} view
 */
function measureOf({ riders, ending }) {
  const isAlone = riders.length === 1;
  if (ending) return isAlone ? undefined : { name: "Place", values: ending.places.map((place) => PLACES[place - 1]) };
  if (!settings.showsDiscardOdds.get()) return undefined;
  return isAlone
    ? { name: "Turns to go", values: [riders[0].expectedTurns.toFixed(1)] }
    : { name: "Chance to win", values: riders.map(({ chance }) => percent(chance)) };
}

/**
 * @param {RaceView} view
 * @param {TurnView | undefined} latest
 */
export function shelves(view, latest) {
  const { pieces, riders } = view;
  const showsArray = settings.showsArray.get();
  const measure = measureOf(view);

  /**
   * @param {RiderView} rider
   * @param {number} seat
   * @param {number} piece
   */
  const cell = ({ holds, needs, winningPiece }, seat, piece) => {
    const under = needs[piece];
    const look = {
      piece: true,
      held: holds[piece],
      locked: under !== undefined,
      winning: piece === winningPiece,
      latest: latest?.rider === seat && (latest.roll ?? latest.lost) === piece,
    };
    const state = holds[piece] ? "held" : under === undefined ? "missing" : `needs ${pieces[under].toLowerCase()}`;
    const shown = showsArray
      ? html`<code>${Number(holds[piece])}</code>`
      : html`${picture(piece)}${look.locked ? icon("lock") : nothing}<span class="unseen">${state}</span>`;
    return html`<td><div class=${classMap(look)}>${shown}</div></td>`;
  };

  /**
   * @param {RiderView} rider
   * @param {number} seat
   */
  const row = (rider, seat) => html`<tr class="colour-${rider.colour} ${seat === view.rider ? "current" : ""}">
    <th scope="row">${portrait(rider.colour)}<b class=${lookOf(rider.nickname)}>${rider.nickname}</b>
      ${showsArray ? html`<code>[${seat}]</code>` : nothing}
      ${rider.wins > 0 ? html`<small role="img" aria-label=${count(rider.wins, "win")}>${icon("star")}${rider.wins}</small>` : nothing}
    </th>
    ${pieces.map((_, piece) => cell(rider, seat, piece))}
    ${measure && html`<td class="measure">${measure.values[seat]}</td>`}
  </tr>`;

  /** @type {(name: string, piece: number) => unknown} */
  const heading = (name, piece) =>
    html`<th scope="col">${showsArray ? html`<code>[${piece}]</code>` : nothing}<span class="wider">${name.toLowerCase()}</span></th>`;
  return html`<section class="shelves" tabindex="0" aria-label="Shelves" .style="--riders:${riders.length}">
    <table aria-label="Equipment">
      <thead><tr>
        <th scope="col"><span class="unseen">Rider</span></th>${pieces.map(heading)}
        ${measure && html`<th scope="col" class="measure"><span class=${riders.length > 1 ? "wider" : ""}>${measure.name}</span></th>`}
      </tr></thead>
      <tbody>${riders.map(row)}</tbody>
    </table>
    ${showsArray ? html`<pre class="array">${asC(view)}</pre>` : nothing}
  </section>`;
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
