// "Explore": the games under fog. The campaign, a map made to order, and the assignment's examples.

import { html } from "lit-html";
import { catalog } from "../../engine/core.js";
import { Dialog } from "../../ui/dialog.js";
import { button, choice, offer, submitting, withPlainDigits } from "../../ui/dom.js";
import { bestOn } from "./offers.js";

/** @import { Offer } from "#core" */
/** @import { DungeonSource } from "../../engine/game-jobs.js" */
/** @import { App } from "../app.js" */

/** The last choices, kept so that another of the same kind is one press away. */
const wanted = { rooms: "20", difficulty: "normal" };

/** @param {App} app */
export function openExploreDialog(app) {
  const { campaign, difficulties, examples } = catalog();
  return new Dialog("Explore", (dialog) => {
    /** @param {DungeonSource} source */
    const open = (source) => dialog.closeAfter(app.play((session) => session.open(source)));
    const generate = submitting((form) => {
      wanted.rooms = withPlainDigits(form.get("rooms"));
      return open({
        kind: "order",
        rooms: Number(wanted.rooms),
        difficulty: wanted.difficulty,
        seed: withPlainDigits(form.get("seed")),
      });
    });
    const choose = (/** @type {string} */ difficulty) => Object.assign(wanted, { difficulty });
    /**
     * @param {Offer} map
     * @param {number} index
     */
    const campaignOffer = ({ title, idea }, index) => {
      const origin = /** @type {const} */ ({ kind: "campaign", number: index + 1 });
      return offer(`${origin.number}. ${title}`, bestOn(origin) ?? idea, () => open(origin));
    };
    return html`
      <p class="muted">No chart: you see only the rooms that you have entered, and their doors.</p>
      <h3>Campaign</h3>
      <div class="offers">
        ${campaign.map(campaignOffer)}
      </div>
      <h3>A fair map, made to order</h3>
      <form class="row wrap ends" novalidate @submit=${generate}>
        ${choice("difficulty", "Difficulty", difficulties, wanted.difficulty, choose)}
        <label class="field short">Rooms<input name="rooms" inputmode="numeric" value=${wanted.rooms}></label>
        <label class="field short grow">Seed<input name="seed" inputmode="numeric" placeholder="any" autocomplete="off"></label>
        <button class="primary">Generate</button>
      </form>
      <p class="muted"><small>Easy takes no deduction. Normal takes a comparison of hot rooms, and hard takes two.</small></p>
      <h3>From the assignment</h3>
      <div class="row wrap">${examples.map(({ title, text }) => button(title, () => open({ kind: "text", map: text })))}</div>`;
  });
}
