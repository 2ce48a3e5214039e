// Beside the chart: today's hunt, the next on the road, and the other ways to start.

import { html, nothing } from "lit-html";
import { today } from "../../engine/core.js";
import { dawn, regionView } from "../../island-art/vignettes.js";
import { begunGame, openDaily, todaysHunt } from "../../session/starts.js";
import { habit, isDue, resultOfDay } from "../../store/results.js";
import { button, icon } from "../../ui/dom.js";
import { openHabitDialog } from "../../ui/habit.js";
import { notifyOfError } from "../../ui/notices.js";
import { openPasteDialog } from "../../ui/paste.js";
import { openYourGames } from "../../ui/your-games.js";
import { levelButtons, openMoreDialog } from "./more.js";
import { bestLine } from "./offers.js";

/** @import { IslandView } from "#core" */
/** @import { App } from "../app.js" */

/**
 * What only the stored games can tell of today's hunt.
 * @typedef {{ progress?: string }} Daily
 */

/** @returns {Promise<Daily>} */
export async function readDaily() {
  const hunt = todaysHunt();
  const begun = hunt && (await begunGame(hunt));
  return { progress: begun && !begun.isSpare ? begun.detail : undefined };
}

/**
 * @param {Daily} daily
 * @param {App} app
 */
function todaysButton({ progress }, app) {
  const { date, weekday, difficulty, number } = today();
  const { streak } = habit();
  const standing = isDue(date) ? (progress ?? "Play it for your streak") : (bestLine(resultOfDay(date)) ?? progress);
  const face = html`${icon("dragon")}<span>
    <b>Today's hunt</b>
    <small>${number ? `No. ${number} · ` : ""}<span class="wide">${weekday} · </span>${difficulty}</small>
    <small class=${standing ? "standing" : "wide"}>${standing ?? "The same for everyone"}</small>
  </span>
  ${streak > 0 ? html`<span class="run">${icon("flame")}${streak}<span class="wide">-day streak</span></span>` : nothing}`;
  return button(face, () => app.play(openDaily).catch(notifyOfError), { look: "primary today" });
}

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
 * @param {Daily} daily
 * @param {App} app
 * @param {(number: number) => unknown} play opens a hunt of the road
 */
export const panel = (view, daily, app, play) => html`<div class="panel">
  ${todaysButton(daily, app)}${nextHunt(view, play)}
  <div class="stack new-hunt">${levelButtons(app, (opening) => opening.catch(notifyOfError))}</div>
  <div class="ways">
    ${button("Earlier days", () => openHabitDialog((date) => app.play((session) => openDaily(session, date))))}
    ${button("Your games", () => openYourGames(app.openRow))}
    ${button("Paste a map", () => openPasteDialog(app.openFile))}
    ${button("More", () => openMoreDialog(app))}
  </div>
</div>`;
