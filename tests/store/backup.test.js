// Backups, and merging them in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser, fixture, nextChange, stint } from "./browser.js";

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
  assert.deepEqual(await tab.backup(), JSON.parse(BACKUP));
});

test("a backup that is cut short, newer or something else is refused with the cause", async () => {
  const tab = await new Browser().open();
  for (const [file, cause] of [
    [BACKUP.slice(0, -200), /cut short or changed/],
    [BACKUP.replace('"kind":"race"', '"kind":"chess"'), /cut short or changed/],
    [BACKUP.replace('"endedAt":0', '"endedAt":null'), /cut short or changed/],
    [BACKUP.replace('"moves":5', '"moves":"five"'), /cut short or changed/],
    [BACKUP.replace('"format":1', '"format":2'), /from a newer Dragon Island/],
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
