// The IndexedDB database. It knows nothing of the games.

import { openDB } from "idb";
import { attempt } from "./local.js";

/** @import { IDBPDatabase, IDBPTransaction, StoreValue } from "idb" */
/** @import { FiledStint, Medal } from "#core" */

/** @typedef {"dungeon" | "race" | "draft"} RowKind */

/**
 * How a row is listed.
 * @typedef {object} Summary
 * @property {string} label
 * @property {string} detail
 * @property {boolean} isSpare whether it is finished or untouched, and so listed after the rest
 * @property {boolean} [isOver]
 * @property {boolean} [isSent] whether its map came from a friend, and not from the player's own text
 * @property {string} [resultKey] names a built-in map, for its results
 * @property {Medal | null} [medal] the one that this game earned. The oldest rows do not say
 */

/** @typedef {{ notes: string[], mayBeTwoWay: boolean }} Imported */

/**
 * @typedef {object} Content
 * @property {string} text a game's inputs, or a draft
 * @property {string} [seal] the last line of a game's record, with its checksum
 * @property {[number, number][]} [walks] the runs of moves that Undo takes back whole
 * @property {string} [setupId] a game's set-up is stored apart, so that a move does not write it. So is a large draft
 * @property {Imported} [imported] of a draft that was converted from a graph, until it is next edited
 */

/**
 * One game or draft. Each write gives it a new `revision`. Rows from before storage 3 have `writer` and `serial` instead.
 * @typedef {Summary & Content & { id: string, kind: RowKind, savedAt: number, isDeleted?: boolean,
 *   revision?: string, writer?: string, serial?: number }} Row
 */

/** @typedef {{ row: Row, setup?: string | Blob }} WholeRow */
/** @typedef {FiledStint} StoredStint */

/**
 * @typedef {object} Schema
 * @property {{ key: string, value: Row }} rows
 * @property {{ key: string, value: string | Blob }} setups
 * @property {{ key: string, value: StoredStint }} stints
 * @property {{ key: string, value: number }} migrated has an entry once format 1 has been copied in
 */

const STORES = /** @type {["rows", "setups", "stints", "migrated"]} */ (["rows", "setups", "stints", "migrated"]);

/** @typedef {IDBPTransaction<Schema, typeof STORES, "readwrite">} Transaction */

/**
 * The page waits four seconds for the database. They are counted in short steps, so that time in which a busy device
 * did not run the page at all is not held against the database.
 */
const STEPS_OF_WAITING = 16;
const MS_A_STEP = 250;

/** Says `change` when there is news of what cannot be stored or read. */
export const storageEvents = new EventTarget();
export const announceStorageChange = () => storageEvents.dispatchEvent(new Event("change"));

/**
 * The stores whose latest read failed. What the page shows of them may be only a part.
 * @type {Set<"rows" | "stints">}
 */
export const unread = new Set();

/** @type {Promise<IDBPDatabase<Schema>> | undefined} */
let connection;
let hasStalled = false;

/** Whether the page has stopped waiting for the database. Only a reload asks it again. */
export const isStalled = () => hasStalled;

/** Why a write has failed, as a sentence. */
export const whyNotStored = () => `This browser's storage is ${hasStalled ? "not answering" : "blocked or full"}.`;

export const NOT_READ = "Your stored games and results could not be read. Reload the page, and try again.";

async function connect() {
  const opened = await openDB("dragon-island", 1, {
    upgrade(created) {
      created.createObjectStore("rows", { keyPath: "id" });
      created.createObjectStore("setups");
      created.createObjectStore("stints", { keyPath: "id" });
      created.createObjectStore("migrated");
    },
    // A later release that needs to upgrade the database must not be kept waiting by this tab.
    blocking() {
      opened.close();
      connection = undefined;
    },
    terminated() {
      connection = undefined;
    },
  });
  // A frozen tab can hold up every transaction. This read waits behind it, so that counts as not answering too.
  await opened.count("migrated").catch(() => {});
  return /** @type {IDBPDatabase<Schema>} */ (opened);
}

/** Rejects if the database takes too long. */
async function connectInTime() {
  const connecting = connect();
  const answer = connecting.catch(() => {});
  for (let step = 0; step < STEPS_OF_WAITING; step++) {
    const pause = new Promise((resolve) => setTimeout(resolve, MS_A_STEP, "waiting"));
    if ((await Promise.race([answer, pause])) !== "waiting") return connecting;
  }
  hasStalled = true;
  throw new Error(whyNotStored());
}

/** A connection that failed, or that the browser has closed, is made again at the next call. One that stalled is not. */
async function database() {
  if (hasStalled) throw new Error(whyNotStored());
  connection ??= connectInTime();
  const asked = connection;
  try {
    return await asked;
  } catch (error) {
    if (connection === asked) connection = undefined;
    throw error;
  }
}

/**
 * Where the browser forbids storage, nothing is stored and the answer is `nothing`. Any other failure rejects, as
 * it says nothing of what is stored.
 * @template T
 * @param {(opened: IDBPDatabase<Schema>) => Promise<T>} request
 * @param {T} nothing
 */
async function read(request, nothing) {
  try {
    return await request(await database());
  } catch (cause) {
    const isForbidden = !attempt(() => indexedDB) || /** @type {Error | undefined} */ (cause)?.name === "SecurityError";
    if (isForbidden) return nothing;
    throw new Error(NOT_READ, { cause });
  }
}

/**
 * @template {"rows" | "setups"} Name
 * @param {Name} name
 * @param {string} key
 * @returns {Promise<StoreValue<Schema, Name> | undefined>}
 */
export const readOne = (name, key) => read((opened) => opened.get(name, key), undefined);

/**
 * @template {"rows" | "stints"} Name
 * @param {Name} name
 * @returns {Promise<StoreValue<Schema, Name>[]>}
 */
export async function readAll(name) {
  try {
    const all = await read((opened) => opened.getAll(name), []);
    if (unread.delete(name)) announceStorageChange();
    return all;
  } catch (error) {
    unread.add(name);
    announceStorageChange();
    throw error;
  }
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
