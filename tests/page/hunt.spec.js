import { bookHunt, winningRun } from "./book.js";
import { FRIDAY, IN_PAR, sharedText } from "./dailies.js";
import { expect, fixture, mapOf, PHONE, test } from "./player.js";

const EASY_IN_PAR = [2, 1, 11, 3, 6, 10, 0, 7, 4, 8];

const score = (page) => page.locator(".score");
const kind = (page) => page.locator(".kind");

test("a first visit is the tutorial, which ends at the island's first hunt", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.setFixedTime(FRIDAY);
  await player.visit();
  for (const [title, moves, next] of [
    ["A clue is a distance", [2, 0, 3, 4], "Next"],
    ["What a lair is", [2, 0, 1, 3, 5], "Next"],
    ["Walk away to learn", [2, 5, 3, 6, 0, 3, 7], "Next"],
    ["One-way hallways", [2, 3, 0, 2, 5, 4], "Next"],
    ["Two swords", [2, 5, 0, 8, 9], "Start the island"],
  ]) {
    await expect(player.heading(title)).toBeVisible();
    await expect(page.locator(".guide p")).not.toBeEmpty();
    await player.click(...moves);
    await expect(player.heading("Dragon slain, in par")).toBeVisible();
    await expect(player.button("Today's hunt")).toHaveCount(next === "Next" ? 0 : 1);
    await player.press(next);
  }
  await expect(kind(page)).toHaveText("Island 1 · Open Caves");
});

