// The editor's Undo and Redo, for typing and drawing alike. A step keeps only the part of the text that it changed. A map
// that is too large for the text box is a Blob, and a step to or from one keeps both maps whole.

import { difference } from "./difference.js";

/** @typedef {ReturnType<typeof difference>} Difference */
/** @typedef {(Difference & { isTyped: boolean }) | { before: string | Blob, after: string | Blob }} Step */

/** @type {(text: string, step: Difference) => string} */
const withStep = (text, { start, removed, added }) => text.slice(0, start) + added + text.slice(start + removed.length);

/** @type {(text: string, step: Difference) => string} */
const withoutStep = (text, { start, removed, added }) => withStep(text, { start, removed: added, added: removed });

export class UndoHistory {
  /** @type {Step[]} */
  #done = [];
  /** @type {Step[]} */
  #undone = [];
  map;

  /** @param {string | Blob} map */
  constructor(map) {
    this.map = map;
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /**
   * @param {string | Blob} map
   * @param {boolean} isTyped
   */
  add(map, isTyped) {
    if (map === this.map) return;
    if (typeof map === "string" && typeof this.map === "string") this.#addDifference(this.map, map, isTyped);
    else this.#done.push({ before: this.map, after: map });
    this.#undone = [];
    this.map = map;
  }

  /**
   * Keys that are typed in a row, up to the end of a line, make one step.
   * @param {string} before
   * @param {string} after
   * @param {boolean} isTyped
   */
  #addDifference(before, after, isTyped) {
    const last = this.#done.at(-1);
    const typed = isTyped && !this.canRedo && last && "isTyped" in last && last.isTyped && last;
    const joined = typed && difference(withoutStep(before, typed), after);
    const carriesOn = joined && !/[\r\n]/.test(typed.removed + typed.added + joined.removed);
    if (carriesOn) this.#done.pop();
    const step = carriesOn ? joined : difference(before, after);
    if (step.removed || step.added) this.#done.push({ ...step, isTyped });
  }

  undo() {
    const step = this.#done.pop();
    if (!step) return;
    this.#undone.push(step);
    this.map = "before" in step ? step.before : withoutStep(String(this.map), step);
  }

  redo() {
    const step = this.#undone.pop();
    if (!step) return;
    this.#done.push(step);
    this.map = "after" in step ? step.after : withStep(String(this.map), step);
  }
}
