// Each awkward shape at one size and at ten times it: time and memory must grow no faster than the input.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { against, duration, median, printTable } from "./common.js";
import { DUNGEON, measure, WORK } from "./native.js";
import { RECORDS, TEXTS, TWO_ROOMS } from "./shapes.js";

/** @typedef {{ time: number, memory: number }} Cost */

const FILE = `${WORK}/shape.txt`;
const MIB = 2 ** 20;
/** An input ten times the size may cost ten times as much, and half as much again for noise and the cache. */
const MOST_GROWTH = 15;
/** Caps the wasm's memory at 1 GiB, in pages of 64 KiB. */
const CAP = `--wasm-max-mem-pages=${2 ** 14}`;

/**
 * The median of three runs.
 * @param {string} text
 * @param {() => Cost} run
 */
function costOf(text, run) {
  writeFileSync(FILE, text);
  const runs = [run(), run(), run()];
  return { time: median(runs.map(({ time }) => time)), memory: median(runs.map(({ memory }) => memory)) };
}

/** @type {(call: string) => () => Cost} */
const inWasm = (call) => () =>
  JSON.parse(execFileSync(process.execPath, [CAP, "benches/wasm-call.js", call, FILE]).toString());
/** @type {(...args: string[]) => () => Cost} */
const natively =
  (...args) =>
  () =>
    measure([DUNGEON, ...args], FILE);

/** @param {Cost} cost */
const shown = ({ time, memory }) => `${duration(time)}, ${memory.toFixed(0)} MiB`;
/** @param {Cost[]} costs */
const growth = ([small, large]) =>
  [large.time / small.time, large.memory / small.memory]
    .map((ratio) => against(ratio, MOST_GROWTH, `${ratio.toFixed(1)} ×`))
    .join(", ");

const records = Object.entries(RECORDS).map(([name, make]) => ({
  name,
  costs: [100_000, 1_000_000].map((size) => costOf(make(size), inWasm("restore"))),
}));
printTable(
  "Opening a record, in wasm",
  ["Record", "100,000 inputs", "1,000,000", "Growth", "Time against the first"],
  records.map(({ name, costs }) => [
    name,
    ...costs.map(shown),
    growth(costs),
    against(costs[0].time / records[0].costs[0].time, 6),
  ]),
);

printTable(
  "Checking a text",
  ["Text", "2.4 MiB", "24 MiB", "Growth", "Memory over the text's size", "The same in wasm"],
  Object.entries(TEXTS).map(([name, make]) => {
    const [small, large] = [2.4, 24].map((mebibytes) => make(mebibytes * MIB));
    const costs = [small, large].map((text) => costOf(text, natively("check")));
    const memories = [costs[1].memory, inWasm("check")().memory];
    return [
      name,
      ...costs.map(shown),
      growth(costs),
      ...memories.map((memory) => against((memory * MIB) / large.length, 10)),
    ];
  }),
);

printTable(
  "Playing in the terminal",
  ["Moves", "1.6 MiB", "16 MiB", "Growth"],
  [[], ["--trace"]].map((flags) => {
    const costs = [1.6, 16].map((mebibytes) =>
      costOf(TWO_ROOMS + "2\n1\n".repeat((mebibytes * MIB) / 4), natively(...flags)),
    );
    return [["Between two rooms", ...flags].join(", "), ...costs.map(shown), growth(costs)];
  }),
);

/**
 * A list of edges with half as many rooms, joined at random.
 * @param {number} edges
 * @param {string} prefix what each room's name has before its number
 */
function edgeList(edges, prefix) {
  let state = 1;
  const room = () => {
    state = (state * 48_271) % (2 ** 31 - 1);
    return `${prefix}${1 + (state % (edges / 2))}`;
  };
  return Array.from({ length: edges }, () => `${room()},${room()}\n`).join("");
}

printTable(
  "Importing a list of edges",
  ["Rooms", "100,000 edges", "1,000,000", "Growth"],
  Object.entries({ Numbered: "", Named: "room" }).map(([name, prefix]) => {
    const costs = [100_000, 1_000_000].map((edges) => costOf(edgeList(edges, prefix), natively("import")));
    return [name, ...costs.map(shown), growth(costs)];
  }),
);
