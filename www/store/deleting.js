// Deleting games and drafts, which only the user does. A deleted row can be restored until it is deleted for good.

import { readOne, transact, whyNotStored } from "./database.js";
import { amendRow, unmigrated } from "./rows.js";
import { discardUnsaved, notedWrites, retryUnsaved, setUnsavedDeleted, unsaved } from "./writes.js";

/**
 * Carries on after a failed change to the database if it has none of these rows, as where storage is blocked.
 * @param {string[]} ids
 */
async function failIfStored(ids) {
  for (const id of ids) {
    if (await readOne("rows", id)) throw new Error(`Nothing was changed. ${whyNotStored()}`);
  }
}

/**
 * Deletes or restores a row. That is a write, so it rejects while storage is full.
 * @param {string} id
 * @param {boolean} isDeleted
 */
export async function setDeleted(id, isDeleted) {
  await amendRow(id, { isDeleted }).catch(() => failIfStored([id]));
  setUnsavedDeleted(id, isDeleted);
  const old = unmigrated.get(id);
  if (old) old.row = { ...old.row, isDeleted };
}

/**
 * Frees the space of these rows, and of every set-up that no other row needs, such as one that a game left behind
 * when its record changed format. It writes nothing, so it works while storage is full. This cannot be undone.
 * @param {string[]} ids
 */
export async function deleteForGood(ids) {
  const doomed = new Set(ids);
  await transact(async (transaction) => {
    const stored = await transaction.objectStore("rows").getAll();
    const waiting = [...unsaved.values(), ...notedWrites()].map(({ row }) => row);
    const needed = new Set([...stored, ...waiting].filter((row) => !doomed.has(row.id)).map((row) => row.setupId));
    for (const id of ids) await transaction.objectStore("rows").delete(id);
    const setups = transaction.objectStore("setups");
    for (const setupId of await setups.getAllKeys()) if (!needed.has(setupId)) await setups.delete(setupId);
  }).catch(() => failIfStored(ids));
  for (const id of ids) {
    discardUnsaved(id);
    unmigrated.delete(id);
  }
  await retryUnsaved();
}
