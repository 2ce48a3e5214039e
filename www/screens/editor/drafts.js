// The editor's text, stored as it is typed. Another text, loaded or pasted over it, starts a new draft.

import { newId } from "../../store/local.js";
import { RowWriter } from "../../store/row-writer.js";
import { count } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { difference } from "./difference.js";

/** @import { Imported, Row } from "../../store/database.js" */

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

/** @param {Blob} large */
export const sizeOf = ({ size }) => `${(size / 2 ** 20).toFixed(1)} MiB`;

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
   * @param {string | Blob} map
   * @returns {string | undefined} the id of the draft that it takes the place of, if that was edited
   */
  start(map) {
    const kept = this.#isEdited ? this.#writer?.id : undefined;
    this.#begin(undefined);
    this.#save(map, false);
    return kept;
  }

  /**
   * Stores what was typed or pasted. If that replaces most of the text, it starts a new draft.
   * @param {string} text
   * @returns {string | undefined} the id of the draft that a new one has taken the place of, if that was edited
   */
  type(text) {
    const isReplaced = replaces(this.#text, text);
    const kept = this.#isEdited && isReplaced ? this.#writer?.id : undefined;
    if (isReplaced) this.#begin(undefined);
    this.edit(text);
    return kept;
  }

  /**
   * Stores a gesture, a mend or an undo, which never starts a new draft.
   * @param {string | Blob} map
   * @param {Imported} [imported]
   */
  edit(map, imported) {
    if (!this.#writer) this.#begin(undefined);
    this.#save(map, map instanceof Blob || map.trim() !== "", imported);
  }

  /** @param {Row | undefined} row */
  #begin(row) {
    const text = "This draft was also changed in another tab. Both are kept, under Your games.";
    this.#writer = new RowWriter("draft", row, () => notify({ text, stays: true }));
  }

  /**
   * @param {string | Blob} map
   * @param {boolean} isEdited
   * @param {Imported} [imported]
   */
  #save(map, isEdited, imported) {
    const isLarge = map instanceof Blob;
    const text = isLarge ? "" : map;
    this.#text = text;
    // A large map is never a sample, so the user is told if it cannot be stored.
    this.#isEdited = isEdited || isLarge;
    const lines = text.trim().split(/\r\n?|\n/);
    // It is stored as a game's set-up is, apart from its row, so that listing the drafts does not read it.
    const own = isLarge
      ? { label: "Large map", detail: sizeOf(map), setupId: newId() }
      : { label: labelOf(lines), detail: `${count(lines.length, "line")}, ${count(text.length, "character")}` };
    this.#writer?.write({ ...own, isSpare: !this.#isEdited, text, imported }, isLarge ? map : undefined);
  }
}
