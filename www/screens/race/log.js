// The turn log, in the game's own words. A phone shows its last entry, and the whole of it at a tap.

import { html, nothing } from "lit-html";
import { Dialog } from "../../ui/dialog.js";
import { portrait } from "./figures.js";

/** @import { RaceView, TurnView } from "#core" */

/**
 * @param {RaceView} view
 * @param {TurnView} turn
 */
export function logEntry({ riders }, { rider, lines }) {
  const { name, nickname, colour } = riders[rider];
  // The game's own lines name the rider only when something is found, and never by a nickname.
  const isNamed = nickname === name && lines[0].startsWith(`${name},`);
  return html`<div class="entry">
    ${portrait(colour)}<div>${isNamed ? nothing : html`<b>${nickname}</b>`}${lines.map((line) => html`<p>${line}</p>`)}</div>
  </div>`;
}

/** @param {RaceView} view with all of its log, and not only what is new */
export const openLog = (view) =>
  new Dialog(
    "Turn log",
    () => html`<div class="whole-log" tabindex="0" role="group" aria-label="Every turn"><div>
      ${view.logLength > view.log.length ? html`<p class="muted">Earlier turns are in the transcript.</p>` : nothing}
      ${view.log.map((turn) => logEntry(view, turn))}
    </div></div>`,
  );
