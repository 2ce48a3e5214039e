// The generator and the race's odds, in wasm.

import { against, duration, loadCore, median, printTable, timed, timesOf } from "./common.js";

const { DungeonGame, RiderGame } = await loadCore();

/**
 * @param {string} what
 * @param {number[]} times
 * @param {number} target
 */
function row(what, times, target) {
  const slowest = times.toSorted((a, b) => b - a)[Math.floor(times.length / 100)];
  return [what, duration(median(times)), against(slowest, target, duration(slowest)), duration(target)];
}

/** @param {number} rooms */
const generating = (rooms) =>
  timesOf(300, (run) => DungeonGame.generate(rooms, ["easy", "normal", "hard"][run % 3], `${run}`).free());

const [, solving] = timed(() => new RiderGame({ seats: 6 }).view());
const updates = [];
for (let seed = 0; seed < 20; seed++) {
  const race = new RiderGame({ seats: 6, seed: `${seed}` });
  for (;;) {
    const [view, time] = timed(() => race.playBest());
    if (view.ending) break;
    updates.push(time);
  }
}
printTable(
  "Generator and odds",
  ["What", "Median", "99th percentile", "Target"],
  [
    row("Generating 30 rooms", generating(30), 100),
    row("Generating 200 rooms", generating(200), 1000),
    row("A turn and all odds, six riders", updates, 2),
  ],
);
console.log(`\nThe race's chain is solved once, in ${duration(solving)}.`);
