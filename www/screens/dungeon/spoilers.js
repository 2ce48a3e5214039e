// A friend's replay of a day's hunt gives its answer away, so the player is asked first.

import { html } from "lit-html";
import { checkDayHasBegun, wouldSpoil } from "../../engine/core.js";
import { askAboutMap } from "../../engine/engine.js";
import { stintsOfMap } from "../../store/stints.js";
import { Dialog } from "../../ui/dialog.js";
import { button } from "../../ui/dom.js";

/**
 * The hunt that a linked game would spoil, if it would. Rejects if that is a day to come, which no link opens.
 * @param {Blob} record
 */
export async function huntSpoiltBy(record) {
  const { standing, mapKey, origin } = await askAboutMap((jobs) => jobs.peek(record));
  // A daily that an earlier release generated is on offer no more, so it spoils nothing.
  if (origin.kind !== "book") return undefined;
  checkDayHasBegun(origin);
  return wouldSpoil(standing, stintsOfMap(mapKey)) ? origin : undefined;
}

/**
 * The unspoilt hunt is on the screen behind it, so closing it in any way is the safe choice.
 * @param {() => Promise<unknown>} watch
 */
export const askBeforeWatching = (watch) =>
  new Dialog(
    "A friend's replay",
    (dialog) => html`<p><b>This shows the answer. Play it yourself first?</b></p>
      <p class="muted">Watching counts as help, so your own win could be silver at best. The link will still work afterwards.</p>
      <div class="row wrap">
        ${button("Play it myself", () => dialog.close(), { look: "primary grow" })}
        ${button("Watch anyway", () => dialog.closeAfter(watch()), { look: "grow" })}
      </div>`,
  );
