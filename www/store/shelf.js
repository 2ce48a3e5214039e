// A shelf of stored things of one kind: games or drafts.
//
// A tab writes only to a slot of its own. Carrying on from any other slot makes a copy, so neither a
// second tab nor a newly opened game can erase anything.

import { setAside } from "./aside.js";
import { FORMAT, hold, keys, newId, read, readJson, remove, tab, write } from "./storage.js";

/** How many finished, untouched or superseded slots stay. The rest are the player's to delete. */
const MOST_SPARE = 8;

/** @typedef {{ label: string, detail: string, isSpare: boolean }} Summary */
/** @template Data @typedef {Summary & { key: string, savedAt: number, copiedFrom?: string, data: Data }} Slot */

/** @param {Slot<unknown>} slot */
const revision = (slot) => `${slot.key}@${slot.savedAt}`;

/** @template Data */
export class Shelf {
  #prefix;
  #isData;
  #onRemoved;
  #key = "";
  /** @type {string | undefined} */
  #lastWritten;
  /** @type {string | undefined} */
  #copiedFrom;

  /** @param {string} kind @param {(data: any) => boolean} isData @param {() => void} [onRemoved] */
  constructor(kind, isData, onRemoved) {
    this.#prefix = `${FORMAT}${kind}/`;
    this.#isData = isData;
    this.#onRemoved = onRemoved;
  }

  /** What this tab had before a reload, or else the newest. */
  latest() {
    const slots = this.#slots();
    return slots.find((slot) => slot.key === tab.read(this.#prefix)) ?? slots.at(0);
  }

  /** Newest first, without those that a copy has carried on from. */
  all() {
    const slots = this.#slots();
    return slots.filter((slot) => !isSuperseded(slot, slots));
  }

  /** The same, without the slot in use. */
  others() {
    return this.all().filter((slot) => slot.key !== this.#key);
  }

  /** Makes the next `put` carry on from `slot`, or start afresh. @param {Slot<Data>} [slot] */
  begin(slot) {
    const isOwn = slot !== undefined && slot.key === tab.read(this.#prefix);
    this.#key = isOwn ? slot.key : this.#prefix + newId();
    this.#lastWritten = read(this.#key);
    this.#copiedFrom = isOwn ? slot.copiedFrom : slot && revision(slot);
    this.tidy(MOST_SPARE, slot);
  }

  /** Whether another tab has changed or removed the slot in use. */
  get isDisturbed() {
    return read(this.#key) !== this.#lastWritten;
  }

  /**
   * @param {Summary} summary @param {Data} data @param {boolean} [mayStore] if not, it is kept for this tab alone
   * @returns {boolean} whether it will outlast the tab
   */
  put(summary, data, mayStore = true) {
    if (!this.#key || this.isDisturbed) this.begin();
    this.#lastWritten = JSON.stringify({ ...summary, savedAt: Date.now(), copiedFrom: this.#copiedFrom, data });
    if (!mayStore) hold(this.#key, this.#lastWritten);
    const isSaved = mayStore && write(this.#key, this.#lastWritten);
    if (isSaved) tab.write(this.#prefix, this.#key);
    return isSaved;
  }

  /** @param {Slot<Data>} slot */
  remove(slot) {
    const original = this.#slots().find((other) => revision(other) === slot.copiedFrom);
    remove(slot.key);
    if (original && original.key !== this.#key) this.remove(original);
    this.#onRemoved?.();
  }

  /** Drops the oldest spare slots. @param {number} kept @param {Slot<Data>} [exempt] */
  tidy(kept, exempt) {
    const slots = this.#slots();
    const isInUse = (/** @type {Slot<Data>} */ slot) => slot.key === this.#key || slot.key === exempt?.key;
    const dropped = slots.filter((slot) => !isInUse(slot) && (slot.isSpare || isSuperseded(slot, slots))).slice(kept);
    for (const slot of dropped) remove(slot.key);
    if (dropped.length > 0) this.#onRemoved?.();
  }

  /** @returns {Slot<Data>[]} */
  #slots() {
    const slots = keys(this.#prefix).flatMap((key) => {
      const slot = readJson(key);
      if (Number.isFinite(slot?.savedAt) && typeof slot.label === "string" && this.#isData(slot.data)) {
        return [{ ...slot, key }];
      }
      if (read(key) !== undefined) setAside(key);
      return [];
    });
    return slots.sort((a, b) => b.savedAt - a.savedAt);
  }
}

/** @param {Slot<unknown>} slot @param {Slot<unknown>[]} slots */
const isSuperseded = (slot, slots) => slots.some((other) => other.copiedFrom === revision(slot));
