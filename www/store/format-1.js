// What the first release kept in localStorage. It is copied into the database once, and its keys are never touched.

import { transact } from "./database.js";
import { attempt, PREFIX } from "./local.js";
import { mergeRow } from "./revisions.js";
import { unmigrated } from "./rows.js";
import { holdStint } from "./stints.js";

/** @import { RowKind, StoredStint, WholeRow } from "./database.js" */

/** Every key of ours but those of the present format. */
const oldKeys = () =>
  (attempt(() => Object.keys(localStorage)) ?? []).filter(
    (key) => key.startsWith(PREFIX) && !key.startsWith(`${PREFIX}v2/`),
  );

/** @returns {Map<string, string>} what the old keys hold, by those keys without the prefix */
const storedText = () => new Map(oldKeys().map((key) => [key.slice(PREFIX.length), localStorage.getItem(key) ?? ""]));

/**
 * @param {string} id
 * @param {any} slot
 * @param {Map<string, string>} stored
 * @returns {WholeRow | undefined}
 */
function asRow(id, slot, stored) {
  const kind = /** @type {RowKind | undefined} */ (id.match(/^v1\/(dungeon|race|draft)\//)?.[1]);
  if (!kind || !Number.isFinite(slot?.savedAt) || typeof slot.label !== "string") return undefined;
  const { label, detail = "", savedAt, isSpare, data } = slot;
  const isOver = /^(Won|Dead)/.test(detail);
  const revision = `${id}:${savedAt}`;
  const listed = { id, kind, label, detail, savedAt, isSpare: Boolean(isSpare), isOver, revision };
  if (kind === "draft") return typeof data === "string" ? { row: { ...listed, text: data } } : undefined;
  const setup = stored.get(data?.setup);
  const isWhole = setup && typeof data.inputs === "string" && typeof data.seal === "string";
  return isWhole ? { row: { ...listed, text: data.inputs, seal: data.seal, setupId: data.setup }, setup } : undefined;
}

/**
 * A best result becomes a stint that ended in that win.
 * @param {string} id
 * @param {any} best
 * @returns {StoredStint | undefined}
 */
function asStint(id, best) {
  const resultKey = id.match(/^v1\/best\/(.*)/)?.[1];
  if (!resultKey || !Number.isInteger(best?.moves) || best.moves < 0) return undefined;
  const own = `${id}:${best.moves}:${best.isUnaided}`;
  // What help it had is not known. It is counted as had before the stint, so that it does not count against later wins.
  const help = { hints: best.isUnaided ? 0 : 1 };
  return {
    id: own,
    game: own,
    map: own,
    resultKey,
    startedAt: 0,
    endedAt: 0,
    helpBefore: help,
    helpAfter: help,
    win: { moves: best.moves },
  };
}

/** All that the old keys hold. If any cannot be understood, `unreadable` has every one of them. */
function readOldKeys() {
  const stored = storedText();
  const found = [...stored].map(([key, text]) => {
    const value = attempt(() => JSON.parse(text));
    return { key, whole: asRow(key, value, stored), stint: asStint(key, value) };
  });
  const rows = found.flatMap(({ whole }) => whole ?? []);
  // The first release copied a game into each tab that opened it. A copy that a later one contains is listed last.
  for (const { row } of rows) {
    row.isSpare ||= rows.some(
      ({ row: later }) =>
        later.savedAt > row.savedAt &&
        later.kind === row.kind &&
        later.setupId === row.setupId &&
        later.text.startsWith(row.text),
    );
  }
  const isUnreadable = found.some(({ key, whole, stint }) => !whole && !stint && !/^v1\/(setup|setting)\//.test(key));
  return { rows, stints: found.flatMap(({ stint }) => stint ?? []), unreadable: isUnreadable ? stored : undefined };
}

/** All the old keys, if any cannot be read: a damaged game is no use without the map that it names. */
export function unreadableData() {
  const { unreadable } = readOldKeys();
  return unreadable && Object.fromEntries(unreadable);
}

/**
 * One transaction copies everything and marks it copied, so two tabs cannot both do it. One that is cut short has done
 * nothing, and is tried again.
 * @returns {Promise<boolean>} whether it has just found something that cannot be read
 */
export async function migrate() {
  if (oldKeys().length === 0) return false;
  try {
    return await transact(async (transaction) => {
      const migrated = transaction.objectStore("migrated");
      if ((await migrated.count()) > 0) return false;
      const { rows, stints, unreadable } = readOldKeys();
      for (const whole of rows) await mergeRow(transaction, whole);
      for (const stint of stints) await transaction.objectStore("stints").put(stint);
      await migrated.put(1, "format");
      return Boolean(unreadable);
    });
  } catch {
    const { rows, stints } = readOldKeys();
    for (const whole of rows) unmigrated.set(whole.row.id, whole);
    stints.forEach(holdStint);
    return false;
  }
}
