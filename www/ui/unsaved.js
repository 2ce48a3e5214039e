// The bar that stays for as long as anything cannot be stored, or what is stored cannot be read.

import { html, nothing } from "lit-html";
import { exportRescue } from "../store/backup.js";
import { isStalled, storageEvents, unread, whyNotStored } from "../store/database.js";
import { fileOf, withSetup } from "../store/rows.js";
import { areStintsNoted, areStintsUnsaved } from "../store/stints.js";
import { areRowsNoted, isUntouched, unsaved } from "../store/writes.js";
import { button, draw } from "./dom.js";
import { download, fileName } from "./files.js";
import { notifyOfError } from "./notices.js";

/** @import { Row } from "../store/database.js" */

/** @param {Row} row */
export const downloadRow = async (row) =>
  download(fileName(row.label, row.kind === "draft" ? ".txt" : ".save.txt"), fileOf(await withSetup(row)));

/** @param {Row} [row] */
const downloadWithResults = async (row) =>
  download(
    fileName(row ? `${row.label} and results` : "Dragon Island results", ".json"),
    await exportRescue(row),
    "application/json",
  );

/**
 * @param {string} words
 * @param {string} name what the button downloads
 * @param {() => Promise<unknown>} rescue
 */
const line = (words, name, rescue) => html`<li class="row">
  <p class="grow"><b>Not being saved:</b> ${words}</p>
  ${button(html`Download<span class="unseen"> ${name}</span>`, () => rescue().catch(notifyOfError))}
</li>`;

/**
 * Each line's file holds all that the line names. The results go with the newest row if that is a dungeon, which has
 * earned them. A phone has room for little, so only the first line gives the reason.
 */
function lines() {
  const rows = [...unsaved.values()]
    .map(({ row }) => row)
    .filter((row) => !row.isDeleted)
    .sort((a, b) => b.savedAt - a.savedAt)
    .filter((row, nth) => nth === 0 || !isUntouched(row));
  const withResults = areStintsUnsaved() && rows[0]?.kind === "dungeon" ? rows[0] : undefined;
  /** @param {number} nth */
  const ending = (nth) => (nth === 0 ? `. ${whyNotStored()}` : ".");
  const shown = rows.map((row, nth) => {
    const latest = () => unsaved.get(row.id)?.row ?? row;
    return row === withResults
      ? line(`${row.label}, and your results${ending(nth)}`, row.label, () => downloadWithResults(latest()))
      : line(row.label + ending(nth), row.label, () => downloadRow(latest()));
  });
  if (areStintsUnsaved() && !withResults)
    shown.push(line(`your results${ending(shown.length)}`, "your results", () => downloadWithResults()));
  return unread.size > 0 || isStalled() ? [reloadLine(shown.length > 0), ...shown] : shown;
}

/**
 * It comes first, and is short above other lines, so that a phone shows it and a Download too.
 * @param {boolean} hasUnsaved
 */
function reloadLine(hasUnsaved) {
  const isSafe = areRowsNoted() && areStintsNoted();
  const advice = isSafe ? "Reloading keeps your play." : "Download, and then reload.";
  const words = hasUnsaved
    ? `your games. ${advice}`
    : "your stored games and results could not be read. Reload to try again.";
  return html`<li class="row">
    <p class="grow"><b>Not loaded:</b> ${words}</p>
    ${isSafe ? button("Reload", () => location.reload()) : nothing}
  </li>`;
}

/** @param {HTMLElement} host */
export function watchUnsaved(host) {
  storageEvents.addEventListener("change", () => {
    const shown = lines();
    draw(html`<ul>${shown}</ul>`, host);
    host.hidden = shown.length === 0;
  });
}
