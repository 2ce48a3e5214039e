// Reading, deleting and merging the stored games and drafts. Nothing is deleted but by the user.

import { database, putWhole, transact } from "./database.js";
import { tab } from "./local.js";
import { discardUnsaved, retryUnsaved, revisionOf, unsaved } from "./writes.js";

/** @import { Row, RowKind, Transaction, WholeRow } from "./database.js" */

/**
 * Rows of format 1 that could not be copied in. They are safe where they are, and can still be opened.
 * @type {Map<string, WholeRow>}
 */
export const unmigrated = new Map();

/** Newest first, the deleted among them. */
export async function allRows() {
  const stored = await database()
    .then((open) => open.getAll("rows"))
    .catch(() => []);
  const rows = [
    ...[...unmigrated.values()].map(({ row }) => row),
    ...stored,
    ...[...unsaved.values()].map(({ row }) => row),
  ];
  return [...new Map(rows.map((row) => [row.id, row])).values()].sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * As it is stored, which is not always as this tab has it.
 * @param {string} id
 */
export const storedRow = (id) =>
  database()
    .then((open) => open.get("rows", id))
    .catch(() => undefined);

/** @param {RowKind} kind */
export const rowsOf = async (kind) => (await allRows()).filter((row) => row.kind === kind && !row.isDeleted);

/**
 * What this tab had before a reload, or else the newest.
 * @param {RowKind} kind
 */
export async function latestRow(kind) {
  const [rows, had] = [await rowsOf(kind), tab.read(kind)];

  // A reload can come before the tab has heard that its row was forked.
  return rows.find((row) => row.writer === had?.writer) ?? rows.find((row) => row.id === had?.id) ?? rows.at(0);
}

/**
 * @param {Row} row
 * @returns {Promise<WholeRow>}
 */
export async function withSetup(row) {
  const { id, setupId } = row;
  const held = (unsaved.get(id) ?? unmigrated.get(id))?.setup;
  if (held || !setupId) return { row, setup: held };
  return {
    row,
    setup: await database()
      .then((open) => open.get("setups", setupId))
      .catch(() => undefined),
  };
}

/**
 * The save file of a game, or the text of a draft.
 * @param {WholeRow} whole
 */
export const fileOf = ({ row, setup }) => new Blob([setup ?? "", row.text, row.seal ?? ""], { type: "text/plain" });

/**
 * Changes how a row is listed. Its revision stays, so a tab that has it open carries on.
 * @param {string} id
 * @param {Partial<Pick<Row, "isDeleted" | "savedAt">>} change
 */
export const amendRow = (id, change) =>
  transact(async (transaction) => {
    const row = await transaction.objectStore("rows").get(id);
    if (row) await transaction.objectStore("rows").put({ ...row, ...change });
  });

/**
 * @param {string} id
 * @param {boolean} isDeleted
 */
export async function setDeleted(id, isDeleted) {
  const held = unsaved.get(id) ?? unmigrated.get(id);
  if (held) held.row = { ...held.row, isDeleted };
  await amendRow(id, { isDeleted }).catch((error) => held ?? Promise.reject(error));
}

/** Frees the space that deleted rows take. This cannot be undone. */
export async function purgeDeleted() {
  for (const [id, { row }] of unsaved) if (row.isDeleted) discardUnsaved(id);
  await transact(async (transaction) => {
    const rows = await transaction.objectStore("rows").getAll();
    const inUse = new Set(rows.filter((row) => !row.isDeleted).map((row) => row.setupId));
    for (const { id, setupId } of rows.filter((row) => row.isDeleted)) {
      await transaction.objectStore("rows").delete(id);
      if (setupId && !inUse.has(setupId)) await transaction.objectStore("setups").delete(setupId);
    }
  });
  await retryUnsaved();
}

/**
 * Takes in a row from elsewhere. Inputs are only ever added to, so of two copies of a game the longer may hold
 * the shorter whole. Any other two are both kept.
 * @param {Transaction} transaction
 * @param {WholeRow} whole
 * @returns {Promise<boolean>} whether it brought anything new
 */
export async function mergeRow(transaction, { row, setup }) {
  /**
   * @param {Row} longer
   * @param {Row} shorter
   */
  const holds = (longer, shorter) =>
    row.kind === "draft"
      ? longer.text === shorter.text
      : longer.setupId === shorter.setupId && longer.text.startsWith(shorter.text);
  for (const id of [row.id, revisionOf(row)]) {
    const stored = await transaction.objectStore("rows").get(id);
    if (stored && holds(stored, row)) return false;
    if (!stored || holds(row, stored)) {
      await putWhole(transaction, { row: { ...row, id }, setup });
      return true;
    }
  }
  return false;
}
