// The daily from the book, the spares, and the addresses of the book's hunts.

import { bookHunt, keysOf, linkTo, relabelled } from "./book.js";
import { ending, figures, kind, sharedText, streak, win } from "./dailies.js";
import { expect, fixture, Player, test } from "./player.js";

/** The day of No. 2, which is a Sunday. */
const SUNDAY = "2026-12-27";

const setClock = ({ page }, time) => page.context().clock.setFixedTime(time);
const score = ({ page }) => page.locator(".score");

async function winDay(player, number) {
  await player.visit(`#/hunt?number=${number}`);
  await player.type(...bookHunt("day", number).run);
}

async function pasteAndPlay(player, text) {
  await player.onIsland(/^Paste a map/);
  await player.paste(player.dialog.locator("textarea"), text);
}

async function openFile(player, file) {
  await player.visit();
  await player.onIsland("Paste a map");
  await player.chooseFile("Open a file", file);
}

async function importBackup(player, backup) {
  await player.yourGames();
  await player.chooseFile("Import a backup", backup);
  await player.press("Close");
}

test.beforeEach(async ({ player, stranger }) => {
  for (const device of [player, stranger]) await setClock(device, `${SUNDAY}T08:00:00Z`);
});

test("the daily is the book's, with its number in the heading, the share text and the link", async ({
  player,
  site,
}) => {
  const { title, run } = bookHunt("day", 2);
  await player.visit("#/daily");
  await expect(player.heading(title)).toBeVisible();
  await expect(kind(player)).toHaveText("No. 2 · Sunday · easy");
  await player.type(run[0]);
  await player.onIsland(/^Today's hunt.*No\. 2 · Sunday · easy.*In progress, 1 move/s);
  await player.type(...run.slice(1));
  const lines = (await sharedText(player)).split("\n");
  expect(lines[0]).toBe(`Dragon Island No. 2: ${bookHunt("day", 2).title}`);
  expect(lines.slice(-3)).toEqual([
    `🥇 Won in ${run.length} moves, in par`,
    "🔥 1-day streak",
    `${site}#/hunt?number=2`,
  ]);

  await setClock(player, "2026-12-28T08:00:00Z");
  await player.visit("#/hunt?number=2");
  await expect(kind(player)).toHaveText("No. 2 · easy");
  await expect(ending(player)).toContainText("Gold:");
});

test("there is no daily before No. 1, and a clock that is set so early still gives a game", async ({ player }) => {
  await player.visit("#/daily");
  await player.type(...bookHunt("day", 2).run);
  await player.onIsland(/^Earlier days/);
  await expect(player.button(/^2026-12-2/)).toHaveText([/^26/, /^27/]);
  await player.press("2026-12-26, not played");
  await expect(kind(player)).toHaveText("No. 1 · easy");

  await setClock(player, "2026-12-25T23:59:59Z");
  await player.reload();
  await expect(kind(player)).toContainText("Island 1");
  await player.onIsland(/^Today's hunt/);
  await expect(player.notices).toContainText("There is no hunt for 2026-12-25.");
});

test("a day that has not begun anywhere is refused, and the game in progress stays", async ({ player }) => {
  const { run, record } = bookHunt("day", 3);
  await player.huntCase("easy");
  await player.click(2);
  await setClock(player, `${SUNDAY}T09:59:59Z`);
  for (const address of ["#/hunt?number=3", linkTo(record)]) {
    await player.visit(address);
    await expect(player.notices).toContainText(
      "No. 3 is the hunt for 2026-12-28, and that day has not begun anywhere yet.",
    );
    await expect(player.notices).toContainText("Sunday's hunt is ready.");
    await player.isIn(2);
    await player.passTime(15_000);
    await expect(player.notices).not.toContainText("No. 3");
  }

  await setClock(player, `${SUNDAY}T10:00:00Z`);
  await player.visit("#/hunt?number=3");
  await expect(player.notices).toContainText("Win it on that day, or the day before");
  await player.type(...run);
  await expect(ending(player)).toContainText("It counts in your streak tomorrow.");
});

test("the player's own game of a day to come still opens, from a file or from storage", async ({ player }) => {
  const { record } = bookHunt("day", 30);
  await openFile(player, record);
  await player.reload();
  await expect(kind(player)).toContainText("No. 30");
  await expect(ending(player)).toContainText("Too early for the streak");
  await player.press("Menu", "Share this game");
  expect(await player.download("Download save file")).toBe(record);
});

test("a game on a map that the book has replaced opens whole, and is no result for that day", async ({ player }) => {
  const record = relabelled(bookHunt("spare", 1).record, "book day 2");
  await openFile(player, record);
  await expect(kind(player)).toHaveText("Hunt");
  await expect(streak(player)).toHaveCount(0);
  expect(await sharedText(player)).toMatch(/^Dragon Island: .*#\/open\?link=/s);
  await player.press("Menu", "Share this game");
  expect(await player.download("Download save file")).toBe(record);
  await player.visit("#/daily");
  await expect(score(player)).toHaveText(/^0 moves/);
});

test("a frozen backup keeps its day of the book, whatever map that day has now", async ({ player }) => {
  await player.visit("#/hunt?spare=90");
  await importBackup(player, fixture("format-3/backup.json"));
  await player.onIsland(/^Earlier days/);
  await expect(player.button(`${SUNDAY}, won in par, gold, on the day`)).toBeVisible();
  await player.press("Close");
  await player.yourGames();
  await player.clickOn(player.dialog.locator("summary"));
  await player.press(/^Hunt No\. 2.*Won/s);
  expect(await player.transcript()).toBe(fixture("format-3/day.transcript.txt"));
});

test("a date's address gives the book's hunt, and once that is won it is offered no more", async ({ player }) => {
  const comeBackAt = async (time) => {
    await player.visit("#/hunt?spare=1");
    await setClock(player, time);
    await player.passTime(20_000);
  };
  await setClock(player, "2026-12-26T08:00:00Z");
  await winDay(player, 1);
  await comeBackAt(`${SUNDAY}T08:00:00Z`);
  await expect(player.notices).toContainText("Sunday's hunt is ready.");
  await win(player, SUNDAY);
  await expect(player.heading(bookHunt("day", 2).title)).toBeAttached();
  await comeBackAt(`${SUNDAY}T20:00:00Z`);
  await expect(player.notices).toBeEmpty();
  expect((await figures(player))[2]).toBe("2");
});

test("a friend's replay of a day of the book asks first, and leads to that same hunt", async ({ player }) => {
  const { run, record } = bookHunt("day", 2);
  await player.visit(linkTo(record));
  await expect(player.dialog).toContainText("This shows the answer.");
  await expect(kind(player)).toHaveText("No. 2 · Sunday · easy");
  await player.press("Watch anyway");
  await expect(ending(player)).toContainText("Another's game, not your result.");
  await player.press("Play it myself");
  await player.type(...run);
  await expect(ending(player)).toContainText(/Silver.*dragon seen/);
});

test("a backup and a text of results each carry the book's results", async ({ player, stranger, browser, site }) => {
  await winDay(player, 2);
  await player.press("Another");
  await player.type(bookHunt("spare", 1).run[0]);
  const backup = JSON.stringify(await player.backup());
  await player.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.yourGames("Copy my results");
  await expect(player.dialog.getByRole("status")).toContainText("Copied.");
  const text = await player.page.evaluate(() => navigator.clipboard.readText());

  const third = new Player(await browser.newPage(), site);
  await setClock(third, `${SUNDAY}T08:00:00Z`);
  for (const [device, bring] of [
    [stranger, () => importBackup(stranger, backup)],
    [third, () => pasteAndPlay(third, text)],
  ]) {
    await device.visit();
    await bring();
    await device.onIsland();
    await expect(device.button(/^Today's hunt/)).toContainText("1-day streak");
    await expect(device.button(/^Today's hunt/)).toContainText("gold");
    await device.press("Another hunt", "easy hunt");
    await expect(kind(device)).toHaveText("Extra hunt 2 · easy");
  }
  await third.page.close();
});

test("Another, and a level on the island, give the next spare that has not been played", async ({ player }) => {
  await player.visit("#/hunt?spare=32");
  await player.type(...bookHunt("spare", 32).run);
  await player.press("Another");
  await expect(kind(player)).toHaveText("Extra hunt 31 · normal");
  await player.type(bookHunt("spare", 31).run[0]);
  await player.onIsland("Another hunt", "normal hunt");
  await expect(kind(player)).toHaveText("Extra hunt 33 · normal");
  await player.onIsland("Another hunt", "easy hunt");
  await expect(kind(player)).toHaveText("Extra hunt 1 · easy");
});

test("Another gives a seeded hunt once the level's spares are used up", async ({ player }) => {
  await player.visit("#/hunt?spare=30");
  const stints = Array.from({ length: 29 }, (_, index) => {
    const { key, map } = keysOf("spare", index + 1);
    return { id: key, game: key, map, resultKey: key, startedAt: 1, endedAt: 2, helpBefore: {}, helpAfter: {} };
  });
  await importBackup(player, JSON.stringify({ ...(await player.backup()), stints }));
  await player.type(...bookHunt("spare", 30).run);
  await player.press("Another");
  await expect(kind(player)).toHaveText("Hunt · easy");
  await player.goToPlace("For a class", "Dungeon transcript");
  await expect(player.dialog).toContainText(/Seed \d+/);
});

for (const [part, name, number, heading] of [
  ["day", "number", 1, "No. 1 · easy"],
  ["spare", "spare", 31, "Extra hunt 31 · normal"],
  ["island", "island", 7, "Island 7 · The Lookouts"],
]) {
  test(`#/hunt?${name}=${number} opens its hunt, and its share text can be pasted`, async ({
    player,
    stranger,
    site,
  }) => {
    const { title, run } = bookHunt(part, number);
    await player.visit(`#/hunt?${name}=${number}`);
    await expect(kind(player)).toHaveText(heading);
    await player.type(run[0]);
    await player.visit(`#/hunt?${name}=${number}`);
    await player.type(...run.slice(1));
    const text = await sharedText(player);
    expect(text.split("\n").slice(-2)).toEqual([
      expect.stringMatching(/^🥇 Won in \d+ moves, in par$/),
      `${site}#/hunt?${name}=${number}`,
    ]);

    await stranger.visit();
    await pasteAndPlay(stranger, `${text}. Beat that!`);
    await expect(stranger.heading(title)).toBeVisible();
    await expect(score(stranger)).toHaveText(`0 moves par ${run.length}`);
  });
}

test("a number that the book does not have is refused with the range", async ({ player }) => {
  await player.huntCase("easy");
  await player.click(2);
  for (const [query, cause] of [
    ["number=0", "days are numbered from 1 to"],
    ["spare=91", "spares are numbered from 1 to 90."],
    ["number=99999999999999999999", "days are numbered from 1 to"],
    ["island=seven", "island hunts are numbered from 1 to 36."],
    ["spare=", "spares are numbered from 1 to 90."],
    ["island=1.5", "island hunts are numbered from 1 to 36."],
  ]) {
    await player.goto(`${player.site}#/hunt?${query}`);
    await expect(player.notices).toContainText(`The book's ${cause}`);
    await player.isIn(2);
  }
});
