// The miner's time for one hunt, on one core.

import { execFileSync } from "node:child_process";
import { against, duration, median, printTable, timesOf } from "./common.js";
import { DUNGEON } from "./native.js";

const SEEDS = 21;
/** @type {[level: string, swords: number, target?: number][]} */
const WISHES = [
  ["hard", 1],
  ["hard", 2, 1000],
];

printTable(
  `Mining, ${SEEDS} seeds of each`,
  ["Level", "Swords", "Median", "Slowest", "Target"],
  WISHES.map(([level, swords, target]) => {
    const wish = `mine --level ${level} --swords ${swords} --threads 1`.split(" ");
    const times = timesOf(SEEDS, (seed) => execFileSync(DUNGEON, [...wish, "--seed", `${seed}`]));
    const typical = against(median(times), target ?? Infinity, duration(median(times)));
    return [level, `${swords}`, typical, duration(Math.max(...times)), target ? duration(target) : ""];
  }),
);
