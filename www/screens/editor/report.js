// The parts of the verdict that are about the text itself: how it was imported, its problems, and its start pair.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, fieldValue, withCode } from "../../ui/dom.js";

/** @import { Edit, PictureView, ProblemView, ProblemsView, StartPairView } from "#core" */

/**
 * With more rooms than this the pickers are slow to redraw, so they are left out if the map already has its start pair.
 */
const MOST_ROOMS_TO_PICK_FROM = 300;

/**
 * @param {ProblemsView} problems
 * @param {(problem: ProblemView) => void} onChoose
 */
export function problemList({ listed, unlisted }, onChoose) {
  /** @param {ProblemView} problem */
  const item = (problem) => {
    const { isError, line, column, message } = problem;
    const label = html`<b>${isError ? "Error" : "Warning"} at line ${line}, column ${column}</b> <span>${withCode(message)}</span>`;
    return html`<li>${button(label, () => onChoose(problem), { look: `problem ${isError ? "error" : "warning"}` })}</li>`;
  };
  return html`
    ${listed.length > 0 ? html`<ul class="stack">${listed.map(item)}</ul>` : nothing}
    ${unlisted > 0 ? html`<p class="muted">And ${unlisted.toLocaleString("en")} more.</p>` : nothing}`;
}

/**
 * @param {string[]} notes the first says which way the hallways go
 * @param {(() => unknown) | undefined} makeTwoWay
 */
export const importNotes = (
  [ways, ...others],
  makeTwoWay,
) => html`<div class="imported" role="note" aria-label="How the graph was read">
  <div class="row">
    <p class="grow"><b>Converted to a map.</b> ${ways}</p>
    ${makeTwoWay ? button("Make them two-way", makeTwoWay) : nothing}
  </div>
  <p class="muted">${withCode(others.join(" "))}</p>
</div>`;

/** A phone hides the card that says so, behind the picture. */
export const NOT_KEPT = html`<p class="cramped">This map is too large to be kept as a draft. To keep it, choose “Download text” in the menu.</p>`;

/**
 * @param {PictureView} picture
 * @param {StartPairView} pair
 * @param {(edit: Edit) => unknown} edit
 */
export function pickers({ rooms, lines }, { player, dragon, isSuggestion }, edit) {
  if (!isSuggestion && rooms.length > MOST_ROOMS_TO_PICK_FROM) return nothing;
  const ids = [...new Set([...rooms.filter((_, nth) => lines[nth] > 0).map((room) => room.id), player, dragon])];
  /**
   * @param {string} label
   * @param {string} chosen
   * @param {(id: string) => unknown} onPick
   */
  const picker = (label, chosen, onPick) => html`<div class="field short">
    <label for=${label}>${label}</label>
    <select id=${label} @change=${(/** @type {Event} */ event) => onPick(fieldValue(event))}>
      ${ids.map((id) => html`<option value=${id} .selected=${live(id === chosen)}>${id}</option>`)}
    </select>
  </div>`;
  return html`${isSuggestion ? html`<p class="muted">A suggested start, fair if one could be found:</p>` : nothing}<div class="row wrap ends">
    ${picker("Player", player, (id) => edit(isSuggestion ? { pair: [id, dragon] } : { start: id }))}
    ${picker("Dragon", dragon, (id) => edit(isSuggestion ? { pair: [player, id] } : { dragon: id }))}
    ${isSuggestion ? button("Write the start pair", () => edit({ pair: [player, dragon] }), { look: "primary" }) : nothing}
  </div>`;
}
