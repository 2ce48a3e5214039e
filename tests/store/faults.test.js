// Storage that is full, blocked, unreadable or slow.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Browser, breakReads, fillLocalStorage, fillStorage, nextChange, stint } from "./browser.js";

const WIN = stint("2027-01-04");

/** What a later visit finds in the database alone. */
async function inDatabase(browser) {
  const tab = await browser.open({ localStorage: undefined });
  return [await tab.texts(), tab.store.allStints()];
}

describe("with storage full", () => {
  for (const kind of ["dungeon", "draft"]) {
    test(`a ${kind} that is carried through reloads is still one row once there is room`, async (t) => {
      const browser = new Browser();
      let tab = await browser.open();
      const first = await (kind === "draft" ? tab.startDraft("") : tab.start("Game"));
      await first.add("12");
      const free = fillStorage(t);
      await first.add("34");
      tab = await tab.reload();
      await (await tab.resume(kind)).add("5");
      tab = await tab.reload();
      const last = await tab.resume(kind);
      free();
      await last.add("6");
      assert.deepEqual([tab.forks, tab.store.unsaved.size, browser.notes], [0, 0, []]);
      assert.deepEqual(await inDatabase(browser), [["123456"], []]);
    });
  }

  test("a game that two tabs took different ways is kept both ways", async (t) => {
    const browser = new Browser();
    const mine = await (await browser.open()).start("Game");
    await mine.add("1");
    const theirs = await (await browser.open()).resume();
    const free = fillStorage(t);
    await mine.add("2");
    await theirs.add("3");
    await browser.open();
    const later = await browser.open();
    assert.deepEqual(await later.texts(), ["13", "12"]);
    free();
    await later.store.retryUnsaved();
    assert.deepEqual([await inDatabase(browser), browser.notes], [[["13", "12"], []], []]);
  });

  test("an earlier visit's note stays if localStorage has no room for a later one", async (t) => {
    const browser = new Browser();
    const tab = await browser.open();
    const game = await tab.start("Game");
    fillStorage(t);
    await game.add("12");
    fillLocalStorage(t, browser);
    await (await (await tab.reload()).resume()).add("3");
    assert.deepEqual(await (await browser.open()).texts(), ["12"]);
  });

  test("a won game and its result outlast a reload, and are said to be unsaved", async (t) => {
    const tab = await new Browser().open();
    fillStorage(t);
    const game = await tab.start("Game");
    await game.add("25");
    await game.save({ isSpare: true, isOver: true });
    await tab.store.saveStint(WIN);
    const { store } = await tab.reload();
    assert.deepEqual([(await store.latestRow("dungeon")).text, store.allStints()], ["25", [WIN]]);
    assert.deepEqual([store.unsaved.size, store.areStintsUnsaved()], [1, true]);
  });

  const OCCASIONS = {
    "the next move of any game": async (tab) => (await tab.start("Other")).add("9"),
    "a return to the tab": async (tab) => {
      tab.returnTo();
      while (tab.store.areStintsUnsaved()) await nextChange(tab.store.storageEvents);
    },
    "deleting something for good": (tab) => tab.store.deleteForGood([]),
    "the next visit": (tab) => tab.reload(),
  };
  for (const [occasion, cause] of Object.entries(OCCASIONS)) {
    test(`once there is room, ${occasion} stores every row and stint that was waiting`, async (t) => {
      const browser = new Browser();
      const tab = await browser.open();
      const free = fillStorage(t);
      await (await tab.start("First")).add("2");
      await (await tab.start("Second")).add("4");
      await tab.store.saveStint(WIN);
      assert.deepEqual([tab.store.unsaved.size, tab.store.areStintsUnsaved()], [2, true]);
      free();
      await cause(tab);
      const [texts, stints] = await inDatabase(browser);
      assert.deepEqual([texts.slice(-2), stints, browser.notes], [["4", "2"], [WIN], []]);
    });
  }

  for (const isStillFull of [false, true]) {
    test(`a rescue brings back the game and the results (storage still full: ${isStillFull})`, async (t) => {
      const browser = new Browser();
      const tab = await browser.open();
      const game = await tab.start("Game");
      await game.add("1");
      fillStorage(t);
      fillLocalStorage(t, browser);
      await game.add("2");
      await tab.store.saveStint(WIN);
      const rescue = await tab.store.exportRescue(tab.store.unsaved.get(game.id).row);
      if (!isStillFull) t.mock.restoreAll();

      const next = await browser.open();
      assert.deepEqual([await next.texts(), next.store.allStints()], [["1"], []]);
      assert.deepEqual([await next.import(rescue), await next.import(rescue)], [1, 0]);
      assert.deepEqual([await next.texts(), next.store.allStints()], [["12"], [WIN]]);
      assert.deepEqual([next.store.unsaved.size > 0, next.store.areStintsUnsaved()], [isStillFull, isStillFull]);
      t.mock.restoreAll();
      await next.store.retryUnsaved();
      assert.deepEqual(await inDatabase(browser), [["12"], [WIN]]);
    });
  }

  test("the riders' tally is held, and goes into a backup", async (t) => {
    const browser = new Browser();
    const tab = await browser.open();
    fillLocalStorage(t, browser);
    const tally = [{ name: "Ann", isBot: false, seat: 0, wins: 2 }];
    tab.store.keepTally(tally);
    assert.deepEqual((await tab.backup()).riders, tally);
  });

  test("an import says that it has added nothing", async (t) => {
    const from = await new Browser().open();
    await (await from.start("Game")).add("2");
    const [backup, tab] = [await from.backup(), await new Browser().open()];
    fillStorage(t);
    await assert.rejects(tab.import(backup), /Nothing was imported.*blocked or full/);
    assert.deepEqual(await tab.texts(), []);
  });
});