test("the tutorial can be skipped, and a game under way is returned to", async ({ player, newTab }) => {
  await player.visit();
  await player.press("Skip the tutorial");
  await expect(player.card).toContainText("Tap a lair to see its clues.");
  const first = await player.page.locator(".room.exit:not(.guess)").first().getAttribute("data-room");
  await player.click(first);
  const later = await newTab();
  await later.visit();
  await later.isIn(first);
  await player.goToPlace("For a class", "Example 1");
  await player.isIn(6);
  await player.onIsland(/^Today's hunt.*In progress, 1 move/);
  await player.isIn(first);
});

test("the chart is shown, and nothing on the page depends on which lair holds the dragon", async ({ player, page }) => {
  const pages = [];
  for (const dragon of [5, 8]) {
    await player.playMap(fixture("cases/hunt/easy.txt").replace("9,8\n", `9,${dragon}\n`), "Hunt this map");
    await expect(page.locator("[data-room]")).toHaveCount(12);
    await player.hasLairs(1, 5, 7, 8);
    await player.click(2);
    await player.hasLairs(5, 7, 8);
    await expect(player.room(1).locator(".struck")).toBeVisible();
    await expect(score(page)).toHaveText("1 move par 10");
    const parts = await page
      .locator(".panel, .game-head, [data-room]")
      .evaluateAll((all) => all.map((part) => part.outerHTML));
    pages.push(parts.join().replace(/<!--.*?-->|class="[^"]*"/g, ""));
  }
  expect(pages[0]).toBe(pages[1]);
  await player.press("Undo");
  await player.hasLairs(1, 5, 7, 8);
});

test("one lair shows its clues in place of all else, and two light the rooms that tell them apart, for free", async ({
  player,
  page,
}) => {
  await player.huntCase("easy");
  await player.clickOn(player.room(8));
  await expect(player.card).toContainText("The clues if it is in D.");
  await expect(page.locator(".room .clue")).toHaveCount(11);
  await expect(page.locator(".room .letter")).toHaveText(["D"]);
  await expect(page.locator(".room .sword")).toHaveCount(0);
  await expect(player.room(2).locator(".clue")).toHaveText("3");
  await expect(page.locator("#announcer")).toContainText("If the dragon is in room 8: room 1 says 2, room 2 says 3");
  await player.press("Test lair A, room 1");
  await expect(player.card).toContainText("The lit rooms tell D from A.");
  await expect(page.locator(".room.lit .id")).toHaveText(["2", "3", "5", "6", "11", "12"]);
  await expect(page.locator(".room .clue")).toHaveText(["2"]);
  await player.keys("Escape");
  await expect(page.locator(".room.lit")).toHaveCount(0);
  await player.click(...EASY_IN_PAR);
  await expect(page.locator(".ending")).toContainText("10 moves, unaided");
});

test("a sword that is walked past is mentioned, and a tap on one underfoot picks it up", async ({ player }) => {
  await player.huntCase("easy");
  await player.click(2, 1, 11, 3, 6, 10);
  await expect(player.card).not.toContainText("behind");
  await player.click(6);
  await expect(player.card).toContainText("You left a sword behind.");
  await player.press("Undo");
  await player.clickOn(player.room(10));
  await expect(player.log).toContainText("You pick up the sword.");
  await player.clickOn(player.room(10));
  await player.click(6);
  await expect(player.card).toContainText("You have the sword.");
});

test("a guess takes Enter anyway, but a typed one is taken as typed", async ({ player, page }) => {
  await player.huntCase("easy");
  await player.click(4);
  await expect(player.card).toContainText("You are stuck if the dragon is in A");
  await player.step(() => player.room(7).dblclick());
  await expect(player.card).toContainText("With no sword, C is a guess, and costs the gold.");
  await player.isIn(4);
  await player.press("Enter anyway");
  await player.isIn(7);
  await player.press("Undo");
  await player.type(8);
  await player.press(/^Retry/);
  await player.click(...EASY_IN_PAR);
  await expect(page.locator(".ending")).toContainText("10 moves, 2 guesses, 1 death, 2 undos");
});

test("a far room is walked to only by Walk, and never through a lair", async ({ player }) => {
  await player.huntCase("easy");
  await player.clickOn(player.room(10));
  await expect(player.card).toContainText("No way to the lit room keeps clear of the lairs.");
  await player.click(2);
  for (let tap = 0; tap < 3; tap++) await player.clickOn(player.room(10));
  await expect(player.card).toContainText("5 moves to the lit room");
  await expect(player.room(10)).toHaveClass(/lit/);
  await player.isIn(2);
  await player.press("Walk");
  await expect(player.log.locator(".typed")).toHaveText(["> 2", "> 1", "> 11", "> 3", "> 6", "> 10"]);
});

test("hints come in three steps that name lairs by letter, and the first says when par is lost", async ({ player }) => {
  await player.huntCase("easy");
  await player.press("Hint");
  await expect(player.card).toContainText("A hint makes the medal silver at best.");
  for (const [button, words, lit] of [
    ["Show hint", "C blocks the short way to the lit sword.", 10],
    ["More", "The clue in the lit room would tell A from B, C and D.", 2],
    ["Last hint", "Go to the lit room, and you can win within 10 moves.", 2],
  ]) {
    await player.press(button);
    await expect(player.said).toHaveText(words);
    await expect(player.page.locator(".room.lit")).toHaveAttribute("data-room", `${lit}`);
  }
  await expect(player.button("Hint")).toBeDisabled();
  await player.click(2, 9);
  await player.press("Hint");
  await expect(player.said).toContainText("Par has slipped.");
});

for (const [timezoneId, now] of [
  ["Pacific/Kiritimati", "2027-01-07T10:30:00Z"],
  ["Pacific/Pago_Pago", "2027-01-09T10:30:00Z"],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId, permissions: ["clipboard-read", "clipboard-write"] });

    test("8 January has the one hunt, and a result that spoils nothing", async ({ player, page, site }) => {
      await page.clock.setFixedTime(now);
      await player.visit("#/daily");
      await player.click(...IN_PAR);
      await player.press("Menu", "Share this game");
      expect(await player.download("Download save file")).toBe(bookHunt("day", 14).record);
      await player.press("Close", "Share", "Copy result");
      await expect
        .poll(() => page.evaluate(() => navigator.clipboard.readText()))
        .toBe(
          `Dragon Island No. 14: The Salted Quarry\n🐉🐉🐉🐉🐉 👣\n🐉🐉🐉⬜⬜ 👣\n🐉🐉⬜⬜⬜ 👣👣\n🐉⬜⬜⬜⬜ 👣👣👣⚔️\n🥇 Won in 8 moves, in par\n🔥 1-day streak\n${site}#/hunt?number=14`,
        );
      await player.press("Close", "Another");
      await expect(kind(page)).toHaveText("Extra hunt 1 · easy");
      await player.onIsland();
      await expect(player.button(/^Today's hunt/)).toContainText("Best: 8 moves, unaided");
    });
  });
}

test("a seed's address carries on with its hunt, which is shared by a link that holds its map", async ({
  player,
  page,
  stranger,
}) => {
  const run = winningRun({ kind: "seededHunt", difficulty: "hard", seed: "7" });
  await player.visit("#/hunt?difficulty=hard&seed=7");
  await expect(kind(page)).toHaveText("Hunt · hard");
  await player.click(run[0]);
  await player.goto(`${player.site}#/daily?date=2027-1-4`);
  await expect(kind(page)).toHaveText("No. 10 · easy");
  await player.visit("#/hunt?difficulty=hard&seed=7");
  await player.reload();
  await player.type(...run.slice(1));
  const lines = (await sharedText(player)).split("\n");
  expect(lines.at(-2)).toBe(`🥇 Won in ${run.length} moves, in par`);
  expect(lines.at(-1)).toContain("#/open?link=");
  await stranger.goto(lines.at(-1));
  await expect(score(stranger.page)).toHaveText(`0 moves par ${run.length}`);
});

test("digging a seed's hunt can be cancelled, and the game in progress stays", async ({ player, page }) => {
  await player.huntCase("easy");
  await player.click(2);
  await player.goToPlace("For a class");
  await player.stallWorkers();
  await player.button("Hunt it").click();
  await expect(async () => {
    await player.passTime(500);
    await player.button("Cancel").click({ timeout: 1000 });
  }).toPass();
  await page.reload();
  await player.visit();
  await player.isIn(2);
});

test("bad input names its cause, and the game in progress stays", async ({ player, page }) => {
  await player.huntCase("easy");
  await player.click(2);
  for (const [address, cause] of [
    ["daily?date=2027-02-30", '"2027-02-30" is not a date.'],
    [
      "daily?date=2026-12-25",
      "There is no hunt for 2026-12-25. Daily hunts began on 2026-12-26, so choose that day or a later one.",
    ],
    ["hunt?difficulty=brutal", "The difficulty must be easy, normal or hard."],
    ["hunt?seed=-1", 'The seed "-1" is not a whole number'],
  ]) {
    await player.goto(`${player.site}#/${address}`);
    await expect(player.notices).toContainText(cause);
    await player.isIn(2);
  }
  await player.onIsland(/^Paste a map/);
  await page.getByLabel("hunt", { exact: true }).check();
  await player.paste(page.getByLabel("paste here"), fixture("cases/hunt/forced-guess.txt"));
  await expect(page.getByRole("alert")).toContainText("This map has no sure win as a hunt");
  await player.press("Close");
  await player.backToGame();
  await player.isIn(2);
  await player.onIsland(/^Paste a map/);
  await page.getByLabel("hunt", { exact: true }).check();
  await player.paste(page.getByLabel("paste here"), mapOf("example-1"));
  await expect(score(page)).toHaveText("0 moves par 4");
});

for (const [size, viewport, leastShare] of [
  ["a phone", PHONE.viewport, 0.6],
  ["a phone on its side", { width: 844, height: 390 }, 0.95],
  ["a tablet", { width: 768, height: 1024 }, 0.5],
]) {
  test.describe(size, () => {
    test.use({ viewport, hasTouch: true });

    test("an 18-room hunt shows whole, with every room a 44 px target, through a hint too", async ({
      player,
      page,
    }) => {
      await player.huntCase("eighteen-rooms");
      await player.press("Got it");
      await expect(page.locator("[data-room]")).toHaveCount(18);
      const faults = async () => {
        const map = await page.locator(".map-view").boundingBox();
        const rooms = await page
          .locator(".reach")
          .evaluateAll((all) => all.map((room) => room.getBoundingClientRect().toJSON()));
        // A target's rim may overhang, as the chamber within it is smaller.
        const isCut = ({ left, top, right, bottom }) =>
          Math.min(left - map.x, top - map.y, map.x + map.width - right, map.y + map.height - bottom) < -6;
        return [map.height < leastShare * viewport.height, rooms.some(isCut), rooms.some(({ width }) => width < 44)];
      };
      await expect.poll(faults).toEqual([false, false, false]);
      await player.press("Hint", "Show hint", "More");
      await expect(player.button("Last hint")).toBeVisible();
      await expect.poll(faults).toEqual([false, false, false]);
      await expect(player.card).toBeInViewport({ ratio: 1 });
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("there are three buttons, and the typed move, the exits and the zoom are one tap away", async ({
    player,
    page,
  }) => {
    await player.huntCase("easy");
    await expect(page.locator(".panel").getByRole("button")).toHaveText(["Undo", "Log", "Hint"]);
    await player.press("Log");
    for (const control of [
      page.getByLabel("Move"),
      player.button(/^Go to room 2/),
      player.button("Zoom in"),
      player.log,
    ]) {
      await expect(control).toBeInViewport();
    }
    await player.press("Log", "Menu");
    await player.step(() => page.getByRole("link", { name: "Rider race" }).tap());
    await expect(player.button("Look for an item")).toBeVisible();
  });
});

test("the second tap of a double tap presses nothing that has taken the first one's place", async ({ player }) => {
  await player.huntCase("easy");
  await player.click(...EASY_IN_PAR);
  await player.press("Replay");
  await player.doubleClickSlowly(player.button("Done"));
  await expect(player.button("Share")).toBeVisible();
  await expect(player.dialog).toHaveCount(0);
});

test("with the sword and one lair left, a tap on the far lair offers the walk", async ({ player }) => {
  await player.huntCase("easy");
  await player.click(2, 1, 11, 3, 6, 10, 0);
  await player.clickOn(player.room(8));
  await expect(player.card).toContainText("3 moves to the lit room");
  await player.press("Walk");
  await expect(player.log).toContainText("You win!");
});
