// Saving, as a player meets it. Forks, merges and faults are tested in detail in tests/store.

import { makeMap } from "../../benches/maps.js";
import { FRIDAY, IN_PAR } from "./dailies.js";
import { expect, mapOf, PHONE, test } from "./player.js";

const streak = (player) => player.page.locator(".ending .days b, .today .run");
/** It does not wait, as the screen's clock would in the end redraw a streak that nothing had announced. */
const hasStreakNow = async (player) => expect(await streak(player).allTextContents()).toEqual(["1-day streak"]);
const returnTo = (player) =>
  player.step(() => player.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))));

async function startDaily(player) {
  await player.page.context().clock.setFixedTime(FRIDAY);
  await player.visit("#/daily");
}

async function winDaily(player) {
  await startDaily(player);
  await player.type(...IN_PAR);
}

test("a reload or a closed tab brings back both games, the draft and the settings", async ({
  player,
  page,
  newTab,
}) => {
  await player.playMap(mapOf("example-2"));
  await player.click(2, 0, 3);
  await player.press("Undo");
  await player.isIn(2);
  await player.visit("#/settings");
  await page.getByLabel("dark").check();
  await player.visit("#/riders?riders=1&rolls=4,5,6");
  await player.press("Look for an item", "Look for an item", "Look for an item");
  await expect(player.button(/^Discard/)).toHaveCount(2);
  await player.reload();
  await expect(player.button(/^Discard/)).toHaveCount(2);
  await page.close();

  const later = await newTab();
  await later.visit("#/riders");
  await expect(later.button(/^Discard/)).toHaveCount(2);
  await expect(later.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await later.visit("#/dungeon");
  await later.press("Redo");
  await later.isIn(3);
  await later.visit("#/editor");
  await expect(later.textBox).toHaveValue(mapOf("example-2"));
});

test("a race's dice are settled before they are rolled, and its ending outlasts later visits", async ({
  player,
  newTab,
}) => {
  await player.visit("#/riders?riders=1");
  const twin = await newTab();
  await twin.visit("#/riders");
  await Promise.all([player.finishRace(), twin.finishRace()]);
  expect(await twin.transcript()).toBe(await player.transcript());
  const table = await player.page.locator(".screen").innerText();
  const later = await newTab();
  await later.visit("#/riders");
  await expect(later.page.locator(".screen")).toHaveText(table, { useInnerText: true });
  expect((await later.backup()).rows).toHaveLength(1);
});

test("a game on a map of over 1 MB comes back after a reload", async ({ player }) => {
  await player.visit();
  await player.onIsland("Paste a map");
  await player.chooseFile("Open a file", `# Vast\n${makeMap("chain", 80_000)}`);
  await player.type(2, 3);
  await player.reload();
  await player.isIn(3);
  await expect(player.unsaved).toBeHidden();
  expect(await player.listed()).toEqual([expect.stringMatching(/^Vast/)]);
});

test("a tab that is returned to catches up, and one that plays on regardless forks and says so", async ({
  player,
  newTab,
}) => {
  await player.explore();
  const other = await newTab();
  await other.visit();
  await other.click(2, 5);
  await returnTo(player);
  await player.isIn(5);
  await player.click(6);
  expect(await player.listed()).toEqual([expect.stringContaining("3 moves")]);

  await other.click(3, 1);
  await expect(other.notices).toContainText("also played in another tab");
  await Promise.all([player.reload(), other.reload()]);
  await player.isIn(6);
  await other.isIn(1);
  expect(await player.listed()).toHaveLength(2);
  await player.yourGames(/^First Steps.*4 moves/);
  await player.isIn(1);
});

test("a stale tab's reload shows the newer draft, and its edit keeps both", async ({ player, newTab }) => {
  await player.visit("#/editor");
  await player.write("# Mine\n1 (");
  const other = await newTab();
  await other.visit("#/editor");
  const append = (tab, text) =>
    tab.step(
      () => tab.textBox.press("Control+End"),
      () => tab.textBox.pressSequentially(text),
    );
  await append(other, "2)");
  await player.reload();
  await expect(player.textBox).toHaveValue("# Mine\n1 (2)");
  await append(other, " sword");
  await append(player, " axe");
  await expect(player.notices).toContainText("also changed in another tab");
  await player.yourGames(/^Mine Map editor · 2 lines, 18 characters/);
  await expect(player.textBox).toHaveValue("# Mine\n1 (2) sword");
  await player.yourGames(/^Mine Map editor · 2 lines, 16 characters/);
  await expect(player.textBox).toHaveValue("# Mine\n1 (2) axe");
});

test("a file or a draft that is pasted over is kept, and so is one deleted by a double click", async ({
  player,
  page,
}) => {
  await player.visit("#/editor");
  await player.press("Open");
  await player.chooseFile("Open a file", `# Opened\n${mapOf("example-2")}`);
  await expect(player.textBox).toHaveValue(/Opened/);
  await player.write("# Mine\n1 (");
  await player.write(`# Theirs\n${mapOf("example-1")}`);
  expect((await player.backup()).rows.map((row) => row.label)).toEqual(["Theirs", "Mine", "Opened"]);
  await player.yourGames();
  await player.step(() => player.button("Delete Mine").dblclick());
  await expect(player.button(/^Restore Mine/)).toBeVisible();
  await player.reload();
  expect(await player.listed()).toEqual([expect.stringMatching(/^Theirs/)]);
  await player.yourGames();
  await page.getByText("Deleted (1)").click();
  await player.press(/^Restore Mine/, /^Mine/);
  await expect(player.textBox).toHaveValue("# Mine\n1 (");
});

test("emptying the deleted asks first, and leaves a map that another game needs", async ({ player }) => {
  await player.explore();
  await player.click(2);
  await player.press("Menu", "Start this map again");
  await player.click(3, 5);
  await player.yourGames();
  await player.clickOn(player.button("Delete First Steps").last());
  await player.press("Empty the deleted", "Keep them");
  await player.yourGames("Empty the deleted", "Delete for good");
  await expect(player.dialog).toHaveCount(0);
  await player.reload();
  await player.isIn(5);
  const { rows } = await player.backup();
  expect(rows.filter((row) => row.label === "First Steps").map((row) => row.text)).toEqual(["3\n5\n"]);
});

/** Each is called before the first visit, and gives `fill` and `free`. Storage stays full across reloads. */
const FULL_STORAGE = {
  async "Chromium's quota"({ page, site }) {
    const devtools = await page.context().newCDPSession(page);
    const setQuota = (quotaSize) =>
      devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site).origin, quotaSize });
    const ROOM = 1_000_000;
    await setQuota(ROOM);
    // Chromium remembers how much room there was, and looks again only for a write that would not fit in it.
    const overflow = (size) =>
      new Promise((resolve) => {
        indexedDB.open("dragon-island").onsuccess = ({ target }) => {
          const transaction = target.result.transaction("setups", "readwrite");
          transaction.objectStore("setups").put(new Uint8Array(size), "filler");
          transaction.onabort = transaction.oncomplete = () => resolve(transaction.error?.name);
        };
      });
    return {
      async fill() {
        await setQuota(1);
        expect(await page.evaluate(overflow, 2 * ROOM)).toBe("QuotaExceededError");
      },
      free: () => setQuota(ROOM),
    };
  },
  async "puts that throw"({ page }) {
    await page.addInitScript(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...values) {
        if (sessionStorage.isFull) throw new DOMException("full", "QuotaExceededError");
        return put.apply(this, values);
      };
    });
    return {
      fill: () => page.evaluate(() => sessionStorage.setItem("isFull", "yes")),
      free: () => page.evaluate(() => sessionStorage.removeItem("isFull")),
    };
  },
};
for (const [cause, prepare] of Object.entries(FULL_STORAGE)) {
  test(`a daily played through a spell of full storage is one game, and counts (${cause})`, async ({
    player,
    page,
  }) => {
    const storage = await prepare(player);
    await startDaily(player);
    await player.type(...IN_PAR.slice(0, 2));
    await storage.fill();
    await player.type(...IN_PAR.slice(2, 4));
    await player.reload();
    await expect(page.locator(".score")).toHaveText(/^4 moves/);
    await expect(player.unsaved).toContainText("Not being saved: Hunt No. 14, and your results.");
    await storage.free();
    await player.type(...IN_PAR.slice(4));
    await expect(streak(player)).toHaveText("1-day streak");
    await expect(player.notices).toBeEmpty();
    await expect(player.unsaved).toBeHidden();

    await page.evaluate(() => localStorage.clear());
    await player.reload();
    await expect(streak(player)).toHaveText("1-day streak");
    const { rows, stints } = await player.backup();
    expect(rows.map((row) => row.text)).toEqual([`${IN_PAR.join("\n")}\n`]);
    expect(stints.map((stint) => stint.game)).toEqual([rows[0].id, rows[0].id]);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("with storage full, the bar says why, and a game can be deleted to free its space", async ({ player }) => {
    const storage = await FULL_STORAGE["Chromium's quota"](player);
    await player.explore();
    await player.click(2);
    await player.goToPlace("For a class", "Example 1");
    await storage.fill();
    await player.click(4);
    const reason = player.unsaved.getByText("storage is blocked or full");
    await expect(reason).toBeInViewport({ ratio: 1 });
    expect((await reason.boundingBox()).width).toBeGreaterThan(150);

    await player.yourGames("Delete First Steps");
    await expect(player.dialog).toContainText("storage is blocked or full. “First Steps” can only be deleted for good");
    await player.press("Delete for good");
    await expect(player.dialog).toHaveCount(0);
    await player.reload();
    await player.isIn(4);
    expect(JSON.stringify(await player.backup())).not.toContain("First Steps");
    await expect(player.unsaved).toContainText("Example 1");
  });
});

test("with storage blocked, a mark stays for each game and draft, and all can be rescued", async ({ player, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await player.explore();
  await player.click(2);
  await player.goToPlace("For a class", "Example 1");
  await player.click(4);
  await player.clickOn(page.getByRole("link", { name: "Map editor" }));
  await player.write("# Mine\n1 (");
  await expect(player.unsaved.getByRole("button")).toHaveText([
    "Download Mine",
    "Download Example 1",
    "Download First Steps",
    "Download your results",
  ]);
  expect(await player.download("Download Mine")).toBe("# Mine\n1 (");
  expect(await player.download("Download Example 1")).toMatch(/# Example 1\n.*inputs\n4\nend /s);
  expect(await player.download("Download First Steps")).toMatch(/# First Steps\n.*inputs\n2\nend /s);
  const { rows } = await player.backup();
  expect(rows.slice(0, 3).map((row) => row.label)).toEqual(["Mine", "Example 1", "First Steps"]);
  await player.yourGames(/^First Steps.*not saved/);
  await player.isIn(2);
});

test("a result that cannot be stored is named by the bar, which offers it as a file", async ({
  player,
  page,
  stranger,
}) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name === "stints") throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, values);
    };
  });
  await winDaily(player);
  await expect(player.unsaved).toContainText("Not being saved: your results.");
  await startDaily(stranger);
  await stranger.onIsland("Paste a map");
  await stranger.chooseFile("Open a file", await player.download("Download your results"));
  await hasStreakNow(stranger);
});

