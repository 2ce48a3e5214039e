// "Paste a map": a friend's map, which is never shown, their link or save, or your own results.

import { html, nothing } from "lit-html";
import { Dialog } from "./dialog.js";
import { button, choice, fieldValue } from "./dom.js";
import { pickFile } from "./files.js";

/** @typedef {(file: Blob, mode?: "explore" | "hunt") => Promise<void>} OpenFile */

/** A phone's keyboard types a word at once, and gives no sign of a paste but its length. */
const LONGEST_KEYSTROKE = 12;

async function readClipboard() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    throw new Error("The browser would not hand over what you copied. Paste it into the box.");
  }
}

/** @param {OpenFile} openFile */
export function openPasteDialog(openFile) {
  /** It is kept, so that a map which is refused as a hunt can still be explored. */
  let text = "";
  let lengthInBox = 0;
  let isMasked = false;
  /** @type {Parameters<OpenFile>[1]} */
  let mode;
  const dialog = new Dialog("Paste a map", (self) => {
    /** @param {string} given */
    const play = async (given) => {
      if (given.trim() === "") throw new Error("Nothing has been copied. Copy a map first, or type one in the box.");
      text = given;
      return openFile(new Blob([text]), mode);
    };
    /** @param {ClipboardEvent} event */
    const onPaste = (event) => {
      event.preventDefault();
      self.closeAfter(play(event.clipboardData?.getData("text") ?? ""));
    };
    /** @param {Event} event */
    const onInput = (event) => {
      text = fieldValue(event);
      isMasked = text !== "" && (isMasked || text.length - lengthInBox > LONGEST_KEYSTROKE);
      lengthInBox = text.length;
      self.redraw();
    };
    /** @param {string} chosen */
    const choose = (chosen) => {
      mode = chosen === "hunt" || chosen === "explore" ? chosen : undefined;
    };
    return html`
      <div class="row wrap">
        ${button("Paste", () => self.closeAfter(readClipboard().then(play)), { look: text.trim() ? "grow" : "primary grow" })}
        ${button("Open a file", () => pickFile((file) => self.closeAfter(openFile(file, mode))))}
      </div>
      <label class="field">Or type or paste here: a map, a link, a save or your results. A paste is not shown, so it spoils nothing.
        <textarea class=${isMasked ? "masked" : ""} rows=${lengthInBox > 0 ? 6 : 2} autocapitalize="off" spellcheck="false" @paste=${onPaste} @input=${onInput}></textarea>
      </label>
      ${choice("mode", "Game", ["automatic", "explore", "hunt"], mode ?? "automatic", choose)}
      ${text.trim() ? button("Play", () => self.closeAfter(play(text)), { look: "primary" }) : nothing}`;
  });
  // On a touch screen, the focus would bring up a keyboard over the buttons.
  if (matchMedia("(any-hover: hover)").matches) dialog.element.querySelector("textarea")?.focus();
}
