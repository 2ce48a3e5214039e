// Everything that the browser keeps, as one file, and merging such a file back in.

import { bestOf } from "../engine/core.js";
import { readAll, transact, whyNotStored } from "./database.js";
import { unreadableData } from "./format-1.js";
import { attempt } from "./local.js";
import { refreshAllTabs } from "./open.js";
import { allRows, mergeRow, withHeldRows, withSetup } from "./rows.js";
import { settings } from "./settings.js";
import { allStints, loadStints, mergeStint } from "./stints.js";

/** @import { Row, StoredStint, WholeRow } from "./database.js" */

const SIGNATURE = "Dragon Island backup";
const FORMAT = 1;
const BYTES_THAT_NAME_A_BACKUP = 100;

/** Rejects if anything that is stored cannot be read, so that a part is never taken for the whole. */
export async function exportAll() {
  const rows = withHeldRows(await readAll("rows"));
  await loadStints();
  return backupOf(await Promise.all(rows.map(withSetup)));
}

/** For when `exportAll` has failed: what is in memory, and whatever else can be read. */
export async function exportWhatCanBeRead() {
  const wholes = await Promise.all((await allRows()).map((row) => withSetup(row).catch(() => undefined)));
  return backupOf(wholes.filter((whole) => whole !== undefined));
}

/** @param {WholeRow[]} wholes */
async function backupOf(wholes) {
  /** @type {Record<string, string>} */
  const setups = {};
  for (const { row, setup } of wholes) {
    if (row.setupId) setups[row.setupId] ??= await new Blob([setup ?? ""]).text();
  }
  const chosen = Object.fromEntries(Object.entries(settings).map(([name, setting]) => [name, setting.stored()]));
  return JSON.stringify({
    is: SIGNATURE,
    format: FORMAT,
    rows: wholes.map(({ row }) => row),
    setups,
    stints: allStints(),
    settings: chosen,
    unreadable: unreadableData(),
  });
}

/**
 * Undoes the no-break spaces that a mail or a web page puts in. If the signature has none, any others are the player's own.
 * @param {string} text
 */
const withPlainSpaces = (text) => (text.includes(`"${SIGNATURE}"`) ? text : text.replace(/[\u00a0\u202f]/g, " "));

/** @param {string} text */
export const beginsBackup = (text) =>
  withPlainSpaces(text.slice(0, BYTES_THAT_NAME_A_BACKUP)).includes(`"${SIGNATURE}"`);

/** @param {Blob} file */
export const isBackup = async (file) => beginsBackup(await file.slice(0, BYTES_THAT_NAME_A_BACKUP).text());

/** @param {unknown[]} values */
const areText = (...values) => values.every((value) => typeof value === "string");

/**
 * @param {any} row
 * @param {any} setups
 */
const isRow = (row, setups) =>
  areText(row?.id, row?.writer, row?.label, row?.detail, row?.text) &&
  [row.serial, row.savedAt].every(Number.isFinite) &&
  (!row.walks || (Array.isArray(row.walks) && row.walks.every(Array.isArray))) &&
  (row.kind === "draft" ||
    (["dungeon", "race"].includes(row.kind) && areText(row.seal, row.setupId, setups?.[row.setupId])));

/**
 * The core is the judge of the fields that the store does not use: `bestOf` throws if it cannot read them.
 * @param {any} stint
 */
export const isStint = (stint) =>
  areText(stint?.id, stint?.map, stint?.resultKey ?? "") &&
  [stint.startedAt, stint.endedAt].every(Number.isFinite) &&
  attempt(() => [bestOf([stint])]) !== undefined;

/**
 * @param {Blob} file
 * @returns {Promise<{ rows: Row[], setups: Record<string, string>, stints: StoredStint[], settings?: any }>}
 */
async function readBackup(file) {
  if (!(await isBackup(file)))
    throw new Error("This is not a Dragon Island backup. A map or a save opens on the island, under More.");
  const text = await file.text();
  const backup = attempt(() => JSON.parse(withPlainSpaces(text)));
  if (backup?.format > FORMAT) throw new Error("This backup is from a newer Dragon Island. Import it there.");
  const { rows, setups, stints } = backup ?? {};
  const isWhole =
    [rows, stints].every(Array.isArray) &&
    rows.every((/** @type {unknown} */ row) => isRow(row, setups)) &&
    stints.every(isStint);
  if (!isWhole) throw new Error("This backup has been cut short or changed, so nothing was imported.");
  return backup;
}

/**
 * Adds what is new and replaces nothing that would be lost.
 * @param {Blob} file
 * @returns {Promise<number>} how many games and drafts were new
 */
export async function importAll(file) {
  const backup = await readBackup(file);
  const added = await transact(async (transaction) => {
    let added = 0;
    for (const row of backup.rows) {
      const setup = row.setupId && backup.setups[row.setupId];
      if (await mergeRow(transaction, { row, setup })) added++;
    }
    for (const stint of backup.stints) await mergeStint(transaction, stint);
    return added;
  }).catch(() => Promise.reject(new Error(`Nothing was imported. ${whyNotStored()}`)));
  await refreshAllTabs();
  for (const [name, setting] of Object.entries(settings)) {
    if (setting.stored() === undefined && backup.settings?.[name] !== undefined)
      setting.set(/** @type {never} */ (backup.settings[name]));
  }
  return added;
}
