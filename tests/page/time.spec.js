// What the page does as time passes.

import { expect, mapOf, test } from "./player.js";

test("a notice fades after 4 s, and a problem after 15 s", async ({ player }) => {
  await player.huntCase("easy");
  for (const [cause, words, ms] of [
    [() => player.keys("m"), "Tab to an exit", 4_000],
    [() => player.visit("#/open?link=cut"), "This link is damaged", 15_000],
  ]) {
    await cause();
    await player.passTime(ms - 1);
    await expect(player.notices).toContainText(words);
    await player.passTime(1);
    await expect(player.notices).toBeEmpty();
  }
});

test("a game that is slow to open gets a dialog of its own, which goes when it has", async ({ player, page }) => {
  await player.visit("#/editor");
  await player.write(mapOf("example-1"));
  const resume = await player.stallWorkers();
  await player.press("Play this map");
  await expect(player.dialog).toHaveCount(0);
  await player.passTime(300);
  await expect(player.dialog).toHaveAccessibleName("Opening");
  await resume();
  await expect(player.dialog).toHaveCount(0);
  await expect(page.locator("main :focus")).toBeVisible();
  await player.click(4);
  await player.step(() => page.goBack());
  await expect(player.textBox).toBeVisible();
});

test("a device that sleeps in the middle of a move does not take its worker for dead", async ({ player, page }) => {
  await page.clock.pauseAt("2027-03-01T12:00:00Z");
  await player.visit("#/riders?riders=1&rolls=4");
  const started = [];
  page.on("worker", (worker) => started.push(worker));
  const resume = await player.stallWorkers();
  await player.press("Look for an item");
  // As on waking, each timer that is overdue fires once.
  await page.clock.fastForward(60_000);
  await player.passTime(60_000);
  await resume();
  await expect(player.log).toContainText("GOGGLES");
  expect(started).toHaveLength(0);
});
