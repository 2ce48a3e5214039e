// What earlier releases stored, opened on the page. Migrating and merging are tested in detail in tests/store.

import { bookHunt } from "./book.js";
import { ending, kind, streak } from "./dailies.js";
import { expect, fixture, MS_DEAF, test } from "./player.js";

const FORMAT_1 = JSON.parse(fixture("format-1/storage.json"));
const BACKUP = fixture("storage-2/backup.json");

const seed = (context, stored) =>
  context.addInitScript(
    (stored) => location.host && !localStorage.length && Object.assign(localStorage, stored),
    stored,
  );
const oldKeys = (page) =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => !key.includes("/v2/"))));

test("format 1 stored data opens whole", async ({ player, page }) => {
  await page.clock.setFixedTime("2027-03-01T12:00:00Z");
  await seed(page, FORMAT_1);
  await player.visit();
  await expect(player.notices).toContainText("Monday's hunt is ready.");
  await player.press("Dismiss");
  expect(await player.transcript()).toBe(fixture("format-1/dungeon.transcript.txt"));
  await player.startExploring();
  await expect(player.button(/^1\. First Steps/)).toContainText("Best: 5 moves, unaided");
  await player.visit("#/riders");
  expect(await player.transcript()).toBe(fixture("format-1/race.transcript.txt"));
  await expect(page.locator(".array")).toBeAttached();
  await player.visit("#/editor");
  await expect(player.textBox).toHaveValue("# My draft\n1 (2");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await expect(player.notices).toBeEmpty();
  expect(await oldKeys(page)).toEqual(FORMAT_1);
});

test("help had under the last release follows a game that is started again", async ({ player, page }) => {
  await seed(page, FORMAT_1);
  await player.visit();
  await player.press("Menu", "Start this map again");
  await expect(page.locator(".score")).toHaveText(/^0 moves/);
  const { stints } = await player.backup();
  const brought = stints.find((stint) => stint.game.startsWith("v1/dungeon/"));
  expect([Object.values(brought.helpBefore).some(Boolean), brought.helpAfter.hints]).toEqual([false, 1]);
});

const DAMAGE = {
  unreadable: [(value) => `{${value}`, "Some stored data is damaged"],
  edited: [(value) => value.replace('"inputs":"', '"inputs":"3'), "Your last game did not open, and is kept"],
  newer: [(value) => value.replace("format 1", "format 99"), "Your last game did not open, and is kept"],
};
for (const [kind, [damage, message]] of Object.entries(DAMAGE)) {
  test(`stored data that is ${kind} is said to be so, and kept`, async ({ player, page }) => {
    const damaged = Object.fromEntries(Object.entries(FORMAT_1).map(([key, value]) => [key, damage(value)]));
    await seed(page, damaged);
    await player.visit();
    await expect(player.notices).toContainText(message);
    expect(await oldKeys(page)).toEqual(damaged);
  });
}

const FROZEN = {
  async backup(player) {
    await player.visit();
    await player.yourGames();
    await player.chooseFile("Import a backup", BACKUP.slice(0, -200));
    await expect(player.dialog.getByRole("alert")).toContainText("cut short or changed");
    await player.chooseFile("Import a backup", BACKUP);
    await expect(player.dialog.getByRole("status")).toContainText("were new: 5.");
  },
  async database(player) {
    const { page, site } = player;
    const { cookies, origins } = JSON.parse(fixture("storage-2/browser.json"));
    await page.context().setStorageState({ cookies, origins: [{ ...origins[0], origin: new URL(site).origin }] });
    await player.visit();
  },
};
for (const [name, restore] of Object.entries(FROZEN)) {
  test(`a frozen ${name} of storage format 2 opens whole`, async ({ player, page }) => {
    await page.clock.setFixedTime("2026-12-25T23:00:00Z");
    await restore(player);
    await player.reload();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
    await player.yourGames();
    await player.clickOn(player.dialog.locator("summary"));
    await player.press(/^Hunt 2026-12-25/);
    expect(await player.transcript()).toBe(fixture("format-2/daily-hunt.transcript.txt"));
    await expect(page.locator(".ending")).toContainText("1-day streak");
    await player.yourGames(/^The <i>Frozen/);
    expect(await player.transcript()).toBe(fixture("format-1/dungeon.transcript.txt"));
    await player.visit("#/riders");
    expect(await player.transcript()).toBe(fixture("format-1/race.transcript.txt"));
    await player.visit("#/editor");
    await expect(player.textBox).toHaveValue("# My draft\n1 (2");
  });
}

const swap = (player) => player.type(0);
/** Each is a frozen backup, one of its rows, and a move that can be made there. */
const OLD_ROWS = {
  "a dungeon of format 1": ["storage-2", /^The <i>Frozen/, swap],
  "a race of format 1": [
    "storage-2",
    /^Åsa/,
    (player) =>
      player.step(() =>
        player
          .button(/^Discard/)
          .first()
          .click(),
      ),
  ],
  "a hunt of format 2": ["storage-2-moves", /^Hunt 2026-12-23.*In progress/, swap],
  "a hunt of format 3": ["format-3", /^Hunt No. 2/, (player) => player.keys("u")],
};
for (const [name, [folder, row, move]] of Object.entries(OLD_ROWS)) {
  test(`the stored row of ${name} opens, takes a move, and outlasts a reload`, async ({ player, page }) => {
    await player.visit();
    await player.yourGames();
    await player.chooseFile("Import a backup", fixture(`${folder}/backup.json`));
    await page
      .locator("dialog details")
      .evaluateAll((lists) => lists.map((list) => list.toggleAttribute("open", true)));
    await player.press(row);
    const before = await player.transcript();
    await player.passTime(MS_DEAF);
    await move(player);
    const moved = await player.transcript();
    expect(moved).not.toBe(before);
    await player.reload();
    await expect(player.notices).not.toContainText("did not open");
    expect(await player.transcript()).toBe(moved);
  });
}

