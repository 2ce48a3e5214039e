// "Your games": every stored game and draft, and the backup of them all.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { exportAll, importAll } from "../store/backup.js";
import { unreadableData } from "../store/format-1.js";
import { allRows, purgeDeleted, setDeleted, withSetup } from "../store/rows.js";
import { unsaved } from "../store/writes.js";
import { Dialog } from "./dialog.js";
import { button, count, iconButton, offer } from "./dom.js";
import { download, pickFile } from "./files.js";
import { downloadRow } from "./unsaved.js";

/** @import { Row } from "../store/database.js" */

const ROWS_A_PAGE = 40;
const KINDS = { dungeon: "Dungeon", race: "Race", draft: "Draft" };

/** @param {(row: Row) => Promise<unknown>} openRow */
export async function openYourGames(openRow) {
  let rows = await allRows();
  let shown = ROWS_A_PAGE;
  let report = unreadableData() ? "Some older data could not be read. It is untouched, and goes into the backup." : "";
  /** They keep their places, so that a second click cannot land on the next row. */
  const justDeleted = new Set();

  return new Dialog("Your games", (dialog) => {
    /** @param {Promise<unknown>} change */
    const reloadAfter = (change) =>
      dialog.redrawAfter(
        change.then(async () => {
          rows = await allRows();
        }),
      );
    /** @param {Row} row */
    const item = (row) => {
      const when = new Date(row.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
      const detail = [KINDS[row.kind], row.detail, when, unsaved.has(row.id) && "not saved"]
        .filter(Boolean)
        .join(" · ");
      if (row.isDeleted) {
        return html`<li class="row deleted">${offer(html`Restore <s>${row.label}</s>`, detail, () => reloadAfter(setDeleted(row.id, false)))}</li>`;
      }
      return html`<li class="row">
        ${offer(row.label, detail, () => dialog.closeAfter(openRow(row)))}
        ${iconButton("download", `Download ${row.label}`, () => withSetup(row).then(downloadRow))}
        ${iconButton("close", `Delete ${row.label}`, () => reloadAfter(setDeleted(row.id, Boolean(justDeleted.add(row.id)))))}
      </li>`;
    };
    const showMore = () => {
      shown += ROWS_A_PAGE;
      dialog.redraw();
    };
    /** @param {Row[]} some */
    const list = (some) => html`<ul class="stack">${repeat(some.slice(0, shown), (row) => row.id, item)}</ul>
      ${some.length > shown ? button("Show more", showMore) : nothing}`;
    /**
     * @param {string} title
     * @param {Row[]} some
     * @param {unknown} [more]
     */
    const section = (title, some, more) =>
      some.length > 0
        ? html`<details><summary>${title} (${some.length})</summary><div class="stack">${list(some)}${more}</div></details>`
        : nothing;
    /** @param {File} file */
    const merge = async (file) => {
      report = "";
      await reloadAfter(
        importAll(file).then((added) => {
          report = importedInWords(added);
        }),
      );
      dialog.element.querySelector(report ? "[role=status]" : "[role=alert]")?.scrollIntoView({ block: "nearest" });
    };
    const backUp = async () => download("dragon-island-backup.json", await exportAll(), "application/json");

    const inPlace = rows.filter((row) => !row.isDeleted || justDeleted.has(row.id));
    const [open, spare] = [false, true].map((isSpare) => inPlace.filter((row) => row.isSpare === isSpare));
    const deleted = rows.filter((row) => !inPlace.includes(row));
    const deletedInAll = rows.filter((row) => row.isDeleted).length;
    return html`
      ${open.length > 0 ? list(open) : html`<p class="muted">No game or draft is under way.</p>`}
      ${section("Finished or untouched", spare)}
      ${section("Deleted", deleted)}
      ${deletedInAll > 0 ? button("Empty the deleted", () => dialog.leaveFor(() => confirmPurge(deletedInAll))) : nothing}
      <h3>Backup</h3>
      <p class="muted"><small>All this lives in this browser alone, and Safari clears it after seven days without a visit.</small></p>
      <div class="row wrap">
        ${button("Export everything", () => dialog.redrawAfter(backUp()))}
        ${button("Import a backup", () => pickFile(merge))}
      </div>
      <p role="status">${report}</p>`;
  });
}

/** @param {number} added */
export const importedInWords = (added) =>
  `The backup is merged in, results too. Games and drafts that were new: ${added}.`;

/** @param {number} rows */
const confirmPurge = (rows) =>
  new Dialog(
    "Delete for good?",
    (
      dialog,
    ) => html`<p>This frees the space of ${count(rows, "deleted item")}, and cannot be undone. Results and the streak stay.</p>
      <div class="row">
        ${button("Keep them", () => dialog.close(), { look: "primary" })}
        ${button("Delete for good", () => dialog.closeAfter(purgeDeleted()), { look: "danger" })}
      </div>`,
  );
