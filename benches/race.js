// How long a race against three bots takes on the page: real races, timed by the page's own pauses.

import { msBeforeBot } from "../www/screens/race/pace.js";
import { loadCore, printTable } from "./common.js";

const RACES = 2000;
/** The seconds that a player is assumed to take over a roll, and over a discard. */
const PLAYERS = { Steady: [1.5, 3], Slow: [3, 6] };

const { RiderGame } = await loadCore();

/** @param {number} seed */
function play(seed) {
  const race = new RiderGame({ seats: [{}, { isBot: true }, { isBot: true }, { isBot: true }], seed: `${seed}` });
  const spent = { pauses: 0, rolls: 0, discards: 0 };
  for (let view = race.view(); !view.ending; view = race.playBest()) {
    if (view.riders[view.rider].isBot) spent.pauses += msBeforeBot(view) / 1000;
    else spent[view.discards.length > 0 ? "discards" : "rolls"]++;
  }
  race.free();
  return spent;
}

const races = Array.from({ length: RACES }, (_, seed) => play(seed));
printTable(
  "A race against three bots",
  ["Player", "Median", "90th percentile", "Under two minutes"],
  Object.entries(PLAYERS).map(([player, [roll, discard]]) => {
    const times = races.map(({ pauses, rolls, discards }) => pauses + rolls * roll + discards * discard);
    const percentiles = [0.5, 0.9].map((part) => times.toSorted((a, b) => a - b)[RACES * part]);
    const share = times.filter((time) => time < 120).length / RACES;
    return [player, ...percentiles.map((time) => `${time.toFixed(0)} s`), `${(share * 100).toFixed(0)}%`];
  }),
);
