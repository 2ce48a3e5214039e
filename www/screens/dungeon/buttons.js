// The row of buttons under the card, while a game is on.

import { html, nothing } from "lit-html";
import { button } from "../../ui/dom.js";

/** @import { StatusView } from "#core" */
/** @import { Moves } from "./moves.js" */

const SWAP_LABELS = { pickUp: "Pick up", drop: "Drop", swap: "Swap" };

/**
 * Undo and Hint keep their places whatever is being asked, so that Hint never comes up under a finger that was pressing
 * something else. A phone shows the buttons marked `spare` only while the log is open.
 * @param {StatusView} status
 * @param {Moves} moves
 * @param {unknown} rest the buttons after those
 * @param {boolean} isAsking
 */
export const playButtons = ({ canUndo, canRedo, hunt }, moves, rest, isAsking) => html`
  ${button("Undo", moves.undo, { repeats: true, isOff: !canUndo && !isAsking, look: hunt?.impasse && !isAsking ? "fixed primary" : "fixed" })}
  ${button("Redo", moves.redo, { repeats: true, isOff: !canRedo, look: "fixed spare redo" })}
  ${button("Hint", moves.hint, { isDeaf: moves.guards.hint.isDeaf, look: "fixed" })}
  ${rest}`;

/**
 * The rest of the row, while nothing is being asked. "Log" stands between Hint and Pencil, as a slip onto Hint would
 * show the lairs.
 * @param {StatusView} status
 * @param {Moves} moves
 * @param {{ isOpen: boolean, toggle: () => void }} drawer
 * @param {{ isInHand: boolean, toggle: () => void }} pencil
 */
export function usualButtons({ swap, ground, held, hunt }, moves, drawer, pencil) {
  const look = ground?.isSword && !held?.isSword ? "primary" : ground ? "" : "spare";
  return html`
    <button type="button" class="narrow" aria-expanded=${drawer.isOpen} @click=${drawer.toggle}>Log</button>
    ${hunt?.areLairsHidden ? html`<button type="button" aria-pressed=${pencil.isInHand} @click=${pencil.toggle}>Pencil</button>` : nothing}
    ${swap ? button(SWAP_LABELS[swap], moves.swap, { look, isDeaf: moves.guards.swap.isDeaf }) : nothing}`;
}
