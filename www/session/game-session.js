// The game on a screen: opening one, playing it, and saving it after every move.

import { Refused } from "../engine/engine.js";
import { GameWorker, recordFile } from "../engine/game-worker.js";
import { setAside } from "../store/aside.js";
import { Autosave } from "../store/autosave.js";
import { download, fileName } from "../ui/files.js";
import { withProgress } from "../ui/loading.js";
import { dismiss, notify, notifyOfError } from "../ui/notices.js";

/** @import { Call, GameKind, Source, Update } from "../engine/game-worker.js" */
/** @import { StoredGame } from "../store/autosave.js" */
/** @import { Slot, Summary } from "../store/slots.js" */
/** @import { Notice } from "../ui/notices.js" */

/** @template {GameKind} Kind */
export class GameSession {
  #kind;
  #onUpdate;
  #summarise;
  #autosave;
  /** @type {GameWorker<Kind> | undefined} */
  #worker;
  /** @type {GameWorker<Kind> | undefined} */
  #opening;
  /**
   * Said once, and taken back when saving works again.
   * @type {Notice | undefined}
   */
  #notSaving;

  /**
   * @param {Kind} kind
   * @param {(update: Update<Kind>) => void} onUpdate
   * @param {() => Summary} summarise
   */
  constructor(kind, onUpdate, summarise) {
    this.#kind = kind;
    this.#onUpdate = onUpdate;
    this.#summarise = summarise;
    this.#autosave = new Autosave(kind);
  }

  get slots() {
    return this.#autosave.slots;
  }

  get isEmpty() {
    return !this.#worker && !this.#opening;
  }

  /**
   * The new game takes the screen only once it has loaded, and the old one stays stored.
   * @param {Source<Kind>} source
   * @param {Slot<StoredGame>} [slot] where it came from
   */
  async open(source, slot) {
    this.#opening?.stop();
    /** @type {GameWorker<Kind>} */
    const worker = new GameWorker(this.#kind);
    this.#opening = worker;
    try {
      const update = await withProgress(
        (onProgress) => worker.open(source, onProgress),
        () => worker.stop(),
        "hunt" in source || "dailyHunt" in source ? "digging" : "reading",
      );
      this.#worker?.stop();
      this.#worker = worker;
      this.#apply(update, slot);
    } catch (error) {
      if (this.#worker !== worker) worker.stop();
      throw error;
    } finally {
      if (this.#opening === worker) this.#opening = undefined;
    }
  }

  /** @param {Slot<StoredGame>} slot */
  async reopen(slot) {
    try {
      await this.open({ record: recordFile(this.#autosave.recordOf(slot)) }, slot);
    } catch (error) {
      if (error instanceof Refused) setAside(slot.key);
      throw error;
    }
  }

  /**
   * Brings back the latest game, or else opens `fallback`.
   * @param {Source<Kind>} fallback
   */
  async resume(fallback) {
    const slot = this.slots.latest();
    // A game that cannot be read has been set aside, and the player told.
    if (slot) await this.reopen(slot).catch(() => {});
    if (this.isEmpty) await this.open(fallback);
  }

  /**
   * Opens something from outside, and offers the way back.
   * @param {Blob | string} record
   */
  async openRecord(record) {
    const before = this.slots.latest();
    await this.open({ record });
    if (!before || before.isSpare) return;
    const action = { label: "Go back to it", run: () => this.reopen(before).catch(notifyOfError) };
    notify({ text: "Your earlier game is kept under saved games.", action });
  }

  /**
   * @param {Call<Kind, Update<Kind>>} call
   * @param {() => boolean} [isStillWanted] asked once all earlier moves have been played
   */
  act(call, isStillWanted = () => true) {
    /**
     * A refused move needs only a passing word.
     * @param {unknown} error
     */
    const onFailure = (error) => (error instanceof Refused ? notify({ text: error.message }) : notifyOfError(error));
    return this.#worker?.act(call, isStillWanted, (update) => this.#apply(update)).catch(onFailure);
  }

  /**
   * @template Result
   * @param {Call<Kind, Result>} call
   */
  async ask(call) {
    if (!this.#worker) throw new Error("No game is open.");
    return this.#worker.ask(call);
  }

  downloadSave() {
    if (this.#worker) download(fileName(this.#summarise().label, ".save.txt"), recordFile(this.#worker.record));
  }

  /**
   * @param {Update<Kind>} update
   * @param {Slot<StoredGame>} [slot]
   */
  #apply(update, slot) {
    if (!this.#worker) return;
    const { record } = this.#worker;
    if (update.recorded.setup) this.#autosave.begin(slot);
    this.#onUpdate(update);
    const isSaved = this.#autosave.save(record, this.#summarise());
    if (isSaved && this.#notSaving) {
      dismiss(this.#notSaving);
      this.#notSaving = undefined;
    } else if (!isSaved && !this.#notSaving) {
      const cause = record.setup instanceof Blob ? "its map is over 1 MB" : "this browser's storage is blocked or full";
      const action = { label: "Download save file", run: () => this.downloadSave() };
      this.#notSaving = { text: `This game is not being saved: ${cause}.`, action, stays: true };
      notify(this.#notSaving);
    }
  }
}
