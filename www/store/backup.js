// Everything that the browser keeps, as one file, and merging such a file back in.

import { bestOf } from "../engine/core.js";
import { readAll, transact, whyNotStored } from "./database.js";
import { unreadableData } from "./format-1.js";
import { attempt } from "./local.js";
import { refreshAllTabs } from "./open.js";
import { isTally, mergeTally, storedTally } from "./race-tally.js";
import { mergeRow } from "./revisions.js";
import { allRows, withHeldRows, withSetup } from "./rows.js";
import { settings } from "./settings.js";
import { allStints, holdStintsFrom, loadStints, storeStintsFrom } from "./stints.js";
import { writeRow } from "./writes.js";

/** @import { Row, StoredStint, WholeRow } from "./database.js" */
/** @import { Entry } from "./race-tally.js" */

/**
 * @typedef {object} Backup
 * @property {Row[]} rows
 * @property {Record<string, string>} setups
 * @property {StoredStint[]} stints
 * @property {Entry[]} [riders]
 * @property {any} [settings]
 * @property {boolean} [isRescue]
 */

const SIGNATURE = "Dragon Island backup";
const FORMAT = 2;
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

/**
 * All the results, with the game that could not be stored either, if there is one.
 * @param {Row} [row]
 */
export const exportRescue = async (row) => backupOf(row ? [await withSetup(row)] : [], true);

/**
 * @param {WholeRow[]} wholes
 * @param {true} [isRescue]
 */
async function backupOf(wholes, isRescue) {
  /** @type {Record<string, string>} */
  const setups = {};
  for (const { row, setup } of wholes) {
    if (row.setupId) setups[row.setupId] ??= await new Blob([setup ?? ""]).text();
  }
  const chosen = Object.fromEntries(Object.entries(settings).map(([name, setting]) => [name, setting.stored()]));
  const riders = storedTally();
  return JSON.stringify({
    is: SIGNATURE,
    format: FORMAT,
    isRescue,
    rows: wholes.map(({ row }) => row),
    setups,
    stints: allStints(),
    riders: riders.length > 0 ? riders : undefined,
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

/** @param {unknown[]} values */
const areText = (...values) => values.every((value) => typeof value === "string");

/** @param {unknown} walk */
const isWalk = (walk) => Array.isArray(walk) && walk.length === 2 && walk.every((moves) => moves === moves >>> 0);

/**
 * @param {any} row
 * @param {any} setups
 */
const isRow = (row, setups) =>
  areText(row?.id, row?.revision ?? row?.writer, row?.label, row?.detail, row?.text) &&
  Number.isFinite(row.savedAt) &&
  (!row.medal || ["gold", "silver", "bronze"].includes(row.medal)) &&
  (!row.walks || (Array.isArray(row.walks) && row.walks.every(isWalk))) &&
  (!row.imported || (Array.isArray(row.imported.notes) && areText(...row.imported.notes))) &&
  ((row.kind === "draft" && (!row.setupId || areText(row.setupId, setups?.[row.setupId]))) ||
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
 * @returns {Promise<Backup>}
 */
async function readBackup(file) {
  if (!beginsBackup(await file.slice(0, BYTES_THAT_NAME_A_BACKUP).text()))
    throw new Error("This is not a Dragon Island backup. Open a map or a save with “Paste a map”, in the menu.");
  const text = await file.text();
  const backup = attempt(() => JSON.parse(withPlainSpaces(text)));
  if (backup?.format > FORMAT) throw new Error("This backup is from a newer Dragon Island. Import it there.");
  const { rows, setups, stints, riders = [] } = backup ?? {};
  const isWhole =
    [rows, stints].every(Array.isArray) &&
    rows.every((/** @type {unknown} */ row) => isRow(row, setups)) &&
    stints.every(isStint) &&
    isTally(riders);
  if (!isWhole) throw new Error("This backup has been cut short or changed, so nothing was imported.");
  return backup;
}

/**
 * What an import has brought.
 * @typedef {object} Imported
 * @property {number} added how many games and drafts were new
 * @property {Row} [rescued] the game that a rescue holds
 */

/**
 * @param {Backup} backup
 * @returns {Promise<Imported>}
 */
const storeBackup = ({ rows, setups, stints }) =>
  transact(async (transaction) => {
    let added = 0;
    for (const row of rows) {
      const { isNew } = await mergeRow(transaction, { row, setup: row.setupId && setups[row.setupId] });
      if (isNew) added++;
    }
    await storeStintsFrom(transaction, stints);
    return { added };
  }).catch(() => Promise.reject(new Error(`Nothing was imported. ${whyNotStored()}`)));

/**
 * Storage may still be full when a rescue is opened. So it is taken as play is: stored if it can be, and otherwise held.
 * @param {Backup} rescue
 * @returns {Promise<Imported>}
 */
async function takeRescue({ rows: [row], setups, stints }) {
  await holdStintsFrom(stints);
  if (!row) return { added: 0 };
  const known = await allRows();
  const write = { row, setup: row.setupId && setups[row.setupId] };
  await writeRow(write);
  const { id } = write.row;
  const rescued = (await allRows()).find((other) => other.id === id);
  const isNew = !known.some((other) => other.id === id && other.text === rescued?.text);
  return { added: Number(isNew), rescued };
}

/**
 * Adds what is new and replaces nothing that would be lost.
 * @param {Blob} file
 */
export async function importAll(file) {
  const backup = await readBackup(file);
  const imported = await (backup.isRescue && backup.rows.length <= 1 ? takeRescue(backup) : storeBackup(backup));
  if (backup.riders) mergeTally(backup.riders);
  await refreshAllTabs();
  for (const [name, setting] of Object.entries(settings)) {
    if (setting.stored() === undefined && backup.settings?.[name] !== undefined)
      setting.set(/** @type {never} */ (backup.settings[name]));
  }
  return imported;
}
