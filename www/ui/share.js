// The dialogs that take a game elsewhere: links and files.

import { html, nothing } from "lit-html";
import { Dialog } from "./dialog.js";
import { button } from "./dom.js";
import { copyButton, reportingButton } from "./files.js";
import { messageOf } from "./notices.js";

/** The offline file's address is a path on one machine, which is no use to a friend. */
export const canLink = location.protocol !== "file:";
export const OFFLINE_FILE = "This is the offline file, which a link cannot point to. Send a file instead.";

/** @param {string} route */
export const addressOf = (route) => `${location.href.split("#")[0]}#/${route}`;

/**
 * A button that opens the system's share sheet, where there is one. If that is refused, it says so on its face.
 * @param {ShareData | (() => Promise<ShareData>)} data
 */
export function sendButton(data) {
  const share = async () => navigator.share(typeof data === "function" ? await data() : data);
  const send = () =>
    share().then(
      () => undefined,
      // Closing the sheet rejects too, and is no failure.
      (/** @type {Error} */ { name }) => (name === "AbortError" ? undefined : "Not sent"),
    );
  return "share" in navigator ? reportingButton("Send…", send) : nothing;
}

/**
 * @param {string} label
 * @param {string | undefined} packed undefined while the link is being made
 * @param {boolean} isMain
 * @param {() => Promise<string | undefined>} [latest] waits for a link that is being made
 */
export function linkRow(label, packed, isMain, latest = async () => packed) {
  const urlOf = (/** @type {string} */ link) => addressOf(`open?link=${link}`);
  const url = packed ? urlOf(packed) : "";
  const latestUrl = async () => {
    const link = await latest();
    if (!link) throw new Error("There is no link.");
    return urlOf(link);
  };
  const look = isMain ? "primary" : "";
  const selectAll = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select();
  return html`<div class="row ends">
    <label class="field grow">${label}<input readonly .value=${url} @focus=${selectAll}></label>
    ${copyButton("Copy link", url, look, latestUrl)}
    ${isMain ? sendButton(async () => ({ url: await latestUrl() })) : nothing}
  </div>`;
}

/**
 * @param {{ label: string, packed: Promise<string> }[]} links the first is the one to prefer
 * @param {{ label: string, download: () => unknown }[]} files
 */
export async function openShareDialog(links, ...files) {
  const buttons = files.map((file) => button(file.label, file.download));
  const results = await Promise.allSettled(links.map((link) => link.packed));
  if (!canLink) {
    return new Dialog("Share", () => html`<p>${OFFLINE_FILE}</p>${buttons}`);
  }
  const rows = results.map((result, nth) => {
    const { label } = links[nth];
    if (result.status === "rejected") return html`<p><b>${label}.</b> ${messageOf(result.reason)}</p>`;
    return linkRow(label, result.value, nth === 0);
  });
  return new Dialog("Share", () => html`${rows}${buttons}`);
}
