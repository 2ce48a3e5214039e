// The page in Chromium: a click, a pan, the island after ten years, and opening a million rooms.

import { mkdirSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/site/chromium.js";
import { serve } from "../scripts/site/serve.js";
import { against, duration, loadCore, median, printTable, timeRow } from "./common.js";
import { makeMap } from "./maps.js";
import { complete } from "./shapes.js";

/** @import { Page } from "@playwright/test" */

const FRAME = 1000 / 60;
const { DungeonGame } = await loadCore();
const server = await serve();
const browser = await chromium.launch(chromiumOptions());

/**
 * @template T
 * @param {(page: Page) => Promise<T>} measure
 */
async function inNewTab(measure) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.setDefaultTimeout(120_000);
  return measure(page).finally(() => page.close());
}

/**
 * The gaps between the ticks of a timer bound the tasks between them.
 * @param {Page} page
 */
const watchTasks = (page) =>
  page.evaluateHandle(() => {
    const watch = { start: performance.now(), last: performance.now(), longest: 0 };
    setInterval(() => {
      watch.longest = Math.max(watch.longest, performance.now() - watch.last);
      watch.last = performance.now();
    });
    return watch;
  });

/**
 * Opens a map from a file, and gives how long that took and the longest task meanwhile.
 * @param {Page} page
 * @param {string} name
 * @param {string} text
 */
async function openMap(page, name, text) {
  const path = `target/bench/page-${name}.txt`;
  mkdirSync("target/bench", { recursive: true });
  writeFileSync(path, `# ${name}\n${text}`);
  await page.goto(server.url);
  await page.getByRole("link", { name: "Island" }).click();
  await page.getByRole("button", { name: "Paste a map" }).click();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Open a file" }).click(),
  ]);
  const watch = await watchTasks(page);
  await chooser.setFiles(path);
  await page.getByRole("heading", { name }).waitFor();
  await page.locator(".room.exit").first().waitFor();
  return watch.evaluate(({ start, last, longest }) => ({ total: last - start, longest }));
}

/**
 * Gives a reader of the main thread's script time so far.
 * @param {Page} page
 */
async function scriptClock(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return (metrics.find((metric) => metric.name === "ScriptDuration")?.value ?? Number.NaN) * 1000;
  };
}

/**
 * The script time for going from today's hunt to the island, for the first time in a visit, after ten years of dailies.
 * @param {Page} page
 */
async function islandAfterTenYears(page) {
  const days = 3650;
  await page.clock.setFixedTime(Date.UTC(2026, 11, 26 + days, 12));
  await page.goto(`${server.url}#/daily`);
  await page.locator(".room.exit").first().waitFor();
  await page.evaluate(async (days) => {
    const [{ name = "" }] = await indexedDB.databases();
    const opening = indexedDB.open(name);
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const writing = opening.result.transaction(["stints", "rows"], "readwrite");
    for (let day = 0; day < days; day++) {
      const time = Date.UTC(2026, 11, 26 + day, 12);
      const [id, date, resultKey] = [`game-${day}`, new Date(time).toISOString().slice(0, 10), `day-${day + 1}`];
      const win = { moves: 8, par: 8, hasGuess: false, day: date };
      const play = { startedAt: time, endedAt: time, helpBefore: {}, helpAfter: {}, moves: "1 2 3 0 4 5 6 7", win };
      writing.objectStore("stints").put({ id, game: id, map: id, resultKey, date, ...play });
      const listing = { label: `Hunt No. ${day + 1}`, detail: "Won, 8 moves, par 8", isSpare: true, isOver: true };
      writing.objectStore("rows").put({ id, kind: "dungeon", savedAt: time, text: play.moves, resultKey, ...listing });
    }
    await new Promise((resolve) => writing.addEventListener("complete", resolve));
  }, days);
  await page.reload();
  await page.locator(".room.exit").first().waitFor();
  await page.waitForTimeout(3000);
  const scriptTime = await scriptClock(page);
  const before = await scriptTime();
  await page.evaluate(() => location.assign("#/island"));
  await page.waitForTimeout(1500);
  const time = (await scriptTime()) - before;
  await page.getByText(`${days}-day streak`).waitFor();
  return time;
}

/**
 * A hunt with its numbers off has no list of exits in sight, and is all in view.
 * @param {Page} page
 */
async function exitToClick(page) {
  const isNumbered = (await page.locator(".numbered").count()) > 0;
  return page.locator(isNumbered ? "[data-exit]:not(.suspect)" : ".room.exit:not(.guess) .floor").first();
}

/**
 * The main thread's script time for a click on an exit, with every frame of the camera's glide.
 * @param {Page} page
 */
async function clicks(page) {
  const scriptTime = await scriptClock(page);
  const times = [];
  for (let click = 0; click < 15; click++) {
    const box = await (await exitToClick(page)).boundingBox();
    if (!box) throw new Error("There is no exit to click.");
    const before = await scriptTime();
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForTimeout(550);
    times.push((await scriptTime()) - before);
  }
  return median(times);
}

/**
 * The share of frames that are late while a generated map of 200 rooms, all shown, is dragged about with the processor
 * slowed four times.
 * @param {Page} page
 * @param {number} zooms
 */
