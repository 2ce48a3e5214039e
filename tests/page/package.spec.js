// dist/api, packed and installed as a stranger would.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { build } from "esbuild";
import { serve } from "../../scripts/site/serve.js";
import { expect, test } from "./player.js";

const PLAYED = /You win!.*Congrats, you now have a BLANKET\./s;
let project;

const write = (name, text) => writeFileSync(join(project, name), text);
const run = (program, ...args) => spawnSync(program, args, { cwd: project, encoding: "utf8" });

test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  // Outside the checkout, where none of our own packages or types can be found.
  project = mkdtempSync(join(tmpdir(), "dragon-island-"));
  write("package.json", '{ "type": "module" }');
  const npm = (...args) => execFileSync("npm", [...args, "--silent"], { cwd: project, encoding: "utf8" }).trim();
  npm("install", "--offline", "--no-audit", `./${npm("pack", resolve("dist/api"))}`);
  const readme = readFileSync(join(project, "node_modules/dragon-island/README.md"), "utf8");
  write("example.js", readme.match(/```js\n(.*?)```/s)[1]);
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("its README's example runs in Node", () => {
  const { stdout, stderr } = run(process.execPath, "example.js");
  expect([stdout, stderr]).toEqual([expect.stringMatching(PLAYED), ""]);
});

test("the manual's example prints what its comments say", () => {
  const [, example] = readFileSync("docs/api.md", "utf8").match(/```js\n(.*?)```/s);
  write("manual.js", example);
  const promised = [...example.matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line);
  expect(promised).not.toEqual([]);
  const { stdout, stderr } = run(process.execPath, "manual.js");
  expect([stripVTControlCharacters(stdout), stderr]).toEqual([promised.join(""), ""]);
});

test("the project's README has a script that wins, and a map that can be won", () => {
  const readme = readFileSync("README.md", "utf8");
  const [script, map] = [/```js\n(.*?)```/s, /```text\n(.*?)```/s].map((block) => readme.match(block)[1]);
  const pasted = `new DungeonGame(${JSON.stringify(`${map}2\n0\n4`)})`;
  write("front.js", `${script}console.log(${pasted}.view().status.ending.won, ${pasted}.warnings().listed.length);`);
  const { stdout, stderr } = run(process.execPath, "front.js");
  expect([stripVTControlCharacters(stdout), stderr]).toEqual(["true\ntrue 0\n", ""]);
});

test("the README's example runs in a browser, through a bundler", async ({ page }) => {
  await build({ absWorkingDir: project, entryPoints: ["example.js"], bundle: true, format: "esm", outdir: "site" });
  write("site/index.html", '<link rel="icon" href="data:,"><script type="module" src="example.js"></script>');
  const server = await serve({ folder: join(project, "site") });
  let printed = "";
  page.on("console", (line) => {
    printed += line.text();
  });
  await page.goto(server.url);
  await expect.poll(() => printed).toMatch(PLAYED);
  server.close();
});

test("its types need only ES2022, and name the difficulties and a map's problems", () => {
  write(
    "typed.ts",
    `import init, { type Difficulty, DungeonGame, type MapError } from "dragon-island";
    await init();
    const typed: string = "Easy";
    const level: Difficulty | undefined = DungeonGame.generate(20, typed).info().difficulty;
    export const line = (error: MapError): number => error.problems.listed[0].line;
    // @ts-expect-error
    export const wrong: Difficulty = "brutal";`,
  );
  for (const lib of [["es2022"], ["es2022", "dom"]]) {
    const compilerOptions = { strict: true, noEmit: true, target: "es2022", module: "nodenext", lib, types: [] };
    write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["typed.ts"] }));
    const { stdout, status } = run(resolve("node_modules/.bin/tsc"), "-p", ".");
    expect([stdout, status]).toEqual(["", 0]);
  }
});

test("init loads the wasm once, and tries again after a failure", () => {
  write(
    "again.js",
    `import init from "dragon-island";
    const decode = atob;
    let loads = 0;
    globalThis.atob = (text) => (loads++, decode(text));
    const failure = await init({ module_or_path: new Uint8Array(8) }).catch((error) => error.name);
    const cores = [...(await Promise.all([init(), init()])), await init()];
    console.log(JSON.stringify({ failure, loads, cores: new Set(cores).size }));`,
  );
  expect(JSON.parse(run(process.execPath, "again.js").stdout)).toEqual({ failure: "CompileError", loads: 1, cores: 1 });
});

test("a misspelt key of a race's set-up is warned of, and the race starts", () => {
  write(
    "misspelt.js",
    `import init, { RiderGame } from "dragon-island";
    await init();
    console.log(new RiderGame({ seats: [{ isbot: true }], roll: "0" }).view().riders.length);`,
  );
  const { stdout, stderr } = run(process.execPath, "misspelt.js");
  expect(stdout).toMatch(/1/);
  expect(stderr.trim().split("\n")).toEqual([
    'Dragon Island: the key "roll" is ignored. The keys here are seats, seed, rolls.',
    'Dragon Island: the key "isbot" is ignored. The keys here are name, isBot, colour, wins.',
  ]);
});