test("when reads fail, the page says so, and “Export everything” makes no backup", async ({ player, page }) => {
  await player.explore();
  await player.click(2);
  await page.evaluate(() => {
    IDBObjectStore.prototype.getAll = () => {
      throw new DOMException("lost", "UnknownError");
    };
  });
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  for (const name of ["Copy my results", "Export everything"]) {
    await player.yourGames(name);
    await expect(player.dialog.getByRole("alert")).toContainText("could not be read. Reload");
    await expect(player.dialog).not.toContainText("No game or draft");
    await player.press("Close");
  }
  await player.yourGames("Export everything");
  await player.download("Export only what can be read");
  expect(downloads).toEqual(["dragon-island-partial-backup.json"]);
  await player.press("Close");
  await expect(player.unsaved).toContainText("could not be read");
  await Promise.all([page.waitForEvent("load"), player.press("Reload")]);
  await expect(page.locator(".dungeon h1")).toBeVisible();
  expect(await player.listed()).toEqual([expect.stringMatching(/^First Steps/)]);
});

/** Opens a tab whose database says nothing until a reload, and waits until the page has given up on it. */
async function visitUnanswered(player, hash = "") {
  await player.page.addInitScript(() => {
    if (!location.host || sessionStorage.hasStalled) return;
    sessionStorage.hasStalled = true;
    indexedDB.open = (...values) => {
      const request = IDBFactory.prototype.open.apply(indexedDB, values);
      const listen = request.addEventListener.bind(request);
      request.addEventListener = (type, listener) => type === "success" || listen(type, listener);
      return request;
    };
  });
  await player.goto(player.site + hash);
  await player.passTime(4_000);
  await expect(player.unsaved).toContainText("could not be read. Reload to try again.");
  return async () => {
    await Promise.all([player.page.waitForEvent("load"), player.press("Reload")]);
    await player.settle();
  };
}

