// A hunt's medal. Each has a shape as well as a colour.

import { html } from "lit-html";
import { medalOfGame } from "../engine/core.js";
import { allStints, stintsOfMap } from "../store/stints.js";
import { icon } from "./dom.js";

/** @import { Medal } from "#core" */

const SHAPES = { gold: "star", silver: "diamond", bronze: "tick" };

/**
 * The disc alone, for use beside words that name the medal.
 * @param {Medal} kind
 */
export const medal = (kind) => html`<span class="medal ${kind}">${icon(SHAPES[kind])}</span>`;

/** @param {Medal} kind */
export const namedMedal = (kind) => html`${medal(kind)} <span class="medal-name">${kind}</span>`;

/** The medal that each game has earned, by its id, for the rows that do not say. */
export function medalsByGame() {
  const wins = allStints().filter((stint) => stint.win);
  return new Map(wins.map(({ game, map }) => [game, medalOfGame(game, stintsOfMap(map))]));
}
