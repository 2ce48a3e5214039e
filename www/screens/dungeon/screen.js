// The dungeon screen: it turns taps and keys into inputs, and each update into a drawing.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { guard } from "lit-html/directives/guard.js";
import { dawn, regionTint, regionView } from "../../island-art/vignettes.js";
import { listenForRooms, roomOf } from "../../map-view/gestures.js";
import { MapView } from "../../map-view/map-view.js";
import { lairColour } from "../../map-view/room.js";
import { GameSession } from "../../session/game-session.js";
import {
  hasBeenAway,
  leaveTutorial,
  offerToday,
  openAddressed,
  openWaitingHunt,
  resume,
} from "../../session/starts.js";
import { resultFor } from "../../store/results.js";
import { settings } from "../../store/settings.js";
import { stintChanges } from "../../store/stints.js";
import { count, create, draw } from "../../ui/dom.js";
import { replaceAddress } from "../../ui/history.js";
import { Log } from "../../ui/log.js";
import { announce, clearOverdueNotices, notify, notifyOfError } from "../../ui/notices.js";
import { playButtons, usualButtons } from "./buttons.js";
import { promptFor } from "./cards.js";
import { endingOf } from "./ending.js";
import { isGoldAtStake, needsNumbers, summaryOf, updated } from "./game.js";
import { head } from "./head.js";
import { openMenu } from "./menu.js";
import { movesOf } from "./moves.js";
import { note } from "./note.js";
import { Panel } from "./panel.js";
import { Pencil } from "./pencil.js";
import { pictureOf } from "./picture.js";
import { Replay, replayPrompt } from "./replay.js";
import { openRoomList } from "./room-list.js";
import { markRoom, tapRoom } from "./room-taps.js";
import { StintKeeper } from "./stint-keeper.js";
import { Thinking } from "./thinking.js";
import { clockTime, ViewingKeeper } from "./viewing.js";
import { welcome } from "./welcome.js";

/** @import { EntryView, ResultView, StatusView } from "#core" */
/** @import { DungeonUpdate } from "../../engine/game-jobs.js" */
/** @import { Row } from "../../store/database.js" */
/** @import { App } from "../app.js" */
/** @import { DungeonSession, Game } from "./game.js" */

