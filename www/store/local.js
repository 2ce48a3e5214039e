// localStorage and sessionStorage, which never throw here. They hold only what must be read or written at once.

export const PREFIX = "dragon-island/";
/** Each stored format has keys of its own, so no release writes over another's. */
const FORMAT = `${PREFIX}v2/`;

/**
 * Gives undefined if `access` throws.
 * @template T
 * @param {() => T} access
 * @returns {T | undefined}
 */
export function attempt(access) {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/** @param {() => Storage} storage */
const jsonIn = (storage) => ({
  /**
   * @param {string} key
   * @returns {any} undefined if it is absent or is not JSON
   */
  read: (key) => attempt(() => JSON.parse(storage().getItem(FORMAT + key) ?? "")),
  /**
   * @param {string} key
   * @param {unknown} value
   * @param {string} [replaced] a key that makes way for it, and keeps its value if this cannot be stored
   * @returns {boolean} whether it was stored
   */
  write(key, value, replaced) {
    const old = replaced && attempt(() => storage().getItem(FORMAT + replaced));
    try {
      if (old) storage().removeItem(FORMAT + replaced);
      storage().setItem(FORMAT + key, JSON.stringify(value));
      return true;
    } catch {
      if (old) attempt(() => storage().setItem(FORMAT + replaced, old));
      return false;
    }
  },
  /** @param {string} key */
  remove: (key) => attempt(() => storage().removeItem(FORMAT + key)),
  /** @param {string} start */
  keys: (start) =>
    (attempt(() => Object.keys(storage())) ?? [])
      .filter((key) => key.startsWith(FORMAT + start))
      .map((key) => key.slice(FORMAT.length)),
});

export const local = jsonIn(() => localStorage);
/** What this tab remembers across a reload. */
export const tab = jsonIn(() => sessionStorage);

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 10);
