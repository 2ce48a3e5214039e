// What a worker can be asked to do. A worker holds at most one game.

import { catalog, checkMap, checkMapSize, DungeonGame, decodeMap, linkToRecord, RiderGame } from "#core";

/** @import { DungeonView, GameInfo, OnProgress, Positions, ProblemsView, RaceSetup, RaceView } from "#core" */

/**
 * @typedef {{ record: string | Blob }} FromRecord
 * @typedef {FromRecord | { map: string | Blob } | { campaign: number } | { daily: string }
 *   | { rooms: number, difficulty: string, seed: string }} DungeonSource
 * @typedef {FromRecord | RaceSetup} RaceSource
 * @typedef {{ setup?: string | Blob, inputs: string, seal: string }} Page
 * @typedef {{ view: DungeonView, page: Page, positions?: Positions, info?: GameInfo, warnings?: ProblemsView }} DungeonUpdate
 * @typedef {{ view: RaceView, page: Page }} RaceUpdate
 * @typedef {{ method: string, args: unknown[] }} Call
 */

/** A longer set-up crosses as a Blob, which costs the page nothing to receive and is not autosaved. */
const LONGEST_SETUP_AS_TEXT = 1_000_000;

/** @type {DungeonGame | RiderGame} */
let game;
let roomsMove = false;

/** @param {string | Blob} content */
const read = async (content) => (typeof content === "string" ? content : new Uint8Array(await content.arrayBuffer()));

/** @param {string | Blob} map */
function readMap(map) {
  if (map instanceof Blob) checkMapSize(map.size);
  return read(map);
}

/** @returns {Page} */
function nextPage() {
  const { setup, ...page } = game.journal();
  return { ...page, setup: setup && setup.length > LONGEST_SETUP_AS_TEXT ? new Blob([setup]) : setup };
}

/** @param {DungeonGame | RiderGame} next @param {OnProgress} onProgress @returns {DungeonUpdate | RaceUpdate} */
function begin(next, onProgress) {
  game?.free();
  game = next;
  if (next instanceof RiderGame) return { view: next.view(), page: nextPage() };
  const info = next.info();
  roomsMove = !info.isDrawnWhole;
  const positions = next.positions(onProgress);
  return { info, positions, warnings: next.warnings(), view: next.view(), page: nextPage() };
}

/** @param {DungeonSource} source @param {OnProgress} onProgress */
async function openDungeon(source, onProgress) {
  if ("record" in source) return DungeonGame.restore(await read(source.record));
  if ("map" in source) return new DungeonGame(await readMap(source.map), onProgress);
  if ("campaign" in source) return DungeonGame.campaign(source.campaign);
  if ("daily" in source) return DungeonGame.daily(source.daily);
  return DungeonGame.generate(source.rooms, source.difficulty, source.seed);
}

/** @param {Call} call */
const ask = ({ method, args }) => Reflect.apply(Reflect.get(game, method), game, args);

export const jobs = {
  /** @param {DungeonSource} source @param {OnProgress} onProgress */
  dungeon: async (source, onProgress) => begin(await openDungeon(source, onProgress), onProgress),

  /** @param {RaceSource} source @param {OnProgress} onProgress */
  race: async (source, onProgress) =>
    begin("record" in source ? RiderGame.restore(await read(source.record)) : new RiderGame(source), onProgress),

  /**
   * Calls a method that changes the game, or that starts the next one.
   * @param {Call} call @param {OnProgress} onProgress @returns {DungeonUpdate | RaceUpdate}
   */
  act(call, onProgress) {
    const view = ask(call);
    if (view instanceof DungeonGame || view instanceof RiderGame) return begin(view, onProgress);
    return {
      view,
      page: nextPage(),
      positions: roomsMove && game instanceof DungeonGame ? game.positions() : undefined,
    };
  },

  ask,
  catalog,
  linkToRecord,

  /** @param {string | Blob} map @param {OnProgress} onProgress */
  checkMap: async (map, onProgress) => checkMap(await readMap(map), onProgress),

  /** @param {Blob} file */
  decodeMap: async (file) => decodeMap(new Uint8Array(await file.arrayBuffer())),

  /** @param {string | Blob} map */
  linkToMap: async (map) => new DungeonGame(await readMap(map)).link(false),
};
