// A map on offer, with the player's best result on it.

import { html } from "lit-html";
import { count, icon } from "../../ui/dom.js";
import { bestResult } from "./results.js";

/** @param {string} resultKey */
export function bestOn(resultKey) {
  const best = bestResult(resultKey);
  const how = best?.hasGuess ? ", with a guess" : best?.isUnaided ? ", unaided" : "";
  return best && html`<span class="won">${icon("check")} Best: ${count(best.moves, "move")}${how}</span>`;
}