test("if the database does not answer, the game starts unsaved, and a reload saves it", async ({ player, newTab }) => {
  await winDaily(player);
  const slow = await newTab();
  const reload = await visitUnanswered(slow);
  await slow.startExploring(/^1\. First Steps/);
  await slow.click(2, 5);
  await expect(slow.unsaved).toContainText(/Reloading keeps your play.*Not being saved.*storage is not answering/s);
  await reload();
  await slow.isIn(5);
  await expect(slow.unsaved).toBeHidden();
  await slow.onIsland();
  await hasStreakNow(slow);
  await player.page.evaluate(() => localStorage.clear());
  expect(await player.listed()).toEqual([expect.stringMatching(/^First Steps.*2 moves/)]);
});

test("a daily that is won while the database does not answer counts after a reload", async ({ player, page }) => {
  await page.context().clock.setFixedTime(FRIDAY);
  const reload = await visitUnanswered(player, "#/daily");
  await player.type(...IN_PAR);
  await reload();
  await expect(player.log).toContainText("You win!");
  await page.evaluate(() => localStorage.clear());
  await player.reload();
  await expect(player.log).toContainText("You win!");
  await hasStreakNow(player);
});

test("after a stall, the bar offers no reload that would lose a move", async ({ player, page }) => {
  await visitUnanswered(player);
  await player.startExploring(/^1\. First Steps/);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.click(2);
  await expect(player.unsaved).toContainText("Download, and then reload.");
  await expect(player.unsaved.getByRole("button")).toHaveText(["Download First Steps"]);
});

