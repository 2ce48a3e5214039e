// The row of buttons under the card, while a game is on.

import { html, nothing } from "lit-html";
import { button } from "../../ui/dom.js";

/** @import { StatusView } from "#core" */
/** @import { DungeonSession } from "./game.js" */

const SWAP_LABELS = { pickUp: "Pick up", drop: "Drop", swap: "Swap" };

/**
 * A phone shows those marked `spare` only with the log.
 * @param {StatusView} status
 * @param {DungeonSession} session
 * @param {{ isOpen: boolean, toggle: () => void }} drawer
 */
export function playButtons({ canUndo, canRedo, swap, ground, held, hunt }, session, drawer) {
  const swapLook = ground?.isSword && !held?.isSword ? "primary" : ground ? "" : "spare";
  return html`
    ${button("Undo", () => session.act((game) => game.undo(1)), { isOff: !canUndo, look: hunt?.impasse ? "primary" : "" })}
    ${button("Redo", () => session.act((game) => game.redo()), { isOff: !canRedo, look: "spare" })}
    ${button("Hint", () => session.act((game) => game.play("?")))}
    <button type="button" class="narrow" aria-expanded=${drawer.isOpen} @click=${drawer.toggle}>Log</button>
    ${swap ? button(SWAP_LABELS[swap], () => session.act((game) => game.play("0")), { look: swapLook }) : nothing}`;
}
