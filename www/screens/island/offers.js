// What is on offer: a map with the player's best result on it, or a new one at each level.

import { html } from "lit-html";
import { catalog, describeOrigin } from "../../engine/core.js";
import { bestResult } from "../../store/results.js";
import { button, count, icon } from "../../ui/dom.js";
import { namedMedal } from "../../ui/medal.js";

/** @import { Origin, ScoreView } from "#core" */

/** @param {Origin} origin */
export const bestOn = (origin) => bestLine(bestResult(describeOrigin(origin).key));

/** @param {ScoreView | undefined} best */
export function bestLine(best) {
  const how = best?.hasGuess ? ", with a guess" : best?.isUnaided ? ", unaided" : "";
  const mark = best?.medal ? namedMedal(best.medal) : icon("check");
  return (
    best &&
    html`<span class="won">${mark}<span class="best">${best.medal ? " ·" : ""} Best: ${count(best.moves, "move")}${how}</span></span>`
  );
}

/**
 * @param {string} noun
 * @param {(level: string) => unknown} open
 */
export const levelButtons = (noun, open) =>
  html`<div class="row wrap levels">
    ${catalog().difficulties.map((level) => button(html`${level}<span class="unseen"> ${noun}</span>`, () => open(level)))}
  </div>`;
