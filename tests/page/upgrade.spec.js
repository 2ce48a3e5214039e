// What earlier releases stored, and backups.

import { expect, fixture, mapOf, test } from "./player.js";

const FORMAT_1 = JSON.parse(fixture("format-1/storage.json"));
/** It has the kinds of key that the first lacks: a daily's best, a finished race, and a value kept aside. */
const EVERY_KIND = JSON.parse(fixture("format-1-every-key/storage.json"));
const BACKUP = fixture("storage-2/backup.json");

const seed = (context, stored) =>
  context.addInitScript(
    (stored) => location.host && !localStorage.length && Object.assign(localStorage, stored),
    stored,
  );
const oldKeys = (page) =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => !key.includes("/v2/"))));
const idsOf = (rows) =>
  rows
    .map((row) => `dragon-island/${row.id}`)
    .filter((id) => id.includes("/v1/"))
    .toSorted();
const slotsOf = (stored) =>
  Object.keys(stored)
    .filter((key) => /^dragon-island\/v1\/(dungeon|race|draft)\//.test(key))
    .toSorted();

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

test("two tabs that start together migrate every kind of key once", async ({ player, page, context, newTab }) => {
  const stored = { ...EVERY_KIND, "dragon-island/v9/dungeon/x": "from the future" };
  await seed(context, stored);
  const other = await newTab();
  await Promise.all([player.visit("#/riders"), other.visit("#/riders")]);
  await expect(player.button("Rematch")).toBeVisible();
  const { rows, stints, unreadable } = await player.backup();
  expect(idsOf(rows)).toEqual(slotsOf(stored));
  expect(stints.map(({ resultKey, win }) => [resultKey, win.moves])).toEqual([["daily-2026-12-25", 9]]);
  expect(Object.values(unreadable)).toEqual(expect.arrayContaining(Object.values(stored)));
  expect(await oldKeys(page)).toEqual(stored);
});

test("a migration that is cut short is done whole at the next visit", async ({ player, page, context, newTab }) => {
  await seed(context, FORMAT_1);
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    let puts = 0;
    IDBObjectStore.prototype.put = function (...values) {
      if (++puts === 5) throw new DOMException("cut short", "AbortError");
      return put.apply(this, values);
    };
  });
  await player.visit();
  expect(await player.transcript()).toBe(fixture("format-1/dungeon.transcript.txt"));
  await page.close();
  const later = await newTab();
  await later.visit("#/help");
  await later.page.evaluate(() => localStorage.clear() ?? localStorage.setItem("other", "data"));
  await later.visit("#/riders");
  expect(idsOf((await later.backup()).rows)).toEqual(slotsOf(FORMAT_1));
});

test("help had under the last release follows a game that is started again", async ({ player, page }) => {
  await seed(page, FORMAT_1);
  await player.visit();
  await player.press("Menu", "Start this map again");
  await expect(page.locator(".score")).toHaveText(/^0 moves/);
  const { stints } = await player.backup();
  const brought = stints.find((stint) => stint.game.startsWith("v1/dungeon/"));
  expect([brought.helpBefore, brought.helpAfter.hints]).toEqual([{}, 1]);
});

test("what was migrated and then deleted for good does not come back", async ({ player, page }) => {
  await seed(page, FORMAT_1);
  await player.visit();
  await player.yourGames("Delete My draft", "Empty the deleted", "Delete for good");
  await expect(player.dialog).toHaveCount(0);
  await page.reload();
  expect(JSON.stringify((await player.backup()).rows)).not.toContain("My draft");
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
    await player.explore();
    await player.click(2);
    expect(JSON.stringify(await player.backup())).toContain("The <i>Frozen</i> Halls");
    expect(await oldKeys(page)).toEqual(damaged);
  });
}

test("a backup merges into another browser: nothing is doubled, and nothing is put back", async ({
  player,
  stranger,
}) => {
  await player.playMap(`# Shared\n${mapOf("example-2")}`);
  await player.click(2);
  const earlier = JSON.stringify(await player.backup());
  await player.click(0);
  const later = JSON.stringify(await player.backup());

  await stranger.explore();
  await stranger.click(2);
  for (const [backup, added] of [
    [earlier, "2"],
    [later, "1"],
    [earlier, "0"],
  ]) {
    await stranger.yourGames();
    await stranger.chooseFile("Import a backup", backup);
    await expect(stranger.dialog.getByRole("status")).toContainText(`were new: ${added}.`);
    await stranger.press("Close");
  }
  expect((await stranger.listed()).toSorted()).toEqual(
    [/^First Steps/, /^Shared.*Draft/, /^Shared.*2 moves/].map(expect.stringMatching),
  );
});

test("a backup that is cut short, newer or something else is refused with the cause", async ({ player }) => {
  await player.visit();
  await player.yourGames();
  for (const [file, cause] of [
    [BACKUP.slice(0, -200), "cut short or changed"],
    [BACKUP.replace('"kind":"race"', '"kind":"chess"'), "cut short or changed"],
    [BACKUP.replace('"format":1', '"format":2'), "from a newer Dragon Island"],
    [mapOf("example-1"), "not a Dragon Island backup"],
  ]) {
    await player.chooseFile("Import a backup", file);
    await expect(player.dialog.getByRole("alert")).toContainText(cause);
  }
  await player.press("Close");
  expect(await player.listed()).toEqual([]);
});

const FROZEN = {
  async backup(player) {
    await player.visit();
    await player.yourGames();
    await player.chooseFile("Import a backup", `\uFEFF${BACKUP}\r\n`);
    await expect(player.dialog.getByRole("status")).toContainText("merged in");
  },
  async database({ page, site }) {
    const { cookies, origins } = JSON.parse(fixture("storage-2/browser.json"));
    await page.context().setStorageState({ cookies, origins: [{ ...origins[0], origin: new URL(site).origin }] });
    await page.goto(site);
  },
};
for (const [name, restore] of Object.entries(FROZEN)) {
  test(`a frozen ${name} of storage format 2 opens whole`, async ({ player, page }) => {
    await page.clock.setFixedTime("2026-12-25T23:00:00Z");
    await restore(player);
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
    await player.visit("#/daily");
    expect(await player.transcript()).toBe(fixture("format-2/daily-hunt.transcript.txt"));
    await expect(player.button("1-day streak")).toBeVisible();
    await player.yourGames(/^The <i>Frozen/);
    expect(await player.transcript()).toBe(fixture("format-1/dungeon.transcript.txt"));
    await player.visit("#/riders");
    expect(await player.transcript()).toBe(fixture("format-1/race.transcript.txt"));
    await player.visit("#/editor");
    await expect(player.textBox).toHaveValue("# My draft\n1 (2");
  });
}
