// The editor's dialogs for opening a map, and for what a phone has no space to show.

import { html } from "lit-html";
import { catalog } from "../../engine/core.js";
import { Dialog } from "../../ui/dialog.js";
import { button, offer } from "../../ui/dom.js";
import { pickFile } from "../../ui/files.js";
import { openYourGames } from "../../ui/your-games.js";
import { EVERY_GESTURE } from "./room-bar.js";

/** @import { App } from "../app.js" */

/** @typedef {{ label: string, run: () => unknown, isOff?: boolean }} Command */

/**
 * @param {(map: string | Blob) => Promise<unknown>} loadMap
 * @param {App} app
 */
export function openMapDialog(loadMap, app) {
  const { examples, campaign } = catalog();
  return new Dialog("Open", (dialog) => {
    /** @param {string | Blob} map */
    const load = (map) => dialog.closeAfter(loadMap(map));
    return html`
      <div class="row wrap">
        ${button("Open a file", () => pickFile(load), { look: "primary" })}${button("New draft", () => load(""))}
        ${button("Your games", () => dialog.leaveFor(() => openYourGames(app.openRow)))}
      </div>
      <p class="muted">A file may be a map, Graphviz DOT, or a table or list of edges.</p>
      <h3>Samples</h3>
      <div class="offers">
        ${[...examples, ...campaign].map(({ title, idea, text }) => offer(title, idea ?? "From the assignment", () => load(text)))}
      </div>`;
  });
}

/** @param {Command[]} commands */
export const openMoreDialog = (commands) =>
  new Dialog(
    "More",
    (dialog) => html`<div class="stack menu">
      ${commands.map(({ label, run, isOff }) => button(label, () => dialog.leaveFor(run), { isOff }))}
      <p class="muted">${EVERY_GESTURE} Drag the rock to pan, and pinch to zoom.</p>
    </div>`,
  );
