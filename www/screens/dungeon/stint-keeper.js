// Stores the stints of the game on screen.

import { stintAfterInput, stintOnOpening } from "../../engine/core.js";
import { newId } from "../../store/local.js";
import { saveStint, stintsOfMap } from "../../store/stints.js";

/** @import { Arrival, Standing, Stint } from "#core" */
/** @import { StoredStint } from "../../store/database.js" */
/** @import { Game } from "./game.js" */

export class StintKeeper {
  /** @type {StoredStint | undefined} */
  #current;

  /**
   * A game has been opened.
   * @param {Game} game
   * @param {string} id its row
   * @param {Arrival} [arrival]
   */
  begin(game, id, arrival) {
    this.#current = undefined;
    const stint = stintOnOpening(game.standing, id, stintsOfMap(game.info.mapKey), arrival);
    // It takes the game's id, so that two tabs which open one game store it once.
    if (stint) saveStint(filed(stint, id, game));
  }

  /**
   * The game has taken an input.
   * @param {Standing} before
   * @param {Standing} after
   * @param {Game} game
   * @param {string} id its row
   */
  note(before, after, game, id) {
    const current = this.#current;
    const stint = stintAfterInput(before, after, id, stintsOfMap(game.info.mapKey), current);
    if (stint) this.#keep(filed(stint, stint.startedAt === current?.startedAt ? current.id : newId(), game));
  }

  /**
   * The game has become a copy, with a row of its own.
   * @param {string} id
   */
  moveTo(id) {
    if (this.#current) this.#keep({ ...this.#current, game: id });
  }

  /** @param {StoredStint} stint */
  #keep(stint) {
    this.#current = stint;
    saveStint(stint);
  }
}

/**
 * @param {Stint} stint
 * @param {string} id
 * @param {Game} game
 * @returns {StoredStint}
 */
const filed = (stint, id, { info }) => ({ ...stint, id, map: info.mapKey, resultKey: info.from.key });
