// One name and one way for each thing: the bar, the menu, Settings, the help and the door for a class.

import { expect, mapOf, PHONE, test } from "./player.js";

const SCREENS = ["dungeon", "island", "editor", "riders", "help", "settings", "class"];
const COMMON = [
  "Island",
  "Today's hunt",
  "Explore",
  "Rider race",
  "Map editor",
  "Paste a map",
  "Your games",
  "Tutorial",
  "Help",
  "Settings",
  "For a class",
];

test.describe("on the smallest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 }, permissions: ["clipboard-read", "clipboard-write"] });

  test("a student who arrives with the assignment's sample is playing it in three taps", async ({ player, page }) => {
    await player.visit();
    await page.evaluate((map) => navigator.clipboard.writeText(map), mapOf("example-1"));
    await player.step(...["Menu", "Paste a map", "Paste"].map((name) => () => player.button(name).tap()));
    await expect(player.dialog).toHaveCount(0);
    await expect(page.locator(".map-view.fogged")).toBeVisible();
    await expect(player.log).toContainText("You are in room 6");
  });

  test("Back and the menu stay in reach at the foot of the help", async ({ player, page }) => {
    await player.visit("#/help");
    await page.locator(".help footer").scrollIntoViewIfNeeded();
    await expect(page.getByRole("link", { name: "Back" })).toBeInViewport({ ratio: 0.99 });
    await expect(player.button("Menu")).toBeInViewport({ ratio: 0.99 });
  });

  test("every screen opens the same menu, which needs no scrolling", async ({ player }) => {
    for (const screen of SCREENS) {
      await player.visit(`#/${screen}`);
      await player.press("Menu");
      const items = player.dialog.getByRole("navigation").locator("a, button");
      await expect(items).toHaveText(COMMON);
      await expect(items.last()).toBeInViewport({ ratio: 0.99 });
      await player.press("Close");
    }
  });

  test("the help is short, shows a cave, and lists keys only once one is pressed", async ({ player, page }) => {
    await player.visit("#/help");
    await expect(page.locator(".help [data-lair]")).toHaveCount(2);
    await expect(page.locator(".keys").first()).toBeHidden();
    const words = (await page.locator(".help .card").allInnerTexts()).join(" ").match(/[a-z]\S*/gi);
    expect(words.length).toBeLessThan(270);
    await player.keys("Tab");
    await expect(page.locator(".keys").first()).toBeVisible();
  });

  test("what would spoil a medal asks first, away from the finger, and is deaf for a moment", async ({ player }) => {
    await player.visit("#/hunt?island=1");
    await player.clickOn(player.page.locator(".room.exit:not([data-lair])").first());
    for (const item of ["Start this map again", "Open in the editor", "Show the dragon"]) {
      await player.press("Menu");
      const pressed = await player.button(item).boundingBox();
      await player.press(item);
      await expect(player.dialog).toContainText("silver at best");
      const yes = player.button(/^Yes/);
      expect((await yes.boundingBox()).y).toBeGreaterThan(pressed.y + pressed.height);
      await player.step(() => yes.press("Enter"));
      await player.press("Cancel");
    }
    await expect(player.page.locator(".room.dragon")).toHaveCount(0);
    await player.press("Menu", "Show the dragon", "Yes, show it");
    await expect(player.page.locator(".room.dragon")).toHaveCount(1);
  });
});

test("a typed map can be read, and outlasts an empty clipboard; one that arrives at once is hidden", async ({
  player,
  page,
}) => {
  await player.visit("#/class");
  await page.evaluate(() => {
    navigator.clipboard.readText = async () => "";
  });
  await player.press("Paste a map");
  const box = page.getByLabel("paste here");
  await box.fill(mapOf("example-1"));
  await expect(box).toHaveCSS("-webkit-text-security", "disc");
  await box.clear();
  await box.pressSequentially("1 (2) sword\n2 (1)\n1,2");
  await expect(box).toHaveCSS("-webkit-text-security", "none");
  await player.press("Paste");
  await expect(player.dialog).toContainText("Nothing has been copied.");
  await player.press("Play");
  await expect(player.log).toContainText("You are in room 1, on the ground is a sword.");
});

