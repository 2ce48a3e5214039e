// Files and the clipboard.

import { html, nothing } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";
import { ref } from "lit-html/directives/ref.js";
import { create } from "./dom.js";

/**
 * @param {string} name
 * @param {Blob | string} content
 * @param {string} [type]
 */
export function download(name, content, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(create("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string | undefined} title
 * @param {string} ending
 */
export function fileName(title, ending) {
  const words = (title ?? "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["dungeon"];
  return `${words.join("-").slice(0, 60)}${ending}`;
}

/** @param {(file: File) => unknown} onPick */
export function pickFile(onPick) {
  const input = Object.assign(create("input"), { type: "file", hidden: true });
  // iOS fires no change event on an input that is outside the document.
  document.body.append(input);
  input.oncancel = () => input.remove();
  input.onchange = () => {
    input.remove();
    if (input.files?.[0]) onPick(input.files[0]);
  };
  input.click();
}

/** @param {Blob} file */
export const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());

/**
 * A button that says on its face how its work went, which can be seen even in a dialog.
 * @param {string} label
 * @param {() => Promise<string | undefined>} work
 * @param {string} [look]
 */
export function reportingButton(label, work, look = "") {
  /** @param {Event} event */
  const press = async (event) => {
    const { dataset } = /** @type {HTMLElement} */ (event.currentTarget);
    const result = await work();
    if (!result) return;
    dataset.result = result;
    setTimeout(() => delete dataset.result, 2_000);
  };
  return html`<button type="button" class=${look} aria-live="polite" @click=${press}>${label}</button>`;
}

/** @param {Element | undefined} field */
function selectOnceShown(field) {
  if (field instanceof HTMLTextAreaElement) queueMicrotask(() => field.focus());
}

/** Where the clipboard is refused, as inside another site's frame, this shows the text to be copied by hand. */
class CopyButton extends AsyncDirective {
  #wasRefused = false;
  #text = "";

  /**
   * @param {string} label
   * @param {string} text
   * @param {string} [look]
   * @param {() => Promise<string>} [latest] waits for a text that is still being made
   * @returns {unknown}
   */
  render(label, text, look, latest = async () => text) {
    this.#text = text;
    const copy = async () => {
      const wanted = await latest().catch(() => undefined);
      if (wanted === undefined) return "Not copied";
      this.#wasRefused = !(await copyText(wanted));
      if (this.isConnected) this.setValue(this.render(label, this.#text, look, latest));
      return this.#wasRefused ? "Not copied" : "Copied";
    };
    const selectAll = (/** @type {Event} */ event) => /** @type {HTMLTextAreaElement} */ (event.target).select();
    const byHand = () => html`<label class="field by-hand">The browser would not copy, so copy this text yourself.
      <textarea readonly rows="3" .value=${text} @focus=${selectAll} ${ref(selectOnceShown)}></textarea></label>`;
    return html`${reportingButton(label, copy, look)}${this.#wasRefused ? byHand() : nothing}`;
  }
}

export const copyButton = directive(CopyButton);

/** @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
