// A stranger's first minute, and notices that keep off the map.

import { bookHunt, linkTo, relabelled, winningRun } from "./book.js";
import { expect, fixture, PHONE, test } from "./player.js";

const SIZES = [PHONE.viewport, { width: 844, height: 390 }, { width: 1280, height: 800 }];

const rules = (page) => page.getByRole("region", { name: "The rules" });

/** The rooms that are off the screen, or have any part under `cover`. */
async function roomsHiddenBy(page, cover) {
  const box = await cover.boundingBox();
  return page.locator("[data-room] .floor").evaluateAll((floors, { x, y, width, height }) => {
    const isHidden = ({ left, right, top, bottom }) =>
      (left < x + width && right > x && top < y + height && bottom > y) || top < 0 || bottom > innerHeight;
    return floors
      .filter((floor) => isHidden(floor.getBoundingClientRect()))
      .map((floor) => floor.parentNode.dataset.room);
  }, box);
}

test("the name and the rules are there before the core has loaded", async ({ page, site }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto(`${site}#/hunt?number=3`, { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Dragon Island" })).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveText([/sword/, /lair/, /how far/]);
});

test("beside a shared hunt the rules stay until dismissed, and cover no room", async ({ player, page }) => {
  await player.visit("#/hunt?number=3");
  for (const size of SIZES) {
    await player.step(() => page.setViewportSize(size));
    await expect(rules(page).getByRole("listitem")).toHaveCount(3);
    await expect.poll(() => roomsHiddenBy(page, rules(page))).toEqual([]);
  }
  await player.click(bookHunt("day", 3).run[0]);
  await player.reload();
  await player.press("Got it");
  await player.reload();
  await expect(rules(page)).toHaveCount(0);
});

test("Learn first comes back to the hunt, after the tutorial and a reload", async ({ player, page }) => {
  const { title, run } = bookHunt("spare", 40);
  await player.visit("#/hunt?spare=40");
  await player.click(run[0]);
  await player.press("Learn first");
  await player.reload();
  for (const number of [1, 2, 3, 4, 5]) {
    await player.click(...winningRun({ kind: "tutorial", number }));
    await player.press(number < 5 ? "Next" : "Back to your hunt");
  }
  await expect(player.heading(title)).toBeVisible();
  await player.isIn(run[0]);
  await expect(rules(page)).toHaveCount(0);
});

test("the browser's Back leads from Learn first to the hunt, even after a dialog", async ({ player, page }) => {
  const { title, run } = bookHunt("spare", 40);
  await player.visit("#/hunt?spare=40");
  await player.click(run[0]);
  for (const presses of [["Learn first"], ["Menu", "Close", "Learn first"]]) {
    await player.press(...presses);
    await expect(player.heading("A clue is a distance")).toBeVisible();
    await player.step(() => page.goBack());
    await expect(player.heading(title)).toBeVisible();
    await player.isIn(run[0]);
  }
});

test("the next visit returns to the hunt that was put off, and Learn first carries on", async ({ player, newTab }) => {
  const { title } = bookHunt("spare", 40);
  await player.visit("#/hunt?spare=40");
  await player.press("Learn first");
  await player.click(...winningRun({ kind: "tutorial", number: 1 }));
  const later = await newTab();
  await later.visit();
  await expect(later.heading(title)).toBeVisible();
  await later.press("Learn first");
  await expect(later.heading("What a lair is")).toBeVisible();
});

test("on a small phone the bare address names the game and its goal, and no lesson takes over three lines", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.visit();
  await expect(page.locator(".guide").getByRole("heading", { name: "Dragon Island" })).toBeInViewport();
  const guidance = page.locator(".guide p");
  await expect(guidance).toContainText("slay the dragon");
  for (const number of [1, 2, 3, 4, 5]) {
    if (number === 2) await expect(guidance).toContainText("A lair is a room where the dragon might be.");
    for (const move of winningRun({ kind: "tutorial", number })) {
      const lines = await guidance.evaluate((p) => p.offsetHeight / Number.parseFloat(getComputedStyle(p).lineHeight));
      expect(Math.round(lines)).toBeLessThanOrEqual(3);
      await player.click(move);
    }
    if (number < 5) await player.press("Next");
  }
});

test("a game of a lesson whose map has since changed opens, and its win stays", async ({ player, page }) => {
  const { unplayed, run } = bookHunt("spare", 40);
  await player.visit(linkTo(relabelled(unplayed, "tutorial 5")));
  await player.click(...run);
  await expect(player.heading("Dragon slain, in par")).toBeVisible();
  await page.goto(`${player.site}#/island`);
  await expect(player.button(/^Tutorial/)).toContainText("1 of 5 won");
});

test("before any move, Share offers one link", async ({ player }) => {
  await player.visit("#/hunt?spare=40");
  expect(await player.links()).toHaveLength(1);
  await player.click(bookHunt("spare", 40).run[0]);
  expect(new Set(await player.links()).size).toBe(2);
});

test("skipping the tutorial comes back to a friend's own map too", async ({ player, stranger }) => {
  await player.playMap(`# Ours\n${fixture("cases/hunt/easy.txt")}`, "Hunt this map");
  await stranger.goto((await player.links())[0]);
  await stranger.press("Learn first", "Skip the tutorial");
  await expect(stranger.heading("Ours")).toBeVisible();
});

test("skipping the tutorial leaves the rules, and a player of an earlier release is not told them", async ({
  player,
  page,
}) => {
  await player.visit();
  await player.press("Skip the tutorial");
  await expect(rules(page)).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("dragon-island/v2/setting/newcomer"));
  await player.reload();
  await expect(page.locator("[data-lair]").first()).toBeVisible();
  await expect(rules(page)).toHaveCount(0);
});

test("an earlier game is mentioned only if it was touched, and the notice covers no room", async ({ player, page }) => {
  await player.huntCase("easy");
  await player.visit(linkTo(bookHunt("spare", 1).record));
  await expect(player.notices).toHaveText("");

  await player.huntCase("easy");
  await player.click(2);
  const { unplayed, run } = bookHunt("spare", 61);
  await player.visit(linkTo(unplayed));
  for (const size of SIZES) {
    await player.step(() => page.setViewportSize(size));
    await expect(player.notices).toContainText("Your earlier game is kept");
    await expect.poll(() => roomsHiddenBy(page, page.locator(".notice"))).toEqual([]);
  }
  await player.step(() => page.setViewportSize(PHONE.viewport));
  await player.passTime(15_000);
  await expect(player.notices).toContainText("Your earlier game is kept");
  await player.click(run[0]);
  await expect(player.notices).toHaveText("");
});
