// What a tap on the map does, as controls for a keyboard and a screen reader: the lairs, the exits and the typed move.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { keyed } from "lit-html/directives/keyed.js";
import { fieldValue, icon, submitting, withPlainDigits } from "../../ui/dom.js";
import { focusHome } from "../../ui/focus.js";
import { notifyOfError } from "../../ui/notices.js";
import { markName, marksOf } from "./game.js";
import { lairChip, lairInWords } from "./sentence.js";

/** @import { HuntView, StatusView } from "#core" */
/** @import { DungeonSession, Game } from "./game.js" */
/** @import { Thinking } from "./thinking.js" */

const MOST_EXIT_BUTTONS = 24;
const MOST_SWORDS_NAMED = 3;

export class Panel {
  #session;
  #redraw;
  /**
   * In a room with very many exits: those that start with what has been typed.
   * @type {string[] | undefined}
   */
  #matching;

  /**
   * @param {DungeonSession} session
   * @param {() => void} redraw
   */
  constructor(session, redraw) {
    this.#session = session;
    this.#redraw = redraw;
  }

  clearFilter() {
    this.#matching = undefined;
  }

  /**
   * @param {Game} game
   * @param {Thinking} thinking
   */
  controls(game, thinking) {
    const { hunt } = game.status;
    return html`${hunt && !hunt.areLairsHidden ? lairButtons(game, hunt, thinking) : nothing}${hunt ? whereSwordsLie(game.status, hunt) : nothing}${this.#exits(game)}`;
  }

  /**
   * After a move the focus rests on the group, so that a second Enter cannot take an unseen exit.
   * @param {Game} game
   */
  #exits(game) {
    const { exits, exitCount } = game.status;
    const markOf = marksOf(game);
    /** @param {string} id */
    const exit = (id) => {
      const mark = markOf(id);
      const isNew = !game.rooms.get(id)?.visited;
      const isLair = Boolean(game.status.hunt?.lairs.includes(id));
      const label = [
        `Go to room ${id}`,
        isNew ? "not yet entered" : "visited",
        mark && `marked ${markName(mark, Boolean(game.info.hunt))}`,
        isLair && "a lair",
      ]
        .filter(Boolean)
        .join(", ");
      return html`<button type="button" data-exit=${id} class=${classMap({ new: isNew, suspect: isLair || mark === "suspect", safe: mark === "safe" })} aria-label=${label}>
        ${id}${mark || isLair ? icon(mark === "safe" ? "check" : "dragon") : nothing}
      </button>`;
    };
    const shown = (this.#matching ?? exits).slice(0, MOST_EXIT_BUTTONS);
    return html`<div class="exits" role="group" aria-label="Exits" tabindex="-1" data-focus>
        <h2>Room ${game.status.room}</h2>
        ${keyed(game.status.room, shown.map(exit))}
        ${exitCount === 0 ? html`<p class="muted">There is no way out. Undo takes you back.</p>` : nothing}
      </div>
      ${exitCount > MOST_EXIT_BUTTONS ? html`<p class="muted more">${exitCount.toLocaleString("en")} exits: type a number to find any of them.</p>` : nothing}`;
  }

  /**
   * @param {StatusView} status
   * @param {() => unknown} hint asks first, which a typed `?` must do where it would show the lairs
   */
  typedMove(status, hint) {
    /** @param {string} line */
    const play = (line) =>
      line.trim() === "?" && status.hunt?.areLairsHidden ? hint() : this.#session.act((game) => game.play(line));
    /** @param {SubmitEvent} event */
    const send = (event) => {
      submitting((form) => play(withPlainDigits(form.get("move"))))(event);
      /** @type {HTMLFormElement} */ (event.target).reset();
    };
    /** @param {Event} event */
    const filter = (event) => {
      if (status.exitCount <= MOST_EXIT_BUTTONS) return;
      this.#session
        .ask((game) => game.exitsMatching(withPlainDigits(fieldValue(event)).trim()))
        .then((matching) => {
          this.#matching = matching;
          this.#redraw();
        }, notifyOfError);
    };
    return html`<form class="typed-move" @submit=${send}>
      <label for="move" class="unseen">Move</label>
      <input id="move" name="move" data-numeric autocomplete="off" autocapitalize="off" enterkeyhint="go" placeholder="Move: a room, 0 or ?" @input=${filter} @keydown=${leaveOnEscape}>
      <button>Go</button>
    </form>`;
  }
}

/** @param {KeyboardEvent} event */
function leaveOnEscape({ key }) {
  if (key === "Escape") focusHome();
}

/**
 * @param {Game} game
 * @param {HuntView} hunt
 * @param {Thinking} thinking
 */
function lairButtons(game, { lairs }, thinking) {
  /** @param {string} id */
  const test = (id) =>
    html`<button type="button" aria-pressed=${thinking.lairs.includes(id)} aria-label="Test ${lairInWords(id, game)}"
      @click=${() => thinking.toggleLair(id)}>${lairChip(id, game)}</button>`;
  return html`<div class="lair-buttons" role="group" aria-label="Lairs">${lairs.map(test)}</div>`;
}

/**
 * What the map shows to the eye.
 * @param {StatusView} status
 * @param {HuntView} hunt
 */
function whereSwordsLie({ held }, { swords, lairs }) {
  if (held?.isSword) return nothing;
  const places = swords
    .slice(0, MOST_SWORDS_NAMED)
    .map((room) => `room ${room}${lairs.includes(room) ? " (a lair)" : ""}`);
  return html`<p class="unseen swords">Swords: ${places.join(", ")}${swords.length > places.length ? ", and more" : ""}.</p>`;
}
