// The clock of the hunt on screen, and what the core makes of merely looking at it. Stints are made only by inputs, so
// this browser keeps both for each map until it is won, and hands them to the next stint.
//
// The clock runs through every attempt, whether or not the timer is shown, and stops while the hunt is out of sight.

import { viewingAfter } from "../../engine/core.js";
import { local } from "../../store/local.js";
import { settings } from "../../store/settings.js";

/** @import { ResultView, Standing, Viewing } from "#core" */
/** @import { Game } from "./game.js" */

const MS_A_SECOND = 1000;

export class ViewingKeeper {
  /**
   * Set while a hunt that is not won is open.
   * @type {{ key: string, standing: Standing } | undefined}
   */
  #hunt;
  /** @type {Viewing} */
  #viewing = {};
  #msBefore = 0;
  /**
   * Set while the clock runs.
   * @type {number | undefined}
   */
  #runningSince;

  get seconds() {
    return Math.floor(this.#ms() / MS_A_SECOND);
  }

  /**
   * The game has opened, or has changed. Call `run` next.
   * @param {Game} game
   * @param {() => number} secondsInStints the time that stints already hold, which may come from other devices
   */
  follow({ info, status, standing }, secondsInStints) {
    const isWon = status.ending?.won;
    const key = `viewing/${info.mapKey}`;
    const isSameHunt = key === this.#hunt?.key;
    if (!isSameHunt) this.run(false);
    else if (isWon) local.remove(key);
    this.#hunt = info.hunt && !isWon ? { key, standing } : undefined;
    if (!this.#hunt || isSameHunt) return;
    this.#viewing = {};
    this.#msBefore = Math.max(Number(local.read(key)?.ms) || 0, secondsInStints() * MS_A_SECOND);
  }

  /**
   * Starts or stops the clock, and stores what it has come to.
   * @param {boolean} isOnScreen
   */
  run(isOnScreen) {
    this.#msBefore = this.#ms();
    this.#runningSince = isOnScreen && this.#hunt ? performance.now() : undefined;
    if (!this.#hunt) return;
    const { key, standing } = this.#hunt;
    // The stored one may be another tab's.
    this.#viewing = viewingAfter([this.#viewing, local.read(key) ?? {}], standing, isOnScreen);
    local.write(key, { ...this.#viewing, ms: this.#msBefore });
  }

  /**
   * @param {Standing} standing
   * @returns {Standing}
   */
  addTo(standing) {
    return standing.isHunt ? { ...standing, ...this.#viewing, seconds: this.seconds } : standing;
  }

  #ms() {
    return this.#msBefore + (this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince);
  }
}

/**
 * A result's time, if the player wants it and it is known.
 * @param {ResultView} result
 */
export const timeOf = ({ seconds }) => (settings.showsTimer.get() && seconds !== undefined ? clockTime(seconds) : "");

/**
 * Such as "2:05" or "1:02:05".
 * @param {number} seconds
 */
export function clockTime(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => `${part}`.padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