async function panning(page, zooms) {
  await showTwoHundredRooms(page);
  for (let zoom = 0; zoom < zooms; zoom++) await page.keyboard.press("+").then(() => page.waitForTimeout(400));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const gaps = await page.locator(".map-view").evaluate(async (map) => {
    /**
     * @param {string} type
     * @param {number} frame
     */
    const drag = (type, frame) => {
      const [clientX, clientY] = [450 + 300 * Math.sin(frame / 25), 200 + 200 * Math.cos(frame / 25)];
      map.dispatchEvent(new MouseEvent(type, { clientX, clientY, bubbles: true, view: window }));
    };
    const times = /** @type {number[]} */ ([]);
    drag("mousedown", 0);
    for (let frame = 1; frame <= 240; frame++) {
      times.push(await new Promise(requestAnimationFrame));
      drag("mousemove", frame);
    }
    return times.slice(1).map((time, nth) => time - times[nth]);
  });
  return gaps.filter((gap) => gap > 1.5 * FRAME).length / gaps.length;
}

/**
 * Measures a click on a map whose every room is joined to every other, and then the longest task of the win that shows
 * them all.
 * @param {Page} page
 * @param {number} rooms
 */
async function dense(page, rooms) {
  await openMap(page, `dense-${rooms}`, complete(rooms));
  const click = await clicks(page);
  const watch = await watchTasks(page);
  await page.keyboard.type(`3\n2\n0\n${rooms}\n`);
  await page.getByRole("heading", { name: "Dragon slain" }).waitFor();
  await page.waitForTimeout(1000);
  return { click, ending: await watch.evaluate(({ longest }) => longest) };
}

/** @param {Page} page */
async function showTwoHundredRooms(page) {
  await openMap(page, "two-hundred", DungeonGame.generate(200, "easy", "1").mapText());
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Show whole map" }).click();
  await page.waitForTimeout(600);
}

/**
 * The time from a key to the next frame in the editor, with about the longest text that it takes.
 * @param {Page} page
 */
async function typing(page) {
  await page.goto(`${server.url}#/editor`);
  await page.getByRole("button", { name: "Open" }).click();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Open a file" }).click(),
  ]);
  await chooser.setFiles({
    name: "grid.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`#\n${makeMap("grid", 4_900)}`),
  });
  await page.getByText("Too large for a hunt").waitFor();
  const delays = await page
    .getByLabel("Map", { exact: true })
    .evaluateHandle((/** @type {HTMLTextAreaElement} */ box) => {
      const delays = /** @type {number[]} */ ([]);
      box.focus();
      box.setSelectionRange(1, 1);
      box.onkeydown = ({ timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - timeStamp)));
      return delays;
    });
  await page.keyboard.type("the quick brown fox jumps", { delay: 200 });
  return median(await delays.jsonValue());
}

/**
 * @param {string} name
 * @param {string} text
 */
const play = (name, text) =>
  inNewTab(async (page) => ({ ...(await openMap(page, name, text)), click: await clicks(page) }));

const keyDelay = await inNewTab(typing);
const islands = [];
for (let visit = 0; visit < 5; visit++) islands.push(await inNewTab(islandAfterTenYears));
const island = median(islands);
const small = await play("twenty", makeMap("random", 20));
const long = await play("long", makeMap("chain", 20) + "2\n1\n".repeat(5_000));
const hunt = await inNewTab((page) => page.goto(`${server.url}#/hunt?difficulty=hard&seed=7`).then(() => clicks(page)));
const shown = await inNewTab((page) => showTwoHundredRooms(page).then(() => clicks(page)));
const grid = await play("grid", makeMap("grid", 4_900));
const pans = {
  "all in view": await inNewTab((page) => panning(page, 0)),
  "zoomed in": await inNewTab((page) => panning(page, 3)),
};
const dense200 = await inNewTab((page) => dense(page, 200));
const dense1000 = await inNewTab((page) => dense(page, 1000));
const large = await play("million", makeMap("random", 1_000_000));

printTable(
  "The page",
  ["What", "Measured", "Target"],
  [
    timeRow("Script time for a click, 20 rooms", small.click, FRAME),
    timeRow("The same after 10,000 moves", long.click, FRAME),
    timeRow("The same in a hard hunt", hunt, FRAME),
    timeRow("The same at 200 rooms, all shown", shown, FRAME),
    timeRow("The same at 4,900 rooms", grid.click, FRAME),
    timeRow("The same at 1,000,000 rooms", large.click, FRAME),
    timeRow("The same at 200 rooms, each joined to all", dense200.click, FRAME),
    timeRow("The same at 1,000", dense1000.click, FRAME),
    timeRow("Script time for opening the island, after ten years of dailies", island, 50),
    timeRow("Longest task in the ending of those 200 rooms", dense200.ending, 200),
    timeRow("The same for the 1,000", dense1000.ending, 200),
    ...Object.entries(pans).map(([how, late]) => [
      `Late frames in a pan of 200 rooms, ${how}, slowed 4 ×`,
      against(late, 0.05, `${(100 * late).toFixed(1)}%`),
      "5%",
    ]),
    timeRow("Longest main-thread task while opening 1,000,000 rooms", large.longest, 200),
    ["Opening 1,000,000 rooms, from file to first move", duration(large.total), ""],
    ["From a key to the next frame, editing 4,900 rooms", duration(keyDelay), ""],
  ],
);
await browser.close();
server.close();
