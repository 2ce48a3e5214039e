// The race screen: the hill, the shelves and the tray, and the bots' turns.

import { html, nothing } from "lit-html";
import { GameSession } from "../../session/game-session.js";
import { settings } from "../../store/settings.js";
import { Dialog } from "../../ui/dialog.js";
import { create, draw } from "../../ui/dom.js";
import { replaceAddress } from "../../ui/history.js";
import { Log } from "../../ui/log.js";
import { islandLink, menuButton, openMenu } from "../../ui/menu.js";
import { announce, notify, notifyOfError } from "../../ui/notices.js";
import { openShareDialog } from "../../ui/share.js";
import { Controls } from "./controls.js";
import { picture } from "./figures.js";
import { hill } from "./hill.js";
import { RaceKeys } from "./keys.js";
import { logEntry, openLog } from "./log.js";
import { animateTurn } from "./motion.js";
import { msBeforeBot } from "./pace.js";
import { AGAINST_BOTS, openSetupDialog } from "./setup.js";
import { shelves } from "./shelves.js";
import { tray } from "./tray.js";

/** @import { RaceView, TurnView } from "#core" */
/** @import { RaceUpdate } from "../../engine/game-jobs.js" */
/** @import { App } from "../app.js" */
/** @import { RaceSession } from "./words.js" */

export class RaceScreen {
  element = create("div", "screen race");
  /** @type {RaceSession} */
  session = new GameSession("race", { onUpdate: (update) => this.#take(update), summarise: () => this.#summary() });
  #app;
  #log = new Log("Turn log", (/** @type {TurnView} */ turn) => logEntry(this.#view, turn));
  #botTimer = 0;

  #controls = new Controls(this.session, () => this.#draw());
  #keys = new RaceKeys(this.#controls);

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  get #view() {
    return /** @type {RaceView} */ (this.#controls.view);
  }

  /** @param {URLSearchParams} query */
  async show(query) {
    if (["riders", "rolls", "seed"].some((name) => query.has(name))) {
      // A reload must carry on with this race, and not start it over.
      replaceAddress("riders");
      const setup = {
        seats: Number(query.get("riders") ?? 2),
        rolls: query.get("rolls") ?? "",
        seed: query.get("seed") ?? "",
      };
      // A quick first click must not land on the race that is being replaced.
      this.element.inert = true;
      await this.session.open(setup).catch(notifyOfError);
      this.element.inert = false;
    }
    await this.session.resume(() => this.session.open({ seats: AGAINST_BOTS })).catch(notifyOfError);
    // A setting may have changed on another screen.
    this.#draw();
    this.#scrollToPlay(false);
    this.#scheduleBot();
  }

  /**
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  actionFor(key, event) {
    return this.#keys.actionFor(key, event);
  }

  /** @param {RaceUpdate} update */
  #take({ view, recorded }) {
    const before = recorded.setup ? undefined : this.#controls.view;
    this.#controls.take(view);
    this.#log.update(view.log, view.logLength, !before);
    this.#draw();
    this.#keys.restartPause();
    this.#scheduleBot();
    if (before && view.scriptRanOut) {
      notify({ text: "The scripted rolls have run out, so the dice roll on by themselves." });
    }
    if (before && this.#controls.awaits("person") && view.riders.length > 1) {
      announce(view.discards.length > 0 ? `${view.question}` : `${view.matchPoint ?? ""} ${view.whoseTurn}`);
    }
    this.#scrollToPlay(Boolean(before));
    animateTurn(this.element, before && view.log[0]);
  }

  /**
   * Under large text the screen scrolls. A bot's turn leaves it where the reader has put it.
   * @param {boolean} isUnderWay false on arriving, when the top of the screen comes before the roll
   */
  #scrollToPlay(isUnderWay) {
    const { view } = this.#controls;
    const isPersonsTurn = this.#controls.awaits("person");
    const isAsking = view?.ending || (isPersonsTurn && view?.discards.length !== 0);
    const shown = isAsking ? ".call" : isPersonsTurn && isUnderWay && ".turn";
    if (shown) this.element.querySelector(shown)?.scrollIntoView({ block: "nearest" });
  }

  /** Bots wait while the race is covered by a dialog or off the screen. */
  #scheduleBot() {
    clearTimeout(this.#botTimer);
    if (!this.#controls.awaits("bot") || !this.element.isConnected) return;
    this.#botTimer = window.setTimeout(() => {
      if (Dialog.current || document.hidden || !this.element.isConnected) this.#scheduleBot();
      else this.#controls.playBot();
    }, msBeforeBot(this.#view));
  }

  #summary() {
    const { riders, round, ending, turns } = this.#view;
    const names = riders.map(({ nickname }) => nickname);
    const detail = ending ? `${names[ending.winner]} won` : `Round ${round}`;
    return { label: names.join(", "), detail, isSpare: Boolean(ending) || turns === 0, isOver: Boolean(ending) };
  }

  #share = () => {
    const { session } = this;
    const links = [{ label: "This race, as it stands", packed: session.ask((race) => race.link(true)) }];
    return openShareDialog(links, { label: "Download save file", download: () => session.downloadSave() });
  };

  #changeRiders = () => openSetupDialog(this.session, this.#view.riders);

  #openMenu = () =>
    openMenu(this.#app, [
      { label: "Change riders", run: this.#changeRiders },
      { label: "Share this game", run: this.#share },
    ]);

  #openLog = () => this.session.ask((race) => race.view()).then(openLog, notifyOfError);

  #toggleOdds = () => {
    settings.showsDiscardOdds.set(!settings.showsDiscardOdds.get());
    this.#draw();
  };

  #draw() {
    const view = this.#controls.view;
    if (!view) return;
    const latest = view.log.at(-1);
    const odds = html`<button type="button" class="odds" aria-pressed=${settings.showsDiscardOdds.get()} @click=${this.#toggleOdds}>Odds</button>`;
    const log = html`<div class="turn-log">
      ${this.#log.element}
      ${latest ? html`<button type="button" aria-label="Open the turn log" @click=${this.#openLog}><u>Log</u></button>` : html`<p class="muted">The shed is open. Mind the guard, who takes a piece from anyone caught.</p>`}
    </div>`;
    draw(
      html`
        <div class="sky">
          <div class="race-head">${islandLink}<h1>Rider race</h1>${view.ending ? nothing : odds}${menuButton(this.#openMenu)}</div>
          ${hill(view, latest)}
        </div>
        ${shelves(view, latest)}
        ${tray(view, this.#controls, log, this.#changeRiders)}
        <div class="flier">${picture(latest?.gained ?? latest?.lost)}</div>`,
      this.element,
    );
  }
}
