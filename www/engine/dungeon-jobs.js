// What a worker that holds a dungeon can be asked to do.

import { DungeonGame } from "#core";
import { read, readMap, recordPart } from "./content.js";
import { reportProgress } from "./replies.js";

/** @import { Arrival, DungeonView, GameInfo, MarksView, Origin, Positions, ProblemsView, Standing, StatusView } from "#core" */
/** @import { RecordPart } from "./content.js" */

/**
 * What to open: a map that an origin names, a saved game, a map's text, or a fair map made to order.
 * @typedef {Origin | { kind: "record", record: string | Blob, arrival?: Arrival }
 *   | { kind: "text", map: string | Blob, isHunt?: boolean }
 *   | { kind: "order", rooms: number, difficulty: string, seed: string }} DungeonSource
 */

/**
 * The suspects can run to thousands, and the page only counts them.
 * @typedef {Omit<StatusView, "suspects"> & { suspectCount: number }} Status
 */

/**
 * @typedef {object} DungeonUpdate
 * @property {Omit<DungeonView, "status"> & { status: Status }} view
 * @property {MarksView} marks
 * @property {Standing} standing
 * @property {string[][]} trail
 * @property {RecordPart} recorded
 * @property {boolean} [isRedo]
 * @property {boolean} [isNoPlay] whether only a setting has changed
 * @property {Positions} [positions] on a game's first update, and whenever the rooms have moved
 * @property {GameInfo & { mapKey: string }} [info] on the first only
 * @property {ProblemsView} [warnings] on the first only
 * @property {Arrival} [arrival] on the first only, of a saved game that came from outside
 */

const LONGEST_TRANSCRIPT = 256 * 2 ** 20;

/** @type {DungeonGame} */
let game;
let roomsMove = false;
let hidesLairs = false;

/** @param {DungeonSource} source */
async function load(source) {
  switch (source.kind) {
    case "record":
      return DungeonGame.restore(await read(source.record));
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
 * @param {DungeonGame} next
 * @returns {DungeonUpdate}
 */
function begin(next) {
  game?.free();
  game = next;
  game.thinIfDense();
  game.hideLairs(hidesLairs);
  const info = { ...game.info(), mapKey: game.mapKey() };
  roomsMove = !info.isDrawnWhole;
  const positions = game.positions(reportProgress);
  return { ...update(game.view()), info, positions, warnings: game.warnings() };
}

/**
 * @param {DungeonView} view
 * @returns {DungeonUpdate}
 */
const update = ({ status: { suspects, ...status }, ...view }) => ({
  view: { ...view, status: { ...status, suspectCount: suspects.length } },
  marks: game.marks(),
  standing: game.standing(),
  trail: game.trail(),
  recorded: recordPart(game.journal()),
  positions: roomsMove ? game.positions() : undefined,
});

export const dungeonJobs = {
  /**
   * @param {DungeonSource & { hidesLairs?: boolean }} source
   * @returns {Promise<DungeonUpdate>}
   */
  async open(source) {
    hidesLairs = Boolean(source.hidesLairs);
    return { ...begin(await load(source)), arrival: source.kind === "record" ? source.arrival : undefined };
  },
  restart: () => begin(game.restart()),

  /** @param {string} line */
  play: (line) => update(game.play(line)),
  /** @param {string} room */
  walkTo: (room) => update(game.walkTo(room)),
  /** @param {number} moves */
  undo: (moves) => update(game.undo(moves)),
  /** @param {number} moves */
  redo(moves) {
    const views = Array.from({ length: moves }, () => game.redo());
    return { ...update(moves === 1 ? views[0] : game.view()), isRedo: true };
  },
  /**
   * @param {string} room
   * @param {"suspect" | "safe" | "none"} mark
   */
  mark: (room, mark) => update(game.mark(room, mark)),
  /**
   * @param {string} room
   * @param {"suspect" | "safe" | "none"} mark
   */
  /** @param {boolean} isOn */
  hideLairs(isOn) {
    hidesLairs = isOn;
    game.hideLairs(isOn);
    return { ...update(game.play("")), isNoPlay: true };
  },
  /** @param {boolean} isOn */
  reveal: (isOn) => update(game.reveal(isOn)),
  /** @param {boolean} isOn */
  assist: (isOn) => update(game.assist(isOn)),
  noteMapSeen: () => update(game.noteMapSeen()),
  showMap: () => update(game.showMap()),

  /** @param {string} room */
  routeTo: (room) => game.routeTo(room),
  /** @param {string} room */
  cluesIf: (room) => game.cluesIf(room),
  /** @param {number} moves */
  afterMoves: (moves) => game.afterMoves(moves),
  /** @param {string} prefix */
  exitsMatching: (prefix) => game.exitsMatching(prefix),
  mapText: () => game.mapText(),
  freshRecord: () => game.freshRecord(),
  transcript() {
    if (game.transcriptSize() <= LONGEST_TRANSCRIPT) return game.transcript();
    throw new Error("This game's transcript would be over 256 MiB. Its save file holds every move: see Share.");
  },
  /** @param {boolean} withInputs */
  link: (withInputs) => game.link(withInputs),
};