test("the save file of a game that is stored in an old format is not stored again", async ({ player }) => {
  await seed(player.page, FORMAT_1);
  await player.visit();
  const { rows } = await player.backup();
  await player.onIsland("Paste a map");
  await player.chooseFile("Open a file", fixture("format-1/dungeon.save.txt"));
  expect((await player.backup()).rows).toHaveLength(rows.length);
});

test.describe("what was stored before the book was mined again", () => {
  const frozen = (name) => fixture(`storage-2-first-book/${name}`);

  test.beforeEach(({ page }) => page.clock.setFixedTime("2027-01-14T12:00:00Z"));

  async function restore({ page, site }) {
    const { cookies, origins } = JSON.parse(frozen("browser.json"));
    await page.context().setStorageState({ cookies, origins: [{ ...origins[0], origin: new URL(site).origin }] });
  }

  test("each game opens whole, and none is taken for the new hunt of its name", async ({ player }) => {
    await restore(player);
    for (const [name, listed, address] of [
      ["date-14", "Hunt 2027-01-14", "daily"],
      ["date-13", "Hunt 2027-01-13", "daily?date=2027-01-13"],
      ["day-18", "Hunt No. 18", "hunt?number=18"],
      ["seed-7", "The Basalt Warrens", "hunt?difficulty=hard&seed=7"],
      ["spare-35", "The Amber Stair", "hunt?spare=35"],
      ["island-10", "Signal Fires", "hunt?island=10"],
      ["island-4", "The Echo Hall", "hunt?island=4"],
    ]) {
      await player.visit(`#/${address}`);
      await expect(player.page.locator(".score")).toHaveText(/^0 moves/);
      await player.yourGames();
      await player.clickOn(player.dialog.locator("summary"));
      await player.press(new RegExp(`^${listed}.*, [1-9]\\d* moves`, "s"));
      expect(await player.transcript(), name).toBe(frozen(`${name}.transcript.txt`));
      await player.visit(`#/${address}`);
      await expect(player.page.locator(".score")).toHaveText(/^0 moves/);
    }
  });

  test("the calendar, the streak and the island keep what was won", async ({ player, page }) => {
    await restore(player);
    await player.visit("#/daily");
    await player.type(...bookHunt("day", 20).run);
    await expect(streak(player)).toHaveText("3-day streak");
    await player.onIsland(/^Earlier days/);
    await expect(player.button(/won in par, gold, on the day$/)).toHaveText([/^5/, /^6/, /^7/, /^12/, /^13/, /^14/]);
    await player.press("Earlier");
    await expect(page.getByRole("img", { name: "2026-12-24, won in par, gold, on the day" })).toBeVisible();
    await player.press("Close");

    await player.visit("#/hunt?island=4");
    await player.type("?", ...bookHunt("island", 4).run);
    await expect(ending(player)).toContainText("Silver");
    await player.onIsland();
    await expect(page.locator('[data-hunt="4"]')).toHaveAttribute("data-medal", "gold");
  });

  test("a friend's replay of a generated daily spoils nothing, and is played on its own map", async ({ player }) => {
    await player.page.clock.setFixedTime("2027-01-10T12:00:00Z");
    await player.visit(`#/open?link=${frozen("date-13.link.txt")}`);
    await expect(player.dialog).toHaveCount(0);
    await player.press("Play it myself");
    await expect(player.heading("The Silent Burrows")).toBeVisible();
    await expect(kind(player)).toContainText("2027-01-13");
    await expect(player.page.locator(".score")).toHaveText(/^0 moves/);
  });
});

test("a frozen backup keeps a friend's hunt as sent, what its first attempt told, and an import's notes", async ({
  player,
  page,
}) => {
  await player.visit();
  await player.yourGames();
  await player.chooseFile("Import a backup", fixture("storage-3-sent/backup.json"));
  await player.press(/In progress, 2 moves/);
  await expect(page.locator(".room .id").first()).toBeHidden();
  await player.click(11, 3, 6, 10, 0, 7, 4, 8);
  await expect(ending(player)).toContainText("Silver: 10 moves, played before.");
  await player.visit("#/editor");
  await expect(page.getByRole("note", { name: "How the graph was read" })).toContainText("one-way");
});

test("a frozen backup keeps a draft that is too large for the text box", async ({ player }) => {
  await player.visit();
  await player.yourGames();
  await player.chooseFile("Import a backup", fixture("storage-3-large-draft/backup.json"));
  await player.press(/^Large map/);
  expect(await player.downloadFromMenu("Download text")).toBe(
    `# Küche\n1 (2) sword\n2 (1)\n# ${"x".repeat(200_000)}\n0 (0)\n1,2\n`,
  );
});
