// The race's keys. 0 both rolls and names the first piece, so it discards only when it is plainly meant to.

import { notify } from "../../ui/notices.js";

/** @import { RaceView } from "#core" */
/** @import { Controls } from "./turn.js" */

/** Longer than the gap between the taps of a hand that is still rolling. */
const MS_OF_STILLNESS = 1200;

export class RaceKeys {
  #controls;
  #lastStirred = 0;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
  }

  /** Starts the wait again, after a roll or a tap. */
  stir() {
    this.#lastStirred = performance.now();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {RaceView | undefined} view
   */
  actionFor({ key, target }, view) {
    const takesSpace = target instanceof Element && target.matches("button, summary");
    const rolls = key === "0" || (key === " " && !takesSpace);
    const chosen = view?.discards.find(({ piece }) => key === String(piece));
    if (!rolls && !chosen) return undefined;
    return () => {
      const isHasty = rolls && performance.now() - this.#lastStirred < MS_OF_STILLNESS;
      if (!chosen) this.#controls.roll();
      else if (isHasty) notify({ text: "0 also rolls. To discard with it, wait a moment first." });
      else this.#controls.discard(chosen.piece);
      this.stir();
    };
  }
}
