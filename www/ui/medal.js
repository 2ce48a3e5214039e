// A hunt's medal. Each has a shape as well as a colour.

import { html } from "lit-html";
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
