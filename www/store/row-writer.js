// Writes one row for as long as a tab has it open. Opening a row writes nothing and copies nothing.

import { unread } from "./database.js";
import { local, newId, tab } from "./local.js";
import { revisionOf } from "./revisions.js";
import { unmigrated } from "./rows.js";
import { isUntouched, retryUnsaved, unsaved, writeRow } from "./writes.js";

/** @import { Content, Row, RowKind, Summary } from "./database.js" */
/** @import { Progress } from "./writes.js" */

export class RowWriter {
  #kind;
  #newId = newId();
  /** @type {Progress & { row?: Row }} */
  #write = {};
  #writesUnderWay = 0;

  /**
   * @param {RowKind} kind
   * @param {Row | undefined} row the one to carry on, or none to start one
   * @param {() => void} onCopy called when another tab has changed the row, and this has become a new one
   */
  constructor(kind, row, onCopy) {
    this.#kind = kind;
    if (row) {
      const held = unsaved.get(row.id);
      const storedSetup = held || unmigrated.has(row.id) ? undefined : row.setupId;
      this.#write =
        held && revisionOf(held.row) === revisionOf(row) ? held : { row, base: revisionOf(row), storedSetup };
      tab.write(kind, { id: row.id });
    }
    this.#write.onCopy = onCopy;
  }

  get id() {
    return this.#write.row?.id ?? this.#newId;
  }

  /**
   * Whether the stored row has been written by someone else, and this tab has nothing of its own still to store.
   * @param {Row} row
   */
  isBehind(row) {
    return this.#writesUnderWay === 0 && !unsaved.has(this.id) && revisionOf(row) !== this.#write.base;
  }

  /**
   * @param {Summary & Content} content
   * @param {string | Blob} [setup]
   */
  async write(content, setup) {
    // What opens only because the stored rows could not be read must not take their place at the next visit.
    if (!this.#write.row && unread.has("rows") && isUntouched(content)) return;
    const row = { ...content, id: this.id, kind: this.#kind, revision: newId(), savedAt: Date.now() };
    const write = Object.assign(this.#write, { row, setup });
    // The row may become a copy, with another id, before the next write. A reload then finds it by its revision.
    tab.write(this.#kind, { id: row.id, revision: row.revision });
    this.#writesUnderWay++;
    const isStored = await writeRow(write);
    this.#writesUnderWay--;
    if (!isStored) return;
    if (!content.isSpare) askToPersist();
    await retryUnsaved();
  }
}

/** Asks the browser not to clear the storage. It is asked only once, as some browsers put the question to the user. */
function askToPersist() {
  if (local.read("asked-to-persist")) return;
  local.write("asked-to-persist", true);
  navigator.storage?.persist?.().catch(() => {});
}
