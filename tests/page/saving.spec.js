import { deflateSync } from "node:zlib";
import { makeMap } from "../../benches/maps.js";
import { expect, fixture, mapOf, test } from "./player.js";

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

test("a map is stored once, and a move writes only the inputs", async ({ player, page }) => {
  await player.playMap(makeMap("chain", 200));
  await page.evaluate(() => {
    const setItem = Storage.prototype.setItem;
    window.written = [];
    Storage.prototype.setItem = function (key, value) {
      window.written.push(value.length);
      setItem.call(this, key, value);
    };
  });
  await player.type(2, 3);
  await player.press("Menu", "Start this map again");
  await player.isIn(1);
  const written = await page.evaluate(() => window.written);
  expect(written.length).toBeGreaterThan(2);
  expect(Math.max(...written)).toBeLessThan(400);
});

test("two tabs do not erase each other's progress", async ({ player, page, newTab }) => {
  await player.explore();
  await player.click(2);
  const other = await newTab();
  await other.visit();
  await other.click(1, 4);
  await player.click(5);
  await Promise.all([page.reload(), other.page.reload()]);
  await player.isIn(5);
  await other.isIn(4);
  await player.press("New dungeon", /^First Steps In progress, 3 moves/);
  await player.isIn(4);
});

test("a draft that another tab has replaced can still be opened", async ({ player, newTab }) => {
  await player.visit("#/editor");
  await player.textBox.fill("# Mine\n1 (");
  await expect(player.verdict).toContainText("to mend");
  const other = await newTab();
  await other.visit("#/editor");
  await other.textBox.fill(mapOf("example-1"));
  await expect(other.verdict).toContainText("Can be won");
  await other.press("Open", /^Mine/);
  await expect(other.textBox).toHaveValue("# Mine\n1 (");
});

test("a game that another tab tidied away as unplayed is saved whole once it is played", async ({
  player,
  page,
  newTab,
}) => {
  await player.explore();
  const other = await newTab();
  await other.visit();
  for (let game = 0; game < 12; game++) {
    await other.startExploring("Generate");
    await expect(other.dialog).toHaveCount(0);
  }
  expect(JSON.stringify(await player.stored())).not.toContain("First Steps");
  await player.click(2, 5);
  await page.reload();
  await player.isIn(5);
});

test("deleting a saved game takes two presses in one dialog", async ({ player }) => {
  await player.playMap(`# Doomed\n${mapOf("example-2")}`);
  await player.startExploring("Example 1");
  await player.isIn(6);
  await player.press("New dungeon", "Delete Doomed", "Close", "New dungeon", "Delete Doomed", "Delete for good");
  expect(JSON.stringify(await player.stored())).not.toContain("origin custom\\n# Doomed");
});

test("stepping through a friend's win is not a best result", async ({ player, page }) => {
  await player.explore();
  await player.type(2, 5, 0, 6, 7);
  const [, replay] = await player.links();
  await page.evaluate(() => localStorage.clear());
  await page.goto(replay);
  await expect(page).toHaveURL(/#\/dungeon$/);
  await player.press("Undo");
  await player.isIn(6);
  await player.press("Redo");
  await expect(player.log).toContainText("You win!");
  expect(Object.keys(await player.stored()).join()).not.toContain("best/");
});

const STORAGE_FAULTS = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {}
    }
  },
};
for (const [fault, script] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${fault}, play goes on, and the page says so once and offers a file`, async ({ player, page }) => {
    await page.addInitScript(script);
    await player.visit();
    await player.click(2);
    await expect(player.notices).toContainText("not being saved");
    expect(await player.download("Download save file")).toContain("inputs\n2\nend ");
    await player.click(5, 0);
    await expect(player.notices).toBeEmpty();
  });
}

test("with storage full, a new tab leaves the saved game where it is", async ({ player, page, newTab }) => {
  await player.explore();
  await player.click(2);
  await page.evaluate(STORAGE_FAULTS.full);
  const before = await player.stored();
  const later = await newTab();
  await later.visit();
  await later.click(5);
  await expect(later.notices).toContainText("not being saved");
  expect(await player.stored()).toEqual(before);
});

test("a map over 1 MB is not autosaved, but its file restores it, and the tab keeps it", async ({ player }) => {
  await player.visit();
  await player.press("New dungeon");
  await player.chooseFile(/^Open a map/, `# Vast\n${makeMap("chain", 80_000)}2\n3\n`);
  await expect(player.notices).toContainText("its map is over 1 MB");
  const save = await player.download("Download save file");
  expect(JSON.stringify(await player.stored())).not.toContain("Vast");
  await player.startExploring("Example 1");
  await player.isIn(6);
  await player.press("New dungeon", /^Vast/);
  await player.isIn(3);
  await expect(player.notices).toContainText("not being saved");
  await player.startExploring("Example 1");
  await expect(player.notices).toBeEmpty();
  await player.press("New dungeon", /^Vast/);
  await player.isIn(3);
  await player.press("Undo", "New dungeon");
  await player.chooseFile(/^Open a map/, save);
  await player.isIn(3);
});

