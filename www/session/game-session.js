// The game on a screen: opening one, playing it, and saving it after every move.

import { Refused } from "../engine/engine.js";
import { recordFile, Session } from "../engine/game-worker.js";
import { setAside } from "../store/aside.js";
import { Autosave } from "../store/autosave.js";
import { download, fileName } from "../ui/files.js";
import { withProgress } from "../ui/loading.js";
import { dismiss, notify, notifyOfError } from "../ui/notices.js";

/** @import { DungeonSource, Page, RaceSource } from "../engine/jobs.js" */
/** @import { StoredGame } from "../store/autosave.js" */
/** @import { Slot, Summary } from "../store/slots.js" */
/** @import { Notice } from "../ui/notices.js" */

/** @template Handle @template {keyof Handle} Method @typedef {Handle[Method] extends (...args: infer Args) => infer Result ? [Args, Result] : never} Signature */

/**
 * @template Handle the wasm class whose methods the table calls
 * @template {{ page: Page }} Update
 */
export class Table {
  #kind;
  #onUpdate;
  #summarise;
  #autosave;
  /** @type {Session<Update> | undefined} */
  #session;
  /** @type {Session<Update> | undefined} */
  #opening;
  /** Said once, and taken back when saving works again. @type {Notice | undefined} */
  #notSaving;

  /** @param {"dungeon" | "race"} kind @param {(update: Update) => void} onUpdate @param {() => Summary} summarise */
  constructor(kind, onUpdate, summarise) {
    this.#kind = kind;
    this.#onUpdate = onUpdate;
    this.#summarise = summarise;
    this.#autosave = new Autosave(kind);
  }

  get shelf() {
    return this.#autosave.shelf;
  }

  get isEmpty() {
    return !this.#session && !this.#opening;
  }

  /**
   * The new game takes the table only once it has loaded, and the old one stays on the shelf.
   * @param {DungeonSource | RaceSource} source @param {Slot<StoredGame>} [slot] where it came from
   */
  async open(source, slot) {
    this.#opening?.stop();
    /** @type {Session<Update>} */
    const session = new Session(this.#kind);
    this.#opening = session;
    try {
      const update = await withProgress(
        (onProgress) => session.open(source, onProgress),
        () => session.stop(),
      );
      this.#session?.stop();
      this.#session = session;
      this.#apply(update, slot);
    } catch (error) {
      if (this.#session !== session) session.stop();
      throw error;
    } finally {
      if (this.#opening === session) this.#opening = undefined;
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

  /** Brings back the latest game, or else opens `fallback`. @param {DungeonSource | RaceSource} fallback */
  async resume(fallback) {
    const slot = this.shelf.latest();
    // A game that cannot be read has been set aside, and the player told.
    if (slot) await this.reopen(slot).catch(() => {});
    if (this.isEmpty) await this.open(fallback);
  }

  /** Opens something from outside, and offers the way back. @param {Blob | string} record */
  async openRecord(record) {
    const before = this.shelf.latest();
    await this.open({ record });
    if (!before || before.isSpare) return;
    const action = { label: "Go back to it", run: () => this.reopen(before).catch(notifyOfError) };
    notify({ text: "Your earlier game is kept under saved games.", action });
  }

  /**
   * @template {keyof Handle & string} Method
   * @param {Method} method @param {Signature<Handle, Method>[0]} args
   * @param {() => boolean} [isStillWanted] asked once all earlier moves have been played
   */
  act(method, args, isStillWanted = () => true) {
    /** A refused move needs only a passing word. @param {unknown} error */
    const onFailure = (error) => (error instanceof Refused ? notify({ text: error.message }) : notifyOfError(error));
    return this.#session?.act({ method, args }, isStillWanted, (update) => this.#apply(update)).catch(onFailure);
  }

  /**
   * @template {keyof Handle & string} Method
   * @param {Method} method @param {Signature<Handle, Method>[0]} args @returns {Promise<Signature<Handle, Method>[1]>}
   */
  async ask(method, args) {
    return this.#session?.ask({ method, args });
  }

  downloadSave() {
    if (this.#session) download(fileName(this.#summarise().label, ".save.txt"), recordFile(this.#session.record));
  }

  /** @param {Update} update @param {Slot<StoredGame>} [slot] */
  #apply(update, slot) {
    if (!this.#session) return;
    const { record } = this.#session;
    if (update.page.setup) this.#autosave.begin(slot);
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
