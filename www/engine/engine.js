// The core, running in a worker, behind plain async calls.

import { wasmModule } from "./wasm.js";

/** @import { ProblemsView } from "#core" */
/** @import { OnProgress, Reply } from "./replies.js" */
/** @import { Jobs } from "./worker.js" */

/**
 * A worker's jobs as the page calls them: the same functions, each giving a promise, and taking a Blob for bytes.
 * @template T
 * @typedef {{ [Job in keyof T]: T[Job] extends (...args: infer Args) => infer Result
 *   ? (...args: { [N in keyof Args]: Uint8Array extends Args[N] ? Args[N] | Blob : Args[N] }) => Promise<Awaited<Result>> : never }} Remote
 */

/** A dead worker raises no event, so one that has not begun its job in this time counts as dead. */
const MS_TO_START_A_JOB = 2_000;
const MS_TO_START_THE_WORKER = 30_000;
/** That time is counted in ticks, so a spell in which the page itself was frozen counts as only one. */
const MS_A_TICK = 250;

const script = document.getElementById("worker")?.textContent ?? "";
const workerUrl = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

/**
 * An object with a method of every name. Each hands its name and its arguments to `call`.
 * @param {(method: string, args: unknown[]) => unknown} call
 * @returns {unknown}
 */
export const forwardingTo = (call) =>
  new Proxy(
    {},
    {
      get:
        (_, method) =>
        (/** @type {unknown[]} */ ...args) =>
          call(String(method), args),
    },
  );

/** The core turned the input down, and is none the worse for it. */
export class Refused extends Error {
  /**
   * @param {string} message
   * @param {ProblemsView} [problems]
   */
  constructor(message, problems) {
    super(message);
    this.problems = problems;
  }
}

/** The worker or its wasm instance died. */
export class Crashed extends Error {}

/** The worker was stopped on purpose. */
export class Stopped extends Error {}

/**
 * One worker. It runs one job at a time: wait for each before giving it the next.
 * @template {keyof Jobs} Kind
 */
export class Engine {
  /** @type {OnProgress | undefined} */
  onProgress;
  #worker = new Worker(workerUrl);
  #hasStarted = false;
  #watchdog = 0;
  /** @type {Error | undefined} */
  #endedBy;
  /** @type {((error: Error) => void) | undefined} */
  #abandonJob;

  /** @param {Kind} kind */
  constructor(kind) {
    this.jobs = /** @type {Remote<Jobs[Kind]>} */ (forwardingTo((job, args) => this.#run({ kind, job, args })));
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#crash(event.message ?? "it could not start");
    };
  }

  /** @param {object} request */
  async #run(request) {
    const module = await wasmModule();
    if (this.#endedBy) throw this.#endedBy;
    let patience = this.#hasStarted ? MS_TO_START_A_JOB : MS_TO_START_THE_WORKER;
    this.#watchdog = window.setInterval(() => {
      patience -= MS_A_TICK;
      if (patience <= 0) this.#crash("it did not answer");
    }, MS_A_TICK);
    return new Promise((resolve, reject) => {
      this.#abandonJob = reject;
      /** @param {MessageEvent<Reply>} event */
      this.#worker.onmessage = ({ data }) => {
        clearInterval(this.#watchdog);
        this.#hasStarted = true;
        if (data.type === "progress") this.onProgress?.(data.stage, data.fraction);
        if (data.type === "done") resolve(data.value);
        if (data.type === "refused") reject(new Refused(data.message, data.problems));
        if (data.type === "crashed") this.#crash(data.message);
      };
      this.#worker.postMessage({ module, ...request });
    });
  }

  /** @param {Error} [reason] */
  stop(reason = new Stopped()) {
    this.#endedBy ??= reason;
    clearInterval(this.#watchdog);
    this.#worker.terminate();
    this.#abandonJob?.(reason);
  }

  /** @param {string} cause */
  #crash(cause) {
    this.stop(new Crashed(`The game's engine stopped (${cause}).`));
  }
}

/**
 * Asks about a map in a worker of its own.
 * @template T
 * @param {(jobs: Remote<Jobs["map"]>) => Promise<T>} question
 */
export function askAboutMap(question) {
  const engine = new Engine("map");
  return question(engine.jobs).finally(() => engine.stop());
}
