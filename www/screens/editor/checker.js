// Checks the editor's text in a worker of its own. Only the latest text is ever reported on.

import { Crashed, Engine } from "../../engine/engine.js";
import { MS_BEFORE_PROGRESS } from "../../ui/loading.js";

/** @import { HuntReport, MapReport, MendView, StepView } from "#core" */
/** @import { Progress } from "../../ui/loading.js" */

const MS_PAUSE_IN_TYPING = 120;

export class Checker {
  /**
   * How far a slow check has got. It is undefined when none is running.
   * @type {Progress | undefined}
   */
  progress;
  /** @type {Engine<"map"> | undefined} */
  #engine;
  #isBusy = false;
  #timer = 0;
  #listener;

  /** @param {{ onReport: (report: MapReport) => void, onHuntReport: (report: HuntReport) => void,
   * onStep: (step: StepView | undefined, map: string | Blob) => void,
   * onMend: (mend: MendView | undefined, map: string | Blob) => void, onError: (error: unknown) => void, onProgress: () => void }} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * @param {string | Blob} map
   * @param {boolean} [isTyping]
   */
  check(map, isTyping = false) {
    this.cancel();
    this.#timer = window.setTimeout(() => this.#run(map, true), isTyping ? MS_PAUSE_IN_TYPING : 0);
  }

  /** Ending the worker is the only way to stop wasm that is running. */
  cancel() {
    clearTimeout(this.#timer);
    if (this.#isBusy) this.#dropEngine();
    this.#setProgress(undefined);
  }

  /**
   * @param {string | Blob} map
   * @param {boolean} mayRetry
   */
  async #run(map, mayRetry) {
    this.#engine ??= new Engine("map");
    const engine = this.#engine;
    this.#isBusy = true;
    /** @type {Progress} */
    let latest = { stage: "reading", fraction: 0 };
    this.#timer = window.setTimeout(() => this.#setProgress(latest), MS_BEFORE_PROGRESS);
    engine.onProgress = (stage, fraction) => {
      latest = { stage, fraction };
      if (this.progress) this.#setProgress(latest);
    };
    const outcome = await engine.jobs.check(map).catch((/** @type {Error} */ error) => error);
    if (engine !== this.#engine) return;

    this.#isBusy = false;
    this.cancel();
    if (outcome instanceof Crashed) this.#dropEngine();
    if (outcome instanceof Crashed && mayRetry) await this.#run(map, false);
    else if (outcome instanceof Error) this.#listener.onError(outcome);
    else {
      this.#listener.onReport(outcome);
      const { onStep, onHuntReport, onMend } = this.#listener;
      if (outcome.picture)
        await this.#followUp(
          engine,
          (jobs) => jobs.nextStep(map),
          (step) => onStep(step, map),
        );
      if (outcome.verdict) await this.#followUp(engine, (jobs) => jobs.checkHunt(map), onHuntReport);
      if (outcome.verdict?.winnable && outcome.verdict.isFair === false)
        await this.#followUp(
          engine,
          (jobs) => jobs.mend(map),
          (mend) => onMend(mend, map),
        );
    }
    // Wasm memory never shrinks, so a worker that has read a large file is not kept.
    if (map instanceof Blob && engine === this.#engine) this.#dropEngine();
  }

  /**
   * Asks a question that can take far longer than the report, and so is asked after the report has been shown.
   * @template T
   * @param {Engine<"map">} engine
   * @param {(jobs: Engine<"map">["jobs"]) => Promise<T>} question
   * @param {(answer: T) => void} onAnswer
   */
  async #followUp(engine, question, onAnswer) {
    if (engine !== this.#engine) return;
    this.#isBusy = true;
    const outcome = await question(engine.jobs).catch((/** @type {Error} */ error) => error);
    if (engine !== this.#engine) return;
    this.#isBusy = false;
    if (outcome instanceof Crashed) this.#dropEngine();
    if (outcome instanceof Error) this.#listener.onError(outcome);
    else onAnswer(outcome);
  }

  #dropEngine() {
    this.#engine?.stop();
    this.#engine = undefined;
    this.#isBusy = false;
  }

  /** @param {Progress | undefined} progress */
  #setProgress(progress) {
    if (progress === this.progress) return;
    this.progress = progress;
    this.#listener.onProgress();
  }
}
