// What merely looking at a hunt adds to its result: time on screen, whether its lairs were shown, and on which days.
//
// Stints are made only by inputs. So this browser keeps these facts for each map until it is won, and hands them to
// the next stint.

import { today } from "../../engine/core.js";
import { local } from "../../store/local.js";
import { settings } from "../../store/settings.js";

/** @import { ResultView, Standing } from "#core" */
/** @import { Game } from "./game.js" */

const MS_A_SECOND = 1000;
/** Only yesterday matters to a win, and today comes after it. */
const DAYS_REMEMBERED = 2;

export class Viewing {
  /**
   * Set while a hunt that is not won is open.
   * @type {string | undefined}
   */
  #key;
  #facts = { ms: 0, sawLairs: false, seenOn: /** @type {string[]} */ ([]) };
  /**
   * Set while the clock runs.
   * @type {number | undefined}
   */
  #runningSince;

  get seconds() {
    return Math.floor(this.#ms() / MS_A_SECOND);
  }

  /**
   * The game has opened, or has changed.
   * @param {Game} game
   * @param {() => number} secondsInStints the time that stints already hold, which may come from other devices
   */
  follow({ info, status, standing }, secondsInStints) {
    const isWon = status.ending?.won;
    const key = info.hunt ? `viewing/${info.mapKey}` : undefined;
    const isSameHunt = key === this.#key;
    if (isSameHunt && key && isWon) local.remove(key);
    else if (!isSameHunt) this.run(false);
    this.#key = isWon ? undefined : key;
    if (!this.#key) return;
    if (!isSameHunt) {
      const kept = local.read(this.#key);
      const ms = Math.max(Number(kept?.ms) || 0, secondsInStints() * MS_A_SECOND);
      this.#facts = { ms, sawLairs: kept?.sawLairs === true, seenOn: kept?.seenOn ?? [] };
    }
    this.#facts.sawLairs ||= !standing.isUnmarked;
  }

  /**
   * Starts or stops the clock, and stores what it has come to.
   * @param {boolean} isOnScreen
   */
  run(isOnScreen) {
    this.#facts.ms = this.#ms();
    this.#runningSince = isOnScreen && this.#key ? performance.now() : undefined;
    if (!this.#key) return;
    if (isOnScreen) this.#facts.seenOn = [...new Set([...this.#facts.seenOn, today().date])].slice(-DAYS_REMEMBERED);
    // Another tab may have shown the lairs.
    this.#facts.sawLairs ||= local.read(this.#key)?.sawLairs === true;
    local.write(this.#key, this.#facts);
  }

  /**
   * @param {Standing} standing
   * @returns {Standing}
   */
  addTo(standing) {
    if (!standing.isHunt) return standing;
    const { sawLairs, seenOn } = this.#facts;
    return { ...standing, seconds: this.seconds, isUnmarked: standing.isUnmarked && !sawLairs, seenOn };
  }

  #ms() {
    return this.#facts.ms + (this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince);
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
