// The editor's dialog for opening a file or a sample.

import { html } from "lit-html";
import { catalog } from "../../engine/core.js";
import { Dialog } from "../../ui/dialog.js";
import { button, offer } from "../../ui/dom.js";
import { pickFile } from "../../ui/files.js";

/** @param {(map: string | Blob) => Promise<unknown>} loadMap */
export function openMapDialog(loadMap) {
  const { examples, campaign } = catalog();
  return new Dialog("Open", (dialog) => {
    /** @param {string | Blob} map */
    const load = (map) => dialog.closeAfter(loadMap(map));
    return html`
      ${button("Open a file", () => pickFile(load), { look: "primary" })}
      <p class="muted">A file may be a map, Graphviz DOT, or a table or list of edges.</p>
      <h3>Samples</h3>
      <div class="offers">
        ${[...examples, ...campaign].map(({ title, idea, text }) => offer(title, idea ?? "From the assignment", () => load(text)))}
      </div>`;
  });
}