test("a clipboard that is refused says what to do", async ({ player, page }) => {
  await player.visit();
  await page.evaluate(() => {
    navigator.clipboard.readText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await player.press("Menu", "Paste a map", "Paste");
  await expect(player.dialog.getByRole("alert")).toContainText("Paste it into the box.");
  await player.dialog.getByRole("textbox").fill(mapOf("example-1"));
  await player.press("Play");
  await player.isIn(6);
});

test("at 900 by 700 the bar is one line, and the menu repeats nothing from it", async ({ player, page }) => {
  await page.setViewportSize({ width: 900, height: 700 });
  for (const screen of SCREENS) {
    await player.visit(`#/${screen}`);
    const [first, last] = await Promise.all([0, -1].map((nth) => page.locator(".masthead a").nth(nth).boundingBox()));
    expect(last.y).toBe(first.y);
    expect(last.x + last.width).toBeLessThan((await player.button("Menu").boundingBox()).x);
  }
  await player.press("Menu");
  const offered = await page.locator(":is(.masthead a, .menu-common > *):visible").allTextContents();
  expect(offered.toSorted()).toEqual(COMMON.toSorted());
});

test("“Next map” carries on with one that was begun", async ({ player }) => {
  await player.visit("#/explore");
  await player.press("Menu", "Other maps", /^2\. Warmer, Colder/);
  await player.clickOn(player.page.locator("[data-room].exit").first());
  await player.press("Menu", "Other maps", /^1\. First Steps/);
  await player.click(2, 5, 0, 6, 7);
  await player.press("Next map");
  await expect(player.heading("Warmer, Colder")).toBeVisible();
  await expect(player.page.locator(".score")).toHaveText(/^1 move/);
});

test("Explore opens on its next map, and the island leads back to a game under way", async ({ player }) => {
  await player.visit("#/explore");
  await player.click(2, 5, 0, 6, 7);
  await player.onIsland();
  await expect(player.button(/^Continue/)).toHaveCount(0);
  await player.press(/^Explore/);
  await expect(player.heading("Warmer, Colder")).toBeVisible();
  await player.press("Menu", "Other maps", /^1\. First Steps/);
  await player.click(2);
  await player.onIsland("Continue First Steps");
  await player.isIn(2);
  await player.press("Menu", "Other maps", "hard map");
  await expect(player.page.locator(".kind")).toHaveText("Explore · hard");
});

test("Back from Settings returns to the game, which obeys them", async ({ player, page }) => {
  await player.huntCase("easy");
  await player.flip("Show a timer", "Mark the lairs myself");
  await expect(page.getByRole("timer")).toBeVisible();
  await player.hasLairs();
});

test("a class gets scripted dice, and transcripts after a reload too", async ({ player, page }) => {
  await player.visit("#/class");
  await player.press("Race transcript");
  await expect(page.getByRole("alert")).toHaveText("No race has been played yet.");
  await page.getByLabel("Rolls to use first").fill("4,9");
  await player.press("Start the race");
  await expect(page.getByRole("region", { name: "A race with chosen dice" }).getByRole("alert")).toContainText("9");
  await page.getByLabel("Rolls to use first").fill("4");
  await player.press("Start the race", "Look for an item");
  await player.goToPlace("For a class", "Example 1");
  await player.goToPlace("For a class");
  await player.reload();
  await player.press("Race transcript");
  await expect(player.dialog).toContainText("Rider 1, you found a GOGGLES.");
  await player.press("Close", "Dungeon transcript");
  await expect(player.dialog).toContainText("You are in room 6");
});

test("a date before the first daily leads on to the calendar", async ({ player }) => {
  await player.visit("#/daily?date=2026-12-25");
  await player.press("Earlier days", /^2027-03-01/);
  await expect(player.page.locator(".game-head")).toContainText("No. 66");
});

test.describe("a browser that is too old", () => {
  test.use({ bypassCSP: true });

  test("is told so, and stores nothing", async ({ player, page }) => {
    await page.route(player.site, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replaceAll("light-dark(", "not-known(") });
    });
    await player.goto(player.site);
    await expect(page.getByText(/too old.*Safari 17\.5/)).toBeVisible();
    await expect(page.locator("main")).toBeHidden();
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  });
});
