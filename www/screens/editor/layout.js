// Where the editor's parts go. On a laptop the text is beside the picture, and on a phone it takes the picture's place.

import { html, nothing } from "lit-html";
import { button, icon, iconButton } from "../../ui/dom.js";
import { openMoreDialog } from "./menus.js";

/** @import { Canvas } from "./canvas.js" */
/** @import { Command } from "./menus.js" */
/** @import { Source } from "./source.js" */

const GUIDE = html`<dl class="syntax" aria-label="How to write a map">${[
  ["# My cave", "the title"],
  ["1 (2,3)", "room 1 leads to 2 and 3"],
  ["2 (1) sword", "2 leads back, and has an item"],
  ["0 (0)", "ends the rooms"],
  ["1,3", "the start, then the dragon"],
].map(([line, meaning]) => html`<dt translate="no"><code>${line}</code></dt><dd>${meaning}</dd>`)}</dl>`;

/** @type {(command: Command, look?: string) => unknown} */
const commandButton = ({ label, run, isOff }, look) => button(label, run, { look, isOff });

/** @type {(command: Command, how: string) => unknown} */
const playButton = ({ label, run }, how) =>
  html`<button type="button" aria-label=${label} data-how=${how} @click=${run}>${label}</button>`;

/**
 * @param {object} parts
 * @param {Source} parts.source
 * @param {Canvas} parts.canvas
 * @param {Record<"blank" | "open" | "tidy" | "text" | "svg" | "swap" | "read" | "send" | "hunt" | "explore", Command>} parts.commands
 * @param {{ size: number, close: () => void } | undefined} parts.large a map that is too large for the text box
 * @param {string | undefined} parts.legend
 * @param {unknown} parts.verdict
 * @param {boolean} parts.isChecking
 */
export function editorLayout({ source, canvas, commands, large, legend, verdict, isChecking }) {
  const { blank, open, tidy, text, svg, swap, read, send, hunt, explore } = commands;
  const { canUndo, canRedo } = source.history;
  const { picture, mapView } = canvas;
  return html`
    <div class="editor-head row" tabindex="-1" data-focus>
      <h1 class="grow"><label for="map">Map</label></h1>
      ${commandButton(blank)}${commandButton(open, "roomy")}
    </div>
    <div class="source">
      ${large ? largeMapCard(large) : [source.box.element, GUIDE]}
    </div>
    <div class="edit-tools row">
      ${iconButton("undo", "Undo", source.undo, { repeats: true, isOff: !canUndo || Boolean(large) })}
      ${iconButton("redo", "Redo", source.redo, { repeats: true, isOff: !canRedo || Boolean(large) })}
      ${commandButton(tidy, "roomy")}
      <p class="key grow roomy muted">${legend ? html`<span class="shortest">${legend}</span>` : nothing}</p>
      <span class="row zoom">${mapView.zoomButtons()}</span>
      ${commandButton(swap, "cramped")}
      ${iconButton("menu", "More", () => openMoreDialog([open, tidy, text, svg]), { look: "square cramped" })}
    </div>
    <div class="stage" tabindex="-1">
      ${picture?.isDrawnWhole === false ? html`<p class="note">This map is too large to draw whole, so only the start's surroundings are drawn.</p>` : nothing}
      ${picture?.isThinned ? html`<p class="note">This map has too many hallways to read, so only some of the start room's are drawn.</p>` : nothing}
      ${canvas.parts()}
    </div>
    <div class="findings">
      <div class="notice-place"></div>
      <section class="report" tabindex="0" aria-label="Verdict" aria-busy=${isChecking}>${verdict}</section>
      ${commandButton(read, "cramped")}
    </div>
    <div class="editor-foot row wrap">
      ${button(html`${icon("share")}${send.label}`, send.run, { look: "primary send" })}
      ${playButton(hunt, "with the chart")}${playButton(explore, "under fog")}${commandButton(text, "roomy")}${commandButton(svg, "roomy")}
    </div>`;
}

/** @param {{ size: number, close: () => void }} large */
const largeMapCard = ({ size, close }) => html`<div class="card large">
  <h2>${(size / 2 ** 20).toFixed(1)} MiB of map</h2>
  <p>That is too much to type in, but the verdict can give it a start pair and mend it, and it plays. It is not kept as a draft, so download its text. Your own draft is untouched.</p>
  ${button("Back to the draft", close)}
</div>`;
