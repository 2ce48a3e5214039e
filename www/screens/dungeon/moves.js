// The inputs that a key and a button share, and the guards on those that a slip must not make.

import { resultFor } from "../../store/results.js";
import { Deafness } from "../../ui/deafness.js";
import { isGoldAtStake } from "./game.js";

/** @import { DungeonSession, Game } from "./game.js" */
/** @import { Thinking } from "./thinking.js" */

/** @typedef {ReturnType<typeof movesOf>} Moves */

/**
 * @param {DungeonSession} session
 * @param {() => Game | undefined} latest
 * @param {Thinking} thinking
 * @param {() => void} redraw
 */
export function movesOf(session, latest, thinking, redraw) {
  const guards = { hint: new Deafness(redraw), swap: new Deafness(redraw), confirm: new Deafness(redraw) };
  /** @param {string} line */
  const play = (line) => session.act((game) => game.play(line));
  const hint = () => {
    const game = latest();
    const isCostly = game?.status.hunt?.areLairsHidden || (game && isGoldAtStake(game, resultFor(game, session.id)));
    return isCostly && !game.status.hunt?.impasse ? thinking.ask({ kind: "hint" }) : play("?");
  };
  return {
    guards,
    // Someone who has tapped a lair by a slip reaches for Undo. No move was made, so none is taken back.
    undo: () => session.inTurn(() => thinking.question ?? session.act((game) => game.undoWalk())),
    redo: () => session.inTurn(() => session.act((game) => game.redoWalk())),
    hint: () => guards.hint.press(() => session.inTurn(hint)),
    swap: () => guards.swap.press(() => session.inTurn(() => latest()?.status.swap && play("0"))),
    /** @param {string} room */
    walk: (room) => session.inTurn(() => thinking.question && session.act((game) => game.walkTo(room))),
    /** @param {string} move a guess, or a hint that has been asked about */
    confirm: (move) => guards.confirm.press(() => session.inTurn(() => play(move))),
  };
}
