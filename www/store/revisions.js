// Storing a row without losing another: every write, import and migration goes through `mergeRow`.

/** @import { Row, Transaction, WholeRow } from "./database.js" */

/**
 * Names one write of a row.
 * @param {Row} row
 */
export const revisionOf = ({ revision, writer, serial }) => revision ?? `${writer}:${serial}`;

/**
 * Of two copies of one row, whether `row` has all that `other` has. A game's inputs are only ever added to, even by
 * Undo, so a longer copy can contain a shorter one. A draft contains only its equal.
 *
 * A row is one game for life, so a game's set-ups are not compared: one of an earlier format is replaced at the next input.
 * @param {Row} row
 * @param {Row} other
 */
const contains = (row, other) =>
  row.kind === "draft" ? row.text === other.text && row.setupId === other.setupId : row.text.startsWith(other.text);

/**
 * A row replaces the revision that it was made from, or one that it contains. Otherwise it is saved as a copy, whose id
 * is its revision, so that doing this twice does no harm.
 * @param {Transaction} transaction
 * @param {WholeRow & { base?: string }} whole `base` is the revision that it was made from
 * @returns {Promise<{ kept: Row, isNew: boolean }>} the stored row that now holds it
 */
export async function mergeRow(transaction, { row, setup, base }) {
  const rows = transaction.objectStore("rows");
  const stored = await rows.get(row.id);
  if (stored && revisionOf(stored) !== base) {
    if (contains(stored, row)) return { kept: stored, isNew: false };
    if (!contains(row, stored)) {
      const id = revisionOf(row);
      // If this is the copy already, the player has since carried on from it.
      return id === row.id ? { kept: stored, isNew: false } : mergeRow(transaction, { row: { ...row, id }, setup });
    }
  }
  const setups = transaction.objectStore("setups");
  if (setup && row.setupId && !(await setups.getKey(row.setupId))) await setups.put(setup, row.setupId);
  await rows.put(row);
  // Each edit of a large draft stores it anew. A copy that came in a backup may still need the old text.
  const oldText = stored?.kind === "draft" && stored.setupId;
  if (oldText && !(await rows.getAll()).some(({ setupId }) => setupId === oldText)) await setups.delete(oldText);
  return { kept: row, isNew: true };
}