const DAMAGE = {
  unreadable: (value) => `{${value}`,
  edited: (value) => value.replace('"inputs":"2', '"inputs":"3'),
  newer: (value) => value.replace(/format \d/, "format 99"),
};
for (const [kind, damage] of Object.entries(DAMAGE)) {
  test(`stored data that is ${kind} is kept aside and never overwritten`, async ({ player, page }) => {
    await player.visit();
    await player.click(2);
    const damaged = Object.entries(await player.stored()).map(([key, value]) => [key, damage(value)]);
    damaged.push(["dragon-island/v2/dungeon/x", "from the future"], ["dragon-island/v1/best/campaign-1", "?"]);
    await page.evaluate((entries) => Object.assign(localStorage, Object.fromEntries(entries)), damaged);
    await page.reload();
    await expect(player.notices).toContainText("kept aside");
    await player.press("Dismiss");
    await player.explore();
    await player.click(2, 5, 0, 6, 7);
    await player.press("Next map");
    await player.press("New dungeon");
    const kept = Object.values(JSON.parse(await player.download("Download stored data")));
    expect(kept).toEqual(expect.arrayContaining(damaged.map(([, value]) => value)));
  });
}

test("format 1 stored data opens whole", async ({ player, page }) => {
  await page.addInitScript(
    (stored) => localStorage.length || Object.assign(localStorage, stored),
    JSON.parse(fixture("format-1/storage.json")),
  );
  await player.visit();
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
});

for (const name of ["dungeon", "race"]) {
  test(`a format 1 ${name} opens from its link and its file, and saves as the same record`, async ({ player }) => {
    const record = fixture(`format-1/${name}.save.txt`);
    await player.visit(`#/open?link=${fixture(`format-1/${name}.link.txt`)}`);
    expect(await player.transcript()).toBe(fixture(`format-1/${name}.transcript.txt`));
    await player.visit("#/dungeon");
    await player.press("New dungeon");
    await player.chooseFile(/^Open a map/, record.slice(0, -30));
    await expect(player.dialog).toContainText("This save is damaged: its end is missing.");
    await player.chooseFile(/^Open a map/, record);
    await expect(player.dialog).toHaveCount(0);
    await player.press("Share");
    expect(await player.download("Download save file")).toBe(record);
  });
}

test("links give a fresh map or a replay, and never destroy the game in progress", async ({ player, page }) => {
  await player.visit();
  await player.startExploring();
  await page.getByLabel("Rooms", { exact: true }).fill("30");
  await player.press("Generate");
  await expect(player.dialog).toHaveCount(0);
  await player.type(0);
  const [fresh, replay] = await player.links();
  expect(fresh.length).toBeLessThan(600);

  await player.playMap(mapOf("example-1"));
  await player.click(4);
  await page.goto(fresh);
  await expect(page.locator(".game-head")).toContainText("0 moves");
  await expect(page).toHaveURL(/#\/dungeon$/);
  await player.press("Go back to it");
  await player.isIn(4);
  await page.goto(replay);
  await expect(player.log).toContainText("> 0");
});

test("a cut link and an oversized one are refused, and a long game is offered as a file", async ({ player, page }) => {
  await player.explore();
  await player.click(2);
  await page.goto((await player.links())[0].slice(0, -9));
  await expect(player.notices).toContainText("This link is damaged");
  await player.visit(`#/open?link=${deflateSync(Buffer.alloc(200e6)).toString("base64url")}`);
  await expect(player.notices).toContainText("expands to more than 1 MiB");
  await player.isIn(2);

  await player.playMap(makeMap("random", 1_500));
  await player.press("Share");
  await expect(player.dialog).toContainText("8000 characters at most");
  expect(await player.download("Download save file")).toMatch(/^Dragon Island save/);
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
    await player.explore();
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
