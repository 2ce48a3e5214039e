// What a hunt's board shows: letters, and numbers only where they are needed.

import { bookHunt } from "./book.js";
import { expect, fixture, PHONE, test } from "./player.js";

const SETTING = "Show room numbers and the log";

async function expectNumbers({ page, log }, areOn) {
  await expect(page.locator(".room .id").first()).toBeVisible({ visible: areOn });
  await expect(page.getByLabel("Move", { exact: true })).toHaveCount(areOn ? 1 : 0);
  expect((await log.boundingBox()).height > 1).toBe(areOn);
}

test("the game's own hunts have no numbers, until the setting or a typed digit brings them", async ({ player }) => {
  const [first] = bookHunt("island", 3).run;
  await player.visit("#/hunt?island=3");
  await expectNumbers(player, false);
  await player.keys(...first, "Enter");
  await player.isIn(first);
  await expectNumbers(player, true);
  await player.visit("#/hunt?island=4");
  await expectNumbers(player, false);
  await player.flip(SETTING);
  await expectNumbers(player, true);
  await player.reload();
  await expectNumbers(player, true);
});

test("a map has numbers for whoever pasted it, and none for the friend who was sent it", async ({
  player,
  stranger,
}) => {
  await player.huntCase("easy");
  await expectNumbers(player, true);
  await stranger.goto((await player.links())[0]);
  await expectNumbers(stranger, false);
  await stranger.click(2);
  await stranger.reload();
  await expectNumbers(stranger, false);
  await stranger.press("Menu", "Start this map again", "Yes, start again");
  await stranger.reload();
  await expectNumbers(stranger, false);
  await stranger.playMap(fixture("cases/hunt/no-way-back.txt"), "Hunt this map");
  await expectNumbers(stranger, true);
});

test("numbers stay under fog, with the lairs unmarked, and with more lairs than letters", async ({
  player,
  page,
  stranger,
}) => {
  await player.explore();
  await expectNumbers(player, true);
  const lairs = Array.from({ length: 9 }, (_, nth) => nth + 2);
  await player.playMap(`1 (${lairs}) sword\n${lairs.map((id) => `${id} (1)\n`).join("")}1,2`, "Hunt this map");
  await stranger.goto((await player.links())[0]);
  await stranger.hasLairs(...lairs);
  await expectNumbers(stranger, true);
  await player.visit("#/hunt?island=3");
  await player.flip("Mark the lairs myself");
  await expectNumbers(player, true);
  await expect(page.locator(".letter")).toHaveCount(0);
});

test("a screen reader and the keyboard keep the numbers", async ({ player, page }) => {
  const [first] = bookHunt("island", 3).run;
  await player.visit("#/hunt?island=3");
  expect(await page.locator(".panel").ariaSnapshot()).toMatch(/rooms away: room \d+/);
  await player.keys("Tab");
  await player.button(new RegExp(`^Go to room ${first},`)).focus();
  await expect(player.room(first).locator(".id")).toBeVisible();
  await expect(page.locator(":focus")).toBeInViewport({ ratio: 1 });
});

test("a clue leads with the lair that it rules out, in that lair's colour", async ({ player, page }) => {
  await player.huntCase("easy");
  await expect(page.locator(".room .letter")).toHaveText(["A", "B", "C", "D"]);
  const colours = await page
    .locator(".lettered .floor")
    .evaluateAll((all) => all.map((floor) => getComputedStyle(floor).fill));
  expect(new Set(colours).size).toBe(4);
  await player.click(2);
  await expect(player.said).toHaveText(["That rules out A", "Three rooms away: B, C or D"]);
  await expect(player.card).not.toContainText("colder");
  await expect(player.said.locator(".lair-chip").first()).toHaveCSS("background-color", colours[0]);
  await expect(player.room(1).locator(".struck")).toHaveText("A");
});

test("a sword in a lair is drawn as large as a free one, beside the letter, and both are named", async ({
  player,
  page,
}) => {
  await player.playMap("1 (2,3,6)\n2 (1,4)\n3 (1,5)\n4 (2) sword\n5 (3)\n6 (1) sword\n1,5", "Hunt this map");
  await player.hasLairs(4, 5);
  const [guarded, letter, free] = await Promise.all(
    [player.room(4).locator(".sword"), player.room(4).locator(".letter"), player.room(6).locator(".sword")].map(
      (part) => part.boundingBox(),
    ),
  );
  expect(guarded.height).toBeGreaterThanOrEqual(free.height);
  expect(guarded.x + guarded.width / 2).toBeGreaterThan(letter.x + letter.width);
  await expect(page.locator(".swords")).toHaveText("Swords: room 4 (a lair), room 6.");
});

test("each region's caves have a colour of their own", async ({ player, page }) => {
  const rocks = new Set();
  for (const address of ["number=1", ...[1, 7, 13, 19, 25, 31].map((number) => `island=${number}`)]) {
    await player.visit(`#/hunt?${address}`);
    rocks.add(await page.locator(".stage").evaluate((stage) => getComputedStyle(stage).backgroundColor));
  }
  expect(rocks.size).toBe(7);
});

for (const [size, options] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${size}`, () => {
    test.use(options);

    test("a hunt prints whole on one page, however it was zoomed", async ({ player, page }) => {
      await player.visit("#/hunt?island=36");
      await player.keys("+", "+", "ArrowLeft");
      for (const landscape of [false, true]) {
        const pdf = (await page.pdf({ format: "A4", landscape })).toString("latin1");
        expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
      }
      await page.emulateMedia({ media: "print" });
      await player.step(() => page.evaluate(() => dispatchEvent(new Event("beforeprint"))));
      for (const floor of await page.locator(".floor").all()) await expect(floor).toBeInViewport({ ratio: 0.99 });
      await expect(player.card).toBeInViewport();
      await expect(page.getByRole("button")).toHaveCount(0);
    });
  });
}

test("a hunt with room numbers prints on one page as wide as a tablet", async ({ player, page }) => {
  await player.visit("#/hunt?island=36");
  await player.flip("Show room numbers and the log");
  const pdf = (await page.pdf({ format: "Letter" })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("a map is turned the same way whether or not a note was above it", async ({ player, page }) => {
  await page.setViewportSize(PHONE.viewport);
  const places = () =>
    page.locator("[data-room]").evaluateAll((all) => all.map((room) => room.getAttribute("transform")));
  await player.visit("#/hunt?island=11");
  const underTheWelcome = await places();
  await player.press("Got it");
  await player.reload();
  expect(await places()).toEqual(underTheWelcome);
});

test("a whole hunt is in view on the smallest phone, under the welcome too", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.visit("#/hunt?number=8");
  await expect(player.button("Got it")).toBeVisible();
  const map = await page.locator(".map-view").boundingBox();
  for (const floor of await page.locator(".floor").all()) {
    const { x, y, width, height } = await floor.boundingBox();
    expect([x >= 0, y >= map.y, x + width <= map.width, y + height <= map.y + map.height]).not.toContain(false);
  }
});

test("the road leads straight to the next hunt, and to the island at a region's end", async ({ player }) => {
  await player.visit("#/hunt?island=5");
  await player.click(...bookHunt("island", 5).run);
  await player.press("Next hunt");
  await player.click(...bookHunt("island", 6).run);
  await player.press("The island");
  await expect(player.page.locator("[data-medal]")).toHaveCount(2);
});
