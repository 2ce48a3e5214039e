// The graders' time and memory: for a class, and for a program that prints without end.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { against, duration, printTable } from "./common.js";
import { WORK } from "./native.js";

/** Each student has one of these solutions in turn, with the switches after its name. */
const STUDENTS = {
  dungeon: [
    ...["", "NULL_HAND", "LOSES_EXITS", "WARMTH_BY_ID UNSIGNED_MOVE", "CUBIC"].map((bugs) => `cave ${bugs}`),
    ...["NO_PATH_CRASH", "COMMA_CUTS_ITEM", "SHORT_MALLOC", "NO_START_CHECK"].map((bugs) => `cave ${bugs}`),
    ...["NO_EOF_CHECK UNSIGNED_MOVE", "NO_CLUE"].map((bugs) => `cave ${bugs}`),
    ...["", "WARNS", "FLOODS_AT_ONCE", "FREES_TWICE"].map((bugs) => `crypt ${bugs}`),
  ],
  dragonrider: [
    ...["", "PROMPT_NUMBER", "FIRST=1", "BARE_LIST", "SILENT_DISCARD", "NO_LIST"].map((bugs) => `shed ${bugs}`),
    ...["", "CRASHES_ON_A_DISCARD", "READS_PAST_THE_ROW", "NO_LIST"].map((bugs) => `stable ${bugs}`),
  ],
};

/** @param {string} student */
function sourceOf(student) {
  const [name, ...bugs] = student.trim().split(" ");
  const defines = bugs.map((bug) => `#define ${bug.replace("=", " ")}\n`);
  return defines.join("") + readFileSync(`tests/solutions/${name}.c`, "utf8");
}

/** The processor time of all the children that have ended, in milliseconds. Linux counts it in hundredths of a second. */
function timeOfChildren() {
  const fields = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ");
  return (Number(fields[13]) + Number(fields[14])) * 10;
}

/**
 * What a process and all that it has started hold now, in MiB.
 * @param {number} id
 * @returns {number}
 */
function memoryUnder(id) {
  try {
    const own = Number(readFileSync(`/proc/${id}/status`, "utf8").match(/VmRSS:\s*(\d+)/)?.[1] ?? 0) / 1024;
    const lists = readdirSync(`/proc/${id}/task`).map((task) =>
      readFileSync(`/proc/${id}/task/${task}/children`, "utf8"),
    );
    const children = lists.join(" ").split(" ").filter(Boolean);
    return children.reduce((sum, child) => sum + memoryUnder(Number(child)), own);
  } catch {
    // It has just ended.
    return 0;
  }
}

/**
 * Gives a row of figures. `measure` would cap the address space, and the sanitizers cannot start under a cap.
 * @param {string} program
 * @param {string[]} options
 * @param {number} mostTime in milliseconds
 */
async function grade(program, options, mostTime) {
  const [start, used] = [performance.now(), timeOfChildren()];
  const grader = spawn(`target/release/${program}`, ["grade", ...options]);
  let memory = 0;
  const watch = setInterval(() => {
    memory = Math.max(memory, memoryUnder(grader.pid ?? 0));
  }, 100);
  grader.stdout.resume();
  const [status] = await once(grader, "exit");
  clearInterval(watch);
  if (status > 1) throw new Error(`${program} could not grade ${options.join(" ")}`);
  const time = performance.now() - start;
  return [
    against(time, mostTime, duration(time)),
    duration(timeOfChildren() - used),
    against(memory, 700, `${memory.toFixed(0)} MiB`),
  ];
}

const HEAD = ["Program", "Time", "Processor time", "Memory, with the programs'"];
execFileSync("cc", ["-DFLOODS_AT_ONCE", "tests/solutions/crypt.c", "-o", `${WORK}/flood`]);
const floods = [];
for (const program of Object.keys(STUDENTS))
  floods.push([program, ...(await grade(program, ["--", `${WORK}/flood`], 5000))]);
printTable("Grading an endless print loop", HEAD, floods);

for (const size of [30, 300]) {
  const [folder, rows] = [`${WORK}/class`, /** @type {string[][]} */ ([])];
  for (const [program, students] of Object.entries(STUDENTS)) {
    rmSync(folder, { recursive: true, force: true });
    rmSync(`${WORK}/marks`, { recursive: true, force: true });
    mkdirSync(folder);
    for (let nth = 0; nth < size; nth++) {
      writeFileSync(`${folder}/student${nth}_${nth}_${nth}_${program}.c`, sourceOf(students[nth % students.length]));
    }
    rows.push([
      program,
      ...(await grade(program, ["--class", folder, "--out", `${WORK}/marks`], (size / 30) * 25_000)),
    ]);
  }
  printTable(`Grading a class of ${size}`, HEAD, rows);
}
