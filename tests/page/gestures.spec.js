// One gesture does one thing, with a mouse and with a finger.

import { centreOf, taps } from "./finger.js";
import { expect, MS_DEAF, MS_RACE_PAUSE, PHONE, test } from "./player.js";

const CHAIN = `${Array.from({ length: 12 }, (_, nth) => `${nth + 1} (${nth || 2},${nth + 2})\n`).join("")}13 (12) sword\n14 ()\n1,14`;

async function driftingDoubleTap(player, control) {
  const [x, y] = await centreOf(control);
  const drifted = [x + 9, y + 5];
  await taps(player, [[x, y], drifted], 420);
}

const DOUBLES = {
  "a double click faster than the page": [{}, (player, control) => player.step(() => control.dblclick())],
  "a slow double click": [{}, (player, control) => player.doubleClickSlowly(control)],
  "a double tap that drifts": [PHONE, driftingDoubleTap],
};

const typed = (player) => player.log.locator(".typed");
const record = async (player) => (await player.backup()).rows[0].text.trim().split("\n");

for (const [name, [device, double]] of Object.entries(DOUBLES)) {
  test.describe(name, () => {
    test.use(device);

    test("picks up once, dies without retrying, and leaves its dialog open", async ({ player }) => {
      await player.playMap("1 (2) sword\n2 (1,3)\n3 (2)\n1,3");
      await double(player, player.button("Pick up"));
      expect(await record(player)).toEqual(["0"]);
      await player.type(0, 2);
      await double(player, player.button(/^Go to room 3/));
      await player.passTime(MS_DEAF);
      await double(player, player.button("Enter anyway"));
      expect(await record(player)).toEqual(["0", "0", "2", "3"]);
      await expect(player.heading("Burned to a crisp")).toBeVisible();
      await double(player, player.button("Menu"));
      await expect(player.dialog).toHaveAccessibleName("Menu");
    });

    test("neither discards nor rematches", async ({ player, page }) => {
      await player.visit("#/riders?riders=1&rolls=0,4,6,1,2,3,4,5");
      await player.press("Look for an item", "Look for an item");
      await expect(player.log).toContainText("GOGGLES");
      await double(player, player.button("Look for an item"));
      expect(await record(player)).toEqual(["roll 0", "roll 4", "roll 6"]);
      await player.passTime(MS_DEAF);
      await double(player, player.button("Discard GOGGLES"));
      expect((await record(player)).slice(3)).toEqual(["discard 4"]);

      await player.visit("#/riders?riders=2&rolls=0,0,1,0,2,0,3,0,4,0,5");
      await expect(player.log).not.toContainText("BLANKET");
      await player.press(...Array(10).fill("Look for an item"));
      await expect(player.log.locator(".entry")).toHaveCount(10);
      await player.passTime(MS_RACE_PAUSE);
      await double(player, player.button("Look for an item"));
      expect(await record(player)).toHaveLength(11);
      await player.passTime(MS_DEAF);
      await double(player, player.button("Rematch"));
      await expect(page.getByRole("img", { name: "1 win" })).toBeVisible();
      expect(await record(player)).toEqual([""]);
    });

    test("walks once, and Undo and Redo take the walk whole, after a reload too", async ({ player }) => {
      await player.playMap(`${CHAIN}\n2\n3\n4\n5\n6\n7\n8\n9\n10`);
      await player.keys("f");
      await double(player, player.room(2));
      await player.isIn(10);
      await double(player, player.button("Walk"));
      await player.isIn(2);
      expect(await record(player)).toHaveLength(17);
      await player.reload();
      await player.press("Undo");
      await player.isIn(10);
      await player.keys("r");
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

  for (const [gap, pace] of [
    [250, {}],
    [60, { outrunsPage: true }],
  ]) {
    test(`taps ${gap} ms apart all count: on rooms, on Undo and on the die`, async ({ player }) => {
      await player.huntCase("easy");
      const rooms = [];
      for (const id of [2, 1, 11, 3]) rooms.push(await centreOf(player.room(id)));
      await taps(player, rooms, gap, pace);
      await expect(typed(player)).toHaveText(["> 2", "> 1", "> 11", "> 3"]);
      await taps(player, Array(3).fill(await centreOf(player.button("Undo"))), gap, pace);
      await player.isIn(2);
      await player.visit("#/riders?riders=1&rolls=0,1,2,3,4");
      await taps(player, Array(4).fill(await centreOf(player.button("Look for an item"))), gap, pace);
      await expect(player.log.locator(".entry")).toHaveCount(4);
    });
  }

  test("zooming out stops before the map is a speck", async ({ player }) => {
    await player.huntCase("easy");
    const width = async () => (await player.room(2).boundingBox()).width;
    const fitted = await width();
    await player.keys(...Array(12).fill("-"));
    expect(await width()).toBeLessThan(fitted * 0.6);
    expect(await width()).toBeGreaterThan(12);
  });

  test("a tap on a marked suspect asks first, unless the sword is in hand", async ({ player }) => {
    await player.playMap("1 (2,3)\n2 (1) sword\n3 (1)\n1,3");
    await player.clickOn(player.room(3), { button: "right" });
    await expect(player.room(3).locator(".suspect")).toBeVisible();
    await player.step(() => player.room(3).tap());
    await expect(player.card).toContainText("Enter room 3? The dragon may be there");
    await player.press("Stay");
    await player.clickOn(player.room(3));
    await player.press("Enter anyway");
    await expect(player.heading("Burned to a crisp")).toBeVisible();
    await player.press(/^Retry/);
    await player.click(2, 0, 1, 3);
    await expect(player.heading("Dragon slain")).toBeVisible();
  });
});

/** Playwright marks each further `down` as a repeat. */
function hold(player, key) {
  const { keyboard } = player.page;
  const repeat = () => player.passTime(MS_DEAF).then(() => keyboard.down(key));
  return player.step(...Array(6).fill(repeat), () => keyboard.up(key));
}

test("a held key does its work once", async ({ player }) => {
  await player.visit("#/riders?riders=3&rolls=0,0,0,2,2,2,4,4,4");
  await hold(player, "Space");
  await hold(player, "0");
  await player.button("Look for an item").focus();
  await hold(player, "Enter");
  await hold(player, "Space");
  expect(await record(player)).toEqual(["roll 0", "roll 0", "roll 0", "roll 2"]);
  await player.playMap(`${CHAIN.replace("3 (2,4)", "$& rock")}\n2\n3\n4`);
  await hold(player, "u");
  await hold(player, "p");
  expect((await record(player)).slice(3)).toEqual(["undo 1", "0"]);
});
