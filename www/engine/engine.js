// The core, running in a worker, behind one async call.

import { wasmModule } from "./wasm.js";

/** @import { OnProgress, ProblemsView } from "#core" */

/**
 * @typedef {typeof import("./jobs.js").jobs} Jobs
 * @typedef {{ module: WebAssembly.Module, job: keyof Jobs, input: unknown }} Request
 * @typedef {{ type: "started" } | { type: "done", value: unknown }
 *   | { type: "progress", stage: Parameters<OnProgress>[0], fraction: number }
 *   | { type: "refused" | "crashed", message: string, problems?: ProblemsView }} Reply
 */

/** A dead worker raises no event, so one that has not begun its job in this time counts as dead. */
const MS_TO_START_A_JOB = 2_000;
const MS_TO_START_THE_WORKER = 30_000;

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** The core turned the input down, and is none the worse for it. */
export class Refused extends Error {
  /** @param {string} message @param {ProblemsView} [problems] */
  constructor(message, problems) {
    super(message);
    this.problems = problems;
  }
}

/** The worker or its wasm instance died. */
export class Crashed extends Error {}

/** The worker was stopped on purpose. */
export class Stopped extends Error {}

/** One worker. It runs one job at a time: wait for each before giving it the next. */
export class Engine {
  #worker = new Worker(workerUrl);
  #hasStarted = false;
  /** @type {Error | undefined} */
  #endedBy;
  /** @type {((error: Error) => void) | undefined} */
  #abandonJob;

  constructor() {
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#crash(event.message ?? "it could not start");
    };
  }

  /**
   * @template {keyof Jobs} Job
   * @param {Job} job @param {Parameters<Jobs[Job]>[0]} input @param {OnProgress} [onProgress]
   * @returns {Promise<Awaited<ReturnType<Jobs[Job]>>>}
   */
  async run(job, input, onProgress) {
    const module = await wasmModule();
    if (this.#endedBy) throw this.#endedBy;
    const patience = this.#hasStarted ? MS_TO_START_A_JOB : MS_TO_START_THE_WORKER;
    const watchdog = setTimeout(() => this.#crash("it did not answer"), patience);
    /** @type {Promise<any>} */
    const result = new Promise((resolve, reject) => {
      this.#abandonJob = reject;
      /** @param {MessageEvent<Reply>} event */
      this.#worker.onmessage = ({ data }) => {
        clearTimeout(watchdog);
        this.#hasStarted = true;
        if (data.type === "progress") onProgress?.(data.stage, data.fraction);
        if (data.type === "done") resolve(data.value);
        if (data.type === "refused") reject(new Refused(data.message, data.problems));
        if (data.type === "crashed") this.#crash(data.message);
      };
      this.#worker.postMessage({ module, job, input });
    });
    return result;
  }

  /** @param {Error} [reason] */
  stop(reason = new Stopped()) {
    this.#endedBy ??= reason;
    this.#worker.terminate();
    this.#abandonJob?.(reason);
  }

  /** @param {string} cause */
  #crash(cause) {
    this.stop(new Crashed(`The game's engine stopped (${cause}).`));
  }
}

/** Runs one job in a worker of its own. @type {Engine["run"]} */
export function runAlone(job, input) {
  const engine = new Engine();
  return engine.run(job, input).finally(() => engine.stop());
}
