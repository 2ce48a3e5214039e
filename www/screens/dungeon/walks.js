// Which runs of moves came of one tap, so that Undo and Redo take each whole. The record has only the moves.

/** @typedef {[from: number, to: number]} Walk the count of moves before it, and after */

/** Earlier ones are taken back a move at a time. */
const MOST_KEPT = 100;

/**
 * @param {Walk[]} walks
 * @param {number} before
 * @param {number} after the counts of moves around a move that is new, and not made again
 * @returns {Walk[]}
 */
export function withMove(walks, before, after) {
  const standing = walks.filter(([, to]) => to <= before).slice(-MOST_KEPT);
  return after > before + 1 ? [...standing, [before, after]] : standing;
}

/**
 * @param {Walk[]} walks
 * @param {number} moves
 */
export const movesToUndo = (walks, moves) => moves - (walks.find(([, to]) => to === moves)?.[0] ?? moves - 1);

/**
 * @param {Walk[]} walks
 * @param {number} moves
 */
export const movesToRedo = (walks, moves) => (walks.find(([from]) => from === moves)?.[1] ?? moves + 1) - moves;
