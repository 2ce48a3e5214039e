// Each feature through the package and the terminal, on a usual input and on a large one.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { against, duration, median, printTable, timed } from "./common.js";
import { makeMap } from "./maps.js";
import { DUNGEON, WORK } from "./native.js";
import { complete } from "./shapes.js";

/** @import { DungeonGame as Game } from "#core" */

const RUNS = 5;

/** @type {typeof import("#core")} */
const core = await import(new URL("../dist/api/index.js", import.meta.url).href);
const { DungeonGame, RiderGame } = core;

/** @param {() => Promise<unknown>} start */
async function timeToStart(start) {
  const before = performance.now();
  await start();
  return performance.now() - before;
}
const starts = [await timeToStart(core.default), await timeToStart(core.default)];

/**
 * The median time of `work`, each time on a new result of `prepare`.
 * @template T
 * @param {() => T} prepare
 * @param {(prepared: T) => unknown} work
 */
function timeOf(prepare, work) {
  const once = () => {
    const prepared = prepare();
    const [result, time] = timed(() => work(prepared));
    for (const handle of [prepared, result]) if (handle instanceof DungeonGame) handle.free();
    return time;
  };
  return median(Array.from({ length: RUNS }, once));
}

/**
 * The median time of a whole run of the program, from its start to its exit.
 * @param {string} input
 * @param {string[]} args
 */
function inTerminal(input, ...args) {
  const file = `${WORK}/feature.txt`;
  writeFileSync(file, input);
  const run = () => {
    const { status } = spawnSync(DUNGEON, [...args, ...(input ? [file] : [])], { stdio: "ignore" });
    if (status !== 0) throw new Error(`dungeon ${args.join(" ")} ended with ${status}.`);
  };
  return timeOf(() => undefined, run);
}

/**
 * A game and its first view, which on a small map includes the check of fairness.
 * @param {string} text
 */
function opened(text) {
  const game = new DungeonGame(text);
  game.view();
  return game;
}

/**
 * A map's first edit also lays it out, which the editor has done by then.
 * @param {string} text
 */
const secondEdit = (text) =>
  timeOf(
    () => core.editMap(text, { join: ["1", "9"] }).text,
    (placed) => core.editMap(placed, { join: ["2", "7"] }),
  );

/** @param {(text: string) => unknown} work */
const onText = (work) => (/** @type {string} */ text) => timeOf(() => text, work);
/** @param {(game: Game) => unknown} work */
const inGame = (work) => (/** @type {string} */ text) => timeOf(() => opened(text), work);
/** @param {string[]} args */
const command =
  (...args) =>
  (/** @type {string} */ text) =>
    inTerminal(text, ...args);

/** @param {string} text */
const edgesOf = (text) =>
  [...text.matchAll(/^([1-9]\d*) \((.*)\)/gm)]
    .flatMap(([, from, to]) => to.split(",").map((id) => `r${from},r${id}\n`))
    .join("");

/**
 * A square of rooms, with a sword in every seventh. The player starts in the middle.
 * @param {number} side
 */
const gridOfSwords = (side) =>
  makeMap("grid", side ** 2)
    .replace(/^(\d+) (\(.*\)).*/gm, (_, id, exits) => `${id} ${exits}${id > 0 && id % 7 === 0 ? " sword" : ""}`)
    .replace(/\d+,\d+\n$/, `${(side * (side + 1)) / 2},3\n`);

/**
 * A hunt with all but the last move of its shortest win made.
 * @param {string} text
 */
function aboutToWin(text) {
  const moves = JSON.parse(spawnSync(DUNGEON, ["check", "--json"], { input: text }).stdout.toString()).shortest_win;
  const game = DungeonGame.hunt(text);
  for (const move of moves.slice(0, -1)) game.play(move);
  return { game, last: moves.at(-1) };
}

/** @param {string} text */
function won(text) {
  const { game, last } = aboutToWin(text);
  if (!game.play(last).status.ending?.won) throw new Error("That move did not win.");
  return game;
}

/** @param {string} text */
function longGame(text) {
  const game = new DungeonGame(text);
  const moves = "0\n".repeat(Math.min(100_000, game.info().rooms * 10));
  game.free();
  return new DungeonGame(`${text}${moves}`);
}

