// Beside the chart: today's hunt, the next on the road, and the other ways to start.

import { html, nothing } from "lit-html";
import { describeOrigin, today } from "../../engine/core.js";
import { dragon } from "../../island-art/figures.js";
import { dawn, regionView } from "../../island-art/vignettes.js";
import { begunAmong, openAnother, openDaily, todaysHunt } from "../../session/starts.js";
import { isDue, resultOfDay } from "../../store/results.js";
import { Dialog } from "../../ui/dialog.js";
import { button, icon } from "../../ui/dom.js";
import { openHabitDialog } from "../../ui/habit.js";
import { notifyOfError } from "../../ui/notices.js";
import { openPasteDialog } from "../../ui/paste.js";
import { bestLine, levelButtons } from "./offers.js";

/** @import { IslandView } from "#core" */
/** @import { Row } from "../../store/database.js" */
/** @import { App } from "../app.js" */

/**
 * @param {Row[]} rows
 * @param {number} streak
 * @param {App} app
 */
function todaysButton(rows, streak, app) {
  const { date, weekday, difficulty, number } = today();
  const hunt = todaysHunt();
  const begun = hunt && begunAmong(rows, hunt);
  const progress = begun && !begun.isSpare ? begun.detail : undefined;
  const standing = isDue(date) ? (progress ?? "Play it for your streak") : (bestLine(resultOfDay(date)) ?? progress);
  const face = html`<svg class="art" viewBox="-150 -134 288 142" aria-hidden="true">${dragon}</svg><span>
    <b>Today's hunt</b>
    <small>${number ? `No. ${number} · ` : ""}<span class="wide">${weekday} · </span>${difficulty}</small>
    <small class=${standing ? "standing" : "wide"}>${standing ?? "The same for everyone"}</small>
  </span>
  ${streak > 0 ? html`<span class="run">${icon("flame")}${streak}<span class="wide">-day streak</span></span>` : nothing}`;
  return button(face, () => app.play(openDaily).catch(notifyOfError), { look: "primary today" });
}

/**
 * The way back to the latest game, if it is under way and neither of the other two buttons leads to it.
 * @param {IslandView} view
 * @param {Row[]} rows
 * @param {App} app
 */
function continueButton({ next }, rows, app) {
  const row = rows.find(({ kind }) => kind === "dungeon");
  const offered = [todaysHunt(), next && describeOrigin({ kind: "book", part: "island", number: next.number })];
  if (!row || row.isOver || row.isSpare || offered.some((hunt) => hunt && hunt.key === row.resultKey)) return nothing;
  const face = html`<b>Continue</b> <span>${row.label}</span>`;
  return button(face, () => app.openRow(row).catch(notifyOfError), { look: "continue" });
}

/** @param {App} app */
const openLevelDialog = (app) =>
  new Dialog("Another hunt", (dialog) =>
    levelButtons("hunt", (level) => dialog.closeAfter(app.play((session) => openAnother(session, level)))),
  );

/**
 * @param {IslandView} view
 * @param {(number: number) => unknown} play
 */
function nextHunt({ next, regions, hunts, medals }, play) {
  if (!next) {
    return html`<div class="next-hunt">${dawn("view")}
      <b>The island is yours</b> <small>All ${hunts.total} won, ${medals.gold} with gold</small>
      <span class="wide">Every dragon is slain. A new one wakes each day.</span></div>`;
  }
  const region = regions.findIndex(({ name }) => name === next.region);
  const face = html`${regionView(region)}
    <small>Next: hunt ${next.number}<span class="wide"> · ${next.region}</span>${next.par ? ` · par ${next.par}` : ""}</small>
    <b>${next.title}</b> <span class="wide">${next.opening}</span> <span class="wide go" aria-hidden="true">Hunt</span>`;
  return button(face, () => play(next.number), { look: "next-hunt" });
}

/**
 * @param {IslandView} view
 * @param {Row[]} rows the stored games, newest first
 * @param {number} streak
 * @param {App} app
 * @param {(number: number) => unknown} play opens a hunt of the road
 */
export const panel = (view, rows, streak, app, play) => html`<div class="panel">
  ${todaysButton(rows, streak, app)}${nextHunt(view, play)}${continueButton(view, rows, app)}
  <div class="ways">
    ${button("Earlier days", () => openHabitDialog((date) => app.play((session) => openDaily(session, date))))}
    ${button("Another hunt", () => openLevelDialog(app))}
    ${button("Paste a map", () => openPasteDialog(app.openFile))}
  </div>
</div>`;
