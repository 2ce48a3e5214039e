// A game's log. Only its tail is in the page, so it stays quick however long the game.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { create } from "./dom.js";
import { render } from "./render.js";

const MOST_SHOWN = 200;

/** @template Entry */
export class Log {
  element = create("div", "log");
  /** @type {{ index: number, entry: Entry }[]} */
  #shown = [];
  #template;

  /**
   * @param {string} label
   * @param {(entry: Entry) => unknown} template
   */
  constructor(label, template) {
    this.#template = template;
    Object.assign(this.element, { ariaLabel: label, tabIndex: 0 });
    this.element.setAttribute("role", "log");
  }

  /**
   * @param {Entry[]} latest the last entries of a log of `length`
   * @param {number} length
   * @param {boolean} isNewGame
   */
  update(latest, length, isNewGame) {
    const first = length - latest.length;
    const old = new Map(isNewGame ? [] : this.#shown.map((line) => [line.index, line]));
    // An entry that is already shown keeps its node, so a screen reader does not hear it again.
    const added = latest.map((entry, nth) => old.get(first + nth) ?? { index: first + nth, entry });
    this.#shown = [...[...old.values()].filter((line) => line.index < first), ...added].slice(-MOST_SHOWN);
    const entries = repeat(
      this.#shown,
      (line) => line,
      (line) => guard([line], () => this.#template(line.entry)),
    );
    const note = length > MOST_SHOWN ? html`<p class="muted">Earlier turns are in the transcript.</p>` : "";
    // The log is a reversed column of one child, which keeps it scrolled to the end with no script.
    render(html`<div>${note}${entries}</div>`, this.element);
  }
}
