// Our layout beside its peers, all in Node: node benches/layout.js [MAP...]

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { against, duration, loadCore, median, printTable, timed, timesOf } from "./common.js";
import { makeMap } from "./maps.js";
import { graphOf, stress } from "./stress.js";

/** @import { Graph } from "./stress.js" */

/**
 * The peers are installed in this folder by scripts/bench alone, so the type checker cannot know them.
 * @param {string} name
 * @returns {Promise<any>}
 */
const peer = (name) => import(name);

const { DungeonGame } = await loadCore();
const viz = await (await peer("@viz-js/viz")).instance();
const d3 = await peer("d3-force");
const { default: cytoscape } = await peer("cytoscape");
cytoscape.use(createRequire(import.meta.url)("cytoscape-fcose"));

/**
 * @param {string} engine
 * @returns {(graph: Graph) => number[][]}
 */
const graphviz = (engine) => (graph) => {
  const dot = `graph{node[shape=point];${graph.ids.map((_, node) => node).join(";")};${graph.edges.map((edge) => edge.join("--")).join(";")}}`;
  const nodes = viz.renderString(dot, { engine, format: "plain" }).matchAll(/^node \S+ (\S+) (\S+)/gm);
  return [...nodes].map(([, x, y]) => [Number(x), Number(y)]);
};

/**
 * @param {Graph} graph
 * @returns {number[][]}
 */
function fcose({ ids, edges }) {
  const nodes = ids.map((_, node) => ({ data: { id: `${node}` } }));
  const links = edges.map(([source, target]) => ({ data: { source: `${source}`, target: `${target}` } }));
  const view = cytoscape({ headless: true, styleEnabled: true, elements: [...nodes, ...links] });
  view.layout({ name: "fcose", animate: false }).run();
  const points = nodes.map(({ data }) => view.getElementById(data.id).position()).map(({ x, y }) => [x, y]);
  view.destroy();
  return points;
}

/** @param {Graph} graph */
function d3Force({ ids, edges }) {
  const nodes = ids.map(() => ({ x: Number.NaN, y: Number.NaN }));
  const links = d3.forceLink(edges.map(([source, target]) => ({ source, target })));
  d3.forceSimulation(nodes).force("link", links).force("charge", d3.forceManyBody()).stop().tick(300);
  return nodes.map(({ x, y }) => [x, y]);
}

/**
 * @param {string} text
 * @param {Graph} graph
 */
function ours(text, graph) {
  const { ids, x, y } = new DungeonGame(text).positions();
  const points = new Map(ids.map((id, nth) => [id, [x[nth], y[nth]]]));
  const time = median(timesOf(5, () => new DungeonGame(text).positions()));
  return {
    time,
    stress: stress(
      graph,
      graph.ids.map((id) => points.get(id) ?? []),
    ),
  };
}

const maps = [
  ...process.argv.slice(2).map((path) => [basename(path, ".txt"), new DungeonGame(readFileSync(path)).mapText()]),
  ["generated 200", DungeonGame.generate(200, "hard", "1").mapText()],
  ...[1024, 4900].map((rooms) => [`grid ${rooms}`, makeMap("grid", rooms)]),
];
const rows = maps.map(([name, text]) => {
  const graph = graphOf(text);
  const peers = [graphviz("neato"), graphviz("sfdp"), fcose, d3Force].map((layOut) => {
    const [points, time] = timed(() => layOut(graph));
    // Quick runs are noisy, so they are repeated as ours are.
    const times = [time, ...timesOf(time < 3000 ? 4 : 0, () => layOut(graph))];
    return { time: median(times), stress: stress(graph, points) };
  });
  const [own, neato, sfdp] = [ours(text, graph), ...peers];
  const cells = [own, ...peers].map((result) => `${result.stress.toFixed(4)}, ${duration(result.time)}`);
  const speedUp = sfdp.time / own.time;
  return [
    name,
    ...cells,
    against(own.stress / neato.stress, 1.1),
    against(name.startsWith("grid") ? 5 : 0, speedUp, `${speedUp.toFixed(1)} ×`),
  ];
});
printTable(
  "Layout",
  ["Map", "Ours", "neato", "sfdp", "fcose", "d3-force", "Stress / neato's", "Faster than sfdp"],
  rows,
);