for (const hash of ["", "#/daily"]) {
  test(`a reload after a stall brings back the game under way, if no move has been made (at "${hash}")`, async ({
    player,
    newTab,
  }) => {
    await startDaily(player);
    await player.type(...IN_PAR.slice(0, 2));
    const slow = await newTab();
    const reload = await visitUnanswered(slow, hash);
    await expect(slow.page.locator(".score")).toHaveText(/^0 moves/);
    await reload();
    await slow.isIn(IN_PAR[1]);
    await slow.type(IN_PAR[2]);
    expect(await slow.listed()).toEqual([expect.stringContaining("3 moves")]);
  });
}

test("importing a longer copy of the open game brings every tab up to date", async ({ player, stranger, newTab }) => {
  const importInto = async (tab, from) => {
    const backup = JSON.stringify(await from.backup());
    await tab.yourGames();
    await tab.chooseFile("Import a backup", backup);
    await expect(tab.dialog.getByRole("status")).toContainText("The backup is merged in");
    await tab.press("Close");
  };
  await startDaily(player);
  await player.type(...IN_PAR.slice(0, 2));
  const other = await newTab();
  await other.visit();
  await stranger.page.clock.setFixedTime(FRIDAY);
  await stranger.visit("#/riders");
  await importInto(stranger, player);
  await stranger.visit("#/daily");
  await stranger.type(...IN_PAR.slice(2));

  await importInto(player, stranger);
  for (const tab of [player, other]) {
    await expect(tab.log).toContainText("You win!");
    await expect(streak(tab)).toHaveText("1-day streak");
  }
  await other.keys("u");
  await expect(other.notices).toBeEmpty();
  expect((await other.backup()).rows.filter((row) => row.kind === "dungeon")).toHaveLength(1);
});

test("“Copy my results” and “Paste a map” move a streak to another device", async ({ player, page, stranger }) => {
  await winDaily(player);
  // As in Safari, the clipboard takes a text only while a click is being handled.
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => {
      if (window.event?.type !== "click" || window.copied) throw new DOMException("refused", "NotAllowedError");
      window.copied = text;
    };
  });
  await player.yourGames("Copy my results");
  await expect(player.dialog.getByRole("status")).toContainText("Copied.");
  const text = await page.evaluate(() => window.copied);
  await player.press("Copy my results");
  await expect(player.dialog.getByRole("status")).toContainText("would not copy");
  await expect(page.getByLabel("Your results")).toHaveValue(text);

  await startDaily(stranger);
  await stranger.onIsland(/^Paste a map/);
  const field = stranger.dialog.getByRole("textbox");
  await stranger.paste(field, text.slice(0, -20));
  await expect(stranger.dialog.getByRole("alert")).toContainText("cut short");
  await stranger.paste(field, `From my phone:\n> ${text.match(/.{1,60}/g).join("\n> ")}\nBye`);
  await expect(stranger.notices).toContainText("Your results are merged in: new play on 1 map.");
  await hasStreakNow(stranger);

  await stranger.visit("#/editor");
  await stranger.paste(stranger.textBox, text);
  await expect(stranger.notices).toContainText("here already");
});

const DEATHS = {
  "ends silently": () => self.close(),
  "has its wasm trap": () => {
    Reflect.apply = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  },
};
for (const [death, kill] of Object.entries(DEATHS)) {
  test(`when a worker ${death}, both games carry on from their records`, async ({ player, page }) => {
    await player.visit("#/riders?riders=1&rolls=4,5");
    await player.press("Look for an item");
    await player.startExploring(/^1\. First Steps/);
    await expect(player.dialog).toHaveCount(0);
    await player.click(2, 5);
    await expect.poll(() => page.workers().length).toBe(2);
    await Promise.all(page.workers().map((worker) => worker.evaluate(kill)));
    await player.click(0, 6, 7);
    await expect(player.log).toContainText("You win!");
    await player.visit("#/riders");
    await player.press("Look for an item");
    await expect(player.log).toContainText(/GOGGLES.*HELMET/s);
  });
}
