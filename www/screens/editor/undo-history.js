// The editor's Undo and Redo, for typing and drawing alike. A step keeps only the part of the text that it changed.

import { difference } from "./difference.js";

/** @typedef {ReturnType<typeof difference> & { isTyped?: boolean }} Step */

/** @type {(text: string, step: Step) => string} */
const withStep = (text, { start, removed, added }) => text.slice(0, start) + added + text.slice(start + removed.length);

/** @type {(text: string, step: Step) => string} */
const withoutStep = (text, { start, removed, added }) => withStep(text, { start, removed: added, added: removed });

export class UndoHistory {
  /** @type {Step[]} */
  #done = [];
  /** @type {Step[]} */
  #undone = [];
  text;

  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /**
   * Keys that are typed in a row, up to the end of a line, make one step.
   * @param {string} text
   * @param {boolean} isTyped
   */
  add(text, isTyped) {
    if (text === this.text) return;
    const last = this.#done.at(-1);
    const joined = isTyped && last?.isTyped && !this.canRedo && difference(withoutStep(this.text, last), text);
    const carriesOn = joined && !/[\r\n]/.test(last.removed + last.added + joined.removed);
    if (carriesOn) this.#done.pop();
    const step = carriesOn ? joined : difference(this.text, text);
    if (step.removed || step.added) this.#done.push({ ...step, isTyped });
    this.#undone = [];
    this.text = text;
  }

  undo() {
    const step = this.#done.pop();
    if (!step) return;
    this.#undone.push(step);
    this.text = withoutStep(this.text, step);
  }

  redo() {
    const step = this.#undone.pop();
    if (!step) return;
    this.#done.push(step);
    this.text = withStep(this.text, step);
  }
}
