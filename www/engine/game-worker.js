// One game in one worker. The page keeps the game's record, so a dead worker costs only a replay.

import { Crashed, Engine } from "./engine.js";

/** @import { OnProgress } from "#core" */
/** @import { Call, DungeonSource, Page, RaceSource } from "./jobs.js" */

/** @typedef {{ setup: string | Blob, inputs: string, seal: string }} GameRecord */

/** @param {GameRecord} record */
export const recordFile = ({ setup, inputs, seal }) => new Blob([setup, inputs, seal], { type: "text/plain" });

/** @template {{ page: Page }} Update */
export class Session {
  #engine = new Engine();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {GameRecord} */
  record = { setup: "", inputs: "", seal: "" };

  /** @param {"dungeon" | "race"} kind */
  constructor(kind) {
    this.kind = kind;
  }

  /** @param {DungeonSource | RaceSource} source @param {OnProgress} onProgress */
  async open(source, onProgress) {
    return this.#keep(await this.#engine.run(this.kind, source, onProgress));
  }

  /**
   * Changes the game, after all that was asked earlier. `isStillWanted` is asked when its turn comes.
   * @param {Call} call @param {() => boolean} isStillWanted @param {(update: Update) => void} onUpdate
   */
  act(call, isStillWanted, onUpdate) {
    return this.#inTurn(async () => {
      if (isStillWanted()) onUpdate(this.#keep(await this.#run("act", call)));
    });
  }

  /** @param {Call} call */
  ask(call) {
    return this.#inTurn(() => this.#run("ask", call));
  }

  stop() {
    this.#engine.stop();
  }

  /** @param {"act" | "ask"} job @param {Call} call */
  async #run(job, call) {
    try {
      return await this.#engine.run(job, call);
    } catch (error) {
      if (!(error instanceof Crashed)) throw error;
      this.#engine = new Engine();
      this.#keep(await this.#engine.run(this.kind, { record: recordFile(this.record) }));
      return this.#engine.run(job, call);
    }
  }

  /** @template T @param {() => Promise<T>} task */
  #inTurn(task) {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** @param {{ page: Page }} update */
  #keep(update) {
    const { setup, inputs, seal } = update.page;
    this.record = setup ? { setup, inputs, seal } : { ...this.record, inputs: this.record.inputs + inputs, seal };
    return /** @type {Update} */ (update);
  }
}
