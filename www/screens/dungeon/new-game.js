// "New dungeon": the daily map, a generated one, the campaign, the examples, a friend's map, a saved game.

import { html } from "lit-html";
import { catalog } from "../../engine/core.js";
import { bestResult } from "../../store/values.js";
import { Dialog } from "../../ui/dialog.js";
import { button, choice, count, fieldValue, icon, submitting } from "../../ui/dom.js";
import { pickFile } from "../../ui/files.js";
import { offer, savedList } from "../../ui/saved.js";
import { dailyLabel, resultKey } from "./game.js";

/** @import { Catalog, GameInfo } from "#core" */
/** @import { DungeonSource } from "../../engine/dungeon-jobs.js" */
/** @import { App } from "../app.js" */
/** @import { DungeonSession } from "./game.js" */

/** The last choices, kept so that another of the same kind is one press away. */
const wanted = { rooms: "20", difficulty: "normal" };

/** @param {Partial<GameInfo>} map */
const bestOn = ({ campaign, date }) => bestResult(resultKey({ campaign, date }) ?? "");

/**
 * The first campaign map not yet won.
 * @param {Catalog} catalog
 */
export const nextCampaignMap = ({ campaign }) =>
  campaign.findIndex((_, nth) => !bestOn({ campaign: nth + 1 })) + 1 || 1;

/**
 * @param {Partial<GameInfo>} map
 * @param {string | undefined} otherwise
 */
function standing(map, otherwise) {
  const best = bestOn(map);
  return best
    ? html`<span class="won">${icon("check")} Best: ${count(best.moves, "move")}${best.isUnaided ? ", unaided" : ""}</span>`
    : otherwise;
}

/**
 * @param {DungeonSession} session
 * @param {App} app
 */
export function openNewDungeonDialog(session, app) {
  // Asked afresh, as the date may have changed since the page was opened.
  const { campaign, difficulties, examples, today } = catalog();
  return new Dialog("New dungeon", (dialog) => {
    /** @param {DungeonSource} source */
    const open = (source) => dialog.closeAfter(session.open(source));
    const generate = submitting((form) => {
      wanted.rooms = String(form.get("rooms"));
      return open({ rooms: Number(wanted.rooms), difficulty: wanted.difficulty, seed: String(form.get("seed")) });
    });
    const begun = session.slots.all().find((slot) => slot.label === dailyLabel(today) && !slot.isSpare);
    const daily = begun
      ? offer("Daily dungeon", `Carry on: ${begun.detail.toLowerCase()}`, () =>
          dialog.closeAfter(session.reopen(begun)),
        )
      : offer("Daily dungeon", standing({ date: today }, `${today}: the same for everyone`), () =>
          open({ daily: today }),
        );
    const choose = (/** @type {string} */ difficulty) => Object.assign(wanted, { difficulty });
    return html`
      <div class="offers">
        ${daily}
        ${offer("Paste and play", "A friend's map, with no spoilers", () => dialog.leaveFor(() => openPasteDialog(app)))}
      </div>
      <h3>A fair map, made to order</h3>
      <form class="row wrap ends" novalidate @submit=${generate}>
        ${choice("difficulty", "Difficulty", difficulties, wanted.difficulty, choose)}
        <label class="field short">Rooms<input name="rooms" inputmode="numeric" value=${wanted.rooms}></label>
        <label class="field short grow">Seed<input name="seed" inputmode="numeric" placeholder="any" autocomplete="off"></label>
        <button class="primary">Generate</button>
      </form>
      <p class="muted"><small>Easy takes no deduction. Normal takes a comparison of hot rooms, and hard takes two.</small></p>
      <h3>Campaign</h3>
      <div class="offers">
        ${campaign.map(({ title, idea }, nth) => offer(`${nth + 1}. ${title}`, standing({ campaign: nth + 1 }, idea), () => open({ campaign: nth + 1 })))}
      </div>
      <h3>From the assignment, or a file</h3>
      <div class="row wrap">
        ${examples.map(({ title, text }) => button(title, () => open({ map: text })))}
        ${button("Open a map or a save", () => pickFile((file) => dialog.closeAfter(app.openFile(file))))}
      </div>
      ${savedList("Saved games", session.slots, dialog, (slot) => dialog.closeAfter(session.reopen(slot)))}`;
  });
}

/** @param {App} app */
function openPasteDialog(app) {
  let typed = "";
  const dialog = new Dialog("Paste and play", (self) => {
    /** @param {string} text */
    const play = (text) => self.closeAfter(app.openFile(new Blob([text])));
    /** @param {ClipboardEvent} event */
    const onPaste = (event) => {
      event.preventDefault();
      play(event.clipboardData?.getData("text") ?? "");
    };
    /** @param {Event} event */
    const onInput = (event) => {
      typed = fieldValue(event);
    };
    return html`
      <label class="field">Paste a friend's map here. It is never shown, and play starts at once.
        <textarea class="masked" rows="3" spellcheck="false" @paste=${onPaste} @input=${onInput}></textarea>
      </label>
      ${button("Play", () => play(typed), { look: "primary" })}`;
  });
  dialog.element.querySelector("textarea")?.focus();
}
