// The game's name, and its moves against par.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { islandLink, menuButton } from "../../ui/menu.js";
import { kindOf, titleOf } from "./game.js";

/** @import { ResultView } from "#core" */
/** @import { Game } from "./game.js" */

const MOST_PIPS = 40;

/**
 * @param {Game} game
 * @param {ResultView} result
 * @param {HTMLElement | undefined} timer
 * @param {number} moves those made, or those replayed
 * @param {() => unknown} openMenu
 */
export function head(game, result, timer, moves, openMenu) {
  const { status, info } = game;
  const par = info.hunt?.par;
  const against = info.hunt ? `par ${par ?? "not checked"}` : `${status.explored} explored`;
  const unit = html`<span class=${par ? "wide" : ""}> ${moves === 1 ? "move" : "moves"}</span>`;
  return html`<div class="game-head">
    ${islandLink}
    <div class="names"><p class="kind">${kindOf(game, result)}</p><h1>${titleOf(game)}</h1></div>
    <p class=${classMap({ score: true, "has-par": Boolean(par) })}><b>${moves.toLocaleString("en")}${unit}</b> <span>${against}</span>${timer}</p>
    ${menuButton(openMenu)}
    ${par ? pips(moves, par) : nothing}
  </div>`;
}

/**
 * The bar of pips: one for each move of par, and more past it.
 * @param {number} moves
 * @param {number} par
 */
function pips(moves, par) {
  const all = Array.from({ length: Math.min(MOST_PIPS, Math.max(par, moves)) }, (_, move) => move);
  return html`<div class="pips" aria-hidden="true">${all.map((move) => html`<i class=${classMap({ made: move < moves, over: move >= par })}></i>`)}</div>`;
}
