// The game on a screen: opening one, playing it, and saving it after every move.

import { isSameSetup } from "../engine/content.js";
import { Refused, Stopped } from "../engine/engine.js";
import { GameWorker, recordFile } from "../engine/game-worker.js";
import { readOne } from "../store/database.js";
import { newId } from "../store/local.js";
import { RowWriter } from "../store/row-writer.js";
import { amendRow, fileOf, latestRow, rowChanges, rowsOf, withSetup } from "../store/rows.js";
import { download, fileName } from "../ui/files.js";
import { withProgress } from "../ui/loading.js";
import { messageOf, notify, notifyOfError } from "../ui/notices.js";

/** @import { Arrival, DungeonGame } from "#core" */
/** @import { Remote } from "../engine/engine.js" */
/** @import { Action, GameKind, GameRecord, Question, Source, Update } from "../engine/game-worker.js" */
/** @import { Row, Summary } from "../store/database.js" */

/**
 * @template {GameKind} Kind
 * @typedef {object} Listener
 * @property {(update: Update<Kind>, row?: Row) => void} onUpdate `row` is given when a stored game opens
 * @property {() => Summary} summarise
 * @property {() => void} [onCopy] the game has a new id
 * @property {() => object} [options] the settings to open a game with
 */

/** @template {GameKind} Kind */
export class GameSession {
  #kind;
  #listener;
  /** @type {GameWorker<Kind> | undefined} */
  #worker;
  /** @type {GameWorker<Kind> | undefined} */
  #opening;
  /** @type {RowWriter | undefined} */
  #writer;
  #setupId = "";
  /** @type {Promise<unknown>} */
  #judging = Promise.resolve();
  #isResuming = false;

