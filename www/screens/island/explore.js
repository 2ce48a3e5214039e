// Explore's other maps: the series of eight, and a new one at each level.

import { html } from "lit-html";
import { catalog } from "../../engine/core.js";
import { openFairMap, openHunt } from "../../session/starts.js";
import { Dialog } from "../../ui/dialog.js";
import { offer } from "../../ui/dom.js";
import { bestOn, levelButtons } from "./offers.js";

/** @import { Offer } from "#core" */
/** @import { App } from "../app.js" */

/** @param {App} app */
export function openExploreDialog(app) {
  const { campaign } = catalog();
  return new Dialog("Explore", (dialog) => {
    /**
     * @param {Offer} map
     * @param {number} index
     */
    const mapOffer = ({ title, idea }, index) => {
      const origin = /** @type {const} */ ({ kind: "campaign", number: index + 1 });
      const open = () => dialog.closeAfter(app.play((session) => openHunt(session, origin)));
      return offer(`${origin.number}. ${title}`, bestOn(origin) ?? idea, open);
    };
    return html`
      <div class="offers">${campaign.map(mapOffer)}</div>
      <h3>A new map</h3>
      ${levelButtons("map", (level) => dialog.closeAfter(app.play((session) => openFairMap(session, level))))}`;
  });
}
