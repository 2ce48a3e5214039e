// The race's inputs, which keys and buttons share, and the guard on those that cannot be taken back.

import { Deafness } from "../../ui/deafness.js";
import { MS_TO_HAND_OVER } from "./pace.js";

/** @import { RaceView } from "#core" */
/** @import { RaceSession } from "./words.js" */

/** @param {RaceView} view */
const hasSeveralPeople = ({ riders }) => riders.filter((rider) => !rider.isBot).length > 1;

export class Controls {
  /** @type {RaceView | undefined} */
  view;
  /** It guards a discard, Rematch, and among several people the roll. Only one of those is ever on offer. */
  guard;
  #session;

  /**
   * @param {RaceSession} session
   * @param {() => void} redraw
   */
  constructor(session, redraw) {
    this.#session = session;
    this.guard = new Deafness(redraw);
  }

  /** @param {RaceView} view */
  take(view) {
    this.view = view;
    const isChoosing = this.awaits("person") && view.discards.length > 0;
    const isHandedOver = this.awaits("person") && !isChoosing && view.turns > 0 && hasSeveralPeople(view);
    const isGuarded = view.ending || isChoosing || isHandedOver;
    this.guard.show(isGuarded && view, isHandedOver ? MS_TO_HAND_OVER : undefined);
    if (!isGuarded) this.guard.end();
  }

  /** @param {"person" | "bot"} player */
  awaits(player) {
    const { view } = this;
    return view !== undefined && !view.ending && view.riders[view.rider].isBot === (player === "bot");
  }

  roll = () => {
    const mayRoll = () => this.awaits("person") && this.view?.discards.length === 0;
    const roll = () => this.#session.act((race) => race.roll(), mayRoll);
    if (!this.view || !hasSeveralPeople(this.view)) roll();
    else if (mayRoll()) this.guard.press(roll);
  };

  /** @param {number} piece */
  discard = (piece) =>
    this.guard.press(() =>
      this.#session.act(
        (race) => race.discard(piece),
        () => this.awaits("person") && this.view?.discards.length !== 0,
      ),
    );

  playBot = () =>
    this.#session.act(
      (race) => race.playBest(),
      () => this.awaits("bot"),
    );

  rematch = () =>
    this.guard.press(() =>
      this.#session.act(
        (race) => race.rematch(),
        () => Boolean(this.view?.ending),
      ),
    );
}
