// What a pasted text or an opened file is. Every way into the page asks here.

import { linkToRecord, savedGameKind } from "../engine/core.js";
import { beginsBackup } from "../store/backup.js";
import { attempt } from "../store/local.js";
import { holdsResults } from "../store/results-text.js";
import { bytesOf } from "./files.js";

/** @import { GameKind } from "../engine/game-worker.js" */

/**
 * Whatever is none of the others is taken for a map, whose reader says what is wrong with it.
 * @typedef {{ is: "backup" | "results" | "map" } | { is: "save", kind: GameKind } | { is: "link", route: string }} Pasted
 */

/** A save's first line is looked for within this many bytes, which leaves room for a message pasted above it. */
const BYTES_THAT_NAME_A_SAVE = 4096;
/** A longer text is not searched for a link. This is far more than a link and a message around it. */
const LONGEST_MESSAGE = 40_000;
const MOST_BYTES_A_CHARACTER = 4;
/** Matches a room's line or a comment. A text that has one is a map, even if it also holds a link. */
const LINE_OF_A_MAP = /^[ \t]*(#[^/]|[-+]?\d+\s*\([\d\s,;+-]*\))/m;

/**
 * @param {string} text
 * @param {string | Uint8Array} start a file's first bytes, as an editor may have stored a save as UTF-16
 * @returns {Pasted}
 */
export function recognise(text, start = text.slice(0, BYTES_THAT_NAME_A_SAVE)) {
  if (beginsBackup(text)) return { is: "backup" };
  const kind = savedGameKind(start);
  if (kind) return { is: "save", kind };
  if (holdsResults(text)) return { is: "results" };
  const route = routeIn(text);
  return route ? { is: "link", route } : { is: "map" };
}

/**
 * Reads only the start of a large file.
 * @param {Blob} file
 */
export const recogniseFile = async (file) =>
  recognise(
    await file.slice(0, LONGEST_MESSAGE * MOST_BYTES_A_CHARACTER).text(),
    await bytesOf(file.slice(0, BYTES_THAT_NAME_A_SAVE)),
  );

/**
 * @param {string} text
 * @returns {string | undefined} the route of the link in it, such as `daily?date=2027-01-04`
 */
function routeIn(text) {
  if (text.length > LONGEST_MESSAGE || LINE_OF_A_MAP.test(text)) return undefined;
  const packed = text.match(/#\/open\?link=([\w\s>-]*)/)?.[1];
  if (packed === undefined) return text.match(/#\/((?:daily|hunt|riders)\b(?:\?[\w=&,%-]*\w)?)/)?.[1];
  // Mail breaks a long link over lines, and other words may follow it.
  const pieces = packed.split(/[\s>]+/, 200);
  const joined = pieces.map((_, last) => pieces.slice(0, last + 1).join(""));
  return `open?link=${joined.find((link) => attempt(() => linkToRecord(link))) ?? pieces[0]}`;
}
