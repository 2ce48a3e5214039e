// Writing rows, so that neither another tab, a reload nor a full disk loses one.
//
// IndexedDB may drop a write when its tab closes. So each write is first noted in localStorage, which is
// immediate, and the next visit finishes any that are still noted.

import { announceStorageChange, transact } from "./database.js";
import { local } from "./local.js";
import { mergeRow, revisionOf } from "./revisions.js";
import { storePendingStints } from "./stints.js";

/** @import { Row, WholeRow } from "./database.js" */

/**
 * A row on its way to the database. Each later change to the row takes the place of `row`.
 * @typedef {object} Progress
 * @property {string} [base] the revision that the database had when this tab last saw it
 * @property {string} [storedSetup] the id of the set-up that the database has, which a note can leave out
 * @property {string} [note] the key of its latest note
 * @property {Promise<unknown>} [turn] its latest attempt, which the next must wait for
 * @property {() => void} [onCopy] called when it has had to become a copy, with an id of its own
 */
/** @typedef {WholeRow & Progress} Write */

const NOTED = "noted-row/";

/**
 * The writes that have failed, by their row's id.
 * @type {Map<string, Write>}
 */
export const unsaved = new Map();

/**
 * Whether a row is a built-in map or a sample that nobody has touched, and so holds nothing to lose. Only a game has
 * a seal, and its text is its inputs.
 * @param {Pick<Row, "isSpare" | "isOver" | "seal" | "text">} row
 */
export const isUntouched = ({ isSpare, isOver, seal, text }) => isSpare && !isOver && !(seal && text);

/** @returns {Write[]} those of every tab, and of earlier visits */
export const notedWrites = () =>
  local
    .keys(NOTED)
    .map((note) => ({ ...local.read(note), note }))
    .filter(({ row }) => row)
    .map((write) => ({ ...write, storedSetup: write.setup ? undefined : write.row.setupId }));

/** Whether the next visit would find every row that is not stored. */
export const areRowsNoted = () =>
  [...unsaved.values()].every(({ row, note }) => isUntouched(row) || (note && isNoteOf(row, note)));

/**
 * @param {Row} row
 * @param {string} note
 */
function isNoteOf(row, note) {
  const noted = local.read(note)?.row;
  return Boolean(noted) && revisionOf(noted) === revisionOf(row);
}

/**
 * Replaces a write's note. If the new one does not fit, the old one stays.
 * @param {Write} write
 */
function renewNote(write) {
  const { row, base, note } = write;
  const setup = row.setupId === write.storedSetup ? undefined : write.setup;
  // A set-up that comes as a Blob is too large for a note.
  if (setup instanceof Blob) return;
  const key = NOTED + revisionOf(row);
  if (local.write(key, { row, setup, base }, note)) write.note = key;
}

/** @param {Write} write */
function removeNote(write) {
  if (write.note) local.remove(write.note);
  write.note = undefined;
}

/**
 * @param {Write} write
 * @param {string} id
 */
function moveTo(write, id) {
  if (id === write.row.id) return;
  write.row = { ...write.row, id };
  write.onCopy?.();
}

/**
 * Two tabs may each have left a write of the same row. Then the second becomes a copy, as it would in the database.
 * @param {Write} write
 */
function hold(write) {
  const held = unsaved.get(write.row.id);
  if (held && revisionOf(held.row) !== revisionOf(write.row)) moveTo(write, revisionOf(write.row));
  unsaved.set(write.row.id, write);
  if (isUntouched(write.row)) removeNote(write);
  announceStorageChange();
}

/** @param {Write} write */
async function commit(write) {
  const { row, setup, base } = write;
  const merged = await transact((transaction) => mergeRow(transaction, { row, setup, base })).catch(() => undefined);
  if (!merged) {
    hold(write);
    return false;
  }
  const { kept } = merged;
  // If the stored game has gone further, the next move must not replace it.
  if (kept.text === row.text) write.base = revisionOf(kept);
  write.storedSetup = kept.setupId;
  const wasHeld = unsaved.get(row.id) === write && unsaved.delete(row.id);
  moveTo(write, kept.id);
  if (revisionOf(write.row) === revisionOf(row)) removeNote(write);
  else renewNote(write);
  if (wasHeld) announceStorageChange();
  return true;
}

/**
 * @param {Write} write
 * @returns {Promise<boolean>} whether it is stored. If not, it is held in `unsaved`
 */
function commitInTurn(write) {
  const turn = Promise.resolve(write.turn).then(() => commit(write));
  write.turn = turn;
  return turn;
}

/** @param {Write} write */
export function writeRow(write) {
  renewNote(write);
  return commitInTurn(write);
}

/** Tries again with every row and stint that could not be stored, as space may have come free. */
export async function retryUnsaved() {
  for (const [id, write] of [...unsaved]) {
    if (unsaved.get(id) === write) await commitInTurn(write);
  }
  await storePendingStints();
}

/**
 * Marks a row that could not be stored as deleted, or restores it.
 * @param {string} id
 * @param {boolean} isDeleted
 */
export function setUnsavedDeleted(id, isDeleted) {
  const write = unsaved.get(id);
  if (!write) return;
  write.row = { ...write.row, isDeleted };
  if (write.note) renewNote(write);
  announceStorageChange();
}

/**
 * Gives up on a row that could not be stored.
 * @param {string} id
 */
export function discardUnsaved(id) {
  const write = unsaved.get(id);
  if (!write) return;
  removeNote(write);
  unsaved.delete(id);
  announceStorageChange();
}

/** The newest goes first, so that it is the one that keeps its row's id. */
export async function finishNotedWrites() {
  for (const write of notedWrites().sort((a, b) => b.row.savedAt - a.row.savedAt)) await commitInTurn(write);
}
