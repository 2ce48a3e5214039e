// Honest results, and the daily hunt as a habit.

import { pathToFileURL } from "node:url";
import { bookHunt } from "./book.js";
import { ending, FRIDAY, figures, IN_PAR, kind, sharedText, streak, win } from "./dailies.js";
import { expect, fixture, Player, test } from "./player.js";

test.beforeEach(({ context }) => context.clock.setFixedTime(FRIDAY));

test("a hint on the daily follows it into a new attempt, and a win after that is practice", async ({ player }) => {
  await player.visit("#/daily");
  await player.type("?");
  await player.press("Menu", "Start this map again");
  await player.reload();
  await player.type(...IN_PAR);
  await expect(ending(player)).toContainText("Silver: 8 moves, 1 hint.");
  expect(await sharedText(player)).toMatch(/\n🥈 Won in 8 moves, in par \(1 hint\)\n🔥 1-day streak/);

  await player.press("Menu", "Start again, as practice");
  await expect(kind(player)).toContainText("practice");
  await player.type(...IN_PAR);
  await expect(ending(player)).toContainText("Silver stands:");
  expect((await ending(player).textContent()).match(/practice/gi)).toEqual(["practice"]);
  expect(await sharedText(player)).toContain("in par (practice)");
});

test("“Import a backup” merges results that were saved as a file", async ({ player }) => {
  await player.visit();
  await player.yourGames();
  for (const said of ["Your results are merged in", "All of those results were here already."]) {
    await player.chooseFile("Import a backup", fixture("results-1/results.txt"));
    await expect(player.dialog.getByRole("status")).toContainText(said);
  }
});

test("a move in a stale tab takes nothing from a daily that another has won", async ({ player, newTab }) => {
  const [first, ...rest] = IN_PAR;
  await player.visit("#/daily");
  await player.type(first);
  const other = await newTab();
  await other.visit();
  await other.type(...rest);
  await player.type("?");
  await expect(kind(player)).toContainText("practice");
  await other.reload();
  expect(await sharedText(other)).toMatch(/🥇 .* in par\n🔥 1-day streak/);
});

test("a friend's unfinished daily is not today's hunt, and finishing it keeps the day, with help", async ({
  player,
  page,
  stranger,
}) => {
  await stranger.visit("#/daily?date=2027-01-08");
  await stranger.type(...IN_PAR.slice(0, -1));
  const [, link] = await stranger.links();
  await player.goto(link);
  await expect(kind(player)).toContainText("another's game");
  await player.onIsland(/^Today's hunt/);
  await expect(page.locator(".score")).toHaveText(/^0 moves/);

  await player.goto(link);
  await player.type(IN_PAR.at(-1));
  await expect(ending(player)).toContainText(/Silver.*8 moves, saw another's moves\./);
  await expect(streak(player)).toHaveText("1-day streak");
});

test("deaths, undos and a lifted fog add up across replays, tabs and reloads", async ({ player, newTab }) => {
  await player.explore();
  await player.type(2, 5, 6, 7);
  await player.press("Menu", "Start this map again");
  const other = await newTab();
  await other.explore();
  await other.type(3);
  await other.press("Undo");
  await other.type(2);
  await other.press("Menu", "Show whole map");
  await other.page.close();
  await player.reload();
  await player.type(2, 5, 0, 6, 7);
  await expect(ending(player)).toContainText("5 moves, 1 death, 1 undo, fog lifted. Played before.");
});

test("the next day's visit opens the new hunt, and a tab left open offers it", async ({
  player,
  page,
  context,
  newTab,
}) => {
  await win(player, "2027-01-08");
  await context.clock.setFixedTime("2027-01-09T00:00:01Z");
  await player.step(() => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))));
  await expect(player.notices).toContainText("Saturday's hunt is ready.");
  await player.press("Play it");
  await expect(kind(player)).toContainText("No. 15 · Saturday");

  await player.type(...bookHunt("day", 15).run);
  await context.clock.setFixedTime("2027-01-10T09:00:00Z");
  const later = await newTab();
  await later.visit();
  await expect(kind(later)).toContainText("No. 16 · Sunday");
  expect((await figures(later))[2]).toBe("2");
});

test("a missed day ends the streak, and playing it from the calendar mends nothing", async ({ player, context }) => {
  await win(player, "2027-01-08");
  await context.clock.setFixedTime("2027-01-10T09:00:00Z");
  await win(player, "2027-01-10");
  await player.onIsland(/^Earlier days/, "2027-01-09, not played");
  await expect(player.dialog).toHaveCount(0);
  await player.type(...bookHunt("day", 15).run);
  expect(await sharedText(player)).not.toContain("streak");
  await player.onIsland(/^Earlier days/);
  await expect(player.dialog.locator(".figures dd")).toHaveText(["3", "100%", "1", "1", "15h 0m"]);
  await expect(player.button(/, won in par/)).toHaveCount(3);
  await expect(player.button(/, on the day$/)).toHaveText([/^8/, /^10/]);
  await expect(player.button(/^2027-01-11/)).toHaveCount(0);
});

