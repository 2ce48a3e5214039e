// The race's keys. The key 0 both rolls and discards the first piece, so it discards only after a pause. A player who
// is tapping 0 to roll must not lose a piece by accident.

import { notify } from "../../ui/notices.js";

/** @import { Controls } from "./controls.js" */

/** This is longer than the gap between the taps of a player who is still rolling. */
const MS_PAUSE_BEFORE_DISCARD = 1200;

export class RaceKeys {
  #controls;
  #pauseStartedAt = 0;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
  }

  /** Starts the pause again. It is called after each roll and each key. */
  restartPause() {
    this.#pauseStartedAt = performance.now();
  }

  /**
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  actionFor(key, { target }) {
    const takesSpace = target instanceof Element && target.matches("button, summary");
    const rolls = key === "0" || (key === " " && !takesSpace);
    const chosen = this.#controls.view?.discards.find(({ piece }) => key === String(piece));
    if (!rolls && !chosen) return undefined;
    return () => {
      const isHasty = rolls && performance.now() - this.#pauseStartedAt < MS_PAUSE_BEFORE_DISCARD;
      if (!chosen) this.#controls.roll();
      else if (isHasty) notify({ text: "0 also rolls. To discard with it, wait a moment first." });
      else this.#controls.discard(chosen.piece);
      this.restartPause();
    };
  }
}
