// The map's text: its box, its Undo, and the draft that it is stored as. A text too large for the box is held as a Blob.

import { rowsOf, withSetup } from "../../store/rows.js";
import { notify, notifyOfError } from "../../ui/notices.js";
import { Drafts } from "./drafts.js";
import { LONGEST_TEXT, TextBox } from "./text-box.js";
import { UndoHistory } from "./undo-history.js";

/** @import { Imported, WholeRow } from "../../store/database.js" */

/**
 * How the text came to change. It is "opened" when it is another draft altogether, "edited" when a gesture or a button
 * has changed it, and "mended" when the verdict has.
 * @typedef {"opened" | "typed" | "pasted" | "edited" | "mended" | "undone"} Cause
 */

/** @param {string | Blob} map */
const held = (map) => (typeof map === "string" && map.length > LONGEST_TEXT ? new Blob([map]) : map);

export class Source {
  box;
  history = new UndoHistory("");
  hasText = false;
  /**
   * How the map was read from a graph, until it is next edited.
   * @type {Imported | undefined}
   */
  imported;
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

  get map() {
    return this.history.map;
  }

  get large() {
    return this.map instanceof Blob ? this.map : undefined;
  }

  /** What the box holds, which is nothing while the map is large. */
  get text() {
    return typeof this.map === "string" ? this.map : "";
  }

  /** @param {WholeRow} draft */
  reopen({ row, setup }) {
    this.#drafts.carryOn(row);
    this.#open(setup ? new Blob([setup]) : row.text, row.imported);
  }

  /**
   * Starts a new draft. The old one stays stored.
   * @param {string | Blob} map
   */
  start(map) {
    const own = held(map);
    const kept = this.#drafts.start(own);
    this.#open(own);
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
   * Changes the map, as one step of Undo.
   * @param {string | Blob} map
   * @param {{ cause?: Cause, isTyped?: boolean, imported?: Imported }} [options] a typed step may join the one before
   */
  edit(map, { cause = "edited", isTyped = false, imported } = {}) {
    this.history.add(held(map), isTyped);
    this.#show(cause, imported);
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

  /**
   * @param {string | Blob} map
   * @param {Imported} [imported]
   */
  #open(map, imported) {
    this.hasText = true;
    this.imported = imported;
    this.history = new UndoHistory(map);
    this.box.open(this.text);
    this.#onChange("opened");
  }

  /**
   * @param {Cause} cause
   * @param {Imported} [imported]
   */
  #show(cause, imported) {
    this.imported = imported;
    this.box.rewrite(this.text);
    this.#drafts.edit(this.map, imported);
    this.#onChange(cause);
  }

  /** @param {boolean} isPaste */
  #takeInput(isPaste) {
    this.imported = undefined;
    this.history.add(this.box.text, !isPaste);
    const kept = this.#drafts.type(this.text);
    this.#onChange(isPaste ? "pasted" : "typed");
    if (kept) this.#sayKept(kept);
  }

  /** @param {string} id */
  #sayKept(id) {
    const goBack = async () => {
      const row = (await rowsOf("draft")).find((row) => row.id === id);
      if (row) this.reopen(await withSetup(row));
    };
    notify({
      text: "Your earlier draft is kept under Your games.",
      action: { label: "Go back to it", run: () => goBack().catch(notifyOfError) },
    });
  }
}
