// What a worker can be asked about a map's text or a saved game, without playing it. A Blob arrives as bytes.

import { checkHunt, DungeonGame, decodeMap, editMap, importGraph, mendMap, nextStep, previewMap } from "#core";
import { reportProgress } from "./replies.js";

/** @import { Edit } from "#core" */

/** @param {string | Uint8Array} map */
const textOf = (map) => (typeof map === "string" ? map : decodeMap(map).text);

export const mapJobs = {
  checkHunt,
  importGraph,
  /** @param {string | Uint8Array} map */
  check: (map) => previewMap(map, reportProgress),
  /** @param {string | Uint8Array} map */
  nextStep: (map) => nextStep(textOf(map)),
  /** @param {string | Uint8Array} map */
  mend: (map) => mendMap(textOf(map)),
  /**
   * @param {string | Uint8Array} map
   * @param {Edit} edit
   */
  edit: (map, edit) => editMap(textOf(map), edit),
  /**
   * The map, unplayed, as a record and as a link.
   * @param {string | Uint8Array} map
   * @param {boolean} isHunt
   */
  pack(map, isHunt) {
    const game = isHunt ? DungeonGame.hunt(map) : new DungeonGame(map);
    const record = game.freshRecord();
    try {
      return { record, link: game.link(false) };
    } catch (error) {
      return { record, whyNoLink: /** @type {Error} */ (error).message };
    }
  },
  /**
   * A saved game in another mode. It is refused, with the reason, if it must stay as it is.
   * @param {Uint8Array} record
   * @param {"explore" | "hunt"} mode
   */
  playedAs: (record, mode) => DungeonGame.restore(record).playedAs(mode).record(),
  /** @param {Uint8Array} record */
  peek(record) {
    const game = DungeonGame.restore(record);
    return { standing: game.standing(), mapKey: game.mapKey(), origin: game.info().from.origin };
  },
};
