// The board's sentences, in which a lair is its letter on its colour.

import { html, nothing } from "lit-html";
import { lairColour } from "../../map-view/room.js";

/** @import { Sentence } from "#core" */
/** @import { Game } from "./game.js" */

/**
 * @param {string} lair its room's id
 * @param {Game} game
 */
export function lairChip(lair, { letters }) {
  const letter = letters?.get(lair);
  return html`<b class="lair-chip ${lairColour(letter) || "unlettered"}">${letter ?? lair}</b>`;
}

/**
 * The words that a screen reader hears for a lair. They keep its number, as the list of exits does.
 * @param {string} lair
 * @param {Game} game
 */
export const lairInWords = (lair, { letters }) =>
  letters?.has(lair) ? `lair ${letters.get(lair)}, room ${lair}` : `lair ${lair}`;

/**
 * A screen reader cannot see what is lit, so it is given the same sentence by room numbers.
 * @param {Sentence | undefined} said
 * @param {Game} game
 */
export function sentence(said, game) {
  if (!said) return nothing;
  const pieces = said.pieces.map(({ text, lair }) => (lair && game.letters ? lairChip(lair, game) : text));
  return html`<span class="said" aria-hidden="true">${pieces}</span><span class="unseen">${said.text}</span>`;
}
