// What the first release kept in localStorage. It is copied into the database, and its keys are never touched.

import { transact } from "./database.js";
import { attempt, PREFIX } from "./local.js";
import { mergeRow, unmigrated } from "./rows.js";
import { holdStint, mergeStint } from "./stints.js";

/** @import { RowKind, StoredStint, WholeRow } from "./database.js" */

/** @returns {Map<string, string>} every key of ours but those of the present format, without the prefix */
function storedText() {
  const entries = attempt(() => Object.entries(localStorage)) ?? [];
  const ours = entries.filter(([key]) => key.startsWith(PREFIX) && !key.startsWith(`${PREFIX}v2/`));
  return new Map(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
}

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
  const listed = { id, kind, label, detail, savedAt, isSpare: Boolean(isSpare), isOver, writer: id, serial: savedAt };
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
  // What help it had is not known. Having it from the start keeps it from counting against later wins.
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

function read() {
  const stored = storedText();
  const found = [...stored].map(([key, text]) => {
    const value = attempt(() => JSON.parse(text));
    return { key, whole: asRow(key, value, stored), stint: asStint(key, value) };
  });
  const rows = found.flatMap(({ whole }) => whole ?? []);
  // That release copied a game into each tab that opened it. Those that a later one holds whole are listed last.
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
  const { unreadable } = read();
  return unreadable && Object.fromEntries(unreadable);
}

/**
 * One transaction copies everything and marks it copied, so two tabs cannot both do it, and one cut short has done nothing.
 * @returns {Promise<boolean>} whether this is the first sight of something that cannot be read
 */
export async function migrate() {
  const { rows, stints, unreadable } = read();
  stints.forEach(holdStint);
  if (rows.length + stints.length === 0 && !unreadable) return false;
  try {
    return await transact(async (transaction) => {
      const migrated = transaction.objectStore("migrated");
      /**
       * @param {string} key
       * @param {number} version
       */
      const isNew = async (key, version) =>
        (await migrated.get(key)) !== version && Boolean(await migrated.put(version, key));
      // A tab of that release may still be open, so a key that has been saved since is merged again.
      for (const whole of rows) if (await isNew(whole.row.id, whole.row.savedAt)) await mergeRow(transaction, whole);
      for (const stint of stints) if (await isNew(stint.id, 0)) await mergeStint(transaction, stint);
      return Boolean(unreadable) && isNew("unreadable", 0);
    });
  } catch {
    for (const whole of rows) unmigrated.set(whole.row.id, whole);
    return false;
  }
}
