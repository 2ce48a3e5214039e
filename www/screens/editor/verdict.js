// What is known of the text so far, and how the editor says it: one line and one mend, with the details a tap away.

import { html, nothing } from "lit-html";
import { button, count } from "../../ui/dom.js";
import { details } from "./details.js";

/** @import { Edit, HuntReport, MapReport, MendView, ProblemView, StepView } from "#core" */
/** @import { Marks } from "./canvas.js" */
/** @import { Source } from "./source.js" */

/**
 * @typedef {object} Actions
 * @property {(edit: Edit) => unknown} edit
 * @property {(text: string) => unknown} mend
 * @property {() => unknown} convert
 * @property {() => unknown} makeTwoWay
 * @property {(problem: ProblemView) => unknown} goTo
 * @property {() => unknown} onToggle
 */

/** @typedef {{ line: string, tone?: string, offer?: { label: string, run: () => unknown, isOff?: boolean } }} Summary */

export class Verdict {
  /** @type {MapReport | undefined} */
  report;
  /**
   * This and the next two come later than the report. The last text's stay until then, so that nothing blinks.
   * @type {{ step: StepView | undefined, about: string | Blob } | undefined}
   */
  next;
  /** @type {HuntReport | undefined} */
  hunt;
  /** @type {{ mend: MendView | undefined, about: string | Blob } | undefined} */
  fairer;
  /** @type {boolean | undefined} */
  #wantsDetails;
  #source;
  #actions;

  /**
   * @param {Source} source
   * @param {Actions} actions
   */
  constructor(source, actions) {
    this.#source = source;
    this.#actions = actions;
  }

  /** The details open by themselves to say how a graph was read. */
  get showsDetails() {
    return this.#hasDetails && (this.#wantsDetails ?? Boolean(this.#source.imported));
  }

  get #hasDetails() {
    return Boolean(this.report?.picture);
  }

  /** Whether the line is still about an earlier text. */
  get isStale() {
    return this.next !== undefined && this.next.about !== this.#source.map;
  }

  /** Whether sending is the next thing to do. */
  get isDone() {
    return Boolean(this.next?.step?.isReady && !this.next.step.change);
  }

  forget() {
    this.report = this.next = this.hunt = this.fairer = this.#wantsDetails = undefined;
  }

  /** @param {MapReport} report */
  take(report) {
    this.report = report;
    if (!report.picture) this.next = undefined;
    if (!report.verdict) this.hunt = undefined;
  }

  /** The text's problems, less those that only mean that it is unfinished. */
  get problems() {
    const { problems, isBlank, lacksOnlyPair } = this.report ?? {};
    const listed = problems?.listed.filter(({ isError }) => !(isError && (isBlank || lacksOnlyPair))) ?? [];
    return { listed, unlisted: problems?.unlisted ?? 0 };
  }

  get #showsParRun() {
    return Boolean(this.hunt?.par && this.report?.picture?.canBeDrawnOn);
  }

  /** @returns {Marks} */
  get marks() {
    const { shortestPath = [], flagged } = this.report?.verdict ?? {};
    const { lairs, par, parPath } = this.hunt ?? {};
    const shortest = this.#showsParRun ? parPath : shortestPath;
    return { lairs, routes: { shortest }, highlighted: this.hunt && !par ? flagged : [] };
  }

  /** What the route on the picture is, if there is one. */
  get legend() {
    return this.marks.routes?.shortest?.length ? (this.#showsParRun ? "The par run" : "A shortest win") : undefined;
  }

  /** @returns {Summary} */
  #summary() {
    const { report } = this;
    const { convert, goTo, mend } = this.#actions;
    if (report?.isBlank) return { line: "Dig a few rooms, and the rest is a tap or two." };
    if (report?.isGraph)
      return { line: "This is a graph.", tone: "warn", offer: { label: "Convert it to a map", run: convert } };
    const { listed, unlisted } = this.problems;
    const error = listed.find(({ isError }) => isError);
    if (report && !report.picture) {
      const offer = error && { label: `Go to line ${error.line}`, run: () => goTo(error) };
      return { line: `${count(report.problems.errors, "error")} to mend.`, tone: "bad", offer };
    }
    if (!this.next?.step) return { line: report ? "Checking…" : "" };
    const { verdict, isReady, change, text = "" } = this.next.step;
    const warnings = listed.filter(({ isError }) => !isError).length + unlisted;
    return {
      line: warnings > 0 ? `${verdict} ${count(warnings, "warning")}.` : verdict,
      tone: isReady ? "good" : "warn",
      offer: change ? { label: change, run: () => mend(text), isOff: this.isStale } : undefined,
    };
  }

  line() {
    const { line, tone = "", offer } = this.#summary();
    const toggle = () => {
      this.#wantsDetails = !this.showsDetails;
      this.#actions.onToggle();
    };
    const more = html`<button type="button" aria-expanded=${this.showsDetails} @click=${toggle}>
      <span>${line} <u>${this.showsDetails ? "Hide details" : "Details"}</u></span>
    </button>`;
    return html`<div class="finding ${tone}" role="status">${this.#hasDetails ? more : html`<p>${line}</p>`}</div>
      ${offer ? button(offer.label, offer.run, { look: "primary", isOff: offer.isOff }) : nothing}`;
  }

  details() {
    const { report, hunt, fairer, next } = this;
    if (!report?.picture) return nothing;
    const { map, imported } = this.#source;
    const isAnother = fairer?.about === map && fairer.mend?.change !== next?.step?.change;
    return details({ report, hunt, imported, fairer: isAnother ? fairer.mend : undefined }, this.#actions);
  }
}
