// The bar that says whose turn it is, and takes their roll or their discard.

import { html, nothing } from "lit-html";
import { settings } from "../../store/settings.js";
import { button, icon, toggle } from "../../ui/dom.js";
import { hasSeveralPeople } from "./controls.js";
import { die } from "./die.js";
import { grammar, shownNames } from "./names.js";
import { percent } from "./words.js";

/** @import { DiscardView, RaceView } from "#core" */
/** @import { Controls } from "./controls.js" */

/**
 * A discard or Rematch comes up above the roll's row, which is then left empty. So a finger that is still tapping to
 * roll presses nothing.
 * @param {RaceView} view
 * @param {Controls} controls
 */
export function turnBar(view, controls) {
  const isChoosing = view.discards.length > 0 && !view.riders[view.rider].isBot;
  const caption = view.ending ? "A rematch keeps the table and the tally." : isChoosing && view.question;
  return html`<div class="turn">
    ${die(view, view.log.at(-1))}${view.ending ? finish(controls) : isChoosing ? discardChoice(view, controls) : rollPrompt(view, controls)}
    <div class="rolling ${caption ? "vacated" : ""}">
      <div class="row">${rollButtons(view, controls)}</div>
      ${caption ? html`<p class="muted">${caption}</p>` : nothing}
    </div>
  </div>`;
}

/** @param {Controls} controls */
const finish = ({ rematch, guard }) => html`
  <div class="prompt" tabindex="-1" data-focus><h2>The race is over</h2></div>
  ${button("Rematch", rematch, { look: "primary", isDeaf: guard.isDeaf })}`;

/**
 * @param {RaceView} view
 * @param {Controls} controls
 */
function rollPrompt({ riders, rider }, { isPaused }) {
  const { is, turn } = grammar(shownNames(riders)[rider]);
  return html`<div class="prompt" tabindex="-1" data-focus>
    <h2>${isPaused ? "Paused" : riders[rider].isBot ? `${is} looking…` : turn}</h2>
    <p class="muted">Roll 0 to 5 to find a piece. On a 6 you are caught.</p>
  </div>`;
}

/**
 * @param {RaceView} view
 * @param {Controls} controls
 */
function rollButtons(view, { roll, skip, togglePause, isPaused, guard }) {
  const { riders, rider } = view;
  const { isBot } = riders[rider];
  if (riders.every((other) => other.isBot))
    return [button("Skip to the end", skip), button(isPaused ? "Resume" : "Pause", togglePause, { look: "primary" })];
  const skipBots = riders.some((other) => other.isBot) ? button("Skip the bots", skip, { isOff: !isBot }) : nothing;
  return [
    hasSeveralPeople(view) ? skipBots : button("Skip to my next choice", skip),
    button("Look for an item", roll, { look: "primary", isOff: isBot, isDeaf: guard.isDeaf, repeats: true }),
  ];
}

/**
 * The choice of a piece to lose. The focus lands on the question and not on a button, so that a player who is still
 * pressing the key to roll loses nothing.
 * @param {RaceView} view
 * @param {Controls} controls
 */
function discardChoice({ riders, rider, discards, pieces }, { discard, redraw, guard }) {
  const showsOdds = settings.showsDiscardOdds.get() && riders.length > 1;
  /** @param {DiscardView} option */
  const choice = ({
    piece,
    chance,
  }) => html`<button type="button" class="discard" aria-label="Discard ${pieces[piece]}" aria-keyshortcuts=${piece}
      aria-disabled=${guard.isDeaf || nothing} ?data-deaf=${guard.isDeaf} aria-describedby=${showsOdds ? `odds-${piece}` : nothing} @click=${() => discard(piece)}>
    <kbd>${piece}</kbd> ${icon(`piece-${piece}`)}<span>${pieces[piece]}</span>
    ${showsOdds ? html`<small id="odds-${piece}">${percent(chance, 1)} to win</small>` : nothing}
  </button>`;
  /** @param {boolean} isOn */
  const showOdds = (isOn) => {
    settings.showsDiscardOdds.set(isOn);
    redraw();
  };
  return html`
    <div class="prompt" tabindex="-1" data-focus><h2>${grammar(shownNames(riders)[rider]).is} caught!</h2></div>
    ${riders.length > 1 ? toggle("Odds", showsOdds, showOdds) : nothing}
    <div class="row discards">${discards.map(choice)}</div>`;
}
