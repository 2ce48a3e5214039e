// Whether one version of a row can replace another with nothing lost.

/** @import { Row } from "./database.js" */

/**
 * Names one write of a row.
 * @param {Pick<Row, "writer" | "serial">} row
 */
export const revisionOf = ({ writer, serial }) => `${writer}:${serial}`;

/** @param {string} revision */
export function parseRevision(revision) {
  const colon = revision.lastIndexOf(":");
  return { writer: revision.slice(0, colon), serial: Number(revision.slice(colon + 1)) };
}

/**
 * Whether `row` is one of `revisions`, or an earlier write by one of their writers. The database may hold such an
 * earlier write, as the later ones can have failed.
 * @param {string[]} revisions
 * @param {Row} row
 */
export const covers = (revisions, row) =>
  revisions.map(parseRevision).some(({ writer, serial }) => writer === row.writer && serial >= row.serial);

/**
 * Of two copies of one row, whether `row` has all that `other` has. A game's inputs are only ever added to, even by
 * Undo, so a longer copy can contain a shorter one. A draft contains only its equal.
 *
 * A row is one game for life, so set-ups are not compared: a game gets a new one when its record changes format.
 * @param {Row} row
 * @param {Row} other
 */
export const contains = (row, other) =>
  row.kind === "draft" ? row.text === other.text : row.text.startsWith(other.text);
