// "Your games": every stored game and draft, the backup of them all, and the results as a text.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { exportAll, exportWhatCanBeRead, importAll } from "../store/backup.js";
import { NOT_READ, unread, whyNotStored } from "../store/database.js";
import { deleteForGood, setDeleted } from "../store/deleting.js";
import { unreadableData } from "../store/format-1.js";
import { medalsByGame } from "../store/results.js";
import { importResults, packResults } from "../store/results-text.js";
import { allRows } from "../store/rows.js";
import { allStints, loadStints, stintChanges } from "../store/stints.js";
import { unsaved } from "../store/writes.js";
import { Dialog } from "./dialog.js";
import { button, count, iconButton, offer } from "./dom.js";
import { copyText, download, pickFile } from "./files.js";
import { namedMedal } from "./medal.js";
import { recogniseFile } from "./pasted.js";
import { downloadRow } from "./unsaved.js";

/** @import { Medal } from "#core" */
/** @import { Row } from "../store/database.js" */

const ROWS_A_PAGE = 40;
const KINDS = { dungeon: "", race: "Rider race", draft: "Map editor" };
const HOW_TO_PASTE = "On the other device, open the menu and choose “Paste a map”.";

/** @param {(row: Row) => Promise<unknown>} openRow */
export async function openYourGames(openRow) {
  const list = new YourGames(openRow);
  await list.load();
  const dialog = new Dialog("Your games", (dialog) => list.template(dialog));
  const reload = async () => {
    if (Dialog.current !== dialog) return stintChanges.removeEventListener("change", reload);
    await list.load();
    dialog.redraw();
  };
  stintChanges.addEventListener("change", reload);
  return dialog;
}

class YourGames {
  #openRow;
  /** @type {Row[]} */
  #rows = [];
  /** @type {Map<string, Medal>} */
  #medals = new Map();
  #shown = ROWS_A_PAGE;
  #report = unreadableData() ? "Some older data could not be read. It is untouched, and goes into the backup." : "";
  /** These rows keep their places in the list, so that a second click cannot land on the next row. */
  #justDeleted = new Set();
  /**
   * The results are packed before they are asked for, as Safari lets a page copy only during the tap itself.
   * @type {string | Error}
   */
  #results = "";
  #wasCopyRefused = false;
  #hasExportFailed = false;

  /** @param {(row: Row) => Promise<unknown>} openRow */
  constructor(openRow) {
    this.#openRow = openRow;
  }

  async load() {
    this.#rows = await allRows();
    this.#results = await loadStints()
      .then(() => packResults(allStints()))
      .catch((error) => error);
    this.#medals = medalsByGame();
  }

