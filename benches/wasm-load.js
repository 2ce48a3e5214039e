// Prints the milliseconds of a new process's first load of a map in wasm, and of a later one.

import { readFileSync } from "node:fs";
import { loadCore, timesOf } from "./common.js";

const { DungeonGame } = await loadCore();
const bytes = readFileSync(process.argv[2]);
const [first, , later] = timesOf(3, () => new DungeonGame(bytes).free());
console.log(JSON.stringify({ first, later }));
