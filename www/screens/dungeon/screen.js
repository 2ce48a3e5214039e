// The dungeon screen: the map, the panel beside it, and the keys.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { catalog } from "../../engine/core.js";
import { listenForRooms, roomOf } from "../../map-view/gestures.js";
import { MapView } from "../../map-view/map-view.js";
import { GameSession } from "../../session/game-session.js";
import { recordWin } from "../../store/values.js";
import { button, count, create, draw, stageHead, toolButton } from "../../ui/dom.js";
import { Log } from "../../ui/log.js";
import { announce, notify, notifyOfError } from "../../ui/notices.js";
import { openShareDialog } from "../../ui/share.js";
import { ending } from "./ending.js";
import { dailyLabel, pictureOf, resultKey, subtitleOf, titleOf, updated } from "./game.js";
import { openMenu } from "./menu.js";
import { nextCampaignMap, openNewDungeonDialog } from "./new-game.js";
import { Panel } from "./panel.js";

/** @import { EntryView } from "#core" */
/** @import { DungeonUpdate } from "../../engine/dungeon-jobs.js" */
/** @import { App } from "../app.js" */
/** @import { DungeonSession, Game } from "./game.js" */

/** @param {EntryView} entry */
const logEntry = ({ typed, lines, isRefusal }) => html`<div class=${classMap({ entry: true, refusal: isRefusal })}>
  ${typed === undefined ? nothing : html`<p class="typed">&gt; ${typed}</p>`}
  ${lines.map((line) => html`<p>${line}</p>`)}
</div>`;

