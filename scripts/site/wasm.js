// The release build's wasm, made as small as it can be.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { Zstd } from "@hpcc-js/wasm-zstd";
import binaryen from "binaryen";

/** The standard library's functions that word a panic. None of them returns. */
const PANICS = /^(core|alloc)\S*::(panicking::|\w*(_fail|_failed|capacity_overflow|handle_alloc_error)$)/;

/**
 * Makes each panic trap at once, so that the code that words its message can go. The page recovers from either in the
 * same way, and a debug build keeps the messages.
 * @param {string} path
 */
function trapOnPanic(path) {
  const module = binaryen.readBinary(readFileSync(path));
  for (let nth = 0; nth < module.getNumFunctions(); nth++) {
    const own = module.getFunctionByIndex(nth);
    // @ts-expect-error The package's types leave out `Function`.
    if (PANICS.test(binaryen.getFunctionInfo(own).name)) binaryen.Function.setBody(own, module.unreachable());
  }
  binaryen.setDebugInfo(true);
  const wasm = Buffer.from(module.emitBinary());
  // @ts-expect-error Its types have an older name for this.
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegment(".rodata"));
  const start = wasm.indexOf(Buffer.from(data));
  blankLocations(wasm.subarray(start, start + data.byteLength), offset);
  writeFileSync(path, wasm);
}

/**
 * Blanks the places in the source that those messages would have named. Their paths are also those of the machine that
 * built the site. A place is four numbers: its file's address and length, its line and its column.
 * @param {Buffer} constants
 * @param {number} address where they are loaded
 */
function blankLocations(constants, address) {
  const files = new Map();
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const [start, length] = [constants.readUInt32LE(at) - address, constants.readUInt32LE(at + 4)];
    if (start < 0 || !/^[ -~]+\.rs\0$/.test(constants.toString("latin1", start, start + length + 1))) continue;
    files.set(start, length);
    constants.fill(0, at, at + 16);
  }
  for (const [start, length] of files) constants.fill(0, start, start + length);
}

/** @param {string} path */
export function shrinkWasm(path) {
  trapOnPanic(path);
  // Unless told otherwise, it inlines every function that has one caller, and the giants that result compress badly.
  const settings = ["--one-caller-inline-max-function-size=8", "--zero-filled-memory", "--low-memory-unused"];
  const optimise = ["--flatten", "--rereloop", "-Oz", "--gufa", "-Oz", "--flatten", "--rereloop", "-Oz"];
  // Functions with like names have like code, which compresses best side by side.
  const arrange = ["--reorder-functions-by-name", "--strip-debug", "--strip-producers"];
  const wasmOpt = "node_modules/binaryen/bin/wasm-opt";
  execFileSync(process.execPath, [wasmOpt, ...settings, ...optimise, ...arrange, path, "-o", path]);
}

/**
 * The page unpacks the wasm itself. Zstandard is an eighth smaller than a host's gzip, and some hosts use none on wasm.
 * @param {Buffer} wasm
 */
export const packWasm = async (wasm) => Buffer.from((await Zstd.load()).compress(wasm, 19));
