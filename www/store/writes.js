// Writing rows, so that neither another tab, a reload nor a full disk loses one.
//
// IndexedDB may drop a write when its tab closes. So each is first noted in localStorage, which is
// immediate, and the next visit finishes any that are still noted.

import { putWhole, transact } from "./database.js";
import { local } from "./local.js";

/** @import { Row, WholeRow } from "./database.js" */

/** @typedef {WholeRow & { bases: string[] }} Write `bases` are the revisions that it carries on from */

const NOTED = "noted-row/";

/**
 * The latest failed write of each row.
 * @type {Map<string, Write>}
 */
export const unsaved = new Map();
/** Says `change` when `unsaved` does. */
export const saving = new EventTarget();

/** @param {Row} row */
export const revisionOf = ({ writer, serial }) => `${writer}:${serial}`;

/**
 * Doing it twice does no harm. If another tab has changed the row, this becomes a row of its own.
 * @param {Write} write
 * @returns {Promise<string>} the id that it was stored under
 */
const commit = ({ row, setup, bases }) =>
  transact(async (transaction) => {
    const rows = transaction.objectStore("rows");
    let id = row.id;
    let last = await rows.get(id);
    if (last && last.writer !== row.writer && !bases.includes(revisionOf(last))) {
      // A fork is named after its writer, so that a second try finds it. Other tabs may have taken earlier forks.
      for (id = row.writer; ; id += "+") {
        last = await rows.get(id);
        if (!last || last.writer === row.writer) break;
      }
    }
    if (last?.writer !== row.writer || last.serial < row.serial)
      await putWhole(transaction, { row: { ...row, id }, setup });
    return id;
  });

/**
 * @param {Write} write
 * @param {boolean} isSetupStored
 * @returns {Promise<string | undefined>} the row's id, unless it could not be stored
 */
export async function store(write, isSetupStored) {
  const { row, setup } = write;
  const key = NOTED + row.writer;
  if (isSetupStored || !(setup instanceof Blob))
    local.write(key, { ...write, setup: isSetupStored ? undefined : setup });
  const id = await commit(write).catch(() => undefined);
  const earlier = unsaved.get(row.id);
  if (earlier && earlier.row.writer !== row.writer) local.remove(NOTED + earlier.row.writer);
  if ((id || (row.isSpare && !row.isOver)) && local.read(key)?.row.serial <= row.serial) local.remove(key);
  if (id) unsaved.delete(row.id);
  else unsaved.set(row.id, write);
  if (earlier || !id) saving.dispatchEvent(new Event("change"));
  return id;
}

/** Tries again, as space may have come free. */
export async function retryUnsaved() {
  for (const [id, write] of [...unsaved]) {
    if (unsaved.get(id) === write) await store(write, false);
  }
}

/**
 * Gives up on a row that could not be stored.
 * @param {string} id
 */
export function discardUnsaved(id) {
  local.remove(NOTED + unsaved.get(id)?.row.writer);
  unsaved.delete(id);
  saving.dispatchEvent(new Event("change"));
}

export async function finishNotedWrites() {
  for (const write of local.keys(NOTED).map(local.read)) {
    if (write?.row && Array.isArray(write.bases)) await store(write, false);
  }
}
