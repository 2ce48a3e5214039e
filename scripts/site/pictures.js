// Takes the README's pictures, the link preview and the icon from the built site: node scripts/site/pictures.js

import { chromium } from "@playwright/test";
import init, { DungeonGame, RiderGame } from "../../dist/api/index.js";
import { chromiumOptions } from "./chromium.js";
import { serve } from "./serve.js";

const HUNTS_WON = 10;
const HUNT = { number: 11, moves: 1 };

await init();
const server = await serve();
const browser = await chromium.launch(chromiumOptions());

/**
 * @param {string} path
 * @param {number} width
 * @param {number} height
 */
async function takeHunt(path, width, height) {
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: "reduce" });
  await page.goto(`${server.url}#/hunt?island=${HUNT.number}`);
  await page.getByRole("button", { name: "Got it" }).click();
  for (const room of islandHunt(HUNT.number).run.slice(0, HUNT.moves)) {
    await page.locator(`.exit[data-room="${room}"]`).click();
    await page.locator(`.here[data-room="${room}"]`).waitFor();
  }
  await page.mouse.move(0, 0);
  await page.screenshot({ path });
  return page;
}

/**
 * Any finished hunt can replay its soonest sure win, and a walk into the dragon is the quickest.
 * @param {number} number
 */
function islandHunt(number) {
  const game = DungeonGame.open({ kind: "book", part: "island", number });
  game.hideLairs(true);
  const dragon = game.mapText().trim().split(",").at(-1) ?? "";
  game.walkTo(dragon);
  const rooms = game.replay(dragon).steps.map(({ room }) => room);
  return { title: game.info().title, run: rooms.slice(1).map((room, nth) => (room === rooms[nth] ? "0" : room)) };
}

/**
 * Wins the first hunts of the road, with a hint in some, so that the chart has medals of its own making.
 * @param {string} path
 */
async function takeIsland(path) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
  for (let number = 1; number <= HUNTS_WON; number++) {
    const { title, run } = islandHunt(number);
    await page.goto(`${server.url}#/hunt?island=${number}`);
    await page.getByRole("heading", { name: title }).waitFor();
    for (const move of number % 3 ? run : ["?", ...run]) {
      // A digit brings the field.
      await page.keyboard.press("0");
      await page.getByLabel("Move", { exact: true }).fill(move);
      await page.keyboard.press("Enter");
    }
    await page.locator(".ending").waitFor();
  }
  await page.goto(`${server.url}#/island`);
  await page.reload();
  await page.locator(`[data-hunt="${HUNTS_WON}"][data-medal]`).waitFor();
  await page.screenshot({ path });
}

/**
 * Four riders in mid-race, with Pip at match point. The race opens from a link, with the person to roll.
 * @param {string} path
 */
async function takeRace(path) {
  const seats = [1, 4, 2, 3].map((colour, seat) => ({ colour, isBot: seat > 0 }));
  const race = new RiderGame({ seats, rolls: "0,0,0,1, 1,3,2,3, 2,0,3,1, 2,5,4,1, 4,5,5,2" });
  for (let turn = 0; turn < 20; turn++) race.roll();
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
  await page.goto(`${server.url}#/open?link=${race.link(true)}`);
  await page.getByText("Pip needs only the saddle").waitFor();
  await page.screenshot({ path });
}

await takeRace("docs/race.png");
await takeIsland("docs/island.png");
await takeHunt("docs/hunt.png", 1280, 800);
const page = await takeHunt("www/pictures/preview.png", 1200, 630);

// The dragon stays within the circle that a home screen may crop the icon to.
const dragon = await page.locator("#i-dragon").innerHTML();
const icon = await browser.newPage({ viewport: { width: 512, height: 512 } });
await icon.setContent(`<body style="margin:0;background:#9c2412;color:#fcf5e3">
  <svg viewBox="-19 -19 102 102" style="display:block">${dragon}</svg>`);
await icon.screenshot({ path: "www/pictures/icon.png" });

await browser.close();
server.close();
