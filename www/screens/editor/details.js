// All that the verdict's one line leaves out: how a graph was read, the map as a hunt, and the map in Explore.

import { html, nothing } from "lit-html";
import { button, count, fieldValue, withCode, withPlainDigits } from "../../ui/dom.js";

/** @import { Edit, HuntReport, MapReport, MendView, VerdictView } from "#core" */
/** @import { Imported } from "../../store/database.js" */

/**
 * @param {{ report: MapReport, hunt?: HuntReport, imported?: Imported, fairer?: MendView }} findings
 * @param {{ edit: (edit: Edit) => unknown, mend: (text: string) => unknown, makeTwoWay: () => unknown }} actions
 */
export function details({ report, hunt, imported, fairer }, { edit, mend, makeTwoWay }) {
  const { verdict } = report;
  return html`${imported ? importNotes(imported, makeTwoWay) : nothing}
    ${verdict?.winnable && hunt ? asHunt(hunt, edit) : nothing}
    ${verdict ? inExplore(verdict, fairer, mend) : nothing}
    ${roomFields(report, edit)}`;
}

/** @param {(string | undefined)[]} sentences */
const paragraphs = (sentences) => sentences.map((sentence) => sentence && html`<p>${sentence}</p>`);

/**
 * @param {Imported} imported its first note says which way the hallways go
 * @param {() => unknown} makeTwoWay
 */
function importNotes({ notes: [ways, ...others], mayBeTwoWay }, makeTwoWay) {
  return html`<div class="imported" role="note" aria-label="How the graph was read">
    <div class="row wrap">
      <p><b>Converted to a map.</b> ${ways}</p>
      ${mayBeTwoWay ? button("Make them two-way", makeTwoWay) : nothing}
    </div>
    <p class="muted">${withCode(others.join(" "))}</p>
  </div>`;
}

/**
 * @param {HuntReport} hunt
 * @param {(edit: Edit) => unknown} edit
 */
function asHunt({ sentence, luck, exactLairs, details }, edit) {
  const lairs = exactLairs.map(({ room, difficulty }) =>
    button(`Room ${room}, ${difficulty}`, () => edit({ dragon: room })),
  );
  return html`<div>
    <h2>Hunt</h2>
    ${paragraphs([sentence, ...details])}
    ${luck ? html`<div class="row wrap"><p>${luck}</p>${lairs}</div>` : nothing}
  </div>`;
}

/**
 * @param {VerdictView} verdict
 * @param {MendView | undefined} fairer
 * @param {(text: string) => unknown} mend
 */
function inExplore({ sentences, fairness, moves }, fairer, mend) {
  const played = moves ? `The text goes on with ${count(moves, "move")}, which will be played.` : undefined;
  const effect = fairer?.isFair ? "To make it fair:" : "A first step to make it fair:";
  return html`<div>
    <h2>Explore</h2>
    ${paragraphs([...sentences, fairness, played])}
    ${fairer ? html`<div class="row wrap"><p>${effect}</p>${button(fairer.change, () => mend(fairer.text))}</div>` : nothing}
  </div>`;
}

/**
 * A map that is too large to draw on has no other way to place the two by hand, short of its text.
 * @param {MapReport} report
 * @param {(edit: Edit) => unknown} edit
 */
function roomFields({ startPair }, edit) {
  const { player = "", dragon = "" } = startPair?.isSuggestion ? {} : (startPair ?? {});
  /** @type {(label: string, id: string, editFor: (id: string) => Edit) => unknown} */
  const field = (label, id, editFor) => {
    const onChange = (/** @type {Event} */ event) => edit(editFor(withPlainDigits(fieldValue(event)).trim()));
    return html`<label class="field short">${label}<input .value=${id} autocomplete="off" @change=${onChange}></label>`;
  };
  return html`<div class="row wrap">
    ${field("Start in room", player, (start) => ({ start }))}${field("Dragon in room", dragon, (dragon) => ({ dragon }))}
  </div>`;
}
