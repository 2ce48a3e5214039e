// The dungeon screen: the map, the panel beside it, and the keys.

import { html, nothing } from "lit-html";
import { runAlone } from "../../engine/engine.js";
import { listenForRooms, roomOf } from "../../map-view/gestures.js";
import { Graph } from "../../map-view/map-view.js";
import { Table } from "../../session/game-session.js";
import { recordWin } from "../../store/values.js";
import { button, classes, count, create, draw, stageHead, toolButton } from "../../ui/dom.js";
import { Log } from "../../ui/log.js";
import { announce, notify, notifyOfError } from "../../ui/notices.js";
import { openShareDialog } from "../../ui/share.js";
import { ending } from "./ending.js";
import { dailyLabel, pictureOf, resultKey, subtitleOf, titleOf, updated } from "./game.js";
import { openMenu } from "./menu.js";
import { nextCampaignMap, openNewDungeonDialog } from "./new-game.js";
import { Panel } from "./panel.js";

/** @import { Catalog, EntryView } from "#core" */
/** @import { DungeonUpdate } from "../../engine/jobs.js" */
/** @import { App } from "../app.js" */
/** @import { DungeonTable, Game } from "./game.js" */

/** @param {EntryView} entry */
const logEntry = ({ typed, lines, isRefusal }) => html`<div class=${classes({ entry: true, refusal: isRefusal })}>
  ${typed === undefined ? nothing : html`<p class="typed">&gt; ${typed}</p>`}
  ${lines.map((line) => html`<p>${line}</p>`)}
</div>`;

export class DungeonScreen {
  element = create("div", "screen dungeon");
  /** @type {DungeonTable} */
  table = new Table(
    "dungeon",
    (update) => this.#take(update),
    () => this.#summary(),
  );
  #app;
  #graph = new Graph("The rooms you have seen. The menu lists them as text.");
  #log = new Log("Game log", logEntry);
  #panel = new Panel(this.table, () => this.#draw());
  /** @type {Game | undefined} */
  #game;
  /** @type {Catalog | undefined} */
  #catalog;
  #warnings = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    listenForRooms(
      this.element,
      (id) => this.table.act("walkTo", [id]),
      (id) => this.#cycleMark(id),
    );
  }

  async show() {
    try {
      this.#catalog ??= await runAlone("catalog", undefined);
      if (this.table.isEmpty) await this.table.resume({ campaign: nextCampaignMap(this.#catalog) });
      this.#draw();
    } catch (error) {
      notifyOfError(error);
    }
  }

  /** Plays a map that has not been through the editor. Its warnings could be spoilers, so they are only offered. @param {Blob} map */
  async openUnseenMap(map) {
    await this.table.open({ map });
    const action = { label: "Show in the editor", run: () => this.#app.editMap(map).catch(notifyOfError) };
    if (this.#warnings > 0) notify({ text: `This map was read with ${count(this.#warnings, "warning")}.`, action });
  }

  /** @param {KeyboardEvent} event */
  onKey({ key, target }) {
    const { table } = this;
    const exit = roomOf(target);
    /** @type {Record<string, (() => unknown) | undefined>} */
    const actions = {
      u: () => this.#undo(1),
      r: () => table.act("redo", []),
      h: () => table.act("play", ["?"]),
      "?": () => table.act("play", ["?"]),
      p: () => table.act("play", ["0"]),
      m: () => (exit ? this.#cycleMark(exit) : notify({ text: "Tab to an exit, then press M to mark it." })),
    };
    // The digit itself then lands in the field.
    if (/^\d$/.test(key)) this.element.querySelector("input")?.focus();
    const action = actions[key.toLowerCase()];
    action?.();
    return action !== undefined || this.#graph.onKey(key.toLowerCase());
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
    this.#graph.show(pictureOf(game), seesAll ? "fit" : hasMoved ? "follow" : "stay", !before);
    this.#draw();

    const key = resultKey(info);
    // Stepping through a replay to its end is not a win of one's own.
    const wasPlayedHere = before !== undefined && update.page.inputs !== "redo\n";
    if (key && wasPlayedHere && status.ending?.won)
      recordWin(key, { moves: status.moves, isUnaided: status.ending.help.length === 0 });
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
    return this.table.act("undo", [moves]);
  }

  /** @param {string} id */
  async #cycleMark(id) {
    const status = this.#game?.status;
    const next = status?.markedSuspect.includes(id) ? "safe" : status?.markedSafe.includes(id) ? "none" : "suspect";
    await this.table.act("mark", [id, next]);
    if (this.#game?.status !== status) announce(`Room ${id} ${next === "none" ? "unmarked" : `marked ${next}`}.`);
  }

  #share() {
    const { table } = this;
    const links = [
      { label: "This dungeon, to play fresh", packed: table.ask("link", [false]) },
      { label: "This game, to replay", packed: table.ask("link", [true]) },
    ];
    return openShareDialog(links, { label: "Download save file", download: () => table.downloadSave() });
  }

  #draw() {
    const game = this.#game;
    if (!game) return;
    const { table } = this;
    const { status, info } = game;
    const newDungeon = () => openNewDungeonDialog(table, this.#app).catch(notifyOfError);
    const actions = [
      toolButton("share", "Share", () => this.#share()),
      toolButton("plus", "New dungeon", newDungeon),
      toolButton("menu", "Menu", () => openMenu(table, () => this.#game ?? game, this.#app)),
    ];
    const hasNextMap = info.campaign !== undefined && info.campaign < (this.#catalog?.campaign.length ?? 0);
    draw(
      html`
        <div class="stage">
          ${stageHead(titleOf(game), subtitleOf(game), actions)}
          ${note(game)}
          ${this.#graph.element}
          <div class="stage-foot">
            <div class="row">
              ${button("Undo", () => this.#undo(1), { isOff: !status.canUndo })}
              ${button("Redo", () => table.act("redo", []), { isOff: !status.canRedo })}
              ${button("Hint", () => table.act("play", ["?"]), { isOff: Boolean(status.ending) })}
            </div>
            ${this.#graph.controls()}
          </div>
        </div>
        <div class=${classes({ panel: true, ended: status.ending })}>
          ${status.ending ? ending(game, status.ending, table, { hasNextMap, newDungeon }) : this.#panel.template(game)}
          ${this.#log.element}
        </div>`,
      this.element,
    );
  }
}

/** The one line above the map: a hint, the ending's key, or guidance. @param {Game} game */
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
