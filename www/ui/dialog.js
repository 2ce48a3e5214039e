// Modal dialogs. The browser's own element traps the focus, and gives it back on closing.

import { html } from "lit-html";
import { Refused, Stopped } from "../engine/engine.js";
import { create, draw, iconButton, withCode } from "./dom.js";
import { messageOf } from "./notices.js";

const MOST_ERRORS_SHOWN = 5;

export class Dialog {
  element = create("dialog");
  #title;
  #body;
  /** @type {string[]} */
  #errors = [];

  /**
   * Opens at once.
   * @param {string} title
   * @param {(dialog: Dialog) => unknown} body
   */
  constructor(title, body) {
    this.#title = title;
    this.#body = body;
    this.element.ariaLabel = title;
    this.element.addEventListener("close", () => this.element.remove());
    this.element.addEventListener("mousedown", (event) => event.target === this.element && this.close());
    document.body.append(this.element);
    this.redraw();
    this.element.showModal();
  }

  redraw() {
    const template = html`
      <div class="dialog-head"><h2>${this.#title}</h2>${iconButton("close", "Close", () => this.close())}</div>
      <div class="dialog-errors" role="alert">${this.#errors.map((error) => html`<p>${withCode(error)}</p>`)}</div>
      <div class="dialog-body">${this.#body(this)}</div>`;
    draw(template, this.element);
  }

  close() {
    this.element.close();
  }

  /**
   * Closes, then runs `action`.
   * @param {() => unknown} action
   */
  leaveFor(action) {
    this.close();
    action();
  }

  /**
   * Closes once `task` has worked. If it fails, says why, and keeps what was typed.
   * @param {Promise<unknown>} task
   */
  closeAfter(task) {
    return this.redrawAfter(task.then(() => this.close()));
  }

  /**
   * The same, but stays open.
   * @param {Promise<unknown>} task
   */
  async redrawAfter(task) {
    try {
      await task;
      this.#errors = [];
    } catch (error) {
      if (error instanceof Stopped) return;
      const lines = error instanceof Refused ? error.message.split("\n") : [messageOf(error)];
      const unshown = lines.length - MOST_ERRORS_SHOWN;
      this.#errors = [...lines.slice(0, MOST_ERRORS_SHOWN), ...(unshown > 0 ? ["The editor lists the rest."] : [])];
    }
    this.redraw();
  }
}

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
