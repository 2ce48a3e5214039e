// The two settings for keen players: marking the lairs oneself, and the timer.

import { expect, fixture, MS_DEAF, PHONE, test } from "./player.js";

/** The start is 9, the lairs are 1, 5, 7 and 8, and the dragon is in 8. */
const IN_PAR = [2, 1, 11, 3, 6, 10, 0, 7, 4, 8];
const MARK_MYSELF = "Mark the lairs myself";

async function huntWith(player, setting) {
  await player.visit("#/island");
  await player.flip(setting);
  await player.huntCase("easy");
}

async function shareText(player) {
  await player.press("Share");
  const text = await player.dialog.locator(".result").textContent();
  await player.press("Close");
  return text;
}

const pencil = (player, ...rooms) =>
  player.step(...rooms.map((id) => () => player.room(id).click({ button: "right" })));
const markOn = (player, id) => player.room(id).locator(".mark");

test("both are off at first", async ({ player, page }) => {
  await player.huntCase("easy");
  await player.hasLairs(1, 5, 7, 8);
  await expect(page.getByRole("timer")).toHaveCount(0);
  await player.click(...IN_PAR);
  expect(await shareText(player)).not.toMatch(/unmarked|⏱/);
});

test("with the lairs hidden nothing names one, and the win is unmarked", async ({ player, page }) => {
  await huntWith(player, MARK_MYSELF);
  await player.press("Got it");
  await player.click(2);
  await expect(page.locator("[data-lair], .struck, .guess, .lair-buttons, .letter")).toHaveCount(0);
  await expect(player.card).toContainText("The dragon is three rooms away");
  await expect(page.locator("main")).not.toContainText(/lair/i);
  await player.press("Menu", "List the rooms");
  await expect(player.dialog).not.toContainText("lair");
  await player.press("Pencil room 5: no mark");
  await expect(player.button("Pencil room 5: suspect")).toBeVisible();
  await player.press("Close");

  await player.reload();
  await expect(markOn(player, 5)).toHaveClass(/suspect/);
  await player.click(...IN_PAR.slice(1));
  await expect(page.locator(".ending")).toContainText("10 moves, unaided, unmarked.");
  await expect(page.locator(".ending")).toContainText("Every pencil mark fitted the clues.");
  expect(await shareText(player)).toContain("in par (lairs unmarked)");
});

test("only the player's own suspects are asked about, and the ending shows the wrong marks", async ({
  player,
  page,
}) => {
  await huntWith(player, MARK_MYSELF);
  await pencil(player, 1);
  await player.clickOn(player.room(1));
  await expect(player.card).toContainText(/1 move to the lit room, room \d\.\s+The dragon may be on the way/);
  await player.press("Stay");
  await pencil(player, 4, 8, 8);
  await player.clickOn(player.room(4));
  await expect(player.card).toContainText("Enter room 4?");
  await player.press("Enter anyway");
  await player.click(8);
  await expect(page.locator(".ending")).toContainText("The pencil cleared room 8, where the dragon could still be.");
  await expect(page.locator(".room:has(.mismarked)")).toHaveCount(2);
  await player.press("Retry from move 1");
  await player.isIn(4);
  await player.hasLairs();
});

test("a hint asks first, and shows the lairs for that game only", async ({ player }) => {
  await huntWith(player, MARK_MYSELF);
  await player.press("Hint", "No hint");
  await player.hasLairs();
  await player.passTime(MS_DEAF);
  await player.step(() => player.page.getByLabel("Move", { exact: true }).fill("?"));
  await player.keys("Enter");
  await player.press("No hint");
  await player.hasLairs();
  await player.press("Hint", "Show hint");
  await player.reload();
  await player.hasLairs(1, 5, 7, 8);
  await player.press("Menu", "Start this map again");
  await player.hasLairs();
  await player.click(...IN_PAR);
  expect(await shareText(player)).toContain("(1 hint)");
});