test("a daily that is opened before midnight and won just after it keeps its day", async ({ player, context }) => {
  await context.clock.setFixedTime("2027-01-08T23:59:00Z");
  await player.visit("#/daily");
  await context.clock.setFixedTime("2027-01-09T00:01:00Z");
  await player.reload();
  await player.visit("#/daily?date=2027-01-08");
  await player.type(...IN_PAR);
  expect(await figures(player)).toEqual(["1", "100%", "1", "1", "23h 59m"]);
  expect(await sharedText(player)).toContain("1-day streak");
});

test("a hunt begun before midnight and won an hour after it was not won on the day", async ({ player, context }) => {
  await context.clock.setFixedTime("2027-01-08T23:59:59Z");
  await player.visit("#/daily");
  await player.type(...IN_PAR.slice(0, -1));
  await context.clock.setFixedTime("2027-01-09T01:00:00Z");
  await player.type(IN_PAR.at(-1));
  expect(await figures(player)).toEqual(["1", "100%", "0", "0", "23h 0m"]);
  await expect(ending(player)).toContainText("Not won on its day");
});

test("a streak survives a flight either way", async ({ player, context, browser, site }) => {
  await win(player, "2027-01-08");
  await context.clock.setFixedTime("2027-01-09T01:00:00Z");
  await win(player, "2027-01-09");
  await player.reload();
  await expect(streak(player)).toHaveText("2-day streak");
  const storageState = await context.storageState({ indexedDB: true });
  for (const [timezoneId, now] of [
    ["Pacific/Honolulu", "2027-01-09T08:00:00Z"],
    ["Pacific/Auckland", "2027-01-09T20:00:00Z"],
  ]) {
    const abroad = new Player(await browser.newPage({ timezoneId, storageState }), site);
    await abroad.page.clock.setFixedTime(now);
    await abroad.visit();
    expect((await figures(abroad))[2]).toBe("2");
    await abroad.page.close();
  }
});

test.describe("as the clocks change", () => {
  test.use({ timezoneId: "Europe/London" });

  test("a short day and a long one are each a day", async ({ player, context }) => {
    await context.clock.setFixedTime("2027-03-27T23:50:00Z");
    await win(player, "2027-03-27");
    await context.clock.setFixedTime("2027-03-28T00:00:00Z");
    await win(player, "2027-03-28");
    expect(await figures(player)).toEqual(["2", "100%", "2", "2", "23h 0m"]);
    await context.clock.setFixedTime("2027-10-30T23:00:00Z");
    await player.onIsland(/^Earlier days/);
    await expect(player.dialog.locator(".figures dd")).toHaveText(["2", "100%", "0", "2", "25h 0m"]);
  });
});

test("a share text ends with a link that opens the same map unspoiled", async ({ player, stranger }) => {
  await player.huntCase("easy");
  await player.type(2, 1, 11, 3, 6, 10, 0, 7, 4, 8);
  await stranger.goto((await sharedText(player)).split("\n").at(-1));
  await expect(stranger.page.locator(".score")).toHaveText("0 moves par 10");
  await stranger.type(2, 1, 11, 3, 6, 10, 0, 7, 4, 8);
  await expect(ending(stranger)).toContainText("10 moves, unaided.");
});

test("the offline file offers a save file in place of a link", async ({ page, stranger }) => {
  const offline = new Player(page, pathToFileURL("dist/dragon-island.html").href);
  await win(offline, "2027-01-08");
  await offline.press("Share");
  await expect(page.locator(".result")).toHaveText(/1-day streak$/);
  const file = await offline.download("Download the map, unplayed");
  await stranger.visit();
  await stranger.onIsland("Paste a map");
  await stranger.chooseFile("Open a file", file);
  await expect(stranger.page.locator(".score")).toHaveText("0 moves par 8");
});

test("a slip on Undo keeps the gold, and the share text shows the lairs falling", async ({ player, site }) => {
  await player.visit("#/daily");
  await player.click(IN_PAR[0]);
  await player.press("Undo");
  await player.reload();
  await player.click(...IN_PAR);
  expect((await sharedText(player)).split("\n")).toEqual([
    "Dragon Island No. 14: The Salted Quarry",
    "🐉🐉🐉🐉🐉 👣",
    "🐉🐉🐉⬜⬜ 👣",
    "🐉🐉⬜⬜⬜ 👣👣",
    "🐉⬜⬜⬜⬜ 👣👣👣⚔️",
    "🥇 Won in 8 moves, in par",
    "🔥 1-day streak",
    `${site}#/hunt?number=14`,
  ]);
});
