// The editor's text, stored as it is typed. Loading another text starts a new draft and keeps the old.

import { Slots } from "../../store/slots.js";
import { count } from "../../ui/dom.js";
import { download } from "../../ui/files.js";
import { notify } from "../../ui/notices.js";

export class Drafts {
  /** @type {Slots<string>} */
  slots = new Slots("draft", {
    isData: (text) => typeof text === "string",
    holdsAllOf: (later, earlier) => (earlier.isSpare || !later.isSpare) && later.data.startsWith(earlier.data),
  });
  #latestText = "";
  #hasSaidNotSaving = false;

  /**
   * @param {string} text
   * @param {boolean} isEdited an untouched sample or file can be had again
   */
  save(text, isEdited) {
    this.#latestText = text;
    const lines = text.trim().split("\n");
    const label = lines[0].replace(/^#\s*/, "").slice(0, 40) || "Empty draft";
    const summary = { label, detail: count(lines.length, "line"), isSpare: !isEdited || !text.trim() };
    const isSaved = this.slots.put(summary, text);
    if (!isSaved && isEdited && !this.#hasSaidNotSaving) {
      this.#hasSaidNotSaving = true;
      const action = { label: "Download it", run: () => download("dungeon.txt", this.#latestText) };
      notify({
        text: "This draft is not being saved: this browser's storage is blocked or full.",
        action,
        stays: true,
      });
    }
  }
}
