// The stints of play that results are worked out from. They live apart from the games, and are never deleted.
//
// Each stint has one writer, so tabs cannot clash. All are held in memory, and tabs tell each other of new ones.

import { mergeStints } from "../engine/core.js";
import { announceStorageChange, readAll, transact } from "./database.js";
import { local } from "./local.js";

/** @import { Ledger } from "#core" */
/** @import { StoredStint, Transaction } from "./database.js" */

const NOTED = "noted-stint/";

/** Says `change` when stints arrive from another tab, an import or a paste. */
export const stintChanges = new EventTarget();

/** @type {Map<string, StoredStint>} */
const stints = new Map();
/** @type {Map<string, Map<string, StoredStint>>} */
const byMap = new Map();
/**
 * Those that are not in the database yet.
 * @type {Map<string, StoredStint>}
 */
const pending = new Map();
let hasWriteFailed = false;
/**
 * Those that the core's ledger has not been given yet.
 * @type {Map<string, StoredStint>}
 */
const fresh = new Map();

const otherTabs = new BroadcastChannel("dragon-island/stints");
otherTabs.onmessage = ({ data }) => {
  holdStint(data);
  stintChanges.dispatchEvent(new Event("change"));
};

/**
 * A stint is written again after each input, with a later end. Nothing takes the place of a win.
 * @param {StoredStint} stint
 * @param {StoredStint | undefined} known
 */
function isOutdated(stint, known) {
  if (!known) return false;
  return Boolean(known.win) === Boolean(stint.win) ? known.endedAt > stint.endedAt : Boolean(known.win);
}

/**
 * Puts a stint in memory only.
 * @param {StoredStint} stint
 */
export function holdStint(stint) {
  if (isOutdated(stint, stints.get(stint.id))) return;
  stints.set(stint.id, stint);
  fresh.set(stint.id, stint);
  byMap.set(stint.map, (byMap.get(stint.map) ?? new Map()).set(stint.id, stint));
}

/**
 * @param {Ledger} ledger
 * @param {number} [most]
 * @returns {boolean} whether any are left
 */
export function handOverStints(ledger, most = Infinity) {
  const batch = [...fresh.values()].slice(0, most);
  ledger.add(batch);
  for (const { id } of batch) fresh.delete(id);
  return fresh.size > 0;
}

/** @param {string} map */
export const stintsOfMap = (map) => [...(byMap.get(map)?.values() ?? [])];

/** Oldest first. */
export const allStints = () => [...stints.values()].sort((a, b) => a.startedAt - b.startedAt);

export const areStintsUnsaved = () => hasWriteFailed;

/** Whether the next visit would find every stint that is not stored. */
export const areStintsNoted = () =>
  [...pending.values()].every(({ id, endedAt }) => local.read(NOTED + id)?.endedAt >= endedAt);

/**
 * The stints to store when `theirs` are merged into `ours`. They keep any fields that the core does not know.
 * @param {StoredStint[]} ours
 * @param {StoredStint[]} theirs
 */
function changesFrom(ours, theirs) {
  const all = [...ours, ...theirs];
  return mergeStints(ours, theirs).map(({ index, ruling }) => ({ ...all[index], ...(ruling && { ruling }) }));
}

/**
 * Takes in all the stints of another device at once, as together they say what its wins were worth.
 * @param {Transaction} transaction
 * @param {StoredStint[]} theirs
 * @returns {Promise<StoredStint[]>} those that were new, or have changed
 */
export async function storeStintsFrom(transaction, theirs) {
  const stored = transaction.objectStore("stints");
  const changes = changesFrom(await stored.getAll(), theirs);
  for (const stint of changes) await stored.put(stint);
  return changes;
}

/**
 * The same, but what cannot be stored is held in memory and tried again.
 * @param {StoredStint[]} theirs
 */
export function holdStintsFrom(theirs) {
  for (const stint of changesFrom(allStints(), theirs)) {
    holdStint(stint);
    pending.set(stint.id, stint);
  }
  return storePendingStints();
}

/**
 * Like a row, a stint is noted in localStorage until it is in the database.
 * @param {StoredStint} stint
 */
export function saveStint(stint) {
  holdStint(stint);
  otherTabs.postMessage(stint);
  local.write(NOTED + stint.id, stint);
  pending.set(stint.id, stint);
  return storePendingStints();
}

/** Never rejects. After a failure the stints stay pending, and `areStintsUnsaved` says so. */
export async function storePendingStints() {
  const batch = [...pending.values()];
  if (batch.length === 0) return;
  const isStored = await transact(async (transaction) => {
    const stored = transaction.objectStore("stints");
    for (const stint of batch) if (!isOutdated(stint, await stored.get(stint.id))) await stored.put(stint);
    return true;
  }).catch(() => false);
  if (isStored) batch.forEach(markStored);
  const hadFailed = hasWriteFailed;
  hasWriteFailed = !isStored && pending.size > 0;
  if (hasWriteFailed !== hadFailed) announceStorageChange();
}

/** @param {StoredStint} stint a later version of it stays pending and noted */
function markStored(stint) {
  if (pending.get(stint.id) !== stint) return;
  pending.delete(stint.id);
  if (!isOutdated(stint, local.read(NOTED + stint.id))) local.remove(NOTED + stint.id);
}

/** Brings the stored stints into memory. Rejects if they cannot be read. */
export async function loadStints() {
  const stored = await readAll("stints");
  for (const stint of [...stored, ...pending.values()]) holdStint(stint);
}

/** Takes over the stints that a closed tab, or a full disk, left only noted. */
export function finishNotedStints() {
  for (const stint of local.keys(NOTED).map(local.read)) {
    if (typeof stint?.id !== "string" || isOutdated(stint, pending.get(stint.id))) continue;
    holdStint(stint);
    pending.set(stint.id, stint);
  }
  return storePendingStints();
}
