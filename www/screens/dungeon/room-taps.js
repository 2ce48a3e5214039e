// What a tap on a room means, and what a long press does.

import { settings } from "../../store/settings.js";
import { announce } from "../../ui/notices.js";
import { markName, suspectsOf } from "./game.js";

/** @import { DungeonSession, Game } from "./game.js" */
/** @import { Thinking } from "./thinking.js" */

/**
 * Moves, unless the room is far or may hold the dragon. Then it asks first. In a hunt, a tap on the sword underfoot picks it up.
 * @param {string} id
 * @param {Game} game
 * @param {DungeonSession} session
 * @param {Thinking} thinking
 * @returns {Promise<unknown>}
 */
export async function tapRoom(id, game, session, thinking) {
  const { hunt, room, held, swap } = game.status;
  const isExit =
    game.rooms.get(room)?.exits?.includes(id) || (!game.info.isDrawnWhole && (await isNextDoor(id, session)));
  if (isExit && suspectsOf(game).includes(id) && !held?.isSword) return thinking.ask({ kind: "suspect", room: id });
  if (isExit && !hunt?.guesses.includes(id)) return session.act((game) => game.walkTo(id));
  if (hunt?.lairs.includes(id) && !(held?.isSword && hunt.lairs.length === 1)) return thinking.toggleLair(id);
  if (id !== room) return thinking.considerWalk(id);
  // A hunt cannot be won without that move, so a slip here costs nothing.
  return hunt && swap === "pickUp" && !thinking.question ? session.act((game) => game.play("0")) : thinking.stop();
}

/**
 * On a huge map a room lists only the exits that are drawn, so the core is asked.
 * @param {string} id
 * @param {DungeonSession} session
 */
async function isNextDoor(id, session) {
  const [firstStep] = await session.ask((game) => game.routeTo(id)).catch(() => []);
  return firstStep === id;
}

/**
 * Tests a lair, or gives a room its next mark.
 * @type {typeof tapRoom}
 */
export const markRoom = async (id, { status, marks, rooms }, session, thinking) => {
  const { hunt, markedSuspect } = status;
  if (hunt && !hunt.areLairsHidden) return hunt.lairs.includes(id) && thinking.toggleLair(id);
  if (hunt && rooms.get(id)?.visited) return;
  const next = markedSuspect.includes(id) ? "safe" : marks.safe.includes(id) ? "none" : "suspect";
  let isMarked = false;
  await session.act(async (game) => {
    const update = await game.mark(id, next);
    isMarked = true;
    return update;
  });
  if (!isMarked) return;
  if (!hunt) settings.hasMarked.set(true);
  announce(`Room ${id} ${next === "none" ? "unmarked" : `marked ${markName(next, Boolean(hunt))}`}.`);
};
