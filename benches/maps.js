// Large maps of a few shapes, with their lines shuffled: node benches/maps.js SHAPE ROOMS

import { fileURLToPath } from "node:url";

/**
 * A repeatable stream of integers below a bound.
 * @param {number} state
 */
const seeded = (state) => (/** @type {number} */ bound) => {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * bound);
};

/**
 * @param {number} length
 * @param {(bound: number) => number} below
 */
function shuffledIndices(length, below) {
  const order = Array.from({ length }, (_, index) => index);
  for (let last = length - 1; last > 0; last--) {
    const other = below(last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

/**
 * @param {string} shape random, sparse-ids, chain, hub or grid
 * @param {number} rooms a square, for a grid
 */
export function makeMap(shape, rooms) {
  const below = seeded(1);
  const side = Math.round(Math.sqrt(rooms));
  // Multiples of 2^32 defeat both a table indexed by id and a hash of the low bits.
  const name = (/** @type {number} */ room) => (room + 1) * (shape === "sparse-ids" ? 2 ** 32 : 1);
  const exists = (/** @type {number} */ room) => room >= 0 && room < rooms;
  /** @param {number} room */
  const exits = (room) => {
    if (shape === "chain") return [room - 1, room + 1].filter(exists);
    if (shape === "hub") return room === 0 ? Array.from({ length: rooms - 1 }, (_, nth) => nth + 1) : [0];
    if (shape !== "grid") return [(room + 1) % rooms, below(rooms), below(rooms)];
    const inRow = [room - 1, room + 1].filter((next) => Math.floor(next / side) === Math.floor(room / side));
    return [...inRow, room - side, room + side].filter(exists);
  };
  const lines = shuffledIndices(rooms, below).map((room) => {
    const item = room === rooms >> 1 ? " sword" : room % 10 === 3 ? " rock" : "";
    return `${name(room)} (${exits(room).map(name)})${item}\n`;
  });
  return `${lines.join("")}0 (0)\n${name(0)},${name(rooms - 1)}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  process.stdout.write(makeMap(process.argv[2], Number(process.argv[3])));
