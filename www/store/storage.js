// localStorage that never throws. What cannot be stored is kept in memory for as long as the tab lives.

const PREFIX = "dragon-island/";
/** Each stored format has keys of its own, so no release writes over a newer one's. */
export const FORMAT = "v1/";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {() => T} access
 * @returns {T | undefined}
 */
function attempt(access) {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export const read = (key) => unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;

/**
 * @param {string} key
 * @returns {any} undefined if it is absent or is not JSON
 */
export const readJson = (key) => attempt(() => JSON.parse(read(key) ?? ""));

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} whether it will outlast the tab
 */
export function write(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** @param {string} key */
export const isOnlyInMemory = (key) => unsaved.has(key);

/**
 * Writes for this tab alone.
 * @param {string} key
 * @param {string} value
 */
export function hold(key, value) {
  unsaved.set(key, value);
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

/** @param {string} [start] */
export function keys(start = "") {
  const stored = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...all].filter((key) => key.startsWith(start));
}

/** What this tab remembers across a reload. */
export const tab = {
  /** @param {string} key */
  read: (key) => attempt(() => sessionStorage.getItem(PREFIX + key)) ?? undefined,
  /**
   * @param {string} key
   * @param {string} value
   */
  write: (key, value) => attempt(() => sessionStorage.setItem(PREFIX + key, value)),
};

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
