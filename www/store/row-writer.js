// One spell of play or editing on one row. Opening a row writes nothing and copies nothing.

import { local, newId, tab } from "./local.js";
import { unmigrated } from "./rows.js";
import { retryUnsaved, revisionOf, store, unsaved } from "./writes.js";

/** @import { Content, Row, RowKind, Summary } from "./database.js" */

export class RowWriter {
  #kind;
  #onFork;
  #writer = newId();
  #serial = 0;
  #bases;
  #isSetupStored;

  /**
   * @param {RowKind} kind
   * @param {Row | undefined} row the one to carry on, or none to start one
   * @param {() => void} onFork called when another tab has changed the row, and this has become a new one
   */
  constructor(kind, row, onFork) {
    this.#kind = kind;
    this.#onFork = onFork;
    this.id = row?.id ?? this.#writer;
    this.#bases = row ? [revisionOf(row), ...(unsaved.get(row.id)?.bases ?? [])] : [];
    this.#isSetupStored = row !== undefined && !unsaved.has(row.id) && !unmigrated.has(row.id);
    tab.write(kind, { id: this.id, writer: this.#writer });
  }

  /**
   * Whether another tab has written the row since.
   * @param {Row} row
   */
  isBehind(row) {
    return row.writer !== this.#writer && !this.#bases.includes(revisionOf(row));
  }

  /**
   * @param {Summary & Content} content
   * @param {string | Blob} [setup]
   */
  async write(content, setup) {
    const row = {
      ...content,
      id: this.id,
      kind: this.#kind,
      writer: this.#writer,
      serial: ++this.#serial,
      savedAt: Date.now(),
    };
    const id = await store({ row, setup, bases: this.#bases }, this.#isSetupStored);
    if (!id) return;
    this.#isSetupStored = true;
    if (id !== row.id && id !== this.id) {
      this.id = id;
      if (tab.read(this.#kind)?.writer === this.#writer) tab.write(this.#kind, { id, writer: this.#writer });
      this.#onFork();
    }
    if (!content.isSpare) askToPersist();
    await retryUnsaved();
  }
}

/** Once only, as some browsers ask the user. */
function askToPersist() {
  if (local.read("asked-to-persist")) return;
  local.write("asked-to-persist", true);
  navigator.storage?.persist?.().catch(() => {});
}
