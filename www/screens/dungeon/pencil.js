// Whether a tap on a room marks it. The pencil stays in hand when its hunt is reopened, or the next tap would be a move.

import { local } from "../../store/local.js";

/** @import { Game } from "./game.js" */

export class Pencil {
  isInHand = false;
  #key = "";
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {Game} game */
  follow({ info, status }) {
    const key = `pencil-in-hand/${info.mapKey}`;
    if (key !== this.#key) this.isInHand = local.read(key) === true;
    this.#key = key;
    if (this.isInHand && (status.ending || !status.hunt?.areLairsHidden)) this.#hold(false);
  }

  toggle = () => {
    this.#hold(!this.isInHand);
    this.#onChange();
  };

  /** @param {boolean} isInHand */
  #hold(isInHand) {
    this.isInHand = isInHand;
    if (isInHand) local.write(this.#key, true);
    else local.remove(this.#key);
  }
}
