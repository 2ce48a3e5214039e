// How a hunt ends, and its replay.

import { bookHunt } from "./book.js";
import { IN_PAR as DAILY_IN_PAR, FRIDAY } from "./dailies.js";
import { expect, fixture, PHONE, test } from "./player.js";

/** In easy.txt the lairs A to D are rooms 1, 5, 7 and 8, and the dragon is in D. */
const IN_PAR = [2, 1, 11, 3, 6, 10, 0, 7, 4, 8];
const TWO_OVER = [2, 9, ...IN_PAR];
const SLIP = "Par slipped here: it was quicker to go this way, to tell C from B and D.";

const buttons = (page) => page.getByRole("group", { name: "Actions" }).getByRole("button");
const places = (page) =>
  page.locator("[data-room]").evaluateAll((all) => all.map((room) => room.getAttribute("transform")));

test("a win is the kill on the board, one medal, the streak and three buttons", async ({ player, page }) => {
  await page.clock.setFixedTime(FRIDAY);
  await player.visit("#/daily");
  await player.click(...DAILY_IN_PAR.slice(0, -1));
  const before = await places(page);
  await player.click(DAILY_IN_PAR.at(-1));
  expect(await places(page)).toEqual(before);
  const [room, hero] = [player.room(DAILY_IN_PAR.at(-1)).locator(".floor"), page.locator(".victor")];
  const [floor, victor] = [await room.boundingBox(), await hero.boundingBox()];
  expect(victor.x + victor.width).toBeGreaterThan(floor.x);
  expect(victor.x).toBeLessThan(floor.x + floor.width / 2);
  await expect(page.locator(".slain")).toBeVisible();
  await expect(page.locator(".medal")).toHaveCount(1);
  await expect(page.locator(".ending")).toHaveText(
    /^\s*Dragon slain, in par\s+Gold: 8 moves, unaided\.\s*1-day streak · next in 12 h\s*$/,
  );
  await expect(buttons(page)).toHaveText(["Replay", "Another", "Share"]);
});

test("a kill at the map's edge is seen whole", async ({ player, page }) => {
  await player.visit("#/hunt?number=9");
  await player.press("Got it");
  await player.click(...bookHunt("day", 9).run);
  await expect(page.locator(".rays")).toBeInViewport({ ratio: 1 });
});

test("a replay that is still being worked out gives way to Done and to Retry", async ({ player, page }) => {
  const pressAtOnce = (locator) =>
    player.step(() => locator.evaluateAll((all) => all.toReversed().map((button) => button.click())));
  await player.huntCase("no-way-back");
  await player.type(1, 11, 4, 3);
  await player.press("Replay");
  const handOver = await player.stallWorkers();
  await player
    .button(/^If it had been in/)
    .first()
    .click();
  await player.button("Done").click();
  await handOver();
  await expect(page.locator(".replay")).toHaveCount(0);
  await pressAtOnce(buttons(page));
  await player.isIn(1);
  await expect(player.notices.locator(".notice")).toHaveCount(0);
});

test("a death has one sentence and two ways on, and Retry goes back to where par was in reach", async ({
  player,
  page,
}) => {
  await player.huntCase("no-way-back");
  await player.type(1, 11, 4, 3);
  await expect(player.said).toHaveText("A had not been ruled out, and you went in with no sword.");
  await expect(buttons(page)).toHaveText(["Retry from move 1", "Replay"]);
  await player.press(/^Retry/);
  await player.isIn(1);
});

test("Replay steps through the run by itself, and stops where par slipped with the better way drawn", async ({
  player,
  page,
}) => {
  await player.huntCase("easy");
  await player.click(...TWO_OVER);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.press("Replay");
  await player.hasLairs(1, 5, 7, 8);
  await expect(page.locator(".slain")).toHaveCount(0);
  for (let wait = 0; wait < 3; wait++) await player.step(() => player.passTime(3_000));
  await expect(player.said).toHaveText(SLIP);
  await expect(player.room(2)).toHaveClass(/here/);
  await expect(page.locator(".score")).toContainText("1 move");
  await player.hasLairs(5, 7, 8);
  expect((await page.locator(".route.better").getAttribute("d")).match(/M/g)).toHaveLength(4);
  await player.keys("ArrowRight");
  await expect(player.room(9)).toHaveClass(/here/);
  await expect(page.locator(".route.better")).toHaveAttribute("d", "");
  await player.keys("Escape");
  await expect(player.heading("Dragon slain, 2 over par")).toBeVisible();
});

test("“If it had been in” plays another lair's win, and leaves the game as it was", async ({ player, page }) => {
  await player.huntCase("easy");
  await player.click(...TWO_OVER);
  const before = await player.backup();
  await player.press("Replay");
  await expect(player.said).toHaveText(SLIP);
  await player.press("If it had been in lair B, room 5", ...Array(6).fill("Step on"));
  await expect(player.said).toHaveText("The 2 here leaves only B.");
  await expect(player.room(10).locator(".clue")).toHaveText("2");
  await player.hasLairs(5);
  await player.press("Step on");
  await expect(page.locator(".room .sword")).toHaveCount(0);
  await player.press("Step on", "Step on");
  await expect(player.room(5)).toHaveClass(/dragon/);
  await expect(player.button("Step on")).toBeDisabled();
  await player.press("If it had been in lair B, room 5");
  await expect(player.said).toHaveText(SLIP);
  await player.press("Done");
  await expect(player.room(8)).toHaveClass(/dragon/);
  const after = await player.backup();
  expect([after.rows, after.stints]).toEqual([before.rows, before.stints]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a friend's replay is labelled as theirs, whole", async ({ player, stranger, page }) => {
    await page.clock.setFixedTime(FRIDAY);
    await stranger.page.setViewportSize({ width: 1280, height: 800 });
    await stranger.visit("#/daily?date=2027-01-08");
    await stranger.type(...DAILY_IN_PAR);
    await player.goto((await stranger.links())[1]);
    await player.press("Watch anyway");
    await expect(player.heading("A friend's win, in par")).toBeVisible();
    await expect(page.locator(".kind")).toHaveText("No. 14 · Friday · another's game");
    expect(await page.locator(".kind").evaluate((label) => label.scrollWidth - label.clientWidth)).toBe(0);
  });

  test("every step is read whole, and the buttons and the map keep still", async ({ player, page }) => {
    await player.playMap(fixture("cases/depth/back-through-the-start.txt"), "Hunt this map");
    await player.click(1, 9, 1, 3, 4, 7, 12, 0, 5);
    await player.press("Replay");
    const layout = () => Promise.all([player.button("Step on").boundingBox(), page.locator(".map-view").boundingBox()]);
    const first = await layout();
    for (let step = 0; step < 9; step++) {
      await player.press("Step on");
      await expect(player.card).toBeInViewport({ ratio: 1 });
      expect(await layout()).toEqual(first);
    }
    await player.press("Done");
    for (const room of await page.locator(".reach").all()) await expect(room).toBeInViewport({ ratio: 0.9 });
  });
});
