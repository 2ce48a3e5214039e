// The island, which is the game's home: the chart, and the panel beside it.

import { html } from "lit-html";
import { today } from "../../engine/core.js";
import { LONG, WHOLE } from "../../island-art/layouts.js";
import { openIslandHunt } from "../../session/starts.js";
import { local } from "../../store/local.js";
import { island, prepareLedger, streak } from "../../store/results.js";
import { allRows, rowChanges } from "../../store/rows.js";
import { stintChanges } from "../../store/stints.js";
import { create, draw } from "../../ui/dom.js";
import { medalCounts } from "../../ui/habit.js";
import { menuButton, openMenu } from "../../ui/menu.js";
import { notifyOfError } from "../../ui/notices.js";
import { celebrate, chart, pictureOf } from "./chart.js";
import { landmarksOf } from "./landmarks.js";
import { panel } from "./panel.js";

/** @import { IslandView } from "#core" */
/** @import { Row } from "../../store/database.js" */
/** @import { App } from "../app.js" */

/** Below this size, the whole island's hunts would be too close for a finger. */
const ROOM_FOR_THE_WHOLE = matchMedia("(width >= 63em) and (height >= 35em)");
const MS_A_CLOCK_TICK = 20_000;
/** The first screen has drawn by then, and its player is still reading it. */
const MS_BEFORE_PREPARING = 500;
/** The medals that this browser has shown, so that each lands once. */
const MEDALS_SHOWN = "island-medals-shown";
/** @type {Record<string, number | undefined>} */
const STEPS = { arrowup: 1, arrowright: 1, arrowdown: -1, arrowleft: -1 };

const layout = () => (ROOM_FOR_THE_WHOLE.matches ? WHOLE : LONG);

export class IslandScreen {
  element = create("div", "screen island");
  #app;
  /** @type {IslandView | undefined} */
  #view;
  /** @type {Row[]} */
  #rows = [];
  #streak = 0;
  #date = "";
  /** @type {unknown[]} */
  #medalsShown = [];
  /** @type {number | undefined} */
  #standsAt;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const refresh = () => this.element.isConnected && this.#refresh();
    const watchClock = () => this.element.isConnected && this.#date !== today().date && this.#refresh();
    stintChanges.addEventListener("change", refresh);
    rowChanges.addEventListener("change", refresh);
    document.addEventListener("visibilitychange", () => document.hidden || refresh());
    setInterval(watchClock, MS_A_CLOCK_TICK);
    ROOM_FOR_THE_WHOLE.addEventListener("change", () => this.element.isConnected && this.show());
    matchMedia("(orientation: portrait)").addEventListener("change", () => this.#scrollToPlayer());
  }

  /** Does the slow part of the first showing ahead of time. Call this once the core has started. */
  prepare() {
    setTimeout(() => prepareLedger().then(() => pictureOf(layout())), MS_BEFORE_PREPARING);
  }

  show() {
    const refreshing = this.#refresh();
    this.#scrollToPlayer();
    return refreshing;
  }

  /**
   * The arrows walk the focus along the road.
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  actionFor(key, { target }) {
    const number = target instanceof HTMLElement && target.dataset.hunt;
    const step = STEPS[key];
    const hunt = number && step && this.element.querySelector(`[data-hunt="${Number(number) + step}"]`);
    return hunt instanceof HTMLElement ? () => hunt.focus() : undefined;
  }

  #scrollToPlayer() {
    this.element.querySelector("[data-focus]")?.scrollIntoView({ block: "center" });
  }

  /** The results are in memory, so the chart is drawn at once. What the stored games add follows. */
  async #refresh() {
    const view = island();
    this.#date = today().date;
    this.#view = view;
    this.#streak = streak();
    this.#draw();
    this.#showNews(view);
    this.#rows = (await allRows()).filter((row) => !row.isDeleted);
    this.#draw();
  }

  /** @param {IslandView} view */
  #showNews({ regions, next }) {
    if (next?.number !== this.#standsAt) this.#scrollToPlayer();
    this.#standsAt = next?.number;
    if (document.hidden) return;
    const hunts = regions.flatMap((region) => region.hunts);
    const shown = local.read(MEDALS_SHOWN) ?? this.#medalsShown;
    const fresh = hunts.filter(({ medal }, index) => medal && medal !== shown[index]).map(({ number }) => number);
    if (fresh.length === 0) return;
    this.#medalsShown = hunts.map(({ medal }) => medal);
    local.write(MEDALS_SHOWN, this.#medalsShown);
    celebrate(this.element, layout(), fresh, next?.number);
  }

  #draw() {
    const view = this.#view;
    if (!view) return;
    const app = this.#app;
    const { won, total } = view.hunts;
    const rows = this.#rows;
    /** @param {number} number */
    const play = (number) => app.play((session) => openIslandHunt(session, number)).catch(notifyOfError);
    draw(
      html`<header class="island-head">
          <h1>Dragon Island</h1>
          <p>${won > 0 ? html`${won} of ${total}<span class="wide"> hunts won</span>` : `${total} hunts to the Summit`}</p>
          ${won > 0 ? medalCounts(view) : ""}
        </header>
        ${menuButton(() => openMenu(app))}
        ${panel(view, rows, this.#streak, app, play)}
        <section class="stage" aria-label="The chart">${chart(view, layout(), landmarksOf(view, rows), play)}</section>`,
      this.element,
    );
  }
}
