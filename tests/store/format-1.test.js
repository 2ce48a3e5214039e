// Copying in what the first release kept in localStorage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser, fixture } from "./browser.js";

const FORMAT_1 = JSON.parse(fixture("format-1/storage.json"));
/** It has the kinds of key that the first lacks: a daily's best, a finished race, and a value kept aside. */
const EVERY_KIND = JSON.parse(fixture("format-1-every-key/storage.json"));
const DRAFT = Object.keys(FORMAT_1).find((key) => key.includes("/draft/"));

const oldKeys = (browser) =>
  Object.fromEntries(Object.entries(browser.localStorage).filter(([key]) => !key.includes("/v2/")));
const idsOf = (rows) => rows.map((row) => `dragon-island/${row.id}`).toSorted();
const slotsOf = (stored) =>
  Object.keys(stored)
    .filter((key) => /^dragon-island\/v1\/(dungeon|race|draft)\//.test(key))
    .toSorted();
const latestFile = async ({ store }, kind) => store.fileOf(await store.withSetup(await store.latestRow(kind))).text();

test("two tabs that start together migrate every kind of key once", async () => {
  const stored = { ...EVERY_KIND, "dragon-island/v9/dungeon/x": "from the future" };
  const browser = new Browser(stored);
  const [tab, other] = await Promise.all([browser.open(), browser.open()]);
  const { rows, stints, unreadable } = await tab.backup();
  assert.deepEqual(idsOf(rows), slotsOf(stored));
  assert.equal((await tab.store.latestRow("race")).isOver, true);
  assert.deepEqual(
    stints.map(({ resultKey, win }) => [resultKey, win.moves]),
    [["daily-2026-12-25", 9]],
  );
  assert.deepEqual(Object.values(unreadable), Object.values(stored));
  assert.equal(tab.damageReports + other.damageReports, 1);
  assert.deepEqual(oldKeys(browser), stored);
});

test("a migration that is cut short stores nothing, still opens the games, and is done whole at the next visit", async (t) => {
  const browser = new Browser(FORMAT_1);
  const { mock } = t.mock.method(IDBObjectStore.prototype, "put");
  mock.mockImplementationOnce(() => {
    throw new DOMException("cut short", "AbortError");
  }, 4);
  const tab = await browser.open();
  assert.deepEqual(await tab.store.readAll("rows"), []);
  assert.equal(await latestFile(tab, "dungeon"), fixture("format-1/dungeon.save.txt"));
  await tab.reload();
  const withoutOldKeys = await browser.open({ localStorage: undefined });
  assert.deepEqual(idsOf((await withoutOldKeys.backup()).rows), slotsOf(FORMAT_1));
});

test("a migration that the database did not answer is done at the next visit", async () => {
  const tab = await new Browser(FORMAT_1).openUnanswered();
  assert.equal(await latestFile(tab, "race"), fixture("format-1/race.save.txt"));
  assert.deepEqual(idsOf(await (await tab.reload()).store.readAll("rows")), slotsOf(FORMAT_1));
});

test("what was migrated and then deleted for good does not come back", async () => {
  const tab = await new Browser(FORMAT_1).open();
  await tab.store.deleteForGood([(await tab.store.latestRow("draft")).id]);
  const { rows } = await (await tab.reload()).backup();
  assert.deepEqual(
    idsOf(rows),
    slotsOf(FORMAT_1).filter((key) => key !== DRAFT),
  );
});

test("once the old keys have been copied in, a visit neither reads them nor writes", async (t) => {
  const browser = new Browser(FORMAT_1);
  await browser.open();
  const reads = t.mock.method(Object.getPrototypeOf(browser.localStorage), "getItem");
  const writes = t.mock.method(IDBObjectStore.prototype, "put");
  const { store } = await browser.open();
  assert.deepEqual([reads.mock.callCount(), writes.mock.callCount()], [0, 0]);
  assert.deepEqual(idsOf(await store.allRows()), slotsOf(FORMAT_1));
});

test("a database in which each key was marked as copied is not given them again", async () => {
  const browser = new Browser();
  const tab = await browser.open();
  await tab.store.transact((transaction) => transaction.objectStore("migrated").put(1, DRAFT.replace(/.*?\//, "")));
  Object.assign(browser.localStorage, FORMAT_1);
  assert.deepEqual(await (await tab.reload()).texts(), []);
});

const DAMAGE = {
  unreadable: [(value) => `{${value}`, 1],
  edited: [(value) => value.replace('"inputs":"', '"inputs":"3'), 0],
  newer: [(value) => value.replace("format 1", "format 99"), 0],
};
for (const [kind, [damage, reports]] of Object.entries(DAMAGE)) {
  test(`stored data that is ${kind} is untouched by later play, and goes into a backup`, async () => {
    const damaged = Object.fromEntries(Object.entries(FORMAT_1).map(([key, value]) => [key, damage(value)]));
    const browser = new Browser(damaged);
    const tab = await browser.open();
    await (await tab.start("Game")).add("2");
    const reloaded = await tab.reload();
    assert.deepEqual([tab.damageReports, reloaded.damageReports], [reports, 0]);
    assert.match(await reloaded.store.exportAll(), /The <i>Frozen<\/i> Halls/);
    assert.deepEqual(oldKeys(browser), damaged);
  });
}
