// Stored data that this release cannot read. It is never overwritten, and the player can download it.

import { FORMAT, keys, newId, read, remove, write } from "./storage.js";

const ASIDE = "aside/";

/** @type {() => void} */
let onSetAside = () => {};

/** @param {() => void} listener */
export function whenSetAside(listener) {
  onSetAside = listener;
}

/**
 * Moves a value out of the way.
 * @param {string} key
 * @returns {boolean} whether `key` is now free
 */
export function setAside(key) {
  const copy = `${ASIDE}${newId()}/${key}`;
  const isCopied = write(copy, read(key) ?? "");
  remove(isCopied ? key : copy);
  onSetAside();
  return isCopied;
}

/** Everything set aside, and all that a newer release has stored. */
export const keysAside = () => keys().filter((key) => !key.startsWith(FORMAT));

/** All that is stored goes in, since a damaged game is no use without the map it names. */
export const everythingStored = () =>
  JSON.stringify(Object.fromEntries(keys().map((key) => [key, read(key)])), null, 1);
