// Loads the store as the page starts, and again after an import.

import { migrate } from "./format-1.js";
import { rowChanges } from "./rows.js";
import { finishNotedStints, loadStints, stintChanges } from "./stints.js";
import { finishNotedWrites, retryUnsaved } from "./writes.js";

const otherTabs = new BroadcastChannel("dragon-island/imports");
otherTabs.onmessage = refresh;

/** The screens hear of the stints first, as opening a game looks at them. */
async function refresh() {
  await loadStints().catch(() => {});
  stintChanges.dispatchEvent(new Event("change"));
  rowChanges.dispatchEvent(new Event("change"));
}

/** Has every tab, and this one too, take up what an import has stored. */
export function refreshAllTabs() {
  otherTabs.postMessage("imported");
  return refresh();
}

/**
 * Never rejects: what cannot be stored is held in memory, and what cannot be read is listed in `unread`.
 * @param {() => void} onDamagedData called the first time that old data is found which cannot be understood
 */
export async function openStore(onDamagedData) {
  // The player may have been away to free some space.
  document.addEventListener("visibilitychange", () => document.hidden || retryUnsaved());
  if (await migrate()) onDamagedData();
  await finishNotedWrites();
  await finishNotedStints();
  await loadStints().catch(() => {});
}
