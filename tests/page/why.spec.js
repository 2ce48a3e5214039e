// What a hunt explains: its swords, its review, "Show me" and its ending.

import { IN_PAR as DAILY_IN_PAR, FRIDAY } from "./dailies.js";
import { expect, fixture, PHONE, test } from "./player.js";

const ROOMS = 14;
const IN_PAR = [1, 9, 1, 3, 4, 7, 12, 0, 5];

const huntDeep = (player) => player.playMap(fixture("cases/depth/back-through-the-start.txt"), "Hunt this map");
const title = (page) => page.locator(".review-title");

test("a sword in a lair is drawn as large as a free one, beside the dragon, and both are named", async ({
  player,
  page,
}) => {
  await player.playMap("1 (2,3,6)\n2 (1,4)\n3 (1,5)\n4 (2) sword\n5 (3)\n6 (1) sword\n1,5", "Hunt this map");
  await player.hasLairs(4, 5);
  const [guarded, beast, free] = await Promise.all(
    [player.room(4).locator(".sword"), player.room(4).locator(".beast"), player.room(6).locator(".sword")].map((part) =>
      part.boundingBox(),
    ),
  );
  expect(guarded.height).toBeGreaterThanOrEqual(Math.max(free.height, beast.height));
  expect(guarded.x + guarded.width / 2).toBeGreaterThan(beast.x + beast.width);
  await expect(page.locator(".hands")).toContainText("Swords lie in room 4 (a lair) and in room 6.");
});

test("the ending names the ideas at their rooms, and the review stops only at the cruxes", async ({ player, page }) => {
  await huntDeep(player);
  await player.click(...IN_PAR);
  await expect(page.locator(".ideas b")).toHaveText([
    "Walk away to room 1",
    "Double back from room 9",
    "Lookout in room 9",
    "Patience at room 9",
  ]);
  await expect(page.locator(".room.lit .id")).toHaveText(["1", "9"]);

  await player.press("Review");
  await expect(title(page)).toHaveText("Move 2: well found 1 of 3");
  await expect(page.locator(".way")).toHaveText([
    "Tempting: Room 11 leads safely to the sword in room 2, but that sword is 6 rooms from the lair in room 13.",
    /^Played: Room 9 tells lairs apart: a 2 means room 5 or 13; a 4 means room 6 or 7\./,
  ]);
  await expect(player.room(11)).toHaveClass(/lit/);
  await expect(player.room(9)).toHaveClass(/goal/);
  await player.hasLairs(5, 6, 7, 13);
  await player.press("Later", "Later");
  await expect(title(page)).toHaveText("Move 6: well found 3 of 3");
  await expect(player.button("Later")).toBeDisabled();
  await player.keys("Escape");
  await expect(player.heading("Dragon slain, in par")).toBeVisible();
});

test("Show me plays the par run a step at a time, and leaves the game as it was", async ({ player, page }) => {
  await huntDeep(player);
  await player.type(4, 5);
  await player.press("Show me");
  await player.hasLairs(2, 5, 6, 7, 9, 11, 13);
  await expect(page.locator(".room.dragon")).toHaveCount(0);
  await player.press("Next", "Next");
  await expect(title(page)).toHaveText("Move 2 of 9");
  await expect(page.locator(".way small")).toHaveText([/^Double back: take a clue/, /^Lookout: /, /^Patience: /]);
  await expect(player.card).toContainText("Room 9 says 2, which clears rooms 6 and 7.");
  await expect(player.room(9).locator(".clue")).toHaveText("2");
  await player.hasLairs(5, 13);
  await player.press("Back");
  await player.hasLairs(5, 6, 7, 13);
  for (const move of IN_PAR.slice(1)) {
    await player.press("Next");
    if (move === 0) await expect(page.locator(".room .sword")).toHaveCount(1);
    else await expect(player.room(move)).toHaveClass(/here/);
  }
  await expect(player.card).toContainText("The dragon is in room 5, and is slain in par.");
  await expect(player.room(5)).toHaveClass(/dragon/);
  await player.press("Done");
  await expect(player.heading("Burned to a crisp")).toBeVisible();
  await expect(page.locator(".score")).toHaveText("2 moves par 9");
});

test("a death is explained, Retry goes back to a sure win, and an empty hint is not counted", async ({
  player,
  page,
}) => {
  await player.huntCase("no-way-back");
  await player.type(1, 11, 4, "?", 3);
  await expect(page.locator(".lesson")).toContainText(
    "so going in unarmed was a guess. The sure win was lost at move 3.",
  );
  await expect(page.locator(".ending")).toContainText("4 moves, 1 guess, 1 death.");
  await player.press("Retry from move 2");
  await player.isIn(11);
  await expect(page.locator(".impasse")).toHaveCount(0);
});

test("a day's ending with a slip and ideas leaves its figures and buttons in sight", async ({ player, page }) => {
  await player.visit("#/daily?date=2027-01-08");
  await player.type(0, ...DAILY_IN_PAR);
  await expect(page.locator(".lesson")).toContainText("Move 1 let par slip.");
  for (const part of [page.locator(".ideas"), page.locator(".figures"), player.button("Share result")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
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

  test("every stop and step is read whole, and the buttons keep still", async ({ player, page }) => {
    await huntDeep(player);
    await player.click(...IN_PAR);
    await expect(page.locator(".ideas")).toBeInViewport({ ratio: 1 });
    for (const [opening, onward, times] of [
      ["Review", "Later", 2],
      ["Show me", "Next", 9],
    ]) {
      await player.press(opening);
      const place = await player.button(onward).boundingBox();
      for (let time = 0; time < times; time++) {
        await expect(player.card).toBeInViewport({ ratio: 1 });
        await player.press(onward);
        expect((await player.button(onward).boundingBox()).y).toBe(place.y);
      }
    }
    await player.press("Done");
    for (const room of await page.locator("[data-room]").all()) await expect(room).toBeInViewport({ ratio: 0.9 });
    await expect(page.locator("[data-room]")).toHaveCount(ROOMS);
  });
});