const usualHunt = DungeonGame.generateHunt("hard", "20270102").mapText();
const INPUTS = {
  "20; 1,000,000 rooms": [makeMap("random", 20), makeMap("random", 1_000_000)],
  "20; 100,000 rooms": [makeMap("random", 20), makeMap("random", 100_000)],
  "20; 4,900 rooms": [makeMap("random", 20), makeMap("grid", 4_900)],
  "20; 200 rooms": [makeMap("random", 20), makeMap("random", 200)],
  "60; 300,000 edges": [20, 100_000].map((rooms) => edgesOf(makeMap("random", rooms))),
  "A hunt; 484 rooms, 69 swords": [usualHunt, gridOfSwords(22)],
  "A hunt; 50 rooms, all joined": [usualHunt, complete(50).replace(")\n", ") sword\n")],
};

/** @typedef {(text: string) => number} Measure */
/** @type {[feature: string, inputs: keyof typeof INPUTS, inPackage: Measure, terminal?: Measure, most?: number][]} */
const FEATURES = [
  ["Open a map", "20; 1,000,000 rooms", onText(opened), command()],
  ["Check a map", "20; 100,000 rooms", onText((text) => core.checkMap(text)), command("check")],
  ["Lay it out", "20; 4,900 rooms", inGame((game) => game.positions()), command("dot")],
  ["Import a graph", "60; 300,000 edges", onText((text) => core.importGraph(text)), command("import")],
  ["Move", "20; 100,000 rooms", inGame((game) => game.play("2")), undefined, 1000 / 60],
  ["Hint", "20; 100,000 rooms", inGame((game) => game.play("?")), undefined, 1000 / 60],
  [
    "Save and restore",
    "20; 100,000 rooms",
    (text) =>
      timeOf(
        () => longGame(text),
        (game) => DungeonGame.restore(game.record()),
      ),
  ],
  ["Edit", "20; 200 rooms", secondEdit, undefined, 1000 / 60],
  ["Offer a mend", "20; 200 rooms", onText((text) => core.nextStep(text))],
  ["Solve a hunt", "A hunt; 484 rooms, 69 swords", onText((text) => DungeonGame.hunt(text).view()), command("--hunt")],
  .../** @type {const} */ (["A hunt; 484 rooms, 69 swords", "A hunt; 50 rooms, all joined"]).flatMap(
    (inputs) =>
      /** @type {typeof FEATURES} */ ([
        [
          "The winning move",
          inputs,
          (text) =>
            timeOf(
              () => aboutToWin(text),
              ({ game, last }) => game.play(last),
            ),
          undefined,
          100,
        ],
        [
          "Open Replay",
          inputs,
          (text) =>
            timeOf(
              () => won(text),
              (game) => game.replay(),
            ),
        ],
      ]),
  ),
];

/** @type {(times: number[], most?: number) => string} */
const cell = (times, most = Infinity) => times.map((time) => against(time, most, duration(time))).join("; ");
const ROOMS_GENERATED = [30, 200];
const turn = timeOf(
  () => new RiderGame({ seats: 6 }),
  (race) => race.roll(),
);

printTable(
  "Features",
  ["Feature", "Usual; large input", "Package", "Terminal"],
  [
    ["`init()`", "The first call; the second", cell(starts), ""],
    ...FEATURES.map(([feature, inputs, inPackage, terminal, most]) => [
      feature,
      inputs,
      cell(INPUTS[inputs].map(inPackage), most),
      terminal ? cell(INPUTS[inputs].map(terminal)) : "",
    ]),
    [
      "Generate a fair map",
      "30; 200 rooms",
      cell(
        ROOMS_GENERATED.map((rooms) => timeOf(core.freshSeed, (seed) => DungeonGame.generate(rooms, "hard", seed))),
        1000,
      ),
      cell(ROOMS_GENERATED.map((rooms) => inTerminal("", "generate", "--difficulty", "hard", "--rooms", `${rooms}`))),
    ],
    ["A turn of the race", "Six riders, with odds", cell([turn], 2), ""],
  ],
);
