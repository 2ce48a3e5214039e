// The die, as a turn left it.

import { html } from "lit-html";
import { icon } from "../../ui/dom.js";

/** @import { RaceView, TurnView } from "#core" */

/**
 * Whether the entry shows the guard: a roll that names no piece, or the discard that follows one.
 * @param {RaceView} view
 * @param {TurnView} turn
 */
export const isCaught = ({ pieces }, { roll }) => roll === undefined || !(roll in pieces);

/**
 * @param {RaceView} view
 * @param {TurnView | undefined} turn
 */
export function die(view, turn) {
  const isAlarm = turn?.roll !== undefined && isCaught(view, turn);
  return html`<span class="die colour-${view.riders[turn?.rider ?? view.rider].colour} ${isAlarm ? "alarm" : ""}"
    aria-hidden="true">${isAlarm ? icon("lantern") : (turn?.roll ?? "?")}</span>`;
}
