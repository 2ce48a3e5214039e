// What the player is weighing up: lairs to test, a walk to take, a suspect to enter or a hint to ask for. None of it
// is saved.

import { heatLabel } from "../../ui/heat.js";
import { announce, messageOf } from "../../ui/notices.js";

/** @import { DungeonSession } from "./game.js" */

/**
 * A walk stops next door to a `goal` that it may not enter.
 * @typedef {{ kind: "test", lair: string, clues: Map<string, number> }
 *   | { kind: "compare", lairs: [string, string], telling: string[] }
 *   | { kind: "walk", rooms: string[], goal: string }
 *   | { kind: "blocked", goal: string, reason: string }
 *   | { kind: "suspect", room: string }
 *   | { kind: "hint" }} Question
 */

const MOST_CLUES_ANNOUNCED = 24;

export class Thinking {
  /** @type {Question | undefined} */
  question;
  #session;
  #onChange;

  /**
   * @param {DungeonSession} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
  }

  /** The lairs being tested or compared, in the order chosen. */
  get lairs() {
    const { question } = this;
    return question?.kind === "test" ? [question.lair] : question?.kind === "compare" ? question.lairs : [];
  }

  /** @param {Question | undefined} question */
  ask(question) {
    this.question = question;
    this.#onChange();
  }

  stop() {
    announce("");
    this.ask(undefined);
  }

  /**
   * Tests a lair, or stops testing it. A third takes the place of the second, so the first can be compared with each
   * in turn.
   * @param {string} lair
   */
  toggleLair(lair) {
    const others = this.lairs.filter((other) => other !== lair);
    if (others.length < this.lairs.length) return others.length > 0 ? this.#test(others[0]) : this.stop();
    return others.length > 0 ? this.#compare(others[0], lair) : this.#test(lair);
  }

  /** @param {string} lair */
  async #test(lair) {
    const answer = await this.#session.ask((game) => game.cluesIf(lair));
    this.ask({ kind: "test", lair, clues: new Map(answer.map(({ room, heat }) => [room, heat])) });
    const said = answer.slice(0, MOST_CLUES_ANNOUNCED).map(({ room, heat }) => `room ${room} says ${heatLabel(heat)}`);
    announce(`If the dragon is in room ${lair}: ${said.join(", ")}. The menu lists every room.`);
  }

  /**
   * @param {string} first
   * @param {string} second
   */
  async #compare(first, second) {
    const telling = await this.#session.ask((game) => game.roomsTelling(first, second));
    this.ask({ kind: "compare", lairs: [first, second], telling });
    const rooms = telling.slice(0, MOST_CLUES_ANNOUNCED).join(", ") || "none";
    announce(`The rooms that tell room ${first} from room ${second}: ${rooms}.`);
  }

  /**
   * Shows the way to a far room. Only the Walk button takes it.
   * @param {string} goal
   */
  async considerWalk(goal) {
    try {
      this.ask({ kind: "walk", goal, rooms: await this.#session.ask((game) => game.routeTo(goal)) });
    } catch (error) {
      this.ask({ kind: "blocked", goal, reason: messageOf(error) });
    }
  }
}
