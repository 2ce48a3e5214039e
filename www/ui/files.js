// Files and the clipboard.

import { html } from "lit-html";
import { create } from "./dom.js";

/** @param {string} name @param {Blob | string} content @param {string} [type] */
export function download(name, content, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(create("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string | undefined} title @param {string} ending */
export function fileName(title, ending) {
  const words = (title ?? "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["dungeon"];
  return `${words.join("-").slice(0, 60)}${ending}`;
}

/** @param {(file: File) => unknown} onPick */
export function pickFile(onPick) {
  const input = Object.assign(create("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && onPick(input.files[0]);
  input.click();
}

/** Which game a record belongs to, or undefined for any other text. @param {Blob} file */
export async function savedGameKind(file) {
  const [signature, game = ""] = (await file.slice(0, 80).text()).split("\n");
  if (!signature.startsWith("Dragon Island save")) return undefined;
  return game.startsWith("game race") ? "race" : "dungeon";
}

/** A button that copies `text`, and says on its face whether that worked. @param {string} label @param {string} text @param {string} [look] */
export function copyButton(label, text, look = "") {
  /** @param {Event} event */
  const copy = async (event) => {
    const { dataset } = /** @type {HTMLElement} */ (event.currentTarget);
    dataset.result = (await copyText(text)) ? "Copied" : "Not copied";
    setTimeout(() => delete dataset.result, 2_000);
  };
  return html`<button type="button" class=${look} aria-live="polite" @click=${copy}>${label}</button>`;
}

/** @param {string} text */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page on plain HTTP has no clipboard API, but may still fill the clipboard in a copy event.
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return isCopied;
  }
}
