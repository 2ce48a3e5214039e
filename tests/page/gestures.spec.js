// One gesture does one thing, with a mouse and with a finger.

import { expect, PHONE, test } from "./player.js";

const CHAIN = `${Array.from({ length: 12 }, (_, nth) => `${nth + 1} (${nth || 2},${nth + 2})\n`).join("")}13 (12) sword\n14 ()\n1,14`;

async function centreOf(control) {
  // This waits until it has stopped moving.
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Taps that carry their own times, so that a busy machine cannot stretch the gaps between them. */
async function taps(page, points, gap) {
  const devtools = await page.context().newCDPSession(page);
  // Well after the last gesture.
  await page.waitForTimeout(550);
  const start = Date.now();
  for (const [nth, [x, y]] of points.entries()) {
    const timestamp = (start + nth * gap) / 1000;
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
    await page.waitForTimeout(gap);
  }
}

const DOUBLES = {
  "a double click faster than the page": [{}, (_, control) => control.dblclick()],
  "a slow double click": [{}, (_, control) => control.dblclick({ delay: 120 })],
  "a double tap that drifts": [
    PHONE,
    async (page, control) => {
      const [x, y] = await centreOf(control);
      await taps(
        page,
        [
          [x, y],
          [x + 9, y + 5],
        ],
        420,
      );
    },
  ],
};

const typed = (player) => player.log.locator(".typed");
const record = async (player) => (await player.backup()).rows[0].text.trim().split("\n");

for (const [name, [device, double]] of Object.entries(DOUBLES)) {
  test.describe(name, () => {
    test.use(device);

    test("picks up once, dies without retrying, and leaves its dialog open", async ({ player, page }) => {
      await player.playMap("1 (2) sword\n2 (1,3)\n3 (2)\n1,3");
      await double(page, player.button("Pick up"));
      expect(await record(player)).toEqual(["0"]);
      await player.type(0, 2);
      await double(page, player.button(/^Go to room 3/));
      expect(await record(player)).toEqual(["0", "0", "2", "3"]);
      await expect(player.heading("Burned to a crisp")).toBeVisible();
      await double(page, player.button("New dungeon"));
      await expect(player.dialog).toHaveAccessibleName("New dungeon");
    });

    test("neither discards, skips nor rematches", async ({ player, page }) => {
      await player.visit("#/riders?riders=1&rolls=0,4,6,1,2,3,4,5");
      await player.press("Look for an item", "Look for an item");
      await expect(player.log).toContainText("GOGGLES");
      await double(page, player.button("Look for an item"));
      expect(await record(player)).toEqual(["roll 0", "roll 4", "roll 6"]);
      await double(page, player.button("Discard GOGGLES"));
      expect((await record(player)).slice(3)).toEqual(["discard 4"]);

      await player.visit("#/riders?riders=2&rolls=0,0,1,0,2,0,3,0,4,0,5");
      await expect(player.log).not.toContainText("BLANKET");
      for (let roll = 0; roll < 10; roll++) await player.press("Look for an item");
      await expect(player.log.locator(".entry")).toHaveCount(10);
      await double(page, player.button("Look for an item"));
      expect(await record(player)).toHaveLength(11);
      await double(page, player.button("Rematch"));
      await expect(page.getByRole("table", { name: "Equipment" })).toContainText("1 win");
      expect(await record(player)).toEqual([""]);
    });

    test("walks once, and Undo and Redo take the walk whole, after a reload too", async ({ player, page }) => {
      await player.playMap(`${CHAIN}\n2\n3\n4\n5\n6\n7\n8\n9\n10`);
      await player.room(10).click({ trial: true });
      await page.keyboard.press("f");
      await double(page, player.room(2));
      await player.isIn(2);
      expect(await record(player)).toHaveLength(17);
      await page.reload();
      await player.press("Undo");
      await player.isIn(10);
      await page.keyboard.press("r");
      await player.isIn(2);
      await player.press("Undo", "Undo");
      await player.isIn(9);
      await player.type(10, 9);
      await player.press("Undo");
      await player.isIn(10);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const gap of [250, 60]) {
    test(`taps ${gap} ms apart all count: on rooms, on Undo and on the die`, async ({ player, page }) => {
      await player.huntCase("easy");
      const rooms = [];
      for (const id of [2, 1, 11, 3]) rooms.push(await centreOf(player.room(id)));
      await taps(page, rooms, gap);
      await expect(typed(player)).toHaveText(["> 2", "> 1", "> 11", "> 3"]);
      await taps(page, Array(3).fill(await centreOf(player.button("Undo"))), gap);
      await player.isIn(2);
      await player.visit("#/riders?riders=1&rolls=0,1,2,3,4");
      await taps(page, Array(4).fill(await centreOf(player.button("Look for an item"))), gap);
      await expect(player.log.locator(".entry")).toHaveCount(4);
    });
  }

  test("a double tap neither rolls for the next person nor takes a second hint, but quick taps do", async ({
    player,
    page,
  }) => {
    await player.visit("#/riders?riders=2&rolls=0,0,2,2,4,4");
    const die = await centreOf(player.button("Look for an item"));
    await taps(page, [die, die], 120);
    await taps(page, [die, die, die], 250);
    await expect.poll(() => record(player)).toEqual(["roll 0", "roll 0", "roll 2", "roll 2"]);
    await player.huntCase("easy");
    const hint = await centreOf(player.button("Hint"));
    await taps(page, [hint, hint], 120);
    await expect(player.card).toContainText("Hint 1 of 3");
  });

  test("zooming out stops before the map is a speck", async ({ player, page }) => {
    await player.huntCase("easy");
    await page.emulateMedia({ reducedMotion: "reduce" });
    const width = async () => (await player.room(2).boundingBox()).width;
    const fitted = await width();
    for (let press = 0; press < 12; press++) await page.keyboard.press("-");
    await expect.poll(width).toBeLessThan(fitted * 0.6);
    expect(await width()).toBeGreaterThan(12);
  });

  test("a tap on a marked suspect asks first, unless the sword is in hand", async ({ player }) => {
    await player.playMap("1 (2,3)\n2 (1) sword\n3 (1)\n1,3");
    await player.room(3).click({ button: "right" });
    await expect(player.room(3).locator(".suspect")).toBeVisible();
    await player.room(3).tap();
    await expect(player.card).toContainText("Enter room 3? You marked it as a suspect");
    await player.press("Stay");
    await player.room(3).click();
    await player.press("Enter anyway");
    await expect(player.heading("Burned to a crisp")).toBeVisible();
    await player.press(/^Retry/);
    await player.click(2, 0, 1, 3);
    await expect(player.heading("The dragon is slain")).toBeVisible();
  });
});

/** Playwright marks each further `down` as a repeat. */
async function hold(page, key) {
  for (let repeat = 0; repeat < 6; repeat++) {
    await page.keyboard.down(key);
    await page.waitForTimeout(40);
  }
  await page.keyboard.up(key);
}

test("a held key does its work once", async ({ player, page }) => {
  await player.visit("#/riders?riders=3&rolls=0,0,0,2,2,2,4,4,4");
  await hold(page, "Space");
  await hold(page, "0");
  await player.button("Look for an item").focus();
  await hold(page, "Enter");
  await hold(page, "Space");
  expect(await record(player)).toEqual(["roll 0", "roll 0", "roll 0", "roll 2"]);
  await player.playMap(`${CHAIN}\n2\n3\n4`);
  await hold(page, "u");
  await hold(page, "p");
  expect((await record(player)).slice(3)).toEqual(["undo 1", "0"]);
});