  /**
   * @param {Kind} kind
   * @param {Listener<Kind>} listener
   */
  constructor(kind, listener) {
    this.#kind = kind;
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => document.hidden || this.#catchUp());
    rowChanges.addEventListener("change", () => this.#catchUp());
  }

  /** The id of the game's row. */
  get id() {
    return this.#writer?.id ?? "";
  }

  /**
   * The new game takes the screen only once it has loaded, and the old one stays stored.
   * @param {Source<Kind>} source
   * @param {Row} [row] the stored game that `source` was made from
   */
  async open(source, row) {
    this.#opening?.stop();
    /** @type {GameWorker<Kind>} */
    const worker = new GameWorker(this.#kind, this.#listener.options);
    this.#opening = worker;
    try {
      const update = await withProgress(
        (onProgress) => worker.open(source, onProgress),
        () => worker.stop(),
      );
      const stored = row ?? (await this.#sameAs(worker.record));
      const walks = !row && stored?.walks;
      // A file or a link does not say which moves were one walk, and its stored game does.
      if (walks) await worker.ask((game) => /** @type {Remote<DungeonGame>} */ (game).restoreWalks(walks));
      if (this.#opening !== worker) throw new Stopped();
      this.#worker?.stop();
      this.#worker = worker;
      // The seal covers the set-up. A row of an earlier format has another seal, so its next move needs a new set-up.
      this.#setupId = (stored?.seal === worker.record.seal && stored.setupId) || newId();
      this.#beginRow(stored);
      this.#listener.onUpdate(update, stored);
      if (!stored) this.#save(worker.record);
      else if (!row) bringToFront(stored);
    } catch (error) {
      if (this.#worker !== worker) worker.stop();
      throw error;
    } finally {
      if (this.#opening === worker) this.#opening = undefined;
    }
  }

  /** @param {Row} row */
  async reopen(row) {
    await this.#restore(row);
    bringToFront(row);
  }

  /**
   * Brings back the latest game, unless one is open already.
   * @param {(latest: Row | undefined) => Promise<unknown>} otherwise opens something else
   * @param {(latest: Row) => boolean} [isWanted]
   */
  async resume(otherwise, isWanted = () => true) {
    const isBusy = () => Boolean(this.#worker ?? this.#opening);
    if (isBusy() || this.#isResuming) return;
    this.#isResuming = true;
    try {
      const latest = await latestRow(this.#kind);
      if (latest && isWanted(latest) && !isBusy()) await this.#restore(latest).catch(sayNotRestored);
      if (!isBusy()) await otherwise(latest);
    } finally {
      this.#isResuming = false;
    }
  }

  /**
   * Opens something from outside, and offers the way back.
   * @param {Blob | string} record
   * @param {Arrival} arrival
   */
  async openRecord(record, arrival) {
    const before = await latestRow(this.#kind);
    await this.open({ kind: "record", record, arrival });
    if (!before?.text || before.isSpare || before.id === this.id) return;
    const action = { label: "Go back to it", run: () => this.reopen(before).catch(notifyOfError) };
    notify({ text: "Your earlier game is kept under Your games.", action });
  }

  /**
   * @param {Action<Kind>} call
   * @param {() => boolean} [isStillWanted] asked once all earlier moves have been played
   */
  act(call, isStillWanted = () => true) {
    const worker = this.#worker;
    /** @param {Update<Kind>} update */
    const apply = (update) => {
      if (!worker || worker !== this.#worker) return;
      const { setup, inputs } = update.recorded;
      // A rematch has new dice. A dungeon that is started again keeps its set-up.
      if (setup && this.#kind === "race") this.#setupId = newId();
      if (setup) this.#beginRow(undefined);
      this.#listener.onUpdate(update);
      if (setup || inputs) this.#save(worker.record);
    };
    /**
     * A refused move is no fault, so its notice is a short one.
     * @param {unknown} error
     */
    const onFailure = (error) => (error instanceof Refused ? notify({ text: error.message }) : notifyOfError(error));
    return worker?.act(call, isStillWanted, apply).catch(onFailure);
  }

  /**
   * @template Result
   * @param {Question<Kind, Result>} call
   */
  async ask(call) {
    if (!this.#worker) throw new Error("No game is open.");
    return this.#worker.ask(call);
  }

  /**
   * Deals with a press once every earlier one is played and shown, so that it is judged from where they lead.
   * @param {() => unknown} judge
   */
  inTurn(judge) {
    const settled = () => this.#worker?.ask(async () => {});
    this.#judging = this.#judging.then(settled).then(judge).catch(notifyOfError);
    return this.#judging;
  }

  downloadSave() {
    if (this.#worker)
      download(fileName(this.#listener.summarise().label, ".save.txt"), recordFile(this.#worker.record));
  }

  /** Takes up what another tab has played or an import has brought, so that the next move does not make a copy. */
  async #catchUp() {
    const writer = this.#writer;
    if (!writer) return;
    // If this read fails, the worst that follows is a copy, which loses nothing.
    const row = await readOne("rows", writer.id).catch(() => undefined);
    const isNewer = row?.id === writer.id && !row.isDeleted && writer.isBehind(row);
    if (isNewer && writer === this.#writer && !this.#opening) await this.#restore(row).catch(notifyOfError);
  }

  /** @param {Row} row */
  async #restore(row) {
    await this.open({ kind: "record", record: fileOf(await withSetup(row)), walks: row.walks }, row);
  }

  /**
   * A game that is stored already, move for move, is not stored again.
   * @param {GameRecord} record
   */
  async #sameAs({ setup, inputs, seal }) {
    // A row of an earlier format has another seal. Unplayed rows are many and hold nothing, so there the seal decides.
    const alike = (await rowsOf(this.#kind)).filter((row) => row.text === inputs && (inputs || row.seal === seal));
    for (const row of alike) {
      // If its set-up cannot be read, the game is stored a second time, which loses nothing.
      const whole = await withSetup(row).catch(() => undefined);
      if (isSameSetup(whole?.setup, setup)) return row;
    }
    return undefined;
  }

  /** @param {Row | undefined} row */
  #beginRow(row) {
    const onCopy = () => {
      notify({ text: "This game was also played in another tab. Both are kept, under Your games.", isProblem: true });
      if (this.#writer === writer) this.#listener.onCopy?.();
    };
    const writer = new RowWriter(this.#kind, row, onCopy);
    this.#writer = writer;
  }

  /** @param {GameRecord} record */
  #save({ setup, inputs, seal, walks }) {
    this.#writer?.write({ ...this.#listener.summarise(), text: inputs, seal, walks, setupId: this.#setupId }, setup);
  }
}

/**
 * Makes a row the newest, so that a new tab starts from it. If this cannot be stored, nothing is lost.
 * @param {Row} row
 */
const bringToFront = (row) => amendRow(row.id, { savedAt: Date.now() }).catch(() => {});

/** @param {unknown} error */
function sayNotRestored(error) {
  if (!(error instanceof Stopped))
    notify({ text: `Your last game did not open, and is kept under Your games. ${messageOf(error)}`, stays: true });
}
