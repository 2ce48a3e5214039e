// Where the editor's parts go. On a laptop the text is beside the picture, and on a phone it takes the picture's place.

import { html, nothing } from "lit-html";
import { button, icon, iconButton, withCode } from "../../ui/dom.js";
import { islandLink, menuButton } from "../../ui/menu.js";
import { sizeOf } from "./drafts.js";
import { SAMPLE } from "./sample.js";

/** @import { ProblemView } from "#core" */
/** @import { MenuItem } from "../../ui/menu.js" */
/** @import { Canvas } from "./canvas.js" */
/** @import { Source } from "./source.js" */
/** @import { Verdict } from "./verdict.js" */

const GUIDE = html`<dl class="syntax" aria-label="How to write a map">${[
  ["# My cave", "the title"],
  ["1 (2,3)", "room 1 leads to 2 and 3"],
  ["2 (1) sword", "2 leads back, and has an item"],
  ["0 (0)", "ends the rooms"],
  ["1,3", "the start, then the dragon"],
].map(([line, meaning]) => html`<dt translate="no"><code>${line}</code></dt><dd>${meaning}</dd>`)}</dl>`;

/** @type {(command: MenuItem, how: string) => unknown} */
const playButton = ({ label, run }, how) =>
  html`<button type="button" aria-label=${label} data-how=${how} @click=${run}>${label}</button>`;

/**
 * @param {object} parts
 * @param {Source} parts.source
 * @param {Canvas} parts.canvas
 * @param {Verdict} parts.verdict
 * @param {unknown} parts.progress stands in for the verdict's line while a slow check goes on
 * @param {Record<"blank" | "open" | "swap" | "send" | "hunt" | "explore", MenuItem>} parts.commands
 * @param {() => unknown} parts.openMenu
 * @param {(problem: ProblemView) => void} parts.goToProblem
 */
export function editorLayout({ source, canvas, verdict, progress, commands, openMenu, goToProblem }) {
  const { blank, open, swap, send, hunt, explore } = commands;
  const { canUndo, canRedo } = source.history;
  const { picture, mapView } = canvas;
  const { legend, problems } = verdict;
  const isSample = source.map === SAMPLE;
  return html`
    <div class="editor-head row" tabindex="-1" data-focus>
      ${islandLink}
      <h1 class="grow">Map editor</h1>
      ${[blank, open].map(({ label, run }) => button(label, run, { look: "roomy" }))}
    </div>
    <div class="source">
      ${source.large ? largeMapCard(source.large) : html`<label class="unseen" for="map">Map</label>${source.box.element}`}
      ${problems.listed.length > 0 ? problemList(problems, goToProblem) : source.large ? nothing : GUIDE}
    </div>
    <div class="edit-tools row">
      ${iconButton("undo", "Undo", source.undo, { repeats: true, isOff: !canUndo })}
      ${iconButton("redo", "Redo", source.redo, { repeats: true, isOff: !canRedo })}
      <span class="grow roomy"></span>
      <span class="row zoom">${mapView.zoomButtons()}</span>
      ${button(swap.label, swap.run, { look: "cramped" })}
      ${menuButton(openMenu)}
    </div>
    <div class="stage" tabindex="-1">
      ${picture?.isDrawnWhole === false ? html`<p class="note">This map is too large to draw whole, so only the start's surroundings are drawn.</p>` : nothing}
      ${picture?.isThinned ? html`<p class="note">This map has too many hallways to read, so only some of the start room's are drawn.</p>` : nothing}
      ${canvas.view()}
    </div>
    ${canvas.tools(legend)}
    <div class="notice-place"></div>
    <section class="verdict" aria-label="Verdict" aria-busy=${verdict.isStale}>
      <div class="summary row">
        ${progress || verdict.line()}${isSample ? button("New map", blank.run, { look: "primary cramped" }) : nothing}
      </div>
      <div class="details" role="group" aria-label="Details" tabindex="0" ?hidden=${!verdict.showsDetails}>${verdict.details()}</div>
    </section>
    <div class="editor-foot row wrap">
      ${playButton(explore, "in the dark")}${playButton(hunt, "rooms in sight")}
      ${button(html`${icon("share")}${send.label}`, send.run, { look: verdict.isDone && !isSample ? "primary" : "" })}
    </div>`;
}

/**
 * @param {Verdict["problems"]} problems
 * @param {(problem: ProblemView) => void} onChoose
 */
function problemList({ listed, unlisted }, onChoose) {
  /** @param {ProblemView} problem */
  const item = (problem) => {
    const { isError, line, column, message } = problem;
    const label = html`<b>${isError ? "Error" : "Warning"} at line ${line}, column ${column}</b> <span>${withCode(message)}</span>`;
    return html`<li>${button(label, () => onChoose(problem), { look: `problem ${isError ? "error" : "warning"}` })}</li>`;
  };
  return html`<ul class="problems stack" aria-label="Problems">
    ${listed.map(item)}${unlisted > 0 ? html`<li class="muted">And ${unlisted.toLocaleString("en")} more.</li>` : nothing}
  </ul>`;
}

/** @param {Blob} large */
const largeMapCard = (large) => html`<div class="card large">
  <h2>${sizeOf(large)} of map</h2>
  <p>That is too much to show as text. To edit it by hand, choose “Download text” in the menu.</p>
</div>`;
