// What every benchmark shares: the wasm build, timing, and printing.

import { readFileSync } from "node:fs";

/** @returns {Promise<typeof import("#core")>} the handles of the release build */
export async function loadCore() {
  const core = await import(new URL("../dist/api/dragon-island.js", import.meta.url).href);
  core.initSync({ module: readFileSync(new URL("../dist/api/dragon-island_bg.wasm", import.meta.url)) });
  return core;
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * @template T
 * @param {() => T} work
 * @returns {[result: T, milliseconds: number]}
 */
export function timed(work) {
  const start = performance.now();
  return [work(), performance.now() - start];
}

/**
 * @param {number} runs
 * @param {(run: number) => unknown} work
 */
export const timesOf = (runs, work) => Array.from({ length: runs }, (_, run) => timed(() => work(run))[1]);

/** @param {number} milliseconds */
export const duration = (milliseconds) =>
  milliseconds >= 1000
    ? `${(milliseconds / 1000).toFixed(2)} s`
    : `${milliseconds.toFixed(milliseconds < 1 ? 2 : milliseconds < 10 ? 1 : 0)} ms`;

/**
 * Shows a figure, and marks it as missed if `value` is over `most`.
 * @param {number} value
 * @param {number} most
 * @param {string} [shown]
 */
export const against = (value, most, shown = `${value.toFixed(2)} ×`) => (value <= most ? shown : `${shown} (missed)`);

/**
 * @param {string} title
 * @param {string[]} head
 * @param {string[][]} rows
 */
export function printTable(title, head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}

/**
 * A table's row for a time that has a target.
 * @param {string} what
 * @param {number} time
 * @param {number} target
 */
export const timeRow = (what, time, target) => [what, against(time, target, duration(time)), duration(target)];
