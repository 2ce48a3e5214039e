// The list of stored games or drafts, inside a dialog.

import { html } from "lit-html";
import { everythingStored, keysAside } from "../store/aside.js";
import { button, iconButton } from "./dom.js";
import { download } from "./files.js";

/** @import { Slots, Slot } from "../store/slots.js" */
/** @import { Dialog } from "./dialog.js" */

/**
 * In each dialog, the slot whose Delete has been pressed once.
 * @type {WeakMap<Dialog, string>}
 */
const doomed = new WeakMap();

export const downloadStoredData = () => download("dragon-island-data.json", everythingStored(), "application/json");

/**
 * @param {unknown} title
 * @param {unknown} detail
 * @param {() => unknown} onPress
 */
export const offer = (title, detail, onPress) =>
  button(html`<b>${title}</b><small>${detail}</small>`, onPress, { look: "offer" });

/**
 * @template Data
 * @param {string} heading
 * @param {Slots<Data>} stored
 * @param {Dialog} dialog
 * @param {(slot: Slot<Data>) => unknown} onOpen
 */
export function savedList(heading, stored, dialog, onOpen) {
  const slots = stored.others();
  /** @param {Slot<Data>} slot */
  const row = (slot) => {
    const when = new Date(slot.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const remove = () => {
      if (doomed.get(dialog) === slot.key) stored.remove(slot);
      doomed.set(dialog, slot.key);
      dialog.redraw();
    };
    return html`<li class="row">
      ${offer(slot.label, `${slot.detail} · ${when}`, () => onOpen(slot))}
      ${doomed.get(dialog) === slot.key ? button("Delete for good", remove, { look: "danger" }) : iconButton("close", `Delete ${slot.label}`, remove)}
    </li>`;
  };
  const aside = html`<p class="muted">Some stored data could not be read, and has been kept aside.</p>
    ${button("Download stored data", downloadStoredData)}`;
  return html`
    ${slots.length > 0 ? html`<h3>${heading}</h3><ul class="stack">${slots.map(row)}</ul>` : ""}
    ${keysAside().length > 0 ? aside : ""}`;
}
