// The map's text: its box, its Undo, and the draft that it is stored as.

import { rowsOf } from "../../store/rows.js";
import { notify } from "../../ui/notices.js";
import { Drafts } from "./drafts.js";
import { TextBox } from "./text-box.js";
import { UndoHistory } from "./undo-history.js";

/** @import { Row } from "../../store/database.js" */

/**
 * How the text came to change. It is "opened" when it is another draft altogether, and "edited" when a button or a
 * gesture has changed it.
 * @typedef {"opened" | "typed" | "pasted" | "edited" | "undone"} Cause
 */

export class Source {
  box;
  history = new UndoHistory("");
  hasText = false;
  #drafts = new Drafts();
  #onChange;

  /**
   * @param {(cause: Cause) => void} onChange
   * @param {(pasted: string, whole: string) => boolean} takesPaste see `TextBox`
   */
  constructor(onChange, takesPaste) {
    this.#onChange = onChange;
    this.box = new TextBox({
      onInput: (isPaste) => this.#takeInput(isPaste),
      undo: this.undo,
      redo: this.redo,
      takesPaste,
    });
  }

  get text() {
    return this.history.text;
  }

  /** @param {Row} row */
  reopen(row) {
    this.#drafts.carryOn(row);
    this.#open(row.text);
  }

  /**
   * Starts a new draft. The old one stays stored.
   * @param {string} text
   */
  start(text) {
    const kept = this.#drafts.start(text);
    this.#open(text);
    if (kept) this.#sayKept(kept);
  }

  /**
   * Shows a text that becomes a draft only once it is edited.
   * @param {string} sample
   */
  offer(sample) {
    this.#open(sample);
  }

  /**
   * Changes the text, as one step of Undo.
   * @param {string} text
   * @param {boolean} [isTyped] whether it may join the step before
   */
  edit(text, isTyped = false) {
    this.history.add(text, isTyped);
    this.#show("edited");
  }

  undo = () => {
    if (!this.history.canUndo) return;
    this.history.undo();
    this.#show("undone");
  };

  redo = () => {
    if (!this.history.canRedo) return;
    this.history.redo();
    this.#show("undone");
  };

  /** @param {string} text */
  #open(text) {
    this.hasText = true;
    this.history = new UndoHistory(text);
    this.box.open(text);
    this.#onChange("opened");
  }

  /** @param {Cause} cause */
  #show(cause) {
    this.box.rewrite(this.text);
    this.#drafts.edit(this.text, false);
    this.#onChange(cause);
  }

  /** @param {boolean} isPaste */
  #takeInput(isPaste) {
    this.history.add(this.box.text, !isPaste);
    const kept = this.#drafts.edit(this.text, true);
    this.#onChange(isPaste ? "pasted" : "typed");
    if (kept) this.#sayKept(kept);
  }

  /** @param {string} id */
  #sayKept(id) {
    const goBack = async () => {
      const row = (await rowsOf("draft")).find((row) => row.id === id);
      if (row) this.reopen(row);
    };
    notify({
      text: "Your earlier draft is kept under Your games.",
      action: { label: "Go back to it", run: goBack },
    });
  }
}
