// What the player is weighing up: lairs to test, a walk to take, a suspect to enter, a stop of the review or a step
// of the par run. None of it is saved.

import { heatLabel } from "../../ui/heat.js";
import { announce, messageOf, notify, notifyOfError } from "../../ui/notices.js";

/** @import { EarlierView, StopView } from "#core" */
/** @import { Supposition } from "../../map-view/types.js" */
/** @import { DungeonSession } from "./game.js" */

const MOST_COMPARED = 2;
const MOST_CLUES_ANNOUNCED = 24;

export class Thinking {
  /** @type {Supposition[]} */
  suppositions = [];
  /**
   * The lair chosen last, of those being tested.
   * @type {string | undefined}
   */
  latestLair;
  /**
   * The rooms of a walk that waits for a second tap.
   * @type {string[] | undefined}
   */
  walk;
  /**
   * The room that was tapped for it. The walk stops next door to one that it may not enter.
   * @type {string | undefined}
   */
  walkGoal;
  /**
   * An exit that the player has marked as a suspect, and has tapped all the same.
   * @type {string | undefined}
   */
  suspect;
  /**
   * The stop under review, its move counted from 0, and what the player knew before it.
   * @type {{ stop: number, move: number, before: EarlierView } | undefined}
   */
  reviewed;
  /**
   * The step of the par run that "Show me" has reached, and the chart as it was at the start.
   * @type {{ step: number, start: EarlierView } | undefined}
   */
  shown;
  /**
   * The stop last asked for, which quick presses can put ahead of the one shown.
   * @type {number | undefined}
   */
  #stopToReview;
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

  /** Whether a tap has led to a question, and not yet to a move. */
  get isAsking() {
    return this.suppositions.length > 0 || Boolean(this.walk || this.suspect);
  }

  get isIdle() {
    return !this.isAsking && !this.reviewed && !this.shown;
  }

  /** Clears everything without redrawing, for when the game has changed and is about to be drawn anyway. */
  forget() {
    Object.assign(this, {
      suppositions: [],
      latestLair: undefined,
      walk: undefined,
      suspect: undefined,
      reviewed: undefined,
      shown: undefined,
    });
    this.#stopToReview = undefined;
  }

  stop() {
    this.forget();
    announce("");
    this.#onChange();
  }

  /**
   * Tests a lair, or stops testing it. A third takes the place of the second, so the first can be compared with each
   * in turn.
   * @param {string} lair
   */
  async toggleLair(lair) {
    const answer = await this.#session.ask((game) => game.cluesIf(lair));
    const others = this.suppositions.filter((supposition) => supposition.lair !== lair);
    const isChosen = others.length === this.suppositions.length;
    const clues = new Map(answer.map(({ room, heat }) => [room, heat]));
    this.forget();
    this.suppositions = isChosen ? [...others.slice(0, MOST_COMPARED - 1), { lair, clues }] : others;
    this.latestLair = this.suppositions.at(-1)?.lair;
    this.#onChange();
    const said = answer.slice(0, MOST_CLUES_ANNOUNCED).map(({ room, heat }) => `room ${room} says ${heatLabel(heat)}`);
    if (isChosen) announce(`If the dragon is in room ${lair}: ${said.join(", ")}. The menu lists every room.`);
  }

  /**
   * The lair after the one chosen last, if any is not being tested.
   * @param {string[]} lairs
   */
  lairToCompare(lairs) {
    const after = lairs.indexOf(this.latestLair ?? "") + 1;
    const isTested = (/** @type {string} */ id) => this.suppositions.some(({ lair }) => lair === id);
    return [...lairs.slice(after), ...lairs.slice(0, after)].find((id) => !isTested(id));
  }

  /** @param {string[]} lairs */
  compareNext(lairs) {
    return this.#session.inTurn(() => {
      const next = this.lairToCompare(lairs);
      return next && this.toggleLair(next);
    });
  }

  /**
   * Every move counts against par, so a far room is walked to only when asked twice.
   * @param {string} room
   */
  async considerWalk(room) {
    if (this.walk?.at(-1) === room) return this.takeWalk();
    this.forget();
    this.walkGoal = room;
    try {
      this.walk = await this.#session.ask((game) => game.routeTo(room));
    } catch (error) {
      notify({ text: messageOf(error) });
    }
    this.#onChange();
  }

  /** @param {string} room */
  considerSuspect(room) {
    this.forget();
    this.suspect = room;
    this.#onChange();
  }

  takeWalk() {
    const goal = this.walk?.at(-1);
    this.forget();
    if (goal) this.#session.act((game) => game.walkTo(goal));
  }

  /**
   * @param {StopView[]} stops
   * @param {number} stop
   */
  async review(stops, stop) {
    this.#stopToReview = stop;
    const move = stops[stop].movesBefore;
    const before = await this.#session.ask((game) => game.afterMoves(move)).catch(notifyOfError);
    if (!before || this.#stopToReview !== stop) return;
    this.reviewed = { stop, move, before };
    this.#onChange();
  }

  /**
   * @param {StopView[]} stops
   * @param {1 | -1} step
   */
  stepReview(stops, step) {
    const stop = (this.#stopToReview ?? 0) + step;
    if (stops[stop]) this.review(stops, stop);
  }

  async showParRun() {
    const start = await this.#session.ask((game) => game.afterMoves(0)).catch(notifyOfError);
    if (!start) return;
    this.forget();
    this.shown = { step: 0, start };
    this.#onChange();
  }

  /**
   * @param {1 | -1} by
   * @param {number} last
   */
  stepParRun(by, last) {
    if (!this.shown) return;
    this.shown.step = Math.max(0, Math.min(last, this.shown.step + by));
    this.#onChange();
  }
}
