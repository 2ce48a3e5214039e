// Text and files as the core takes them, and records as the page takes them back.

import { checkMapSize } from "#core";

/** @import { JournalPage } from "#core" */

/**
 * The part of a game's record that is new.
 * @typedef {Omit<JournalPage, "setup"> & { setup?: string | Blob }} RecordPart
 */

/** A longer set-up crosses as a Blob, which costs the page nothing to receive or to store. */
const LONGEST_SETUP_AS_TEXT = 1_000_000;

/** @param {string | Blob} content */
export const read = async (content) =>
  typeof content === "string" ? content : new Uint8Array(await content.arrayBuffer());

/** @param {string | Blob} map */
export function readMap(map) {
  if (map instanceof Blob) checkMapSize(map.size);
  return read(map);
}

/**
 * @param {JournalPage} page
 * @returns {RecordPart}
 */
export const recordPart = ({ setup, ...page }) => ({
  ...page,
  setup: setup && setup.length > LONGEST_SETUP_AS_TEXT ? new Blob([setup]) : setup,
});

/**
 * A set-up less the lines that differ between formats, which are the first and one that format 1 takes for granted.
 * @param {string} setup
 */
const inAnyFormat = (setup) => setup.replace(/^.*\n(game \w+\n)(mode explore\n)?/, "$1");

/**
 * Blobs are too large to compare, and count as different.
 * @param {string | Blob | undefined} one
 * @param {string | Blob} other
 */
export const isSameSetup = (one, other) =>
  typeof one === "string" && typeof other === "string" && inAnyFormat(one) === inAnyFormat(other);