test("with storage blocked, all that is in memory can be exported", async () => {
  const tab = await new Browser().openBlocked();
  await (await tab.start("Game")).add("2");
  await tab.store.saveStint(WIN);
  const { rows, setups, stints } = await tab.backup();
  assert.deepEqual([rows.map((row) => row.text), Object.values(setups), stints], [["2"], ["map of Game\n"], [WIN]]);
  assert.deepEqual([tab.store.unsaved.size, tab.store.areStintsUnsaved(), tab.store.unread.size], [1, true, 0]);
});

/** A browser with a game under way and a result, and the tab that made them. */
async function played() {
  const browser = new Browser();
  const tab = await browser.open();
  await (await tab.start("Game")).add("12");
  await tab.store.saveStint(WIN);
  return { browser, tab };
}

describe("when reads fail", () => {
  for (const [name, method] of [
    ["rows", "getAll"],
    ["setups", "get"],
    ["stints", "getAll"],
  ]) {
    test(`no backup is made without the ${name}`, async (t) => {
      const { tab } = await played();
      const read = IDBObjectStore.prototype[method];
      t.mock.method(IDBObjectStore.prototype, method, function (...values) {
        if (this.name === name) throw new DOMException("lost", "UnknownError");
        return read.apply(this, values);
      });
      await assert.rejects(tab.backup(), /could not be read. Reload/);
    });
  }

  test("a game is not handed out without its map", async (t) => {
    const { tab } = await played();
    breakReads(t, "get");
    await assert.rejects(tab.resume(), /could not be read. Reload/);
  });

  test("what is in memory can still be exported, on request", async (t) => {
    const { tab } = await played();
    breakReads(t, "get", "getAll");
    await (await tab.start("Other")).add("9");
    const elsewhere = await new Browser().open();
    const part = await tab.store.exportWhatCanBeRead();
    t.mock.restoreAll();
    await elsewhere.import(part);
    assert.deepEqual([await elsewhere.texts(), elsewhere.store.allStints()], [["9"], [WIN]]);
  });

  test("the failure is recorded, and a reload reads again", async (t) => {
    const { browser } = await played();
    const mend = breakReads(t, "getAll");
    const tab = await browser.open();
    assert.deepEqual([await tab.texts(), [...tab.store.unread].toSorted()], [[], ["rows", "stints"]]);
    mend();
    const { store } = await tab.reload();
    assert.deepEqual([store.unread.size, store.allStints()], [0, [WIN]]);
  });

  for (const [moves, expected] of [
    ["", "12"],
    ["9", "9"],
  ]) {
    test(`a reload returns to the game that opened instead only if it was played (moves: "${moves}")`, async (t) => {
      const { tab: before } = await played();
      const mend = breakReads(t, "getAll");
      const tab = await before.reload();
      assert.equal(await tab.store.latestRow("dungeon"), undefined);
      await (await tab.start("Other")).add(moves);
      mend();
      assert.equal((await (await tab.reload()).resume()).text, expected);
    });
  }
});

describe("when the database does not answer", () => {
  test("the store opens without it, says why, and refuses a backup", async () => {
    const { browser } = await played();
    const tab = await browser.openUnanswered();
    await (await tab.start("Other")).add("9");
    assert.deepEqual([await tab.texts(), tab.store.unsaved.size], [["9"], 1]);
    assert.match(tab.store.whyNotStored(), /not answering/);
    await assert.rejects(tab.backup(), /Reload/);
  });

  test("a reload brings the old games and results, and stores the new", async () => {
    const { browser } = await played();
    const stalled = await browser.openUnanswered();
    const next = stint("2027-01-05");
    await (await stalled.start("Other")).add("9");
    await stalled.store.saveStint(next);
    assert.ok(stalled.store.areRowsNoted() && stalled.store.areStintsNoted());
    const tab = await stalled.reload();
    const { store } = tab;
    assert.deepEqual([store.unsaved.size, store.areStintsUnsaved(), store.unread.size], [0, false, 0]);
    assert.deepEqual(store.allStints(), [WIN, next]);
    const game = await tab.resume();
    await game.add("8");
    assert.deepEqual(
      [await inDatabase(browser), browser.notes, tab.forks],
      [
        [
          ["98", "12"],
          [WIN, next],
        ],
        [],
        0,
      ],
    );
    assert.equal(game.setup, "map of Other\n");
  });

  test("a game that is carried through several stalls is one row, with its map", async () => {
    const browser = new Browser();
    await (await (await browser.openUnanswered()).start("Game")).add("1");
    await (await (await browser.openUnanswered()).resume()).add("2");
    const tab = await browser.open();
    assert.deepEqual([await tab.texts(), (await tab.resume()).setup, browser.notes], [["12"], "map of Game\n", []]);
  });

  test("the store knows when a reload would lose a move or a result", async (t) => {
    const browser = new Browser();
    const tab = await browser.openUnanswered();
    const game = await tab.start("Game");
    await game.add("1");
    fillLocalStorage(t, browser);
    await game.add("2");
    await tab.store.saveStint(WIN);
    assert.deepEqual([tab.store.areRowsNoted(), tab.store.areStintsNoted()], [false, false]);
  });

  test("a transaction that another tab never ends counts as no answer", async () => {
    const { browser, tab: frozen } = await played();
    let isFrozen = true;
    const holding = frozen.store.transact(async (transaction) => {
      while (isFrozen) await transaction.objectStore("rows").count();
    });
    const tab = await browser.open({ setTimeout: (run, _, value) => setImmediate(run, value) });
    assert.deepEqual(tab.store.allStints(), []);
    isFrozen = false;
    await holding;
    assert.deepEqual((await tab.reload()).store.allStints(), [WIN]);
  });
});