const PIXELS_OF_HEAD_AND_PANEL = 190;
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
    onUpdate: (update, row) => this.#take(update, row),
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
  /**
   * The map is turned to suit the screen, and not the room that a note or an ending leaves it just now.
   * @type {MapView}
   */
  #mapView = new MapView("The cave. The menu lists its rooms as text.", ({ width }) => {
    const { clientWidth, clientHeight } = this.element;
    const isStacked = this.#mapView.element.clientWidth === clientWidth;
    return { width, height: Math.max(clientHeight / 2, clientHeight - (isStacked ? PIXELS_OF_HEAD_AND_PANEL : 0)) };
  });
  #log = new Log("Game log", logEntry);
  #panel = new Panel(this.session, () => this.#draw());
  #thinking = new Thinking(this.session, () => this.#showThinking());
  #replay = new Replay(this.session, () => this.#showThinking());
  #moves = movesOf(
    this.session,
    () => this.#game,
    this.#thinking,
    () => this.#draw(),
  );
  #drawer = {
    isOpen: false,
    toggle: () => {
      this.#drawer.isOpen = !this.#drawer.isOpen;
      this.#draw();
    },
  };
  #pencil = new Pencil(() => this.#thinking.stop());
  /** A typed digit brings the numbers back for the rest of that game. */
  #hasTyped = false;
  /** Under fog the shortest win is drawn only when it is asked for, as the player could not have known it. */
  #showsShortest = false;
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

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    setInterval(() => this.#watchClock(), MS_A_CLOCK_TICK);
    setInterval(() => this.#drawTimer(), MS_A_TIMER_TICK);
    document.addEventListener("visibilitychange", () => this.#watchClock());
    addEventListener("pagehide", () => this.hide());
    stintChanges.addEventListener("change", () => this.#draw());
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
    this.#replay.forget();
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
      escape: () => (this.#replay.showing ? this.#replay.close() : this.#thinking.stop()),
      ...(this.#replay.showing && { arrowleft: () => this.#replay.step(-1), arrowright: () => this.#replay.step(1) }),
    };
    if (/^\d$/.test(key)) return () => this.#startTyping(key);
    return actions[key] ?? this.#mapView.actionFor(key, event);
  }

  /** @param {string} digit */
  #startTyping(digit) {
    this.#hasTyped = true;
    this.#drawer.isOpen = !this.#game?.status.ending;
    this.#show("stay");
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
    this.#show("stay");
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

  /**
   * @param {DungeonUpdate} update
   * @param {Row} [row]
   */
  #take(update, row) {
    const { opening } = update;
    const earlier = opening ? undefined : this.#game;
    const before = earlier?.status;
    this.#game = updated(this.#game, update, row);
    const game = this.#game;
    const { status } = game;
    clearOverdueNotices();
    if (status.room !== before?.room) this.#moves.guards.swap.end();
    this.#pencil.follow(game);
    this.#hasTyped &&= Boolean(update.action);
    this.#showsShortest = false;
    this.#log.update(update.view.log, update.view.logLength, !before);
    this.#panel.clearFilter();
    this.#thinking.question = undefined;
    this.#replay.forget();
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
    if (before) announceChange(before, status);
    else announce("");
    if (opening) this.#warnings = opening.warnings.listed.length + opening.warnings.unlisted;

    const seesAll = Boolean(status.ending) || (status.isRevealed && !before?.isRevealed);
    const hasMoved = status.room !== before?.room || status.isRevealed !== before.isRevealed || status.hint;
    this.#show(seesAll ? "fit" : hasMoved ? "follow" : "stay", !before);
  }

  #showThinking() {
    if (this.#game?.status.ending && !this.#replay.showing) this.#show("fit");
    else this.#show(this.#thinking.question?.kind === "test" ? "stay" : "follow");
  }

  /** @param {Game} game */
  #showsNumbers(game) {
    return needsNumbers(game) || this.#hasTyped || settings.showsNumbers.get();
  }

  /**
   * @param {"follow" | "fit" | "stay"} framing
   * @param {boolean} [isNewMap]
   */
  #show(framing, isNewMap) {
    const game = this.#game;
    if (!game) return;
    this.#draw();
    const { question } = this.#thinking;
    const { showing } = this.#replay;
    const state = { question, showing, showsNumbers: this.#showsNumbers(game), showsShortest: this.#showsShortest };
    this.#mapView.show(pictureOf(game, state), framing, isNewMap);
  }

  /**
   * The card, and all the buttons under it.
   * @param {Game} game
   * @param {ResultView} result
   */
  #prompt(game, result) {
    const { session } = this;
    const { status } = game;
    const [thinking, moves, replay] = [this.#thinking, this.#moves, this.#replay];
    moves.guards.hint.show(!status.ending && `${session.id} ${status.hint?.step}`);
    moves.guards.confirm.show(thinking.question);
    if (replay.showing) return replayPrompt(game, replay.showing, replay);
    if (status.ending) {
      return endingOf(game, status.ending, result, {
        session,
        undo: moves.undo,
        replay: () => replay.open(),
        explore: this.#app.explore,
        showShortest: () => this.#showShortest(status.ending),
        showsShortest: this.#showsShortest,
        drawer: this.#drawer,
      });
    }
    const { card, buttons } = promptFor(game, thinking, moves, {
      isPencilInHand: this.#pencil.isInHand,
      isGoldAtStake: isGoldAtStake(game, result),
    });
    const middle =
      buttons ?? usualButtons(game, moves, this.#showsNumbers(game) ? this.#drawer : undefined, this.#pencil);
    return { card, buttons: playButtons(status, moves, middle, Boolean(thinking.question)) };
  }

  /** @param {StatusView["ending"]} ending */
  async #showShortest(ending) {
    if (ending?.isFogged) await this.session.act((game) => game.showMap());
    this.#showsShortest = Boolean(this.#game?.status.ending);
    this.#show("fit");
  }

  #listRooms() {
    const { question } = this.#thinking;
    openRoomList(
      () => /** @type {Game} */ (this.#game),
      question?.kind === "test" ? question : undefined,
      (id) => this.#choose(id),
      (id) => this.#consider(id),
    );
  }

  #draw() {
    const game = this.#game;
    if (!game) return;
    const { session } = this;
    const { status, info } = game;
    const { showing } = this.#replay;
    const result = this.#result(game);
    const { card, buttons } = this.#prompt(game, result);
    const showsNumbers = this.#showsNumbers(game);
    const isOpen = this.#drawer.isOpen && showsNumbers;
    const timer = settings.showsTimer.get() && info.hunt && !status.ending?.won ? this.#timer : undefined;
    const menuActions = { listRooms: () => this.#listRooms() };
    const region = info.from.regionIndex;
    const isDawn = Boolean(info.from.finale && status.ending?.won);
    const looks = [
      showsNumbers ? "numbered" : "",
      region === undefined ? "" : regionTint(region),
      lairColour(game.letters?.get(showing?.lair ?? "")),
    ];
    this.element.className = ["screen dungeon", ...looks].join(" ");
    this.#log.element.className = `log ${showsNumbers ? "wide" : "unseen"}`;
    this.#log.element.tabIndex = showsNumbers ? 0 : -1;
    draw(
      html`
        ${head(game, result, timer, showing?.step ?? status.moves, () => openMenu(session, () => this.#game ?? game, this.#app, menuActions))}
        <div class=${classMap({ stage: true, open: isOpen })} data-repeats=${this.#pencil.isInHand ? "always" : nothing}>
          ${welcome(game, session, () => this.#draw()) ?? note(game, () => leaveTutorial(session, openWaitingHunt), this.#showsShortest)}
          ${this.#mapView.element}
          <div class="map-tools">${this.#mapView.centreButton()}<span class="zoom">${this.#mapView.zoomButtons()}</span></div>
        </div>
        <div class=${classMap({ panel: true, open: isOpen })}>
          <div class="notice-place"></div>
          ${showsNumbers ? nothing : html`<div class="vista">${guard([region, isDawn], () => (isDawn ? dawn("") : regionView(region ?? 0)))}</div>`}
          ${card}
          ${status.ending ? nothing : html`<div class="controls">${this.#panel.controls(game, this.#thinking)}</div>`}
          ${this.#log.element}
          ${status.ending || !showsNumbers ? nothing : this.#panel.typedMove(status, this.#moves.hint)}
          <div class="buttons row" role="group" aria-label="Actions" tabindex="-1" data-focus>${buttons}</div>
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
  const news = [
    moves < before.moves && `Back to move ${moves}, in room ${room}.`,
    !ending && moves > before.moves && hunt?.news && `${hunt.news.text}. ${hunt.meaning?.text}.`,
    hunt?.impasse?.text !== before.hunt?.impasse?.text && hunt?.impasse?.text,
  ].filter(Boolean);
  announce(news.join(" "));
}
