// Stored games. A set-up is stored once, however many games share it, and a move writes only the inputs.

import { carriesOn } from "../engine/core.js";
import { Slots } from "./slots.js";
import { FORMAT, isOnlyInMemory, keys, newId, read, remove, write } from "./storage.js";

/** @import { GameRecord } from "../engine/game-worker.js" */
/** @import { Slot, Summary } from "./slots.js" */

/** @typedef {{ setup: string, inputs: string, seal: string }} StoredGame `setup` is a key */

const SETUPS = `${FORMAT}setup/`;

/**
 * Set-ups too large to store, kept for the life of the tab.
 * @type {Map<string, Blob>}
 */
const oversized = new Map();

export class Autosave {
  #setupKey = "";

  /** @param {string} kind */
  constructor(kind) {
    /** @type {Slots<StoredGame>} */
    this.slots = new Slots(kind, {
      isData: (data) => [data?.setup, data?.inputs, data?.seal].every((part) => typeof part === "string"),
      holdsAllOf: ({ data: later }, { data: earlier }) =>
        later.setup === earlier.setup && carriesOn(earlier.inputs, later.inputs),
      onRemoved: removeUnusedSetups,
    });
  }

  /**
   * @param {Slot<StoredGame>} slot
   * @returns {GameRecord}
   */
  recordOf({ data }) {
    return { ...data, setup: oversized.get(data.setup) ?? read(data.setup) ?? "" };
  }

  /** @param {Slot<StoredGame>} [slot] the one that the game was restored from */
  begin(slot) {
    this.slots.begin(slot);
    this.#setupKey = slot && oversized.has(slot.data.setup) ? slot.data.setup : "";
  }

  /**
   * @param {GameRecord} record
   * @param {Summary} summary
   * @returns {boolean} whether it will outlast the tab
   */
  save(record, summary) {
    if (this.#put(record, summary)) return true;
    if (record.setup instanceof Blob) return false;
    this.slots.tidy(0);
    return this.#put(record, summary);
  }

  /**
   * @param {GameRecord} record
   * @param {Summary} summary
   */
  #put({ setup, inputs, seal }, summary) {
    if (setup instanceof Blob) {
      this.#setupKey ||= `oversized-${oversized.size}`;
      oversized.set(this.#setupKey, setup);
    } else if (read(this.#setupKey) === undefined || isOnlyInMemory(this.#setupKey)) {
      this.#setupKey = storeSetup(setup);
    }
    // A stored game without its set-up would read as damaged on the next visit.
    const hasSetup = typeof setup === "string" && !isOnlyInMemory(this.#setupKey);
    return this.slots.put(summary, { setup: this.#setupKey, inputs, seal }, hasSetup);
  }
}

/** @param {string} setup */
function storeSetup(setup) {
  const sameLength = keys(`${SETUPS}${setup.length}-`);
  const key = sameLength.find((key) => read(key) === setup) ?? `${SETUPS}${setup.length}-${newId()}`;
  if (read(key) === undefined || isOnlyInMemory(key)) write(key, setup);
  return key;
}

/** Whatever names a set-up keeps it, readable or not. */
function removeUnusedSetups() {
  const holders = keys().flatMap((key) => (key.startsWith(SETUPS) ? [] : (read(key) ?? [])));
  for (const key of keys(SETUPS)) {
    if (!holders.some((holder) => holder.includes(key))) remove(key);
  }
}
