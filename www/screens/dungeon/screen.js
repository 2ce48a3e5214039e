// The dungeon screen: it turns taps and keys into inputs, and each update into a drawing.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { listenForRooms, roomOf } from "../../map-view/gestures.js";
import { MapView } from "../../map-view/map-view.js";
import { GameSession } from "../../session/game-session.js";
import {
  hasBeenAway,
  leaveTutorial,
  offerToday,
  openAddressed,
  openDaily,
  openWaitingHunt,
  resume,
} from "../../session/starts.js";
import { tab } from "../../store/local.js";
import { habit, resultFor } from "../../store/results.js";
import { settings } from "../../store/settings.js";
import { stintChanges } from "../../store/stints.js";
import { count, create, draw, icon, toolButton } from "../../ui/dom.js";
import { streakButton } from "../../ui/habit.js";
import { replaceAddress } from "../../ui/history.js";
import { Log } from "../../ui/log.js";
import { announce, clearOverdueNotices, notify, notifyOfError } from "../../ui/notices.js";
import { playButtons, usualButtons } from "./buttons.js";
import { promptFor } from "./cards.js";
import { endingOf } from "./ending.js";
import { summaryOf, updated } from "./game.js";
import { head } from "./head.js";
import { openMenu } from "./menu.js";
import { movesOf } from "./moves.js";
import { note } from "./note.js";
import { Panel } from "./panel.js";
import { pictureOf, sizeToTurnFor } from "./picture.js";
import { openRoomList } from "./room-list.js";
import { markRoom, tapRoom } from "./room-taps.js";
import { shareGame } from "./share.js";
import { StintKeeper } from "./stint-keeper.js";
import { Thinking } from "./thinking.js";
import { clockTime, ViewingKeeper } from "./viewing.js";
import { welcome } from "./welcome.js";

/** @import { EntryView, StatusView } from "#core" */
/** @import { DungeonUpdate } from "../../engine/game-jobs.js" */
/** @import { App } from "../app.js" */
/** @import { DungeonSession, Game } from "./game.js" */

/** A reload keeps the pencil in hand, or the next tap would be a move. */
const PENCIL_IN_HAND = "pencil-in-hand";
const MS_A_CLOCK_TICK = 20_000;
/** Several to a second, so that the timer neither sticks nor skips. */
const MS_A_TIMER_TICK = 250;

/**
 * A list of exits has no spaces, and would otherwise break within a number.
 * @param {string} line
 */
const breakable = (line) => line.match(/.{12,}?,|.+/gs)?.map((piece) => html`${piece}<wbr>`);

/** @param {EntryView} entry */
const logEntry = ({ typed, lines, isRefusal }) => html`<div class=${classMap({ entry: true, refusal: isRefusal })}>
  ${typed === undefined ? nothing : html`<p class="typed">&gt; ${typed}</p>`}
  ${lines.map((line) => html`<p>${breakable(line)}</p>`)}
</div>`;

