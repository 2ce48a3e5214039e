// One game in one worker. The page keeps the game's record, so a dead worker costs only a replay.

import { Crashed, Engine, forwardingTo } from "./engine.js";

/** @import { OnProgress } from "./replies.js" */
/** @import { RecordPart } from "./content.js" */
/** @import { Remote } from "./engine.js" */
/** @import { Games } from "./game-jobs.js" */

/** @typedef {RecordPart & { setup: string | Blob }} GameRecord */
/** @typedef {keyof Games} GameKind */

/**
 * @template {GameKind} Kind
 * @typedef {Games[Kind]["source"]} Source
 */

/**
 * @template {GameKind} Kind
 * @typedef {Games[Kind]["update"]} Update
 */

/**
 * Calls the game's handle, and gives the answer.
 * @template {GameKind} Kind
 * @template Result
 * @typedef {(game: Remote<Games[Kind]["handle"]>) => Promise<Result>} Question
 */

/**
 * Calls one of the handle's actions, whose answer goes to the screen as an update.
 * @template {GameKind} Kind
 * @typedef {Question<Kind, Update<Kind>["view"] | Games[Kind]["handle"]>} Action
 */

/** @param {GameRecord} record */
export const recordFile = ({ setup, inputs, seal }) => new Blob([setup, inputs, seal], { type: "text/plain" });

/** @template {GameKind} Kind */
export class GameWorker {
  #kind;
  #engine = new Engine("game");
  #options;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {GameRecord} */
  record = { setup: "", inputs: "", seal: "" };

  /**
   * @param {Kind} kind
   * @param {() => object} [options] the settings to open a game with
   */
  constructor(kind, options) {
    this.#kind = kind;
    this.#options = options;
  }

  /**
   * @param {Source<Kind>} source
   * @param {OnProgress} [onProgress]
   */
  async open(source, onProgress) {
    this.#engine.onProgress = onProgress;
    // The type checker cannot pair each kind with its own source.
    return this.#keep(await this.#engine.jobs[this.#kind](/** @type {never} */ ({ ...source, ...this.#options?.() })));
  }

  /**
   * Queues a change to the game. When its turn comes, it is skipped unless `isStillWanted`.
   * @param {Action<Kind>} call
   * @param {() => boolean} isStillWanted
   * @param {(update: Update<Kind>) => void} onUpdate
   */
  act(call, isStillWanted, onUpdate) {
    return this.#inTurn(async () => {
      if (isStillWanted()) onUpdate(this.#keep(await this.#run("act", call)));
    });
  }

  /**
   * @template Result
   * @param {Question<Kind, Result>} call
   */
  ask(call) {
    return this.#inTurn(() => this.#run("ask", call));
  }

  stop() {
    this.#engine.stop();
  }

  /**
   * @template Result
   * @param {"act" | "ask"} job
   * @param {Question<Kind, Result>} call
   */
  async #run(job, call) {
    const game = /** @type {Remote<Games[Kind]["handle"]>} */ (
      forwardingTo((method, args) => this.#engine.jobs[job](method, args))
    );
    try {
      return await call(game);
    } catch (error) {
      if (!(error instanceof Crashed)) throw error;
      this.#engine = new Engine("game");
      await this.open({ kind: "record", record: recordFile(this.record), walks: this.record.walks });
      return call(game);
    }
  }

  /**
   * @template T
   * @param {() => Promise<T>} task
   */
  #inTurn(task) {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  /**
   * @param {unknown} reply to `act`, or to opening a game
   */
  #keep(reply) {
    const update = /** @type {Update<Kind>} */ (reply);
    const { setup, inputs, seal, walks } = update.recorded;
    const earlier = setup ? { setup, inputs: "" } : this.record;
    this.record = { setup: earlier.setup, inputs: earlier.inputs + inputs, seal, walks };
    return update;
  }
}
