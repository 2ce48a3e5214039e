// What a worker can be asked about a map's text or a saved game, without playing it.

import { checkHunt, DungeonGame, decodeMap, editMap, importGraph, mendMap, previewMap } from "#core";
import { read, readMap } from "./content.js";
import { reportProgress } from "./replies.js";

/** @import { Edit } from "#core" */

/** @param {string | Blob} map */
async function textOf(map) {
  const content = await readMap(map);
  return typeof content === "string" ? content : decodeMap(content).text;
}

export const mapJobs = {
  /** @param {string | Blob} map */
  check: async (map) => previewMap(await readMap(map), reportProgress),
  /** @param {string | Blob} map */
  checkHunt: async (map) => checkHunt(await readMap(map)),
  /** @param {string | Blob} map */
  mend: async (map) => mendMap(await textOf(map)),
  /**
   * @param {Blob} map
   * @param {Edit} edit
   */
  edit: async (map, edit) => new Blob([editMap(await textOf(map), edit).text]),
  /**
   * @param {string | Blob} graph
   * @param {boolean} isTwoWay
   */
  importGraph: async (graph, isTwoWay) => importGraph(await readMap(graph), isTwoWay),
  /**
   * The map, unplayed, as a record and as a link.
   * @param {string | Blob} map
   * @param {boolean} isHunt
   */
  async pack(map, isHunt) {
    const text = await readMap(map);
    const game = isHunt ? DungeonGame.hunt(text) : new DungeonGame(text);
    const record = game.freshRecord();
    try {
      return { record, link: game.link(false) };
    } catch (error) {
      return { record, whyNoLink: /** @type {Error} */ (error).message };
    }
  },
  /**
   * A saved game in another mode. It is refused, with the reason, if it must stay as it is.
   * @param {Blob} record
   * @param {"explore" | "hunt"} mode
   */
  playedAs: async (record, mode) =>
    DungeonGame.restore(await read(record))
      .playedAs(mode)
      .record(),
  /** @param {Blob} record */
  async peek(record) {
    const game = DungeonGame.restore(await read(record));
    return { standing: game.standing(), mapKey: game.mapKey(), origin: game.info().from.origin };
  },
};
