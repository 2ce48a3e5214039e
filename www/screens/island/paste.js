// "Paste and play": a friend's map, which is never shown, their link or save, or your own results.

import { html } from "lit-html";
import { Dialog } from "../../ui/dialog.js";
import { button, choice, fieldValue } from "../../ui/dom.js";

/** @import { App, Mode } from "../app.js" */

/** @param {App} app */
export function openPasteDialog(app) {
  let text = "";
  /** @type {Mode | undefined} */
  let mode;
  const dialog = new Dialog("Paste and play", (self) => {
    const open = async () => {
      if (text.trim() === "") throw new Error("There is nothing to play yet. Paste a text into the box first.");
      return app.openFile(new Blob([text]), mode);
    };
    const play = () => self.closeAfter(open());
    /** @param {ClipboardEvent} event */
    const onPaste = (event) => {
      event.preventDefault();
      // The text is kept, so that a map which is refused as a hunt can still be explored.
      text = event.clipboardData?.getData("text") ?? "";
      play();
    };
    /** @param {Event} event */
    const onInput = (event) => {
      text = fieldValue(event);
    };
    /** @param {string} chosen */
    const choose = (chosen) => {
      mode = chosen === "hunt" || chosen === "explore" ? chosen : undefined;
    };
    return html`
      ${choice("mode", "Play it as", ["sent", "explore", "hunt"], mode ?? "sent", choose)}
      <label class="field">Paste a friend's map, link or save here. It is never shown, and play starts at once. A bare map is explored, unless you choose Hunt. A graph opens in the editor. Results from “Copy my results” go here too.
        <textarea class="masked" rows="3" spellcheck="false" @paste=${onPaste} @input=${onInput}></textarea>
      </label>
      ${button("Play", play, { look: "primary" })}`;
  });
  dialog.element.querySelector("textarea")?.focus();
}
