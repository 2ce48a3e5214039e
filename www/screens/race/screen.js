// The race screen: the yard, the shelves, the turn bar, the log, and the bots' pace.

import { html, nothing } from "lit-html";
import { GameSession } from "../../session/game-session.js";
import { settings } from "../../store/settings.js";
import { Dialog } from "../../ui/dialog.js";
import { button, create, draw, icon, stageHead, toggle } from "../../ui/dom.js";
import { copyButton } from "../../ui/files.js";
import { replaceAddress } from "../../ui/history.js";
import { Log } from "../../ui/log.js";
import { notify, notifyOfError } from "../../ui/notices.js";
import { openShareDialog, openTranscriptDialog } from "../../ui/share.js";
import { Controls } from "./controls.js";
import { die, isCaught } from "./die.js";
import { ending } from "./ending.js";
import { face } from "./face.js";
import { grid } from "./grid.js";
import { RaceKeys } from "./keys.js";
import { animateTurn } from "./motion.js";
import { grammar, shownNames } from "./names.js";
import { openSetupDialog } from "./setup.js";
import { turnBar } from "./turn.js";
import { yard } from "./yard.js";

/** @import { RaceView, TurnView } from "#core" */
/** @import { RaceUpdate } from "../../engine/game-jobs.js" */
/** @import { App } from "../app.js" */
/** @import { RaceSession } from "./words.js" */

const MS_PER_BOT_TURN = 800;
const FIRST_RACE = { seats: [{}, { isBot: true }, { isBot: true }, { isBot: true }] };

/**
 * A tool button that keeps its label on a phone, under its icon.
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onPress
 */
const labelledTool = (name, label, onPress) => button(html`${icon(name)}${label}`, onPress);

export class RaceScreen {
  element = create("div", "screen race");
  /** @type {RaceSession} */
  session = new GameSession("race", { onUpdate: (update) => this.#take(update), summarise: () => this.#summary() });
  #app;
  #log = new Log("Turn log", (/** @type {TurnView} */ turn) => this.#logEntry(turn));
  #botTimer = 0;

  #controls = new Controls(this.session, () => this.#draw());
  #keys = new RaceKeys(this.#controls);

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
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
    await this.session.resume(() => this.session.open(FIRST_RACE)).catch(notifyOfError);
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
    // A restored race of bots alone starts paused, in case it had been paused when it was left.
    if (!before) this.#controls.isPaused = view.turns > 0 && view.riders.every((rider) => rider.isBot);
    this.#log.update(view.log, view.logLength, !before);
    this.#draw();
    this.#keys.restartPause();
    this.#scheduleBot();
    if (before && view.scriptRanOut) {
      notify({ text: "The scripted rolls have run out, so the dice roll on by themselves." });
    }
    this.#scrollShelves();
    animateTurn(this.element, before && view.log.length === 1 ? view.log[0] : undefined);
  }

  /** Shows the ending, or whoever is to play. Only the shelves scroll, as the page would take the buttons with it. */
  #scrollShelves() {
    const field = this.element.querySelector(".field-of-play");
    const shown = field?.querySelector(".finish, tr.current")?.getBoundingClientRect();
    if (!field || !shown) return;
    const { top, bottom } = field.getBoundingClientRect();
    field.scrollTop += Math.min(shown.top - top, Math.max(0, shown.bottom - bottom));
  }

  /** Bots wait while the race is paused, covered by a dialog or off the screen. */
  #scheduleBot() {
    clearTimeout(this.#botTimer);
    if (!this.#controls.awaits("bot") || !this.element.isConnected) return;
    this.#botTimer = window.setTimeout(() => {
      if (this.#controls.isPaused || Dialog.current || document.hidden || !this.element.isConnected)
        this.#scheduleBot();
      else
        this.session.act(
          (race) => race.playBest(),
          () => this.#controls.awaits("bot"),
        );
    }, MS_PER_BOT_TURN);
  }

  #summary() {
    const { riders, round, ending, turns } = /** @type {RaceView} */ (this.#controls.view);
    const names = shownNames(riders);
    const detail = ending ? `Won by ${grammar(names[ending.winner]).whom}` : `Round ${round}`;
    return { label: names.join(", "), detail, isSpare: Boolean(ending) || turns === 0, isOver: Boolean(ending) };
  }

  /** @param {TurnView} turn */
  #logEntry(turn) {
    const { rider, roll, lines } = turn;
    const view = /** @type {RaceView} */ (this.#controls.view);
    const { name, colour } = view.riders[rider];
    const shown = shownNames(view.riders)[rider];
    // The game's own lines name the rider only when something is found, and never by a nickname.
    const isNamed = lines[0].startsWith(`${name},`);
    const nickname = shown === name ? "" : shown;
    const speaker = isNamed ? nickname : nickname ? `${nickname} (${name})` : name;
    return html`<div class="entry rolled">
      ${face(rider, colour, isCaught(view, turn))}
      <div>${speaker ? html`<p class="typed">${speaker}</p>` : nothing}${lines.map((line) => html`<p>${line}</p>`)}</div>
      ${roll === undefined ? nothing : die(view, turn)}
    </div>`;
  }

  #share() {
    const { session } = this;
    const links = [{ label: "This race, as it stands", packed: session.ask((race) => race.link(true)) }];
    return openShareDialog(links, { label: "Download save file", download: () => session.downloadSave() });
  }

  /** @param {RaceView} view */
  #openMenu(view) {
    const transcript = async () => {
      const [text, rolls] = await Promise.all([
        this.session.ask((race) => race.transcript()),
        this.session.ask((race) => race.rolls()),
      ]);
      openTranscriptDialog("race.transcript.txt", text, copyButton("Copy the rolls", rolls));
    };
    return new Dialog("Menu", (dialog) => {
      /** @param {boolean} isOn */
      const showArray = (isOn) => {
        settings.showsArray.set(isOn);
        this.#draw();
        dialog.redraw();
      };
      return html`<div class="stack menu">
        ${toggle("Show the grid as riders[6][6]", settings.showsArray.get(), showArray)}
        ${button("Transcript", () => dialog.leaveFor(() => transcript().catch(notifyOfError)))}
        <p class="muted">Seed ${view.seed}. Chances are exact, given that everyone discards so as to finish soonest.</p>
      </div>`;
    });
  }

  #draw() {
    const view = this.#controls.view;
    if (!view) return;
    const latest = view.log.at(-1);
    const caught = latest && isCaught(view, latest) ? latest.rider : undefined;
    const actions = [
      labelledTool("share", "Share", () => this.#share()),
      labelledTool("plus", "New race", () =>
        openSetupDialog(this.session, view.riders, this.#app).catch(notifyOfError),
      ),
      labelledTool("menu", "Menu", () => this.#openMenu(view)),
    ];
    draw(
      html`
        ${stageHead("The equipment shed", "Be first to hold six pieces", actions)}
        ${yard(view, caught)}
        <section class="field-of-play" tabindex="0" aria-label="Standings">
          ${view.ending ? ending(view, view.ending) : nothing}
          ${grid(view, view.ending ? undefined : latest, caught, settings.showsArray.get())}
        </section>
        ${turnBar(view, this.#controls)}
        <div class="panel"><h2 class="eyebrow">Turn log</h2>${this.#log.element}
          ${view.logLength === 0 ? html`<p class="muted">The shed is unlocked. Mind the guard.</p>` : nothing}
        </div>
        <div class="piece held flier colour-${view.riders[latest?.rider ?? 0].colour}">${icon(`piece-${latest?.gained ?? 0}`)}</div>`,
      this.element,
    );
  }
}
