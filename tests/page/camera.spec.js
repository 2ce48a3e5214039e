// The map on a phone: its camera, its turn, and what a death shows.

import { makeMap } from "../../benches/maps.js";
import { expect, PHONE, test } from "./player.js";

test.use(PHONE);

const places = (page) =>
  page
    .locator("[data-room]")
    .evaluateAll((rooms) =>
      Object.fromEntries(rooms.map((room) => [room.dataset.room, room.getAttribute("transform")])),
    );

async function dieInCampaign8(player) {
  await player.visit();
  await player.startExploring(/^8\. The Third/);
  await player.type(14, 12, 8, 3);
  const before = await places(player.page);
  await player.type(21);
  await expect(player.heading("Burned to a crisp")).toBeVisible();
  return before;
}

test("a death under fog shows no new room, and a reload and Retry turn nothing", async ({ player, page }) => {
  const before = await dieInCampaign8(player);
  expect(await places(page)).toEqual(before);
  await player.reload();
  await player.press(/^Retry/);
  expect(before).toMatchObject(await places(page));
});

test("Fit is in sight when some of the map is not, and lasts when the log closes", async ({ player, page }) => {
  await player.playMap(
    `${Array.from({ length: 60 }, (_, nth) => `${nth + 1} (${nth || 2},${nth + 2}) sword\n`).join("")}1,5`,
    "Hunt this map",
  );
  await expect(player.room(61)).not.toBeInViewport();
  await player.press("Fit", "Log", "Log");
  for (const id of [1, 61]) await expect(player.room(id)).toBeInViewport();
  await expect(page.getByRole("button", { name: "Fit" })).toBeHidden();
});

test("a finger that rests on the map while the camera moves is not taken for a zoom", async ({ player, page }) => {
  await player.huntCase("easy");
  await player.press("Got it");
  const width = async () => (await player.room(2).boundingBox()).width;
  const fitted = await width();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 4, y: 90 }] });
  await player.step(() => page.setViewportSize({ width: 360, height: 460 }));
  expect(await width()).toBeLessThan(fitted);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.step(() => page.setViewportSize(PHONE.viewport));
  expect(await width()).toBeCloseTo(fitted, 0);
});

test("the room list keeps each number on one line", async ({ player }) => {
  await player.playMap(makeMap("chain", 140));
  await player.press("Menu", "Show whole map");
  await player.press("Menu", "List the rooms seen");
  const lines = await player.dialog.getByRole("rowheader", { name: "130" }).evaluate((cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size;
  });
  expect(lines).toBe(1);
});

test("once the dragon is shown, the card no longer says to tap a lair", async ({ player }) => {
  await player.visit("#/daily");
  await expect(player.card).toContainText("Tap a lair");
  await player.press("Menu", "Show the dragon", "Yes, show it");
  await expect(player.card).not.toContainText("Tap a lair");
});

test("a pan stops before the whole map is out of sight", async ({ player, page }) => {
  await player.playMap("1 (2) sword\n2 (1)\n1,2");
  await player.keys(...Array(12).fill("ArrowRight"));
  const rightmost = await page
    .locator("[data-room]")
    .evaluateAll((rooms) => Math.max(...rooms.map((room) => room.getBoundingClientRect().right)));
  expect(rightmost).toBeGreaterThan(100);
});
