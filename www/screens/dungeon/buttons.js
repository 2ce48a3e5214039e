// The row of buttons under the card, while a game is on.

import { html, nothing } from "lit-html";
import { button, icon, iconButton } from "../../ui/dom.js";

/** @import { StatusView } from "#core" */
/** @import { Game } from "./game.js" */
/** @import { Moves } from "./moves.js" */

/** @typedef {{ isOpen: boolean, toggle: () => void }} Drawer */

const SWAP_LABELS = { pickUp: "Pick up", drop: "Drop", swap: "Swap" };

/**
 * Undo and Hint can each cost a medal, so they keep the two ends of the row, where no other button ever is. Both are off
 * while a question is open.
 * @param {StatusView} status
 * @param {Moves} moves
 * @param {unknown} middle
 * @param {boolean} isAsking
 */
export function playButtons({ canUndo, hunt, hint }, moves, middle, isAsking) {
  const isStuck = hunt?.impasse && !isAsking;
  const isLastStepNext = hint?.step === 2;
  return html`
    ${button(html`${icon("undo")}Undo`, moves.undo, { repeats: true, isOff: !canUndo || isAsking, look: isStuck ? "end primary" : "end" })}
    <div class="middle">${middle}</div>
    ${button(isLastStepNext ? "Last hint" : html`${icon("lantern")}Hint`, moves.hint, {
      isDeaf: moves.guards.hint.isDeaf,
      isOff: isAsking || (hint && !isLastStepNext),
      look: "end",
    })}`;
}

/**
 * The middle of the row, while nothing is being asked. Pencil and Log keep to the right, whatever else comes and goes.
 * Redo is not offered where Retry just was, as it would lead back to the death.
 * @param {Game} game
 * @param {Moves} moves
 * @param {Drawer | undefined} drawer undefined while the log is off
 * @param {{ isInHand: boolean, toggle: () => void }} pencil
 */
export function usualButtons({ status, hasJustRetried }, moves, drawer, pencil) {
  const { swap, ground, held, hunt, canRedo } = status;
  const look = ground?.isSword && !held?.isSword ? "primary" : "";
  return html`
    ${canRedo && !hasJustRetried ? iconButton("redo", "Redo", moves.redo, { repeats: true }) : nothing}
    ${swap ? button(SWAP_LABELS[swap], moves.swap, { look, isDeaf: moves.guards.swap.isDeaf }) : html`<span></span>`}
    ${hunt?.areLairsHidden ? html`<button type="button" class="switch" aria-pressed=${pencil.isInHand} @click=${pencil.toggle}>Pencil</button>` : nothing}
    ${drawer ? logButton(drawer) : nothing}`;
}

/**
 * Only a phone has it.
 * @param {Drawer} drawer
 */
export const logButton = ({ isOpen, toggle }) =>
  html`<button type="button" class="switch narrow" aria-expanded=${isOpen} @click=${toggle}>Log</button>`;
