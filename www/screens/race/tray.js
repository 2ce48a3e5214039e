// The tray: the die and what it meant, the log, and the roll.
//
// A discard or Rematch comes up beside the die, and the roll's row then holds no button. So a finger that is still
// tapping to roll presses nothing.

import { html, nothing } from "lit-html";
import { settings } from "../../store/settings.js";
import { button, icon } from "../../ui/dom.js";
import { chart } from "./chart.js";
import { picture, portrait } from "./figures.js";
import { lookOf, percent } from "./words.js";

/** @import { DiscardView, RaceView, TurnView } from "#core" */
/** @import { Controls } from "./controls.js" */

/**
 * @param {RaceView} view
 * @param {Controls} controls
 * @param {unknown} log
 * @param {() => unknown} changeRiders
 */
export function tray(view, controls, log, changeRiders) {
  const latest = view.log.at(-1);
  const isChoosing = view.discards.length > 0 && controls.awaits("person");
  const { matchPoint, ending } = view;
  const detail = isChoosing ? view.question : latest?.detail;
  const choices = isChoosing
    ? view.discards.map((option) => discardButton(view, option, controls))
    : [
        ending && button("Rematch", controls.rematch, { look: "primary", isDeaf: controls.guard.isDeaf }),
        ending || !latest ? button("Change riders", changeRiders) : nothing,
      ];
  // The focus lands on the words and not on a choice, so that a player who is still pressing Space loses nothing.
  return html`<div class="tray">
    <div class="call">
      ${die(view, latest, controls)}
      <div class="meaning" tabindex="-1" data-focus>
        <h2 class=${lookOf(latest ? view.riders[latest.rider].nickname : "")}>${latest?.headline ?? "First to six pieces rides the dragon"}</h2>
        ${detail && html`<p>${detail}</p>`}
        ${matchPoint && !isChoosing ? html`<p class="match-point">${matchPoint}</p>` : nothing}
      </div>
      <div class="choices">${choices}</div>
    </div>
    ${log}
    ${ending ? chart(view, ending) : turn(view, controls, isChoosing)}
  </div>`;
}

/**
 * @param {RaceView} view
 * @param {TurnView | undefined} latest
 * @param {Controls} controls
 */
function die({ riders }, latest, { roll }) {
  const look = !latest ? "" : latest.isCaught ? "caught" : latest.gained === undefined ? "idle" : "found";
  const face = latest ? picture(latest.isCaught ? undefined : latest.roll) : icon("dragon");
  const roller = latest && riders.length > 1 ? portrait(riders[latest.rider].colour) : nothing;
  return html`<div class="die ${look}" aria-hidden="true" @click=${roll}>${face}${roller}</div>`;
}

/**
 * @param {RaceView} view
 * @param {Controls} controls
 * @param {boolean} isChoosing
 */
function turn({ riders, rider, whoseTurn }, { roll, guard }, isChoosing) {
  const { colour, isBot, nickname } = riders[rider];
  return html`<div class="turn">
    <p>${portrait(colour)}<b class=${lookOf(nickname)}>${whoseTurn}</b></p>
    ${isChoosing ? nothing : button("Look for an item", roll, { look: "primary", isOff: isBot, isDeaf: guard.isDeaf, repeats: true })}
  </div>`;
}

/**
 * @param {RaceView} view
 * @param {DiscardView} option
 * @param {Controls} controls
 */
function discardButton({ riders, pieces }, { piece, chance }, { discard, guard }) {
  const showsOdds = settings.showsDiscardOdds.get() && riders.length > 1;
  return html`<button type="button" class="discard primary" aria-label="Discard ${pieces[piece]}" aria-keyshortcuts=${piece}
      aria-disabled=${guard.isDeaf || nothing} ?data-deaf=${guard.isDeaf} aria-describedby=${showsOdds ? `odds-${piece}` : nothing} @click=${() => discard(piece)}>
    <kbd>${piece}</kbd> ${picture(piece)}<span>${pieces[piece].toLowerCase()}</span>
    ${showsOdds ? html`<b id="odds-${piece}">${percent(chance, 1)} <small>to win</small></b>` : nothing}
  </button>`;
}
