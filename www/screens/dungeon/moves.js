// The inputs that a key and a button share, and the guards on those that a slip must not make.

import { Deafness } from "../../ui/deafness.js";

/** @import { DungeonSession } from "./game.js" */
/** @import { Thinking } from "./thinking.js" */

/** @typedef {ReturnType<typeof movesOf>} Moves */

/**
 * @param {DungeonSession} session
 * @param {Thinking} thinking
 * @param {() => void} redraw
 */
export function movesOf(session, thinking, redraw) {
  const guards = { hint: new Deafness(redraw), swap: new Deafness(redraw), guess: new Deafness(redraw) };
  /** @param {string} line */
  const play = (line) => session.inTurn(() => session.act((game) => game.play(line)));
  const undo = () => session.act((game) => game.undoWalk());
  const redo = () => session.act((game) => game.redoWalk());
  return {
    guards,
    // Someone who has tapped a lair by a slip reaches for Undo. No move was made, so none is taken back.
    undo: () => session.inTurn(() => (thinking.isAsking ? thinking.stop() : undo())),
    redo: () => session.inTurn(redo),
    hint: () => guards.hint.press(() => play("?")),
    swap: () => guards.swap.press(() => play("0")),
    /** @param {string} room */
    guess: (room) => guards.guess.press(() => play(room)),
  };
}
