// Deleting, restoring, and deleting for good.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser, fillStorage, setupsIn, stint } from "./browser.js";

test("a deleted row stays deleted after a reload, and can be restored", async () => {
  const tab = await new Browser().open();
  const { id } = await tab.startDraft("mine");
  await tab.store.setDeleted(id, true);
  const reloaded = await tab.reload();
  assert.equal(await reloaded.store.latestRow("draft"), undefined);
  await reloaded.store.setDeleted(id, false);
  assert.deepEqual(await reloaded.texts(), ["mine"]);
});

test("deleting for good frees a map only once no game needs it, and leaves the results", async () => {
  const tab = await new Browser().open();
  const first = await tab.start("Map", { setupId: "shared" });
  await first.add("2");
  const second = await tab.start("Map", { setupId: "shared" });
  await second.add("35");
  await tab.store.saveStint(stint("2027-01-04", { game: first.id }));
  await tab.store.deleteForGood([first.id]);
  const reloaded = await tab.reload();
  assert.deepEqual([await reloaded.texts(), (await reloaded.resume()).setup], [["35"], "map of Map\n"]);
  await reloaded.store.deleteForGood([second.id]);
  assert.deepEqual([await setupsIn(reloaded), (await reloaded.backup()).stints.length], [[], 1]);
});

test("with storage full, deleting says why it cannot, and deleting for good works", async (t) => {
  const browser = new Browser();
  const tab = await browser.open();
  const game = await tab.start("Game");
  await game.add("1");
  fillStorage(t);
  await game.add("2");
  await assert.rejects(tab.store.setDeleted(game.id, true), /blocked or full/);
  assert.deepEqual(await tab.texts(), ["12"]);
  await tab.store.deleteForGood([game.id]);
  assert.deepEqual([await tab.texts(), await setupsIn(tab), browser.notes], [[], [], []]);
});

test("a game that was never stored can be deleted, and a reload does not bring it back", async (t) => {
  const tab = await new Browser().open();
  fillStorage(t);
  const game = await tab.start("Game");
  await game.add("1");
  await tab.store.setDeleted(game.id, true);
  assert.deepEqual(await (await tab.reload()).texts(), []);
});

test("with storage blocked, a game can be deleted, restored and deleted for good", async () => {
  const tab = await new Browser().openBlocked();
  const game = await tab.start("Game");
  await game.add("1");
  await tab.store.setDeleted(game.id, true);
  assert.deepEqual(await tab.texts(), []);
  await tab.store.setDeleted(game.id, false);
  assert.deepEqual(await tab.texts(), ["1"]);
  await tab.store.deleteForGood([game.id]);
  assert.deepEqual(await tab.store.allRows(), []);
});
