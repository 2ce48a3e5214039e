// The IndexedDB database. It knows nothing of the games.

import { openDB } from "idb";

/** @import { IDBPDatabase, IDBPTransaction } from "idb" */
/** @import { Stint } from "#core" */

/** @typedef {"dungeon" | "race" | "draft"} RowKind */

/**
 * How a row is listed.
 * @typedef {object} Summary
 * @property {string} label
 * @property {string} detail
 * @property {boolean} isSpare whether it is finished or untouched, and so listed after the rest
 * @property {boolean} [isOver]
 * @property {string} [resultKey] the name of a built-in map
 * @property {[number, number][]} [walks] the runs of moves that Undo takes back whole
 */

/**
 * @typedef {object} Content
 * @property {string} text a game's inputs, or a draft
 * @property {string} [seal]
 * @property {string} [setupId] a game's set-up is stored apart, so that a move does not write it
 */

/**
 * One game or draft. `writer` names the spell of play or editing that last wrote it, and `serial` counts its writes.
 * @typedef {Summary & Content & { id: string, kind: RowKind, writer: string, serial: number, savedAt: number,
 *   isDeleted?: boolean }} Row
 */

/** @typedef {{ row: Row, setup?: string | Blob }} WholeRow */
/** @typedef {Stint & { id: string, map: string, resultKey?: string }} StoredStint */

/**
 * @typedef {object} Schema
 * @property {{ key: string, value: Row }} rows
 * @property {{ key: string, value: string | Blob }} setups
 * @property {{ key: string, value: StoredStint }} stints
 * @property {{ key: string, value: number }} migrated when each key of format 1 had been saved, as it was copied
 */

const STORES = /** @type {["rows", "setups", "stints", "migrated"]} */ (["rows", "setups", "stints", "migrated"]);

/** @typedef {IDBPTransaction<Schema, typeof STORES, "readwrite">} Transaction */

/** @type {Promise<IDBPDatabase<Schema>> | undefined} */
let opening;

/** Rejects where storage is blocked. A connection that failed, or that the browser has closed, is opened again. */
export async function database() {
  const forget = () => {
    opening = undefined;
  };
  opening ??= openDB("dragon-island", 1, {
    upgrade(created) {
      created.createObjectStore("rows", { keyPath: "id" });
      created.createObjectStore("setups");
      created.createObjectStore("stints", { keyPath: "id" });
      created.createObjectStore("migrated");
    },
    // A later release must not be kept waiting by this tab.
    blocking: () => opening?.then((open) => open.close()).finally(forget),
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

/**
 * All of `work` is stored, or none of it. It must await nothing but the transaction.
 * @template T
 * @param {(transaction: Transaction) => Promise<T>} work
 */
export async function transact(work) {
  const transaction = (await database()).transaction(STORES, "readwrite");
  const working = work(transaction).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([working, transaction.done]);
  return result;
}

/**
 * @param {Transaction} transaction
 * @param {WholeRow} whole
 */
export async function putWhole(transaction, { row, setup }) {
  const setups = transaction.objectStore("setups");
  if (setup && row.setupId && !(await setups.getKey(row.setupId))) await setups.put(setup, row.setupId);
  await transaction.objectStore("rows").put(row);
}
