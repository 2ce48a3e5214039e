// Reading and merging the stored games and drafts.

import { readAll, readOne, transact } from "./database.js";
import { tab } from "./local.js";
import { unsaved } from "./writes.js";

/** @import { Row, RowKind, WholeRow } from "./database.js" */

/** Says `change` when an import may have brought newer rows. */
export const rowChanges = new EventTarget();

/**
 * Rows of format 1 that could not be copied in. They are safe where they are, and can still be opened.
 * @type {Map<string, WholeRow>}
 */
export const unmigrated = new Map();

/**
 * Adds the rows that are held only in memory. The newest come first, and the deleted are among them.
 * @param {Row[]} stored
 */
export function withHeldRows(stored) {
  const rows = [
    ...[...unmigrated.values()].map(({ row }) => row),
    ...stored,
    ...[...unsaved.values()].map(({ row }) => row),
  ];
  return [...new Map(rows.map((row) => [row.id, row])).values()].sort((a, b) => b.savedAt - a.savedAt);
}

/** Play must go on if the read fails, so this then gives only the rows in memory. `unread` records that. */
export const allRows = async () => withHeldRows(await readAll("rows").catch(() => []));

/** @param {RowKind} kind */
export const rowsOf = async (kind) => (await allRows()).filter((row) => row.kind === kind && !row.isDeleted);

/**
 * What this tab had before a reload, or else the newest.
 * @param {RowKind} kind
 */
export async function latestRow(kind) {
  const rows = await rowsOf(kind);
  const had = tab.read(kind);
  // A copy takes a revision as its id. It is looked for first, as it leaves the row's old id to another tab's play.
  const copy = rows.find(({ id, revision }) => revision && [id, revision].includes(had?.revision));
  return copy ?? rows.find(({ id }) => id === had?.id) ?? rows.at(0);
}

/**
 * Rejects if the set-up cannot be read, as a game's inputs are no use without it.
 * @param {Row} row
 * @returns {Promise<WholeRow>}
 */
export async function withSetup(row) {
  const held = (unsaved.get(row.id) ?? unmigrated.get(row.id))?.setup;
  if (held || !row.setupId) return { row, setup: held };
  const setup = await readOne("setups", row.setupId);
  if (setup === undefined) throw new Error(`“${row.label}” is no longer stored. Another tab may have deleted it.`);
  return { row, setup };
}

/**
 * The save file of a game, or the text of a draft.
 * @param {WholeRow} whole
 */
export const fileOf = ({ row, setup }) => new Blob([setup ?? "", row.text, row.seal ?? ""], { type: "text/plain" });

/**
 * Changes how a row is listed. Its revision stays the same, so a tab that has it open carries on with no copy.
 * @param {string} id
 * @param {Partial<Pick<Row, "isDeleted" | "savedAt">>} change
 */
export const amendRow = (id, change) =>
  transact(async (transaction) => {
    const row = await transaction.objectStore("rows").get(id);
    if (row) await transaction.objectStore("rows").put({ ...row, ...change });
  });
