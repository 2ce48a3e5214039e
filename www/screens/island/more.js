// "More": a new hunt by level or by seed, and files.

import { html } from "lit-html";
import { catalog, today } from "../../engine/core.js";
import { openAnother, openSeeded } from "../../session/starts.js";
import { Dialog } from "../../ui/dialog.js";
import { button, choice, offer, submitting, withPlainDigits } from "../../ui/dom.js";
import { pickFile } from "../../ui/files.js";

/** @import { App } from "../app.js" */

/**
 * @param {App} app
 * @param {(opening: Promise<void>) => unknown} watch
 */
export function levelButtons(app, watch) {
  /** @param {string} level */
  const levelButton = (level) =>
    button(html`${level}<span class="unseen"> hunt</span>`, () =>
      watch(app.play((session) => openAnother(session, level))),
    );
  return html`<h3>A new hunt</h3><div class="row wrap levels">${catalog().difficulties.map(levelButton)}</div>`;
}

/** @param {App} app */
export function openMoreDialog(app) {
  const { difficulties } = catalog();
  const wanted = { level: today().difficulty };
  return new Dialog("More", (dialog) => {
    const bySeed = submitting((form) =>
      dialog.closeAfter(app.play((session) => openSeeded(session, wanted.level, withPlainDigits(form.get("seed"))))),
    );
    return html`
      ${levelButtons(app, (opening) => dialog.closeAfter(opening))}
      <h3>By seed</h3>
      <form class="row wrap ends" @submit=${bySeed}>
        ${choice("difficulty", "Difficulty", difficulties, wanted.level, (level) => Object.assign(wanted, { level }))}
        <label class="field short grow">Seed<input name="seed" inputmode="numeric" placeholder="any" autocomplete="off"></label>
        <button class="primary">Hunt this seed</button>
      </form>
      <h3>A file</h3>
      ${offer("Open a map or a save", "Or a backup", () => pickFile((file) => dialog.closeAfter(app.openFile(file))))}`;
  });
}
