// The editor's text, stored as it is typed. Another text, loaded or pasted over it, starts a new draft.

import { RowWriter } from "../../store/row-writer.js";
import { count } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { difference } from "./difference.js";

/** @import { Row } from "../../store/database.js" */

/**
 * Whether one edit took away most of a text, or swapped several lines for several others.
 * @param {string} before
 * @param {string} after
 */
function replaces(before, after) {
  const { removed, added } = difference(before, after);
  return removed.length > Math.max(1, before.length / 2) || (removed.includes("\n") && added.includes("\n"));
}

/**
 * A draft goes by its first line. If that is a room's, like `1 (2)`, it would not tell one map from another.
 * @param {string[]} lines
 */
function labelOf(lines) {
  const isRoom = (/** @type {string} */ line) => /^\s*-?[1-9]\d*\s*\(/.test(line);
  if (isRoom(lines[0])) return `Untitled map of ${count(lines.filter(isRoom).length, "room")}`;
  return lines[0].replace(/^#\s*/, "").slice(0, 40) || "Empty draft";
}

export class Drafts {
  /** @type {RowWriter | undefined} */
  #writer;
  #text = "";
  #isEdited = false;

  /** @param {Row} row */
  carryOn(row) {
    this.#begin(row);
    this.#text = row.text;
    this.#isEdited = !row.isSpare;
  }

  /**
   * Starts a draft from a sample or a file.
   * @param {string} text
   * @returns {string | undefined} the id of the draft that it takes the place of, if that was edited
   */
  start(text) {
    const kept = this.#isEdited ? this.#writer?.id : undefined;
    this.#begin(undefined);
    this.#save(text, false);
    return kept;
  }

  /**
   * Stores an edit. One that replaces most of the text starts a new draft.
   * @param {string} text
   * @param {boolean} isInput whether it was typed or pasted. A gesture, a mend or an undo never starts a new draft
   * @returns {string | undefined} the id of the draft that a new one has taken the place of, if that was edited
   */
  edit(text, isInput) {
    const isReplaced = isInput && replaces(this.#text, text);
    const kept = this.#isEdited && isReplaced ? this.#writer?.id : undefined;
    if (isReplaced || !this.#writer) this.#begin(undefined);
    this.#save(text, text.trim() !== "");
    return kept;
  }

  /** @param {Row | undefined} row */
  #begin(row) {
    const text = "This draft was also changed in another tab. Both are kept, under Your games.";
    this.#writer = new RowWriter("draft", row, () => notify({ text, stays: true }));
  }

  /**
   * @param {string} text
   * @param {boolean} isEdited
   */
  #save(text, isEdited) {
    this.#text = text;
    this.#isEdited = isEdited;
    const lines = text.trim().split(/\r\n?|\n/);
    this.#writer?.write({
      label: labelOf(lines),
      detail: `${count(lines.length, "line")}, ${count(text.length, "character")}`,
      isSpare: !isEdited,
      text,
    });
  }
}
