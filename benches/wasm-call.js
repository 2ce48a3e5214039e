// Prints the milliseconds and the MiB of wasm memory that one call takes, in a process of its own:
// node benches/wasm-call.js restore|check FILE

import { readFileSync } from "node:fs";
import { loadCore, timed } from "./common.js";

const { DungeonGame, checkMap, initSync } = await loadCore();
const [call, file] = process.argv.slice(2);
const bytes = readFileSync(file);
const [, time] = timed(() => (call === "check" ? checkMap(bytes) : DungeonGame.restore(bytes).view()));
// Once the core has started, this only hands back its exports.
console.log(
  JSON.stringify({ time, memory: initSync({ module: new Uint8Array() }).memory.buffer.byteLength / 2 ** 20 }),
);
