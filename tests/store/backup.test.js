// Backups, and merging them in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser, fixture, nextChange, setupsIn, stint } from "./browser.js";

const BACKUP = fixture("storage-2/backup.json");

test("a backup merges into another browser: nothing is doubled, and nothing is put back", async () => {
  const from = await new Browser().open();
  await from.startDraft("draft");
  const game = await from.start("Shared");
  await game.add("2");
  const earlier = await from.backup();
  await game.add("0");
  const later = await from.backup();

  const to = await new Browser().open();
  await (await to.start("Own")).add("7");
  assert.deepEqual([await to.import(earlier), await to.import(later), await to.import(earlier)], [2, 1, 0]);
  assert.deepEqual((await to.texts()).toSorted(), ["20", "7", "draft"]);
});

test("two copies that went different ways are both kept, however often they are merged", async () => {
  const [here, there] = [await new Browser().open(), await new Browser().open()];
  const game = await here.start("Game");
  await game.add("1");
  await there.import(await here.backup());
  await (await there.resume()).add("3");
  await game.add("2");
  const backup = await there.backup();
  assert.deepEqual([await here.import(backup), await here.import(backup)], [1, 0]);
  await game.add("4");
  assert.deepEqual([(await here.texts()).toSorted(), here.forks], [["124", "13"], 0]);
});

test("an edit of a large draft frees its old text, unless a copy from a backup needs it", async () => {
  const rewrite = (draft, setup) => Object.assign(draft, { setup }).save({ setupId: `id of ${setup}` });
  const [here, there] = [await new Browser().open(), await new Browser().open()];
  const draft = await here.startDraft("");
  await rewrite(draft, "first");
  const [earlier, listed] = [await here.backup(), await here.store.latestRow("draft")];
  await rewrite(draft, "second");
  assert.deepEqual(await setupsIn(here), ["second"]);
  await assert.rejects(here.store.withSetup(listed), /“Draft” is no longer stored/);

  await here.import(earlier);
  await there.import(earlier);
  const open = await there.resume("draft");
  await there.import(await here.backup());
  await rewrite(open, "third");
  assert.deepEqual(await setupsIn(there), ["first", "second", "third"]);
});

test("every tab hears of an import, with the results first, and can tell that its game is behind", async () => {
  const browser = new Browser();
  const playing = await browser.open();
  const game = await playing.start("Game");
  await game.add("1");
  const there = await new Browser().open();
  await there.import(await playing.backup());
  await (await there.resume()).add("2");
  await there.store.saveStint(stint("2027-01-04"));

  const importing = await browser.open();
  const heard = [playing, importing].map(async ({ store }) => {
    await nextChange(store.stintChanges);
    return store.allStints();
  });
  await Promise.all([nextChange(playing.store.rowChanges), importing.import(await there.backup())]);
  assert.deepEqual(await Promise.all(heard), [[stint("2027-01-04")], [stint("2027-01-04")]]);
  assert.ok(game.writer.isBehind(await playing.store.readOne("rows", game.id)));
});

test("an earlier version of a stint does not replace a later one", async () => {
  const tab = await new Browser().open();
  const won = stint("2027-01-04");
  await tab.store.saveStint({ ...won, endedAt: won.startedAt, win: undefined });
  const earlier = await tab.backup();
  await tab.store.saveStint(won);
  await tab.import(earlier);
  assert.deepEqual((await tab.reload()).store.allStints(), [won]);
});

test("a stint that holds a win is never replaced by one that does not", async () => {
  const [here, there] = [await new Browser().open(), await new Browser().open()];
  const won = stint("2027-01-04");
  const opened = { ...won, endedAt: won.endedAt + 1, win: undefined };
  await here.store.saveStint(won);
  await here.store.saveStint(opened);
  await there.store.saveStint(opened);
  await here.import(await there.backup());
  await there.import(await here.backup());
  for (const tab of [here, there]) assert.deepEqual((await tab.reload()).store.allStints(), [won]);
});

test("a gold that was stored with no ruling outlasts a merge with an earlier move, either way", async () => {
  const won = stint("2027-01-04", { moves: "2 1" });
  const moved = { ...won, id: "moved", game: "moved", startedAt: 1, endedAt: 2, moves: "4", win: undefined };
  for (const [own, sent] of [
    [won, moved],
    [moved, won],
  ]) {
    const [here, there] = [await new Browser().open(), await new Browser().open()];
    await here.store.saveStint(own);
    await there.store.saveStint(sent);
    await here.import(await there.backup());
    const { store } = await here.reload();
    assert.deepEqual([store.allStints().length, store.bestResult(won.resultKey).medal], [2, "gold"]);
  }
});

