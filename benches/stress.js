// The stress of a drawing: lower is better.

import { seeded, shuffledIndices } from "./maps.js";

/** @typedef {{ ids: string[], edges: number[][] }} Graph */

const MOST_SOURCES = 300;

/**
 * The rooms of a clean map, and its hallways without direction or loops.
 * @param {string} text
 * @returns {Graph}
 */
export function graphOf(text) {
  const lines = [...text.matchAll(/^(-?[1-9]\d*) \((.*?)\)/gm)];
  const index = new Map(lines.map(([, id], nth) => [id, nth]));
  const ends = lines.flatMap(([, , exits], from) =>
    exits.split(",").map((id) => [from, index.get(id) ?? from].sort((a, b) => a - b)),
  );
  return {
    ids: [...index.keys()],
    edges: [...new Map(ends.filter(([a, b]) => a !== b).map((edge) => [`${edge}`, edge])).values()],
  };
}

/**
 * The mean of ((s × drawn − d) / d)² over connected pairs of rooms, where d counts hallways and s is
 * the best scale. Pairs start from a fixed sample of at most 300 rooms.
 * @param {Graph} graph
 * @param {number[][]} points
 */
export function stress({ ids, edges }, points) {
  const neighbours = ids.map(() => /** @type {number[]} */ ([]));
  for (const [a, b] of edges) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  let [sum, sumOfSquares, pairs] = [0, 0, 0];
  for (const source of shuffledIndices(ids.length, seeded(2)).slice(0, MOST_SOURCES)) {
    const distances = new Map([[source, 0]]);
    for (const [room, distance] of distances) {
      for (const next of neighbours[room]) if (!distances.has(next)) distances.set(next, distance + 1);
      if (distance === 0) continue;
      const ratio = Math.hypot(points[room][0] - points[source][0], points[room][1] - points[source][1]) / distance;
      sum += ratio;
      sumOfSquares += ratio ** 2;
      pairs++;
    }
  }
  return 1 - sum ** 2 / (sumOfSquares * pairs);
}
