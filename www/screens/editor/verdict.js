// What is known of the text so far, and how the editor says it: as a hunt first, and under fog a tap away.

import { html, nothing } from "lit-html";
import { button, count } from "../../ui/dom.js";
import { pickers, problemList } from "./report.js";

/** @import { Edit, HuntReport, MapReport, MendView, ProblemView, VerdictView } from "#core" */
/** @import { Marks } from "./canvas.js" */

/**
 * @typedef {object} Actions
 * @property {(edit: Edit) => unknown} edit
 * @property {(mend: MendView) => unknown} mend
 * @property {() => unknown} convert
 * @property {(problem: ProblemView) => unknown} goTo
 * @property {() => unknown} onToggle
 */

/** @type {(tone: "good" | "warn" | "bad", words: string) => unknown} */
const chip = (tone, words) => html`<span class="chip ${tone}">${words}</span>`;

export class Verdict {
  /** @type {MapReport | undefined} */
  report;
  /**
   * This comes later than the report. The last text's stays until then, so that the verdict does not blink.
   * @type {HuntReport | undefined}
   */
  hunt;
  isHuntStale = false;
  /**
   * The answer about a mend, and the text that it is about.
   * @type {{ mend: MendView | undefined, before: string | Blob } | undefined}
   */
  offer;
  /** @type {boolean | undefined} */
  #wantsExplore;
  /** A map that is too large for the text box is not checked as a hunt. */
  #isLarge = false;

  /** Explore's verdict opens by itself where the map is no hunt. */
  get showsExplore() {
    return this.#wantsExplore ?? (this.#isLarge || this.hunt?.isPlayable === false);
  }

  /** @param {boolean} isLarge whether the next map is too large for the text box */
  forget(isLarge) {
    this.#isLarge = isLarge;
    this.report = this.hunt = this.offer = this.#wantsExplore = undefined;
  }

  /** @returns {Marks} */
  get marks() {
    const { shortestPath: shortest, flagged } = this.report?.verdict ?? {};
    const { lairs, parPath = [] } = this.hunt ?? {};
    return this.showsExplore
      ? { lairs, routes: { shortest: shortest ?? [] }, highlighted: flagged }
      : { lairs, routes: { shortest: parPath } };
  }

  /** What the route on the picture is, if there is one. */
  get legend() {
    return this.marks.routes?.shortest?.length ? (this.showsExplore ? "A shortest win" : "The par run") : undefined;
  }

  headline() {
    const { report, hunt } = this;
    if (!report || report.isBlank) return nothing;
    if (report.lacksOnlyPair) return chip("warn", "Needs a start and a dragon");
    if (!report.verdict) return chip("bad", `${count(report.problems.errors, "error")} to mend`);
    if (!report.verdict.winnable) return chip("bad", "Cannot be won");
    if (!hunt) return this.#isLarge ? chip("good", "Ready to explore") : nothing;
    if (!hunt.par) return chip("warn", hunt.isPlayable ? "Par not checked" : "Not a hunt");
    if (hunt.luck) return chip("warn", `Par ${hunt.par}, but luck can beat it`);
    return chip("good", `Par ${hunt.par}${hunt.difficulty ? `, ${hunt.difficulty} hunt` : ""}`);
  }

  /**
   * @param {string | Blob} text
   * @param {Actions} actions
   */
  body(text, actions) {
    const { report, hunt } = this;
    if (!report) return nothing;
    if (report.isBlank) return html`<p class="muted">A hunt needs rooms, hallways, a sword, a start and a dragon.</p>`;
    const { picture, startPair, verdict, problems, isGraph, lacksOnlyPair } = report;
    const { edit } = actions;
    const pair = picture && startPair ? pickers(picture, startPair, edit) : nothing;
    const listed = problems.listed.filter(({ isError }) => !(isError && lacksOnlyPair));
    const mend = this.offer?.before === text ? mendRow(this.offer.mend, actions.mend) : nothing;
    return html`
      ${isGraph ? html`<div>${button("Convert it to a map", actions.convert, { look: "primary" })}</div>` : nothing}
      ${startPair?.isSuggestion ? pair : nothing}
      ${problemList({ ...problems, listed }, actions.goTo)}
      ${verdict?.winnable === false ? [mend, exploreLines(verdict)] : nothing}
      ${verdict?.winnable ? [hunt && huntLines(hunt, edit), this.#explore(verdict, mend, actions.onToggle)] : nothing}
      ${verdict?.moves ? html`<p>The text goes on with ${count(verdict.moves, "move")}. They will be played, and Undo and Redo step through them.</p>` : nothing}
      ${startPair?.isSuggestion ? nothing : pair}`;
  }

  /**
   * @param {VerdictView} verdict
   * @param {unknown} mend
   * @param {() => unknown} onToggle
   */
  #explore(verdict, mend, onToggle) {
    const { isFair, difficulty } = verdict;
    const fairness = isFair ? `Fair, ${difficulty}` : isFair === false ? "Not fair" : "Fairness not checked";
    /** @param {Event} event */
    const toggle = (event) => {
      event.preventDefault();
      this.#wantsExplore = !this.showsExplore;
      onToggle();
    };
    return html`<details ?open=${this.showsExplore}>
      <summary @click=${toggle}>Under fog, in Explore</summary>
      <div class="stack">
        <p class="row wrap">${chip("good", "Can be won")} ${chip(isFair ? "good" : "warn", fairness)}</p>
        ${mend}${exploreLines(verdict)}
      </div>
    </details>`;
  }
}

/** @param {(string | undefined)[]} sentences */
const paragraphs = (sentences) => html`<div>${sentences.map((sentence) => sentence && html`<p>${sentence}</p>`)}</div>`;

/** @param {VerdictView} verdict */
const exploreLines = ({ sentences, fairness }) => paragraphs([...sentences, fairness]);

/**
 * @param {HuntReport} hunt
 * @param {Actions["edit"]} edit
 */
function huntLines({ sentence, luck, exactLairs, details }, edit) {
  const lairs = exactLairs.map(({ room, difficulty }) =>
    button(`Room ${room}, ${difficulty}`, () => edit({ dragon: room })),
  );
  return html`${luck ? html`<div class="row wrap mend"><p>${luck}</p>${lairs}</div>` : nothing}${paragraphs([sentence, ...details])}`;
}

/**
 * @param {MendView | undefined} mend
 * @param {Actions["mend"]} make
 */
function mendRow(mend, make) {
  if (!mend) return html`<p class="muted">No small mend was found.</p>`;
  const effect = mend.isFair
    ? "The smallest mend found. It makes the map fair under fog."
    : "A first step: more will need mending.";
  return html`<div class="row wrap mend">${button(mend.change, () => make(mend), { look: "primary" })}<p class="muted">${effect}</p></div>`;
}
