// Settings. Each has a key of its own, so two tabs cannot undo each other's.

import { attempt, local, PREFIX } from "./local.js";

/**
 * @template T
 * @param {string} name
 * @param {(value: any) => boolean} isValid
 * @param {T} fallback
 */
function setting(name, isValid, fallback) {
  const key = `setting/${name}`;
  /**
   * The choice is also kept in memory, in case it cannot be stored.
   * @type {T | undefined}
   */
  let chosen;
  const inFormat1 = () => attempt(() => JSON.parse(localStorage.getItem(`${PREFIX}v1/${key}`) ?? ""));
  const stored = () => /** @type {T | undefined} */ ([chosen, local.read(key), inFormat1()].find(isValid));
  return {
    stored,
    get: () => stored() ?? fallback,
    /** @param {T} value */
    set(value) {
      chosen = value;
      local.write(key, value);
    },
  };
}

/**
 * @param {string} name
 * @param {boolean} fallback
 */
const toggle = (name, fallback) => setting(name, (value) => typeof value === "boolean", fallback);

/** @typedef {{ id: string, route?: string }} PutOff */

export const THEMES = ["system", "dark", "light"];

export const settings = {
  theme: setting("theme", (value) => THEMES.includes(value), "system"),
  shortcuts: toggle("shortcuts", true),
  hasLeftTutorial: toggle("left-tutorial", false),
  hidesLairs: toggle("hide-lairs", false),
  showsTimer: toggle("timer", false),
  showsNumbers: toggle("numbers", false),
  hasMarked: toggle("marked", false),
  showsArray: toggle("array", false),
  showsDiscardOdds: toggle("discard-odds", false),
};

/** These are about this browser's first visit, so a backup leaves them out. */
export const firstVisit = {
  isNewcomer: toggle("newcomer", false),
  /** The hunt that a newcomer left to take the tutorial: its stored game, and its address if it has one. */
  huntPutOff: setting("hunt-put-off", (value) => typeof value === "object", /** @type {PutOff | null} */ (null)),
};
