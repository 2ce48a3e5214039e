// What the stored stints come to.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bestOfDay, habitOf, islandOf, today } from "../../dist/api/dragon-island.js";
import { Browser, fixture, stint } from "./browser.js";

test("the ledger agrees with the calls that are handed their stints", async () => {
  const tab = await new Browser().open();
  await tab.import(fixture("storage-2-moves/backup.json"));
  await tab.store.saveStint(stint("2027-01-04", { resultKey: "tutorial-1", date: undefined }));
  const { store } = tab;
  const under = (key) => store.allStints().filter(({ resultKey }) => resultKey === key);
  const hunts = [22, 23, 24].map((day) => under(`hunt-2026-12-${day}`));
  assert.deepEqual(store.habit(), habitOf(hunts, today().date));
  assert.deepEqual(store.resultOfDay("2026-12-23"), bestOfDay([hunts[1]]));
  assert.deepEqual(
    store.island(),
    islandOf((_, key) => under(key)),
  );
  assert.deepEqual([store.habit().medals, store.island().tutorial.won], [{ gold: 1, silver: 2, bronze: 0 }, 1]);
  assert.deepEqual([...store.medalsByGame().values()].toSorted(), ["gold", "gold", "silver", "silver"]);
});

test("a stint that is saved after a question is in the next answer", async () => {
  const { store } = await new Browser().open();
  const won = stint("2027-01-04");
  await store.saveStint({ ...won, endedAt: won.startedAt, win: undefined });
  assert.equal(store.bestResult(won.resultKey), undefined);
  await store.saveStint(won);
  assert.deepEqual([store.bestResult(won.resultKey).medal, store.stintsOn(won.resultKey).length], ["gold", 1]);
});