test("a glance at the lairs is remembered, even with no move made", async ({ player }) => {
  await player.huntCase("easy");
  await player.flip(MARK_MYSELF);
  await player.hasLairs();
  await player.reload();
  await player.press("Menu", "Start this map again");
  await player.click(...IN_PAR);
  expect(await shareText(player)).toContain("in par\n");
});

test("a game with a pencil mark is still one game, and keeps the mark when the map is started again", async ({
  player,
}) => {
  await huntWith(player, MARK_MYSELF);
  await player.click(2);
  const earlier = await player.backup();
  await pencil(player, 5);
  await player.yourGames();
  await player.chooseFile("Import a backup", JSON.stringify(earlier));
  await player.press("Close");
  expect((await player.backup()).rows.filter(({ kind }) => kind === "dungeon")).toHaveLength(1);
  await player.reload();
  await player.press("Menu", "Start this map again", "Yes, start again");
  await player.click(4);
  await player.reload();
  await player.isIn(4);
  await player.yourGames();
  await player.clickOn(player.dialog.getByRole("button", { name: /^The dungeon.*In progress/ }).nth(1));
  await player.isIn(2);
  await expect(markOn(player, 5)).toBeVisible();
});

test("a frozen save with pencil marks opens with them", async ({ player }) => {
  await huntWith(player, MARK_MYSELF);
  await player.onIsland("Paste a map");
  await player.chooseFile("Open a file", fixture("format-3/pencil.save.txt"));
  await expect(markOn(player, 5)).toHaveClass(/suspect/);
  await expect(markOn(player, 12)).toHaveClass(/safe/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("with the pencil in hand, every tap marks and none moves", async ({ player, page }) => {
    await huntWith(player, MARK_MYSELF);
    await player.doubleClickSlowly(player.button("Pencil"));
    await player.reload();
    await player.clickOn(player.room(9));
    await expect(player.notices).toBeEmpty();
    await player.step(() => player.room(2).dblclick());
    await expect(markOn(player, 2)).toHaveClass(/safe/);
    await expect(page.locator(".score")).toContainText("0 moves");
    await player.press("Pencil");
    await player.click(2);
  });

  test("the pencil is still in hand when its hunt is reopened, and only there", async ({ player, newTab }) => {
    await player.visit("#/hunt?island=3");
    await player.flip(MARK_MYSELF);
    await player.press("Pencil");
    const later = await newTab();
    for (const [island, isInHand] of [
      [4, "false"],
      [3, "true"],
    ]) {
      await later.visit(`#/hunt?island=${island}`);
      await expect(later.button("Pencil")).toHaveAttribute("aria-pressed", isInHand);
    }
  });
});

test("the timer counts the time on screen up to the win, across a reload", async ({ player, page }) => {
  await page.clock.install({ time: "2027-03-01T12:00:00Z" });
  await huntWith(player, "Show a timer");
  // The clock has run while the page loaded, for as long as this machine took.
  const seconds = async () => {
    await player.passTime(250);
    const [minutes, rest] = (await page.getByRole("timer").textContent()).split(":").map(Number);
    return 60 * minutes + rest;
  };
  await page.clock.fastForward("20:00");
  await player.reload();
  await player.onIsland();
  await page.clock.fastForward("05:00:00");
  await player.backToGame();
  expect(Math.floor((await seconds()) / 600)).toBe(2);
  await player.click(2);
  await page.clock.fastForward("10:00");
  await player.click(...IN_PAR.slice(1));
  const [time] = (await page.locator(".ending").textContent()).match(/\b3\d:\d\d/);
  await page.clock.fastForward("10:00");
  await player.reload();
  const shared = await shareText(player);
  expect(shared).toContain(`\n⏱️ ${time}\n`);
  await player.keys("u");
  await player.click(IN_PAR.at(-1));
  expect(await shareText(player)).toBe(shared);
});
