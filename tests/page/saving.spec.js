import { makeMap } from "../../benches/maps.js";
import { expect, mapOf, test } from "./player.js";

async function stallDatabase(page) {
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => ({
      objectStore: () => ({ get: () => new Promise(() => {}) }),
      addEventListener() {},
    });
  });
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
  await player.visit("#/help");
  await page.getByLabel("dark").check();
  await player.visit("#/riders?riders=1&rolls=4,5,6");
  await player.press("Look for an item", "Look for an item", "Look for an item");
  await expect(player.button(/^Discard/)).toHaveCount(2);
  await page.reload();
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

test("the dice are settled before they are rolled, so no reload can change them", async ({ player, newTab }) => {
  await player.visit("#/riders?riders=1");
  const twin = await newTab();
  await twin.visit("#/riders");
  await Promise.all([player.finishRace(), twin.finishRace()]);
  expect(await twin.transcript()).toBe(await player.transcript());
});

test("a map of over 1 MB is stored once, and a move writes only the inputs", async ({ player, page }) => {
  await player.visit();
  await player.press("New dungeon");
  await player.chooseFile(/^Open a map/, `# Vast\n${makeMap("chain", 80_000)}`);
  await expect.poll(() => player.listed()).toEqual([expect.stringMatching(/^Vast/)]);
  await page.evaluate(() => {
    window.written = [];
    const sizeOf = (value) => value.size ?? JSON.stringify(value).length;
    for (const [owner, method] of [
      [IDBObjectStore, "put"],
      [Storage, "setItem"],
    ]) {
      const write = owner.prototype[method];
      owner.prototype[method] = function (...values) {
        window.written.push(...values.map(sizeOf));
        return write.apply(this, values);
      };
    }
  });
  await player.type(2, 3);
  const written = await page.evaluate(() => window.written);
  expect(written.length).toBeGreaterThan(2);
  expect(Math.max(...written)).toBeLessThan(600);
  await page.reload();
  await player.isIn(3);
  await expect(player.unsaved).toBeHidden();
  await stallDatabase(page);
  await player.type(4);
  await page.reload();
  await player.isIn(4);
});

test("a move that the database had no time to store survives a reload", async ({ player, page }) => {
  await player.explore();
  await player.click(2);
  await stallDatabase(page);
  await player.click(5, 0, 6, 7);
  await page.reload();
  await expect(player.log).toContainText("You win!");
  await player.startExploring();
  await expect(player.button(/^1\. First Steps/)).toContainText("Best: 5 moves, unaided");
});

test("ten more tabs copy nothing, and the first still returns to its own game", async ({ player, page, newTab }) => {
  await player.explore();
  await player.click(2);
  let last;
  for (let tabs = 0; tabs < 10; tabs++) {
    last = await newTab();
    await last.visit();
    await last.isIn(2);
  }
  await last.startExploring("Example 1");
  await last.click(4);
  await page.reload();
  await player.isIn(2);
  expect(await player.listed()).toEqual([/^Example 1/, /^First Steps/].map(expect.stringMatching));
});

test("a game played in two tabs forks, and says so", async ({ player, page, newTab }) => {
  await player.explore();
  await player.click(2);
  const other = await newTab();
  await other.visit();
  await other.click(1, 4);
  await player.click(5);
  await expect(player.notices).toContainText("also played in another tab");
  await Promise.all([page.reload(), other.page.reload()]);
  await player.isIn(5);
  await other.isIn(4);
  expect(await player.listed()).toHaveLength(2);
  await player.yourGames(/^First Steps.*3 moves/);
  await player.isIn(4);
});

test("a tab that is returned to catches up, and does not fork", async ({ player, page, newTab }) => {
  await player.explore();
  const other = await newTab();
  await other.visit();
  await other.click(2, 5);
  await expect.poll(() => other.listed()).toEqual([expect.stringContaining("2 moves")]);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await player.isIn(5);
  await player.click(0);
  expect(await player.listed()).toEqual([expect.stringContaining("3 moves")]);
});

test("a stale tab's reload shows the newer draft, and its edit keeps both", async ({ player, page, newTab }) => {
  await player.visit("#/editor");
  await player.textBox.fill("# Mine\n1 (");
  const other = await newTab();
  await other.visit("#/editor");
  const append = async (tab, text) => {
    await tab.textBox.press("Control+End");
    await tab.textBox.pressSequentially(text);
  };
  await append(other, "2)");
  await page.reload();
  await expect(player.textBox).toHaveValue("# Mine\n1 (2)");
  await append(other, " sword");
  await expect.poll(() => other.listed()).toEqual([expect.stringContaining("18 characters")]);
  await append(player, " axe");
  await expect(player.notices).toContainText("also changed in another tab");
  await player.yourGames(/^Mine Draft · 2 lines, 18 characters/);
  await expect(player.textBox).toHaveValue("# Mine\n1 (2) sword");
  await player.yourGames(/^Mine Draft · 2 lines, 16 characters/);
  await expect(player.textBox).toHaveValue("# Mine\n1 (2) axe");
});

