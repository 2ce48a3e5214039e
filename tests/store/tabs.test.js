// Reloads, several tabs, and forks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser, cutShort, fixture, nextChange, stint } from "./browser.js";

test("ten more tabs copy nothing, and the first still returns to its own game", async () => {
  const browser = new Browser();
  const first = await browser.open();
  await (await first.start("First")).add("2");
  const { rows } = await first.backup();
  let last;
  for (let tabs = 0; tabs < 10; tabs++) {
    last = await browser.open();
    assert.equal((await last.resume()).text, "2");
  }
  assert.deepEqual((await last.backup()).rows, rows);
  await (await last.start("Second")).add("4");
  const reloaded = await first.reload();
  assert.equal((await reloaded.resume()).text, "2");
  assert.equal((await (await browser.open()).resume()).text, "4");
  assert.deepEqual(await reloaded.texts(), ["4", "2"]);
});

test("a game played two ways in two tabs forks once, and each tab returns to its own", async () => {
  const browser = new Browser();
  const mine = await browser.open();
  const game = await mine.start("Game");
  await game.add("2");
  const theirs = await browser.open();
  await (await theirs.resume()).add("14");
  await Promise.all([game.add("5"), game.add("0")]);
  await game.add("6");
  assert.deepEqual([mine.forks, theirs.forks], [1, 0]);
  assert.deepEqual(await mine.texts(), ["2506", "214"]);
  assert.equal((await (await mine.reload()).resume()).text, "2506");
  assert.equal((await (await theirs.reload()).resume()).text, "214");
});

test("the same moves in two tabs are no fork, whichever is ahead", async () => {
  const browser = new Browser();
  const mine = await browser.open();
  const game = await mine.start("Game");
  await (await (await browser.open()).resume()).add("25");
  await game.add("2");
  assert.deepEqual(await mine.texts(), ["25"]);
  await game.add("50");
  assert.deepEqual([await mine.texts(), mine.forks], [["250"], 0]);
});

test("a tab can tell that another has played its game, and does not fork once it has caught up", async () => {
  const browser = new Browser();
  const mine = await browser.open();
  const game = await mine.start("Game");
  const isBehind = async () => game.writer.isBehind(await mine.store.readOne("rows", game.id));
  const theirs = await (await browser.open()).resume();
  assert.equal(await isBehind(), false);
  await theirs.add("25");
  assert.equal(await isBehind(), true);
  await (await mine.resume()).add("0");
  assert.deepEqual([await mine.texts(), mine.forks], [["250"], 0]);
});

test("a game that is behind and goes another way does not replace the longer one", async () => {
  const browser = new Browser();
  const mine = await browser.open();
  const game = await mine.start("Game");
  await (await (await browser.open()).resume()).add("25");
  await game.add("27");
  assert.deepEqual([await mine.texts(), mine.forks], [["27", "25"], 1]);
});

test("keys that come faster than the database are one draft", async () => {
  const browser = new Browser();
  const tab = await browser.open();
  const draft = await tab.startDraft("");
  await Promise.all([..."abcd"].map((key) => draft.add(key)));
  assert.deepEqual([await tab.texts(), tab.forks, browser.notes], [["abcd"], 0, []]);
});

for (const folder of ["storage-2-notes", "storage-3"]) {
  test(`the frozen notes in ${folder} are finished, over the rows that they were made from`, async () => {
    const browser = new Browser();
    await (await browser.open()).import(fixture(`${folder}/backup.json`));
    const notes = JSON.parse(fixture(`${folder}/notes.json`));
    Object.assign(browser.localStorage, notes);
    const { store } = await browser.open();
    const rows = await store.readAll("rows");
    const noted = Object.values(notes).flatMap((note) => JSON.parse(note).row ?? []);
    assert.deepEqual(noted.map(({ kind }) => kind).toSorted(), ["draft", "dungeon"]);
    for (const { kind, text } of noted) assert.equal((await store.latestRow(kind)).text, text);
    assert.deepEqual([rows.filter(({ kind }) => kind === "dungeon").length, browser.notes], [2, []]);
  });
}

test("a draft that forks twice overwrites nobody", async () => {
  const browser = new Browser();
  const mine = await browser.open();
  const draft = await mine.startDraft("(");
  for (const [theirKey, myKey] of ["23", "45"]) {
    await (await (await browser.open()).resume("draft")).add(theirKey);
    await draft.add(myKey);
  }
  assert.deepEqual([(await mine.texts()).toSorted(), mine.forks], [["(2", "(34", "(35"], 2]);
});

test("a move and a win that the database had no time to store survive a reload", async (t) => {
  const browser = new Browser();
  const tab = await browser.open();
  const game = await tab.start("Game");
  await game.add("2");
  await cutShort(t, () => game.add("5"));
  await cutShort(t, () => tab.store.saveStint(stint("2027-01-04")));
  assert.equal(browser.notes.length, 2);
  await tab.reload();
  assert.deepEqual(browser.notes, []);
  const later = await browser.open();
  assert.deepEqual([await later.texts(), later.store.allStints()], [["25"], [stint("2027-01-04")]]);
});

test("a reload that comes before the tab has heard of its fork returns to the fork", async (t) => {
  const browser = new Browser();
  const mine = await browser.open();
  const game = await mine.start("Game");
  const theirs = await (await browser.open()).resume();
  await theirs.add("1");
  await cutShort(t, () => game.add("2"));
  await theirs.add("4");
  assert.equal((await (await mine.reload()).resume()).text, "2");
});

for (const [form, setup] of Object.entries({ text: "m".repeat(900_000), Blob: new Blob(["m".repeat(1_100_000)]) })) {
  test(`a large map, as ${form}, is stored once, and a move writes only the inputs`, async (t) => {
    const browser = new Browser();
    const tab = await browser.open();
    const game = await tab.start("Vast", { setup });
    const puts = t.mock.method(IDBObjectStore.prototype, "put").mock;
    const notes = t.mock.method(Object.getPrototypeOf(browser.localStorage), "setItem").mock;
    await game.add("23");
    const sizes = [...puts.calls, ...notes.calls].flatMap((call) =>
      call.arguments.map((value) => value.size ?? JSON.stringify(value).length),
    );
    assert.equal(puts.callCount(), 2);
    assert.ok(Math.max(...sizes) < 600);
    await cutShort(t, () => game.add("4"));
    const reloaded = await tab.reload();
    const file = reloaded.store.fileOf(await reloaded.store.withSetup(await reloaded.store.latestRow("dungeon")));
    assert.equal(await file.text(), await new Blob([setup, "234"]).text());
    assert.equal(reloaded.store.unsaved.size, 0);
  });
}

test("other tabs hear of a stint, and its later version replaces the earlier", async () => {
  const browser = new Browser();
  const [mine, theirs] = [await browser.open(), await browser.open()];
  const won = stint("2027-01-04");
  for (const version of [{ ...won, endedAt: won.startedAt, win: undefined }, won]) {
    await Promise.all([nextChange(theirs.store.stintChanges), mine.store.saveStint(version)]);
    assert.deepEqual(theirs.store.stintsOfMap(won.map), [version]);
  }
});

test("persistent storage is asked for once there is something to keep, and once only", async () => {
  const browser = new Browser();
  const tab = await browser.open();
  const game = await tab.start("Game");
  assert.equal(browser.timesAskedToPersist, 0);
  await game.add("2");
  assert.equal(browser.timesAskedToPersist, 1);
  await (await (await tab.reload()).resume()).add("5");
  assert.deepEqual([await tab.texts(), browser.timesAskedToPersist], [["25"], 1]);
});
