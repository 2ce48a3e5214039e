// A worker that holds one game. It opens it, and then passes the page's calls straight to its handle.

import { DungeonGame, RiderGame } from "#core";
import { read, readMap, recordPart } from "./content.js";
import { reportProgress } from "./replies.js";

/** @import { Arrival, DungeonView, GameInfo, JournalPage, Origin, Positions, ProblemsView, RaceSetup, RaceView } from "#core" */
/** @import { RecordPart } from "./content.js" */

/** @typedef {{ kind: "record", record: string | Blob, walks?: JournalPage["walks"], arrival?: Arrival }} SavedSource */

/**
 * What to open: a map that an origin names, a saved game, a map's text, or a fair map made to order.
 * @typedef {Origin | SavedSource | { kind: "text", map: string | Blob, isHunt?: boolean }
 *   | { kind: "order", rooms: number, difficulty: string, seed: string }} DungeonSource
 */

/**
 * What only a dungeon's first update has.
 * @typedef {object} Opening
 * @property {GameInfo & { mapKey: string }} info
 * @property {Positions} positions
 * @property {ProblemsView} warnings
 * @property {Arrival} [arrival] of a saved game that came from outside
 */

/** @typedef {{ view: DungeonView, recorded: RecordPart, action?: string, opening?: Opening }} DungeonUpdate */
/** @typedef {{ view: RaceView, recorded: RecordPart }} RaceUpdate */

/**
 * @typedef {object} Games
 * @property {{ handle: DungeonGame, source: DungeonSource, update: DungeonUpdate }} dungeon
 * @property {{ handle: RiderGame, source: SavedSource | RaceSetup, update: RaceUpdate }} race
 */

/** @type {DungeonGame | RiderGame} */
let game;

/** @param {DungeonSource} source */
async function loadDungeon(source) {
  switch (source.kind) {
    case "record": {
      const restored = DungeonGame.restore(await read(source.record));
      restored.restoreWalks(source.walks ?? []);
      return restored;
    }
    case "text": {
      const map = await readMap(source.map);
      return source.isHunt ? DungeonGame.hunt(map, reportProgress) : new DungeonGame(map, reportProgress);
    }
    case "order":
      return DungeonGame.generate(source.rooms, source.difficulty, source.seed);
    default:
      return DungeonGame.open(source, reportProgress);
  }
}

/**
 * @param {DungeonGame | RiderGame} next
 * @param {Arrival} [arrival]
 */
function begin(next, arrival) {
  game?.free();
  game = next;
  if (game instanceof RiderGame) return update(game.view());
  game.thinIfDense();
  const info = { ...game.info(), mapKey: game.mapKey() };
  const opening = { info, positions: game.positions(reportProgress), warnings: game.warnings(), arrival };
  return { ...update(game.view()), opening };
}

/** @param {DungeonView | RaceView} view */
const update = (view) => ({ view, recorded: recordPart(game.journal()) });

/**
 * @param {string} method
 * @param {unknown[]} args
 */
const ask = (method, args) => Reflect.get(game, method).apply(game, args);

export const gameJobs = {
  /** @param {DungeonSource & { hidesLairs?: boolean }} source */
  async dungeon(source) {
    const dungeon = await loadDungeon(source);
    if (source.hidesLairs) dungeon.hideLairs(true);
    return begin(dungeon, source.kind === "record" ? source.arrival : undefined);
  },
  /** @param {Games["race"]["source"]} source */
  race: async (source) =>
    begin("kind" in source ? RiderGame.restore(await read(source.record)) : new RiderGame(source)),
  ask,
  /**
   * An action gives a view, or else a new game, as `restart` and `rematch` do.
   * @param {string} action
   * @param {unknown[]} args
   */
  act(action, args) {
    const result = ask(action, args);
    const isNewGame = result instanceof game.constructor;
    return { ...(isNewGame ? begin(/** @type {typeof game} */ (result)) : update(result)), action };
  },
};