test("a game whose record has changed format is still one game, and deleting it frees both set-ups", async () => {
  const [here, there] = [await new Browser().open(), await new Browser().open()];
  const game = await here.start("Game");
  await game.add("1");
  const earlier = await here.backup();
  game.changeFormat();
  await game.add("p");
  assert.deepEqual([await here.import(earlier), await here.texts()], [0, ["1p"]]);
  await there.import(earlier);
  await there.import(await here.backup());
  assert.deepEqual([await there.texts(), (await there.resume()).setup], [["1p"], "later map of Game\n"]);
  for (const tab of [here, there]) {
    await tab.store.deleteForGood([game.id]);
    assert.deepEqual(await setupsIn(tab), []);
  }
});

test("the wins of riders who sit out go into a backup, and a merge keeps each rider's greater count", async () => {
  const rider = (name, wins) => ({ name, isBot: false, seat: 0, wins });
  const [here, there] = [await new Browser().open(), await new Browser().open()];
  const crowd = Array.from({ length: 60 }, (_, nth) => rider(`Rider ${nth}`, 1));
  here.store.keepTally([rider("Ann", 1), rider("Bo", 4)]);
  there.store.keepTally([rider("ann", 3), rider("Bo", 2), ...crowd]);
  const backup = await there.backup();
  await here.import(backup);
  await here.import(backup);
  assert.deepEqual((await here.reload()).store.tallyWith([]), [rider("Ann", 3), rider("Bo", 4), ...crowd]);
  await assert.rejects(here.import({ ...backup, riders: [rider("Cy", "many")] }), /cut short or changed/);
});

test("a setting is taken only where none has been chosen", async () => {
  const tab = await new Browser().open();
  const { settings } = tab.store;
  settings.theme.set("dark");
  await tab.import(BACKUP);
  assert.deepEqual([settings.theme.get(), settings.shortcuts.get()], ["dark", false]);
});

test("the frozen backup comes out as it went in, whatever an editor has put around it", async () => {
  const tab = await new Browser().open();
  assert.equal(await tab.import(`\uFEFF${BACKUP}\r\n`), 5);
  assert.deepEqual(await tab.backup(), { ...JSON.parse(BACKUP), format: 2 });
});

test("the frozen backup with rulings and riders, and the frozen rescue, open whole", async () => {
  const tab = await new Browser().open();
  const [backup, rescue] = ["backup", "rescue"].map((name) => JSON.parse(fixture(`storage-2-rulings/${name}.json`)));
  const byId = (rows) => Object.fromEntries(rows.map((row) => [row.id, row]));
  const sorted = (whole) => ({ ...whole, rows: byId(whole.rows), stints: byId(whole.stints) });
  await tab.import(backup);
  assert.deepEqual(sorted(await tab.backup()), sorted({ ...backup, format: 2 }));
  // A hint was asked for on another device before this win.
  assert.equal(tab.store.bestResult("hunt-2026-12-24").medal, "gold");
  assert.deepEqual(tab.store.winsOf(tab.store.tallyWith([]), [{ name: "Ann", isBot: false }]), [1]);

  assert.equal(await tab.import(rescue), 1);
  const { store } = await tab.reload();
  assert.deepEqual(await store.withSetup(await store.latestRow("dungeon")), {
    row: rescue.rows[0],
    setup: Object.values(rescue.setups)[0],
  });
  assert.deepEqual(byId(store.allStints()), byId(rescue.stints));
});

test("the frozen backup of format 2 comes out as it went in", async () => {
  const [tab, backup] = [await new Browser().open(), fixture("storage-3/backup.json")];
  assert.equal(await tab.import(backup), 3);
  assert.deepEqual(await tab.backup(), JSON.parse(backup));
});

test("a backup that is cut short, newer or something else is refused with the cause", async () => {
  const tab = await new Browser().open();
  for (const [file, cause] of [
    [BACKUP.slice(0, -200), /cut short or changed/],
    [BACKUP.replace('"kind":"race"', '"kind":"chess"'), /cut short or changed/],
    [BACKUP.replace('"kind":"race"', '"kind":"race","walks":[[1,-2]]'), /cut short or changed/],
    [BACKUP.replace('"endedAt":0', '"endedAt":null'), /cut short or changed/],
    [BACKUP.replace('"moves":5', '"moves":"five"'), /cut short or changed/],
    [BACKUP.replace('"format":1', '"format":3'), /from a newer Dragon Island/],
    [fixture("cases/dungeon/example-1.in"), /not a Dragon Island backup/],
  ]) {
    await assert.rejects(tab.import(file), cause);
  }
  assert.deepEqual([await tab.texts(), tab.store.allStints()], [[], []]);
});

test("a backup whose spaces have become no-break spaces imports, and a draft's own are kept", async () => {
  for (const [draft, travel] of [
    ["a b", (text) => text.replaceAll(" ", "\u00a0")],
    ["a\u00a0b", (text) => text],
  ]) {
    const [from, to] = [await new Browser().open(), await new Browser().open()];
    await from.startDraft(draft);
    await to.import(travel(JSON.stringify(await from.backup())));
    assert.deepEqual(await to.texts(), [draft]);
  }
});
