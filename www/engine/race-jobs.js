// What a worker that holds a race can be asked to do.

import { RiderGame } from "#core";
import { read, recordPart } from "./content.js";

/** @import { Arrival, RaceSetup, RaceView } from "#core" */
/** @import { RecordPart } from "./content.js" */

/** @typedef {{ kind: "record", record: string | Blob, arrival?: Arrival } | RaceSetup} RaceSource */
/** @typedef {{ view: RaceView, recorded: RecordPart }} RaceUpdate */

/** @type {RiderGame} */
let race;

/** @param {RiderGame} next */
function begin(next) {
  race?.free();
  race = next;
  return update(race.view());
}

/**
 * @param {RaceView} view
 * @returns {RaceUpdate}
 */
const update = (view) => ({ view, recorded: recordPart(race.journal()) });

export const raceJobs = {
  /** @param {RaceSource} source */
  open: async (source) =>
    begin("kind" in source ? RiderGame.restore(await read(source.record)) : new RiderGame(source)),
  rematch: () => begin(race.rematch()),

  roll: () => update(race.roll()),
  /** @param {number} piece */
  discard: (piece) => update(race.discard(piece)),
  playBest: () => update(race.playBest()),
  skip: () => update(race.skip()),
  skipBots: () => update(race.skipBots()),

  rolls: () => race.rolls(),
  script: () => race.script(),
  transcript: () => race.transcript(),
  /** @param {boolean} withInputs */
  link: (withInputs) => race.link(withInputs),
};
