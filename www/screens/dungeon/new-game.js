// "New dungeon": today's hunt and a new one, and then every other way to start.

import { html } from "lit-html";
import { catalog } from "../../engine/core.js";
import { Dialog } from "../../ui/dialog.js";
import { button, choice, icon, submitting } from "../../ui/dom.js";
import { pickFile } from "../../ui/files.js";
import { offer, savedList } from "../../ui/saved.js";
import { openExploreDialog } from "./explore.js";
import { resultKeys } from "./game.js";
import { bestOn } from "./offers.js";
import { openPasteDialog } from "./paste.js";
import { begunDaily, openDaily } from "./starts.js";

/** @import { App } from "../app.js" */
/** @import { DungeonSession } from "./game.js" */

/**
 * @param {DungeonSession} session
 * @param {App} app
 */
export function openNewDungeonDialog(session, app) {
  // Asked afresh, as the date may have changed since the page was opened.
  const { difficulties, today, weekday, todaysDifficulty } = catalog();
  return new Dialog("New dungeon", (dialog) => {
    const begun = begunDaily(session, today);
    const standing =
      bestOn(resultKeys.dailyHunt(today)) ?? (begun && !begun.isSpare ? begun.detail : "The same for everyone");
    const daily = html`${icon("dragon")}<span><b>Today's hunt</b> <small>${weekday} · ${todaysDifficulty}<br>${standing}</small></span>`;
    return html`
      ${button(daily, () => dialog.closeAfter(openDaily(session)), { look: "primary today" })}
      <h3>A new hunt</h3>
      <div class="row levels">
        ${difficulties.map((hunt) => button(html`${hunt}<span class="unseen"> hunt</span>`, () => dialog.closeAfter(session.open({ hunt }))))}
      </div>
      <h3>More</h3>
      <div class="offers">
        ${offer("Explore", "Under fog", () => dialog.leaveFor(() => openExploreDialog(session)))}
        ${offer("Tutorial", "Five tiny hunts", () => dialog.closeAfter(session.open({ tutorial: 1 })))}
        ${offer("Paste and play", "A friend's map", () => dialog.leaveFor(() => openPasteDialog(app)))}
        ${offer("Open a map or a save", "From a file", () => pickFile((file) => dialog.closeAfter(app.openFile(file))))}
        ${offer("By seed or date", "Any other hunt", () => dialog.leaveFor(() => openSeedDialog(session)))}
      </div>
      ${savedList("Saved games", session.slots, dialog, (slot) => dialog.closeAfter(session.reopen(slot)))}`;
  });
}

/** @param {DungeonSession} session */
function openSeedDialog(session) {
  const { difficulties, today, todaysDifficulty } = catalog();
  const wanted = { hunt: todaysDifficulty };
  return new Dialog("By seed or date", (dialog) => {
    const bySeed = submitting((form) => dialog.closeAfter(session.open({ ...wanted, seed: String(form.get("seed")) })));
    const byDate = submitting((form) => dialog.closeAfter(openDaily(session, String(form.get("date")))));
    return html`
      <form class="row wrap ends" @submit=${bySeed}>
        ${choice("difficulty", "Difficulty", difficulties, wanted.hunt, (hunt) => Object.assign(wanted, { hunt }))}
        <label class="field short grow">Seed<input name="seed" inputmode="numeric" placeholder="any" autocomplete="off"></label>
        <button class="primary">Hunt this seed</button>
      </form>
      <form class="row ends" @submit=${byDate}>
        <label class="field grow">Date<input name="date" placeholder=${today} autocomplete="off"></label>
        <button>Hunt this day</button>
      </form>`;
  });
}