test("a draft that forks twice overwrites nobody", async ({ player, newTab }) => {
  await player.visit("#/editor");
  await player.textBox.fill("# Mine\n1 (");
  const type = async (tab, text) => {
    await tab.textBox.press("Control+End");
    await tab.textBox.press(text);
    await tab.listed();
  };
  for (const [theirs, mine] of ["23", "45"]) {
    const other = await newTab();
    await other.visit("#/editor");
    await type(other, theirs);
    await type(player, mine);
  }
  const drafts = (await player.backup()).rows.filter((row) => row.label === "Mine");
  expect(drafts.map((row) => row.text.split("(")[1]).toSorted()).toEqual(["2", "34", "35"]);
});

test("a draft that is pasted over, or deleted by a double click, can be had back", async ({ player, page }) => {
  await player.visit("#/editor");
  await player.textBox.fill("# Mine\n1 (");
  await player.textBox.fill(`# Theirs\n${mapOf("example-1")}`);
  await player.yourGames();
  await player.button("Delete Mine").dblclick();
  await expect(player.button(/^Restore Mine/)).toBeVisible();
  await page.reload();
  expect(await player.listed()).toEqual([expect.stringMatching(/^Theirs/)]);
  await player.yourGames();
  await page.getByText("Deleted (1)").click();
  await player.press(/^Restore Mine/, /^Mine/);
  await expect(player.textBox).toHaveValue("# Mine\n1 (");
});

test("a file that is pasted over unedited is kept too", async ({ player }) => {
  await player.visit("#/editor");
  await player.press("Open");
  await player.chooseFile("Open a file", `# Opened\n${mapOf("example-2")}`);
  await expect(player.textBox).toHaveValue(/Opened/);
  await player.textBox.fill(`# Pasted\n${mapOf("example-1")}`);
  expect((await player.backup()).rows.map((row) => row.label)).toEqual(["Pasted", "Opened"]);
});

test("emptying the deleted asks first, and leaves a map that another game needs", async ({ player, page }) => {
  await player.explore();
  await player.click(2);
  await player.press("Menu", "Start this map again");
  await player.click(3, 5);
  await player.yourGames();
  await player.button("Delete First Steps").last().click();
  await player.press("Empty the deleted", "Keep them");
  await player.yourGames("Empty the deleted", "Delete for good");
  await expect(player.dialog).toHaveCount(0);
  await page.reload();
  await player.isIn(5);
  const { rows } = await player.backup();
  expect(rows.filter((row) => row.label === "First Steps").map((row) => row.text)).toEqual(["3\n5\n"]);
});

test("a finished race and its tally outlast nine more visits", async ({ player, newTab }) => {
  await player.visit("#/riders?riders=2&seed=1");
  await player.finishRace();
  const table = await player.page.locator(".screen").innerText();
  for (let visits = 0; visits < 9; visits++) {
    const later = await newTab();
    await later.visit("#/riders");
    await expect(later.page.locator(".screen")).toHaveText(table, { useInnerText: true });
    await later.page.close();
  }
  expect((await player.backup()).rows).toHaveLength(1);
});

test("persistent storage is asked for once there is something to keep, and once only", async ({ player, page }) => {
  let asked = 0;
  await page.exposeFunction("ask", () => ++asked);
  await page.addInitScript(() => {
    navigator.storage.persist = () => window.ask();
  });
  await player.explore();
  expect(await player.listed()).toEqual([]);
  expect(asked).toBe(0);
  await player.click(2);
  await expect.poll(() => asked).toBe(1);
  await page.reload();
  await player.click(5);
  expect(await player.listed()).toHaveLength(1);
  expect(asked).toBe(1);
});

async function fillStorage({ page, site }) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site).origin, quotaSize: 1 });
}

const STORAGE_FAULTS = {
  full: fillStorage,
  blocked: ({ page }) =>
    page.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("denied", "SecurityError");
          },
        });
      }
    }),
};
for (const [fault, cause] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${fault}, a mark stays for each game and draft, beside its own download`, async ({
    player,
    page,
  }) => {
    await cause(player);
    await player.explore();
    await player.click(2);
    await player.startExploring("Example 1");
    await player.click(4);
    await page.getByRole("link", { name: "Map editor" }).click();
    await expect(player.verdict).toContainText("won");
    await player.textBox.fill("# Mine\n1 (");
    await expect(player.unsaved.getByRole("button")).toHaveText([
      "Download Mine",
      "Download Example 1",
      "Download First Steps",
    ]);
    expect(await player.download("Download Mine")).toBe("# Mine\n1 (");
    expect(await player.download("Download Example 1")).toMatch(/# Example 1\n.*inputs\n4\nend /s);
    expect(await player.download("Download First Steps")).toMatch(/# First Steps\n.*inputs\n2\nend /s);
    await player.yourGames(/^First Steps.*not saved/);
    await player.isIn(2);
  });
}

test("with the database full, a won game still outlasts a reload", async ({ player, page }) => {
  await fillStorage(player);
  await player.explore();
  await player.click(2, 5, 0, 6, 7);
  await expect(player.unsaved).toContainText("First Steps");
  await page.reload();
  await expect(player.log).toContainText("You win!");
});

test("once there is room again, everything is saved and the mark goes", async ({ player, page }) => {
  await player.explore();
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.click(2);
  await player.startExploring("Example 1");
  await player.click(4);
  await expect(player.unsaved.getByRole("button")).toHaveCount(2);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = window.put;
  });
  await player.press("Undo");
  await expect(player.unsaved).toBeHidden();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await player.yourGames(/^First Steps/);
  await player.isIn(2);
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
    await page.getByRole("link", { name: "Dungeon" }).click();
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
