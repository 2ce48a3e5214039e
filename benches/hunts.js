// The hunt generator in wasm: its speed, how cleanly its maps are drawn, and what their charts give away.

import { against, duration, loadCore, median, printTable, timed } from "./common.js";

/** @import { DungeonGame, Positions } from "#core" */

const { DungeonGame: Games } = await loadCore();
const SEEDS = Number(process.argv[2] ?? 300);

/**
 * @param {Positions} positions
 * @param {string[][]} hallways
 */
function hasCrossing({ ids, x, y }, hallways) {
  const ends = hallways.map((hallway) => hallway.map((id) => ids.indexOf(id)));
  /**
   * @param {number[]} line
   * @param {number} point
   */
  const side = ([a, b], point) => (x[b] - x[a]) * (y[point] - y[a]) - (y[b] - y[a]) * (x[point] - x[a]);
  /**
   * @param {number[]} line
   * @param {number[]} other
   */
  const straddles = (line, other) => side(line, other[0]) * side(line, other[1]) < 0;
  return ends.some((line) => ends.some((other) => straddles(line, other) && straddles(other, line)));
}

/**
 * Whether a hunt is drawn without a crossing, and how much better than chance each rule of thumb finds its dragon.
 * @param {DungeonGame} game
 */
function survey(game) {
  const { rooms, status } = game.view();
  const { lairs = [], swords = [] } = status.hunt ?? {};
  const dragon = game.mapText().trim().split(",").at(-1) ?? "";
  const exits = rooms.flatMap(({ id, exits = [] }) => exits.map((exit) => [id, exit]));
  /** @type {Record<string, (lair: string) => number>} */
  const measures = {
    hallways: (lair) => new Set(exits.filter((ends) => ends.includes(lair)).flat()).size,
    exits: (lair) => exits.filter(([from]) => from === lair).length,
    "distance from a sword": (lair) =>
      Math.min(
        ...game
          .cluesIf(lair)
          .filter(({ room }) => swords.includes(room))
          .map(({ heat }) => heat ?? 0),
      ),
    number: Number,
  };
  const advantages = Object.entries(measures).flatMap(([name, measure]) =>
    Object.entries({ Least: Math.min, Greatest: Math.max }).map(([end, extreme]) => {
      const picked = lairs.filter((lair) => measure(lair) === extreme(...lairs.map(measure)));
      return [`${end} ${name}`, Number(picked.includes(dragon)) / picked.length - 1 / lairs.length];
    }),
  );
  return {
    isClean: !hasCrossing(game.positions(), exits),
    advantages: /** @type {Record<string, number>} */ (Object.fromEntries(advantages)),
  };
}

const levels = ["easy", "normal", "hard"];
const results = levels.map((level) =>
  Array.from({ length: SEEDS }, (_, seed) => {
    const before = process.cpuUsage();
    const [game, time] = timed(() => Games.generateHunt(level, `${seed}`));
    const { user, system } = process.cpuUsage(before);
    return { time, processorTime: (user + system) / 1000, ...survey(game) };
  }),
);

/** @param {number[]} values */
const percent = (values) => Math.round((100 * values.reduce((sum, value) => sum + value)) / values.length);
/**
 * @param {number} time
 * @param {number} most
 */
const within = (time, most) => against(time, most, duration(time));
printTable(
  `Generating hunts, ${SEEDS} of each`,
  ["What", ...levels, "Target"],
  [
    ["Median time", ...results.map((hunts) => within(median(hunts.map(({ time }) => time)), 500)), "500 ms"],
    [
      "Median processor time",
      ...results.map((hunts) => within(median(hunts.map((hunt) => hunt.processorTime)), 500)),
      "500 ms",
    ],
    ["Slowest", ...results.map((hunts) => within(Math.max(...hunts.map(({ time }) => time)), 3000)), "3.00 s"],
    [
      "Drawn without a crossing",
      ...results
        .map((hunts) => percent(hunts.map(({ isClean }) => Number(isClean))))
        .map((share) => against(95, share, `${share}%`)),
      "95%",
    ],
    ...Object.keys(results[0][0].advantages).map((rule) => [
      rule,
      ...results
        .map((hunts) => percent(hunts.map(({ advantages }) => advantages[rule])))
        .map((advantage) => against(advantage, 15, `${advantage > 0 ? "+" : ""}${advantage}`)),
      "+15",
    ]),
  ],
);