export class DungeonScreen {
  element = create("div", "screen dungeon");
  /** @type {DungeonSession} */
  session = new GameSession("dungeon", {
    onUpdate: (update) => this.#take(update),
    summarise: () => {
      const game = /** @type {Game} */ (this.#game);
      return summaryOf(game, this.#result(game));
    },
    options: () => {
      this.#hidesLairs = settings.hidesLairs.get();
      return { hidesLairs: this.#hidesLairs };
    },
    onCopy: () => {
      this.#stints.moveTo(this.session.id);
      this.#draw();
    },
  });
  #app;
  #mapView = new MapView("The cave. The menu lists its rooms as text.", (size) =>
    sizeToTurnFor(this.#game?.info.mapKey, size),
  );
  #log = new Log("Game log", logEntry);
  #panel = new Panel(this.session, () => this.#draw());
  #thinking = new Thinking(this.session, () => this.#showThinking());
  #moves = movesOf(this.session, this.#thinking, () => this.#draw());
  #drawer = {
    isOpen: false,
    toggle: () => {
      this.#drawer.isOpen = !this.#drawer.isOpen;
      this.#draw();
    },
  };
  /** While it is in hand, a tap on a room marks it. */
  #pencil = {
    isInHand: tab.read(PENCIL_IN_HAND) === true,
    toggle: () => {
      this.#pencil.isInHand = !this.#pencil.isInHand;
      tab.write(PENCIL_IN_HAND, this.#pencil.isInHand);
      this.#thinking.stop();
    },
  };
  /** The setting, as the game was last told it. */
  #hidesLairs = false;
  #viewing = new ViewingKeeper();
  #timer = Object.assign(create("span", "timer"), { role: "timer" });
  /** @type {Game | undefined} */
  #game;
  #warnings = 0;
  #stints = new StintKeeper();
  /** When the game last changed, or today's hunt was last offered. */
  #activeAt = 0;
  /** The streak takes every day played to work out, so it is kept between draws. */
  #streak = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#log.element.classList.add("wide");
    setInterval(() => this.#watchClock(), MS_A_CLOCK_TICK);
    setInterval(() => this.#drawTimer(), MS_A_TIMER_TICK);
    document.addEventListener("visibilitychange", () => this.#watchClock());
    addEventListener("pagehide", () => this.hide());
    stintChanges.addEventListener("change", () => this.#game && this.#drawResults());
    listenForRooms(
      this.element,
      (id) => this.#choose(id),
      (id) => this.#consider(id),
    );
  }

  /**
   * @param {URLSearchParams} query
   * @param {string} route
   */
  async show(query, route) {
    if (this.#game) this.#applySettings();
    const opening = openAddressed(this.session, route, query);
    if (opening) {
      // A reload must carry on with this hunt, and a quick first tap must not land on the game it replaces.
      replaceAddress("dungeon");
      this.element.inert = true;
      await opening.catch(notifyOfError);
      this.element.inert = false;
    }
    await resume(this.session).catch(notifyOfError);
    this.#watchClock();
  }

  hide() {
    this.#viewing.run(false);
  }

  /**
   * Plays a map that has not been through the editor. Its warnings could be spoilers, so they are only offered.
   * @param {Blob} map
   * @param {boolean} isHunt
   */
  async openUnseenMap(map, isHunt) {
    await this.session.open({ kind: "text", map, isHunt });
    const action = { label: "Show in the editor", run: () => this.#app.editMap(map).catch(notifyOfError) };
    if (this.#warnings > 0) notify({ text: `This map was read with ${count(this.#warnings, "warning")}.`, action });
  }

  /**
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  actionFor(key, event) {
    const { undo, redo, hint, swap } = this.#moves;
    const exit = roomOf(event.target);
    /** @type {Record<string, (() => unknown) | undefined>} */
    const actions = {
      undo,
      redo,
      u: undo,
      r: redo,
      h: hint,
      "?": hint,
      p: swap,
      m: () => (exit ? this.#consider(exit) : notify({ text: "Tab to an exit, then press M to mark it." })),
      escape: () => this.#thinking.stop(),
    };
    if (/^\d$/.test(key)) return () => this.#startTyping(key);
    return actions[key] ?? this.#mapView.actionFor(key, event);
  }

  /** @param {string} digit */
  #startTyping(digit) {
    if (!this.#drawer.isOpen) this.#drawer.toggle();
    const field = this.element.querySelector("input");
    field?.focus();
    field?.setRangeText(digit, 0, field.value.length, "end");
    field?.dispatchEvent(new Event("input"));
  }

  /** @param {Game} game */
  #result(game) {
    return resultFor(game, this.session.id);
  }

  #applySettings() {
    const hidesLairs = settings.hidesLairs.get();
    if (hidesLairs !== this.#hidesLairs) this.session.act((game) => game.hideLairs(hidesLairs));
    this.#hidesLairs = hidesLairs;
    this.#draw();
  }

  #runTimer() {
    this.#viewing.run(this.element.isConnected && !document.hidden);
  }

  #drawTimer() {
    if (!this.#timer.isConnected) return;
    draw(clockTime(this.#viewing.seconds), this.#timer);
  }

  #watchClock() {
    this.#runTimer();
    if (!this.element.isConnected || document.hidden) return;
    if (this.#game && hasBeenAway(this.#activeAt)) {
      this.#activeAt = Date.now();
      offerToday(this.#game.info.from.key);
    }
    this.#drawResults();
  }

  #drawResults() {
    this.#streak = habit().streak;
    this.#draw();
  }

  /**
   * A tap on a room.
   * @param {string} id
   */
  #choose(id) {
    return this.#pencil.isInHand ? this.#consider(id) : this.#judge(tapRoom, id);
  }

  /**
   * A long press or a right click, which never moves the player.
   * @param {string} id
   */
  #consider(id) {
    return this.#judge(markRoom, id);
  }

  /**
   * @param {typeof tapRoom} handle
   * @param {string} id
   */
  #judge(handle, id) {
    const { session } = this;
    return session.inTurn(
      () => this.#game && !this.#game.status.ending && handle(id, this.#game, session, this.#thinking),
    );
  }

  /** @param {DungeonUpdate} update */
  #take(update) {
    const { opening } = update;
    const earlier = opening ? undefined : this.#game;
    const before = earlier?.status;
    const isAnotherGame = !earlier && Boolean(this.#game);
    this.#game = updated(this.#game, update);
    const game = this.#game;
    const { status } = game;
    clearOverdueNotices();
    if (status.room !== before?.room) this.#moves.guards.swap.end();
    if (this.#pencil.isInHand && (isAnotherGame || !status.hunt?.areLairsHidden)) {
      this.#pencil.isInHand = false;
      tab.remove(PENCIL_IN_HAND);
    }
    this.#log.update(update.view.log, update.view.logLength, !before);
    this.#panel.clearFilter();
    this.#thinking.forget();
    this.#drawer.isOpen &&= Boolean(before) && !status.ending;

    const viewing = this.#viewing;
    if (opening) this.#stints.begin(game, this.session.id, opening.arrival);
    viewing.follow(game, () => this.#result(game).seconds ?? 0);
    this.#runTimer();
    // A change of the setting is no play.
    if (earlier && update.action !== "hideLairs")
      this.#stints.note(viewing.addTo(earlier.standing), viewing.addTo(game.standing), game, this.session.id);
    // The first move after midnight must not hide that a new hunt is ready.
    if (earlier && hasBeenAway(this.#activeAt)) offerToday(this.#game.info.from.key);
    this.#activeAt = Date.now();
    if (!before || status.ending) this.#streak = habit().streak;
    if (before) announceChange(before, status);
    else announce("");
    if (opening) this.#warnings = opening.warnings.listed.length + opening.warnings.unlisted;

    const seesAll = Boolean(status.ending) || (status.isRevealed && !before?.isRevealed);
    const hasMoved = status.room !== before?.room || status.isRevealed !== before.isRevealed || status.hint;
    this.#show(seesAll ? "fit" : hasMoved ? "follow" : "stay", !before);
  }

  #showThinking() {
    const { isIdle, suppositions } = this.#thinking;
    if (isIdle && this.#game?.status.ending) this.#show("fit");
    else this.#show(suppositions.length > 0 ? "stay" : "follow");
  }

  /**
   * @param {"follow" | "fit" | "stay"} framing
   * @param {boolean} [isNewMap]
   */
  #show(framing, isNewMap) {
    if (!this.#game) return;
    this.#draw();
    this.#mapView.show(pictureOf(this.#game, this.#thinking), framing, isNewMap);
  }

  #draw() {
    const game = this.#game;
    if (!game) return;
    const { session } = this;
    const { status } = game;
    const thinking = this.#thinking;
    const moves = this.#moves;
    const result = this.#result(game);

    const listRooms = () =>
      openRoomList(
        () => this.#game ?? game,
        thinking.suppositions,
        (id) => this.#choose(id),
        (id) => this.#consider(id),
      );
    const timer = settings.showsTimer.get() && game.info.hunt && !status.ending?.won ? this.#timer : undefined;
    const menuActions = { listRooms, applySettings: () => this.#applySettings() };
    moves.guards.hint.show(!status.ending && session.id);
    moves.guards.guess.show(thinking.suspect ?? thinking.latestLair);
    const prompt = status.ending
      ? endingOf(game, status.ending, result, { session, thinking, explore: this.#app.explore, undo: moves.undo })
      : promptFor(game, thinking, moves, this.#pencil.isInHand);
    const buttons = prompt.buttons ?? usualButtons(status, moves, this.#drawer, this.#pencil);
    draw(
      html`
        ${head(game, result, timer, thinking.reviewed?.move)}
        <div class="tools row">
          <span class="spare row">${streakButton(this.#streak, (date) => openDaily(session, date))}${toolButton("share", "Share", () => shareGame(game, session))}</span>
          <a class="narrow to-island" href="#/island">${icon("island")}Island</a>
          ${toolButton("menu", "Menu", () => openMenu(session, () => this.#game ?? game, this.#app, menuActions))}
        </div>
        <div class=${classMap({ stage: true, open: this.#drawer.isOpen })} data-repeats=${this.#pencil.isInHand ? "always" : nothing}>
          ${welcome(game, session, () => this.#draw()) ?? note(game, () => leaveTutorial(session, openWaitingHunt))}
          ${this.#mapView.element}
          <div class="map-tools">${this.#mapView.centreButton()}<span class="zoom">${this.#mapView.zoomButtons()}</span></div>
        </div>
        <div class=${classMap({ panel: true, open: this.#drawer.isOpen })}>
          <div class="notice-place"></div>
          ${prompt.card}
          ${status.ending ? nothing : html`<div class="choices">${this.#panel.choices(game, thinking)}</div>`}
          ${this.#log.element}
          ${status.ending ? nothing : this.#panel.typedMove(status)}
          <div class="buttons row" role="group" aria-label="Actions" tabindex="-1" data-focus>
            ${status.ending ? buttons : playButtons(status, moves, buttons, thinking.isAsking)}
          </div>
        </div>`,
      this.element,
    );
    this.#drawTimer();
  }
}

/**
 * Tells a screen reader what the log does not.
 * @param {StatusView} before
 * @param {StatusView} status
 */
function announceChange(before, { moves, room, hunt, ending }) {
  const cleared = hunt?.cleared.slice(before.hunt?.cleared.length) ?? [];
  const news = [
    moves < before.moves && `Back to move ${moves}, in room ${room}.`,
    cleared.length > 0 && !ending && `Cleared: ${cleared.join(", ")}. ${count(hunt?.lairs.length ?? 0, "lair")} left.`,
    hunt?.impasse !== before.hunt?.impasse && hunt?.impasse,
  ].filter(Boolean);
  announce(news.join(" "));
}