export class DungeonScreen {
  element = create("div", "screen dungeon");
  /** @type {DungeonSession} */
  session = new GameSession(
    "dungeon",
    (update) => this.#take(update),
    () => this.#summary(),
  );
  #app;
  #mapView = new MapView("The rooms you have seen. The menu lists them as text.");
  #log = new Log("Game log", logEntry);
  #panel = new Panel(this.session, () => this.#draw());
  /** @type {Game | undefined} */
  #game;
  #warnings = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    listenForRooms(
      this.element,
      (id) => this.session.act((game) => game.walkTo(id)),
      (id) => this.#cycleMark(id),
    );
  }

  async show() {
    try {
      if (this.session.isEmpty) await this.session.resume({ campaign: nextCampaignMap(catalog()) });
      this.#draw();
    } catch (error) {
      notifyOfError(error);
    }
  }

  /**
   * Plays a map that has not been through the editor. Its warnings could be spoilers, so they are only offered.
   * @param {Blob} map
   */
  async openUnseenMap(map) {
    await this.session.open({ map });
    const action = { label: "Show in the editor", run: () => this.#app.editMap(map).catch(notifyOfError) };
    if (this.#warnings > 0) notify({ text: `This map was read with ${count(this.#warnings, "warning")}.`, action });
  }

  /** @param {KeyboardEvent} event */
  onKey({ key, target }) {
    const { session } = this;
    const exit = roomOf(target);
    /** @type {Record<string, (() => unknown) | undefined>} */
    const actions = {
      u: () => this.#undo(1),
      r: () => session.act((game) => game.redo()),
      h: () => session.act((game) => game.play("?")),
      "?": () => session.act((game) => game.play("?")),
      p: () => session.act((game) => game.play("0")),
      m: () => (exit ? this.#cycleMark(exit) : notify({ text: "Tab to an exit, then press M to mark it." })),
    };
    // The digit itself then lands in the field.
    if (/^\d$/.test(key)) this.element.querySelector("input")?.focus();
    const action = actions[key.toLowerCase()];
    action?.();
    return action !== undefined || this.#mapView.onKey(key.toLowerCase());
  }

  /** @param {DungeonUpdate} update */
  #take(update) {
    const before = update.info ? undefined : this.#game?.status;
    const game = updated(this.#game, update);
    const { status, info } = game;
    this.#game = game;
    this.#log.update(update.view.log, update.view.logLength, !before);
    this.#panel.clearFilter();

    const seesAll = Boolean(status.ending) || (status.isRevealed && !before?.isRevealed);
    const hasMoved = status.room !== before?.room || status.isRevealed !== before.isRevealed || status.hint;
    this.#mapView.show(pictureOf(game), seesAll ? "fit" : hasMoved ? "follow" : "stay", !before);
    this.#draw();

    const key = resultKey(info);
    // A win that was opened from a record may be someone else's.
    if (key && before && status.ending?.score) recordWin(key, status.ending.score);
    if (before && status.moves < before.moves) announce(`Back to move ${status.moves}, in room ${status.room}.`);
    this.#warnings = (update.warnings?.listed.length ?? 0) + (update.warnings?.unlisted ?? 0);
  }

  #summary() {
    const game = /** @type {Game} */ (this.#game);
    const { status, info } = game;
    const canBeHadAgain = Boolean(info.campaign ?? info.date ?? info.seed);
    const isSpare = canBeHadAgain && (Boolean(status.ending?.won) || (status.moves === 0 && !status.canRedo));
    const outcome = status.ending ? (status.ending.won ? "Won" : "Dead") : "In progress";
    return {
      label: info.date ? dailyLabel(info.date) : titleOf(game),
      detail: `${outcome}, ${count(status.moves, "move")}`,
      isSpare,
    };
  }

  /** @param {number} moves */
  #undo(moves) {
    return this.session.act((game) => game.undo(moves));
  }

  /** @param {string} id */
  async #cycleMark(id) {
    const status = this.#game?.status;
    const next = status?.markedSuspect.includes(id) ? "safe" : status?.markedSafe.includes(id) ? "none" : "suspect";
    await this.session.act((game) => game.mark(id, next));
    if (this.#game?.status !== status) announce(`Room ${id} ${next === "none" ? "unmarked" : `marked ${next}`}.`);
  }

  #share() {
    const { session } = this;
    const links = [
      { label: "This dungeon, to play fresh", packed: session.ask((game) => game.link(false)) },
      { label: "This game, to replay", packed: session.ask((game) => game.link(true)) },
    ];
    return openShareDialog(links, { label: "Download save file", download: () => session.downloadSave() });
  }

  #draw() {
    const game = this.#game;
    if (!game) return;
    const { session } = this;
    const { status, info } = game;
    const newDungeon = () => openNewDungeonDialog(session, this.#app);
    const actions = [
      toolButton("share", "Share", () => this.#share()),
      toolButton("plus", "New dungeon", newDungeon),
      toolButton("menu", "Menu", () => openMenu(session, () => this.#game ?? game, this.#app)),
    ];
    const hasNextMap =
      Boolean(status.ending) && info.campaign !== undefined && info.campaign < catalog().campaign.length;
    draw(
      html`
        <div class="stage">
          ${stageHead(titleOf(game), subtitleOf(game), actions)}
          ${note(game)}
          ${this.#mapView.element}
          <div class="stage-foot">
            <div class="row">
              ${button("Undo", () => this.#undo(1), { isOff: !status.canUndo })}
              ${button("Redo", () => session.act((game) => game.redo()), { isOff: !status.canRedo })}
              ${button("Hint", () => session.act((game) => game.play("?")), { isOff: Boolean(status.ending) })}
            </div>
            ${this.#mapView.controls()}
          </div>
        </div>
        <div class=${classMap({ panel: true, ended: Boolean(status.ending) })}>
          ${status.ending ? ending(game, status.ending, session, { hasNextMap, newDungeon }) : this.#panel.template(game)}
          ${this.#log.element}
        </div>`,
      this.element,
    );
  }
}

/**
 * The one line above the map: a hint, the ending's key, or guidance.
 * @param {Game} game
 */
function note({ status, info }) {
  if (status.hint) return html`<p class="note hint"><b>Hint.</b> ${status.hint.text}</p>`;
  const surroundings =
    !info.isDrawnWhole && `This map has ${count(info.rooms, "room")}, so only your surroundings are drawn.`;
  if (status.ending) {
    return html`<p class="note key">
      <span class="taken">Your path</span>
      ${status.ending.shortestMoves ? html`<span class="shortest">A shortest win (needs full knowledge)</span>` : nothing}
      ${surroundings || nothing}
    </p>`;
  }
  const text = surroundings || info.guidance;
  return text ? html`<p class="note">${text}</p>` : nothing;
}
