// The mark that stays for as long as anything is not being saved.

import { html } from "lit-html";
import { fileOf, withSetup } from "../store/rows.js";
import { saving, unsaved } from "../store/writes.js";
import { button, draw } from "./dom.js";
import { download, fileName } from "./files.js";

/** @import { WholeRow } from "../store/database.js" */

/** @param {WholeRow} whole */
export const downloadRow = (whole) =>
  download(fileName(whole.row.label, whole.row.kind === "draft" ? ".txt" : ".save.txt"), fileOf(whole));

/** @param {HTMLElement} host */
export function watchUnsaved(host) {
  saving.addEventListener("change", () => {
    const newestFirst = [...unsaved.values()].sort((a, b) => b.row.savedAt - a.row.savedAt);
    // An untouched map that has been left behind holds nothing to lose.
    const worthNaming = newestFirst.filter(({ row }, nth) => nth === 0 || !row.isSpare || row.isOver);
    /** @param {WholeRow} whole */
    const line = ({ row }) => html`<li class="row">
      <p class="grow"><b>Not being saved:</b> ${row.label}. <span class="wide">This browser's storage is blocked or full.</span></p>
      ${button(html`Download<span class="unseen"> ${row.label}</span>`, async () => downloadRow(await withSetup(unsaved.get(row.id)?.row ?? row)))}
    </li>`;
    draw(html`<ul>${worthNaming.map(line)}</ul>`, host);
    host.hidden = worthNaming.length === 0;
  });
}
