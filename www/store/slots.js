// The stored things of one kind: games or drafts.
//
// A tab writes only to a slot of its own. Carrying on from any other slot makes a copy, so neither a
// second tab nor a newly opened game can erase anything. The original drops out of sight only while
// a later slot, safely stored, holds all that it does.

import { setAside } from "./aside.js";
import { FORMAT, hold, isOnlyInMemory, keys, newId, read, readJson, remove, tab, write } from "./storage.js";

/** How many finished, untouched or superseded slots stay. The rest are the player's to delete. */
const MOST_SPARE = 8;

/** @typedef {{ label: string, detail: string, isSpare: boolean, mapKey?: string }} Summary */
/**
 * @template Data
 * @typedef {Summary & { key: string, savedAt: number, data: Data }} Slot
 */

/**
 * @template Data
 * @typedef {object} Kind
 * @property {(data: any) => boolean} isData
 * @property {(later: Slot<Data>, earlier: Slot<Data>) => boolean} holdsAllOf
 * @property {() => void} [onRemoved]
 */

/** @template Data */
export class Slots {
  #prefix;
  #kind;
  #key = "";
  /** @type {string | undefined} */
  #lastWritten;

  /**
   * @param {string} name
   * @param {Kind<Data>} kind
   */
  constructor(name, kind) {
    this.#prefix = `${FORMAT}${name}/`;
    this.#kind = kind;
  }

  /** The slot in use, or what this tab had before a reload, or else the newest. */
  latest() {
    const slots = this.#slots();
    return slots.find((slot) => slot.key === (this.#key || tab.read(this.#prefix))) ?? slots.at(0);
  }

  /** Newest first, without those that are superseded. */
  all() {
    const slots = this.#slots();
    return slots.filter((slot) => !slots.some((other) => this.#supersedes(other, slot)));
  }

  /** The same, without the slot in use. */
  others() {
    return this.all().filter((slot) => slot.key !== this.#key);
  }

  /**
   * Makes the next `put` carry on from `slot`, or start afresh.
   * @param {Slot<Data>} [slot]
   */
  begin(slot) {
    const isOwn = slot !== undefined && slot.key === tab.read(this.#prefix);
    this.#key = isOwn ? slot.key : this.#prefix + newId();
    this.#lastWritten = read(this.#key);
  }

  /**
   * @param {Summary} summary
   * @param {Data} data
   * @param {boolean} [mayStore] if not, it is kept for this tab alone
   * @returns {boolean} whether it will outlast the tab
   */
  put(summary, data, mayStore = true) {
    const wasChangedElsewhere = read(this.#key) !== this.#lastWritten;
    if (!this.#key || wasChangedElsewhere) this.begin();
    const isNewSlot = this.#lastWritten === undefined;
    const value = JSON.stringify({ ...summary, savedAt: Date.now(), data });
    this.#lastWritten = value;
    hold(this.#key, value);
    // Only now that the new value is held does whatever it names count as in use.
    if (isNewSlot) this.tidy(MOST_SPARE);
    const isSaved = mayStore && write(this.#key, value);
    if (isSaved) tab.write(this.#prefix, this.#key);
    return isSaved;
  }

  /**
   * Removes a slot, and those that it was hiding.
   * @param {Slot<Data>} slot
   */
  remove(slot) {
    this.#removeAll([
      slot,
      ...this.#slots().filter((other) => other.key !== this.#key && this.#supersedes(slot, other)),
    ]);
  }

  /**
   * Drops all but the newest spare slots.
   * @param {number} kept
   */
  tidy(kept) {
    const shown = new Set(this.all().map((slot) => slot.key));
    const spare = this.#slots().filter((slot) => slot.key !== this.#key && (slot.isSpare || !shown.has(slot.key)));
    this.#removeAll(spare.slice(kept));
  }

  /** @param {Slot<Data>[]} slots */
  #removeAll(slots) {
    for (const slot of slots) remove(slot.key);
    if (slots.length > 0) this.#kind.onRemoved?.();
  }

  /**
   * @param {Slot<Data>} later
   * @param {Slot<Data>} earlier
   */
  #supersedes(later, earlier) {
    const isAsSafe = !isOnlyInMemory(later.key) || isOnlyInMemory(earlier.key);
    return later.savedAt > earlier.savedAt && isAsSafe && this.#kind.holdsAllOf(later, earlier);
  }

  /** @returns {Slot<Data>[]} */
  #slots() {
    const slots = keys(this.#prefix).flatMap((key) => {
      const slot = readJson(key);
      if (Number.isFinite(slot?.savedAt) && typeof slot.label === "string" && this.#kind.isData(slot.data)) {
        return [{ ...slot, key }];
      }
      if (read(key) !== undefined) setAside(key);
      return [];
    });
    return slots.sort((a, b) => b.savedAt - a.savedAt);
  }
}