  /** @param {Dialog} dialog */
  template(dialog) {
    const inPlace = this.#rows.filter((row) => !row.isDeleted || this.#justDeleted.has(row.id));
    const underWay = inPlace.filter((row) => !row.isSpare);
    const spare = inPlace.filter((row) => row.isSpare);
    const deleted = this.#rows.filter((row) => row.isDeleted);
    const deletedEarlier = deleted.filter((row) => !this.#justDeleted.has(row.id));
    const emptyDeleted = () =>
      confirmDeletion(deleted, `This frees the space of ${count(deleted.length, "deleted item")}`, "Keep them");
    /** @param {Promise<unknown>} task */
    const run = async (task) => {
      this.#report = "";
      await dialog.redrawAfter(task);
      const outcome = dialog.element.querySelector("[role=alert] p") ?? dialog.element.querySelector("[role=status]");
      outcome?.scrollIntoView({ block: "nearest" });
    };
    const selectAll = (/** @type {Event} */ event) => /** @type {HTMLTextAreaElement} */ (event.target).select();
    return html`
      ${unread.has("rows") ? html`<p><b>${NOT_READ}</b></p>` : nothing}
      ${underWay.length > 0 ? this.#list(underWay, dialog) : nothing}
      ${underWay.length === 0 && !unread.has("rows") ? html`<p class="muted">No game or draft is under way.</p>` : nothing}
      ${this.#section("Finished or untouched", spare, dialog)}
      ${this.#section("Deleted", deletedEarlier, dialog)}
      ${deleted.length > 0 ? button("Empty the deleted", () => dialog.leaveFor(emptyDeleted)) : nothing}
      <h3>Backup</h3>
      <p class="muted"><small>All this lives in this browser alone, and Safari clears it after seven days without a visit.
        To move only your streak and medals, copy your results.</small></p>
      <div class="row wrap">
        ${button("Export everything", () => run(this.#export()))}
        ${button("Import a backup", () => pickFile((file) => run(this.#import(file))))}
        ${button("Copy my results", () => run(this.#copyResults()))}
        ${this.#hasExportFailed ? button("Export only what can be read", () => run(this.#exportPart())) : nothing}
      </div>
      ${
        this.#wasCopyRefused && typeof this.#results === "string"
          ? html`<label class="field">Your results<textarea readonly rows="3" .value=${this.#results} @focus=${selectAll}></textarea></label>`
          : nothing
      }
      <p role="status">${this.#report}</p>`;
  }

  /**
   * @param {string} title
   * @param {Row[]} rows
   * @param {Dialog} dialog
   */
  #section(title, rows, dialog) {
    if (rows.length === 0) return nothing;
    return html`<details><summary>${title} (${rows.length})</summary><div class="stack">${this.#list(rows, dialog)}</div></details>`;
  }

  /**
   * @param {Row[]} rows
   * @param {Dialog} dialog
   */
  #list(rows, dialog) {
    const showMore = () => {
      this.#shown += ROWS_A_PAGE;
      dialog.redraw();
    };
    const items = repeat(
      rows.slice(0, this.#shown),
      (row) => row.id,
      (row) => this.#item(row, dialog),
    );
    return html`<ul class="stack">${items}</ul>${rows.length > this.#shown ? button("Show more", showMore) : nothing}`;
  }

  /**
   * @param {Row} row
   * @param {Dialog} dialog
   */
  #item(row, dialog) {
    const when = new Date(row.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
    const detail = [KINDS[row.kind], row.detail, when, unsaved.has(row.id) && "not saved"].filter(Boolean).join(" · ");
    if (row.isDeleted) {
      const restore = () => dialog.redrawAfter(setDeleted(row.id, false).then(() => this.load()));
      return html`<li class="row deleted">${offer(html`Restore <s>${row.label}</s>`, detail, restore)}</li>`;
    }
    const medal = row.medal === undefined ? this.#medals.get(row.id) : row.medal;
    return html`<li class="row">
      ${offer(row.label, medal ? html`${namedMedal(medal)} · ${detail}` : detail, () => dialog.closeAfter(this.#openRow(row)))}
      ${iconButton("download", `Download ${row.label}`, () => dialog.redrawAfter(downloadRow(row)))}
      ${iconButton("close", `Delete ${row.label}`, () => dialog.redrawAfter(this.#delete(row)))}
    </li>`;
  }

  /**
   * Keeping a row as deleted takes a write. If that fails, deleting it for good is offered, which takes none.
   * @param {Row} row
   */
  async #delete(row) {
    this.#justDeleted.add(row.id);
    try {
      await setDeleted(row.id, true);
    } catch {
      confirmDeletion(
        [row],
        `${whyNotStored()} “${row.label}” can only be deleted for good. That frees its space`,
        "Keep it",
      );
    }
    await this.load();
  }

  async #export() {
    const backup = await exportAll().catch((error) => {
      this.#hasExportFailed = true;
      throw error;
    });
    download("dragon-island-backup.json", backup, "application/json");
  }

  async #exportPart() {
    download("dragon-island-partial-backup.json", await exportWhatCanBeRead(), "application/json");
    this.#report = "That backup has only what this tab could read. Keep any earlier backup too.";
  }

  /** @param {File} file */
  async #import(file) {
    const isResults = (await recogniseFile(file)).is === "results";
    const report = isResults
      ? pastedInWords(await importResults(file))
      : importedInWords((await importAll(file)).added);
    await this.load();
    this.#report = report;
  }

  async #copyResults() {
    if (this.#results instanceof Error) throw this.#results;
    if (allStints().length === 0) throw new Error("There are no results to copy yet.");
    this.#wasCopyRefused = !(await copyText(this.#results));
    const outcome = this.#wasCopyRefused ? "The browser would not copy, so copy the text above." : "Copied.";
    this.#report = `${outcome} ${HOW_TO_PASTE}`;
  }
}

/** @param {number} added */
export const importedInWords = (added) =>
  `The backup is merged in, results too. Games and drafts that were new: ${added}.`;

/** @param {number} maps */
export const pastedInWords = (maps) =>
  maps === 0
    ? "All of those results were here already."
    : `Your results are merged in: new play on ${count(maps, "map")}. Each hunt keeps its better medal.`;

/**
 * @param {Row[]} rows
 * @param {string} effect the start of a sentence
 * @param {string} refusal the label of the safe button
 */
function confirmDeletion(rows, effect, refusal) {
  /** @param {Dialog} dialog */
  const body = (dialog) => html`<p>${effect}, and cannot be undone. Results and the streak stay.</p>
    <div class="row">
      ${button(refusal, () => dialog.close(), { look: "primary" })}
      ${button("Delete for good", () => dialog.closeAfter(deleteForGood(rows.map((row) => row.id))), { look: "danger" })}
    </div>`;
  return new Dialog("Delete for good?", body);
}
