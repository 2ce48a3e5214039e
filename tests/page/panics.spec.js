// What a panic says in the release build. No input is known to cause one, so these damage the book in a copy of the wasm.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { expect, test } from "./player.js";

const WASM = "dist/api/dragon-island_bg.wasm";
const SOURCE = "src/dungeon/catalog/book/mod.rs";
const MESSAGE = "the book's maps are sound";
const lines = readFileSync(SOURCE, "utf8").split("\n");
const PANIC = new RegExp(
  `panicked at ${SOURCE}:${lines.findIndex((line) => line.includes(MESSAGE)) + 1}:\\d+: ${MESSAGE}`,
);

/** The wasm, with nonsense in place of the first spare hunt. */
function damagedWasm() {
  const wasm = readFileSync(WASM);
  const [hunt] = readFileSync("src/dungeon/catalog/book/spares.txt", "utf8").split("\n\n");
  const start = wasm.indexOf(hunt);
  return wasm.fill("?", start, start + hunt.length);
}

test("in the package, a panic throws its message and its place", () => {
  const program = `import { readFileSync } from "node:fs";
    import init, { DungeonGame } from "./dist/api/index.js";
    await init({ module_or_path: readFileSync(0) });
    try {
      DungeonGame.open({ kind: "book", part: "spare", number: 1 });
    } catch (error) {
      console.log(error.name, error.message);
    }`;
  const options = { input: damagedWasm(), encoding: "utf8" };
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "--eval", program], options);
  expect(stdout).toMatch(/^RuntimeError /);
  expect(stdout).toMatch(PANIC);
  expect(stderr).toMatch(PANIC);
});

test("on the page, a panic is shown with its message and its place", async ({ player, page, complaints }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ body: damagedWasm() }));
  await player.goto(`${player.site}#/hunt?spare=1`);
  await expect(page.getByText(PANIC)).toBeVisible();
  expect(complaints.join()).toMatch(PANIC);
  complaints.length = 0;
});

test("the places are not paths of the machine that built the wasm", () => {
  const text = readFileSync(WASM, "latin1");
  const places = text.match(/[ -~]+\.rs(?=\0)/g);
  expect(places.some((place) => place.endsWith(SOURCE))).toBe(true);
  expect(places.some((place) => /cargo\/registry\/.*wasm-bindgen/.test(place))).toBe(true);
  const { CARGO_HOME, RUSTUP_HOME } = process.env;
  const folders = [process.cwd(), homedir(), CARGO_HOME, RUSTUP_HOME].filter(Boolean);
  expect(folders.filter((folder) => text.includes(`${folder}/`))).toEqual([]);
});
