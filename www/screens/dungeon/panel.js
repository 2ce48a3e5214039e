// Where the player is and what they can do: the clue, the item, the exits and the typed move.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { keyed } from "lit-html/directives/keyed.js";
import { heatLabel } from "../../map-view/picture.js";
import { button, fieldValue, icon, submitting } from "../../ui/dom.js";
import { notifyOfError } from "../../ui/notices.js";
import { marksOf } from "./game.js";

/** @import { ClueView, ItemView, StatusView } from "#core" */
/** @import { DungeonSession, Game } from "./game.js" */

const SWAP_LABELS = { pickUp: "Pick up", drop: "Drop", swap: "Swap" };
const MOST_EXIT_BUTTONS = 24;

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

  /** @param {Game} game */
  template(game) {
    const { status } = game;
    return html`
      <div class="where wide"><span class="eyebrow">You are in</span> <h2>Room ${status.room}</h2></div>
      ${status.clue ? clue(status.clue) : nothing}
      ${this.#hands(status)}
      <div class="moves">${this.#exits(game)}${this.#typedMove(status)}</div>`;
  }

  /** @param {StatusView} status */
  #hands({ held, ground, swap }) {
    /**
     * @param {string} place
     * @param {ItemView | undefined} item
     */
    const slot = (place, item) => html`<div class=${classMap({ slot: true, empty: !item })}>
      ${icon(item?.isSword ? "sword" : "pack")}
      <p><span class="eyebrow">${place}</span> <b title=${item?.name ?? nothing}>${item?.name ?? "nothing"}</b></p>
    </div>`;
    const look = ground?.isSword && !held?.isSword ? "primary" : "";
    return html`<div class="card hands">
      ${held || !ground ? slot("Carrying", held) : nothing}
      ${ground ? slot("Lying here", ground) : nothing}
      ${button(SWAP_LABELS[swap ?? "pickUp"], () => this.#session.act((game) => game.play("0")), { look, isOff: !swap })}
    </div>`;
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
      const label = [`Go to room ${id}`, isNew ? "not yet entered" : "visited", mark && `marked ${mark}`]
        .filter(Boolean)
        .join(", ");
      return html`<button type="button" data-exit=${id} class=${classMap({ new: isNew, suspect: mark === "suspect", safe: mark === "safe" })} aria-label=${label}>
        ${id}${mark ? icon(mark === "safe" ? "check" : "dragon") : nothing}
      </button>`;
    };
    const shown = (this.#matching ?? exits).slice(0, MOST_EXIT_BUTTONS);
    return html`<div class="exits" role="group" aria-label="Exits" tabindex="-1" data-focus>
        ${keyed(game.status.room, shown.map(exit))}
        ${exitCount === 0 ? html`<p class="muted">There is no way out. Undo takes you back.</p>` : nothing}
      </div>
      ${exitCount > MOST_EXIT_BUTTONS ? html`<p class="muted more">${exitCount.toLocaleString("en")} exits: type a number to find any of them.</p>` : nothing}`;
  }

  /** @param {StatusView} status */
  #typedMove(status) {
    /** @param {SubmitEvent} event */
    const send = (event) => {
      submitting((form) => this.#session.act((game) => game.play(String(form.get("move")))))(event);
      /** @type {HTMLFormElement} */ (event.target).reset();
    };
    /** @param {Event} event */
    const filter = (event) => {
      if (status.exitCount <= MOST_EXIT_BUTTONS) return;
      this.#session
        .ask((game) => game.exitsMatching(fieldValue(event).trim()))
        .then((matching) => {
          this.#matching = matching;
          this.#redraw();
        }, notifyOfError);
    };
    return html`<form class="typed-move" @submit=${send}>
      <label for="move">Move</label>
      <input id="move" name="move" autocomplete="off" autocapitalize="off" enterkeyhint="go" placeholder="room, 0 or ?" @input=${filter} @keydown=${leaveOnEscape}>
      <button>Go</button>
    </form>`;
  }
}

/**
 * Single-key shortcuts are only letters while the field has the focus.
 * @param {KeyboardEvent} event
 */
function leaveOnEscape({ key }) {
  if (key === "Escape") /** @type {HTMLElement | null} */ (document.querySelector(".exits"))?.focus();
}

/** @param {ClueView} clue */
const clue = ({ heat, warmth, text, meaning }) => html`<div class="card clue-card heat-${heat}">
  <span class="gauge" aria-hidden="true">${icon("flame")}${heatLabel(heat)}</span>
  <div>
    <p class="felt">${warmth ? html`<b>${warmth}</b> ` : nothing}<span class="wide">${text}</span></p>
    <p class="meaning">${meaning}</p>
  </div>
</div>`;
