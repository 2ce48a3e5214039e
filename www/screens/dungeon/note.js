// The line above the map: guidance, a tip, or the key to an ending's routes.

import { html, nothing } from "lit-html";
import { MOST_EXITS_PICKED } from "../../map-view/corridors.js";
import { settings } from "../../store/settings.js";
import { button, count } from "../../ui/dom.js";
import { sentence } from "./sentence.js";

/** @import { Game } from "./game.js" */

/**
 * Marking is taught in the first hot room that leaves a choice.
 * @param {Game} game
 */
function markingTip({ status, marks }) {
  const isUseful = status.clue?.heat === 1 && status.suspectCount > 1 && !status.held?.isSword && !marks.isAssisted;
  if (!isUseful || status.hunt || settings.hasMarked.get()) return undefined;
  const gesture = matchMedia("(pointer: coarse)").matches ? "Press and hold" : "Right-click";
  return `One of these doors hides the dragon. ${gesture} a door to mark it as a suspect, and again to mark it safe.`;
}

/**
 * @param {Game} game
 * @param {() => unknown} skipTutorial
 * @param {boolean} showsShortest
 */
export function note(game, skipTutorial, showsShortest) {
  const { status, info } = game;
  const surroundings = info.isThinned
    ? `This map has too many hallways to read, so only your room's are drawn, ${MOST_EXITS_PICKED} at most.`
    : !info.isDrawnWhole && `This map has ${count(info.rooms, "room")}, so only your surroundings are drawn.`;
  if (status.ending) {
    const { shortestMoves } = status.ending;
    const shortest = shortestMoves
      ? html`<span class="shortest">With the map in hand, the shortest win takes ${shortestMoves}.</span>`
      : "This map cannot be won.";
    if (!showsShortest) return surroundings ? html`<p class="note">${surroundings}</p>` : nothing;
    return html`<p class="note key"><span class="taken">Your path</span>${shortest} ${surroundings || nothing}</p>`;
  }
  if (status.hunt?.guidance) {
    // The bare address opens on this lesson, and a phone shows the game's name nowhere else.
    const { origin } = info.from;
    const name = origin.kind === "tutorial" && origin.number === 1 ? html`<h2>Dragon Island</h2>` : nothing;
    return html`<div class="note guide"><div>${name}<p role="status">${sentence(status.hunt.guidance, game)}</p></div>
      ${button(html`Skip<span class="wide"> the tutorial</span>`, skipTutorial)}</div>`;
  }
  // A hint has the player's attention, and on a phone needs the space.
  const text = !status.hint && ([surroundings, markingTip(game)].filter(Boolean).join(" ") || info.guidance);
  return text ? html`<p class="note">${text}</p>` : nothing;
}
