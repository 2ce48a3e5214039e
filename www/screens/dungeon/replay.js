// A finished hunt played over: the player's own run, or the soonest sure win had the dragon been elsewhere.

import { html, nothing } from "lit-html";
import { button, iconButton } from "../../ui/dom.js";
import { lairChip, lairInWords, sentence } from "./sentence.js";

/** @import { EarlierView, ReplayView } from "#core" */
/** @import { Prompt } from "./cards.js" */
/** @import { DungeonSession, Game } from "./game.js" */

/**
 * @typedef {object} Showing
 * @property {ReplayView} run
 * @property {EarlierView} chart as it was at the start
 * @property {string | undefined} lair the one that was chosen, unless this is the player's own run
 * @property {number} step
 */

const MS_A_STEP = 700;
/** A step that rules a lair out has a sentence worth reading. */
const MS_FOR_NEWS = 2_200;

export class Replay {
  /** @type {Showing | undefined} */
  showing;
  #timer = 0;
  /** A run that arrives after the replay was closed must not open it again. */
  #timesClosed = 0;
  #session;
  #onChange;

  /**
   * @param {DungeonSession} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
  }

  /**
   * Plays a run by itself as far as the place where par slipped, or else to its end. For someone who wants no motion,
   * it opens at that place and waits.
   * @param {string} [lair]
   */
  open(lair) {
    const timesClosed = this.#timesClosed;
    const isWanted = () => timesClosed === this.#timesClosed;
    return this.#session.inTurn(async () => {
      if (!isWanted()) return;
      const run = await this.#session.ask((game) => game.replay(lair));
      const chart = this.showing?.chart ?? (await this.#session.ask((game) => game.afterMoves(0)));
      if (!isWanted()) return;
      this.showing = { run, chart, lair, step: 0 };
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) this.#goTo(run.slip ?? 0);
      else this.#playFrom(0);
    });
  }

  /** Closes it without redrawing. */
  forget() {
    clearTimeout(this.#timer);
    this.#timesClosed++;
    this.showing = undefined;
  }

  close() {
    this.forget();
    this.#onChange();
  }

  /** @param {1 | -1} by */
  step(by) {
    if (this.showing) this.#goTo(this.showing.step + by);
  }

  /** @param {number} step */
  #goTo(step) {
    clearTimeout(this.#timer);
    if (!this.showing?.run.steps[step]) return;
    this.showing.step = step;
    this.#onChange();
  }

  /** @param {number} step */
  #playFrom(step) {
    this.#goTo(step);
    const run = this.showing?.run;
    if (!run?.steps[step] || step === run.slip) return;
    const wait = run.steps[step].cleared.length > 0 ? MS_FOR_NEWS : MS_A_STEP;
    this.#timer = window.setTimeout(() => this.#playFrom(step + 1), wait);
  }
}

/**
 * @param {Game} game
 * @param {Showing} showing
 * @param {Replay} replay
 * @returns {Prompt}
 */
export function replayPrompt(game, { run, lair: chosen, step }, replay) {
  /** @param {string} lair */
  const choice = (lair) =>
    html`<button type="button" aria-pressed=${lair === chosen} aria-label="If it had been in ${lairInWords(lair, game)}"
      @click=${() => replay.open(lair === chosen ? undefined : lair)}>${lairChip(lair, game)}</button>`;
  const branches = html`<div class="branches"><p aria-hidden="true">If it had been in</p><div class="lair-buttons">${run.lairs.map(choice)}</div></div>`;
  return {
    card: html`<div class="replay">
      <p class="say ${step === run.slip ? "slip" : ""}" role="status"><span>${sentence(run.steps[step].said, game)}</span></p>
      ${run.lairs.length > 0 ? branches : nothing}
    </div>`,
    buttons: html`${iconButton("back", "Step back", () => replay.step(-1), { repeats: true, isOff: step === 0 })}
      ${iconButton("on", "Step on", () => replay.step(1), { repeats: true, isOff: step === run.steps.length - 1 })}
      ${button("Done", () => replay.close(), { look: "primary" })}`,
  };
}
