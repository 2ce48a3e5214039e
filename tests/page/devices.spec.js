// Large text, strong zoom, forced colours and a notch.

import { expect, PHONE, test } from "./player.js";

const SCREENS = ["#/dungeon", "#/editor", "#/riders", "#/help", "#/settings", "#/class"];

/** Controls that lie over each other or off the side, and those whose words spill out. */
function collisions() {
  const controls = [
    ...document.querySelectorAll(
      "nav a, .menu-button, .race-head button, .buttons button, .choices button, .controls button, .turn button",
    ),
  ];
  const boxes = controls
    .filter((control) => control.checkVisibility())
    .map((control) => [control, control.getBoundingClientRect()]);
  const meet = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
  return boxes
    .filter(
      ([control, box]) =>
        control.scrollWidth > control.clientWidth + 1 ||
        box.right > innerWidth + 1 ||
        boxes.some(([other, its]) => other !== control && meet(box, its)),
    )
    .map(([control]) => control.textContent);
}

for (const [width, height] of [
  [360, 640],
  [1024, 768],
  [1280, 800],
]) {
  for (const size of [21, 32]) {
    test(`at ${width} px, text follows a setting of ${size} px and nothing overprints`, async ({ player, page }) => {
      await page.setViewportSize({ width, height });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: size } });
      for (const screen of SCREENS) {
        await player.visit(screen);
        await expect(page.locator("body")).toHaveCSS("font-size", `${(15 * size) / 16}px`);
        expect(await page.evaluate(collisions), screen).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBeLessThanOrEqual(width);
      }
    });
  }
}

test("at 400% zoom the map keeps its size, and the page scrolls to the rest", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await player.visit();
  expect((await page.locator(".map-view").boundingBox()).height).toBeGreaterThanOrEqual(200);
  await page.mouse.move(160, 200);
  await page.mouse.wheel(0, 400);
  await expect(player.button("Hint")).toBeInViewport();
  await player.click(2, 0, 3, 4);
  await player.press("Next");
  await player.visit("#/riders?riders=6&rolls=0");
  await player.press("Look for an item");
  await expect(player.log).toContainText("BLANKET");
  expect(await page.locator(".race").evaluate((field) => field.scrollHeight - field.clientHeight)).toBe(0);
  expect(await page.evaluate(() => [scrollY > 0, document.documentElement.scrollWidth <= 320])).toEqual([true, true]);
});

test("in forced colours a switch shows which way it is", async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await player.visit("#/settings");
  const control = page.getByRole("switch", { name: "Single-key shortcuts" });
  const picture = async () => {
    await player.clickOn(control);
    return control.screenshot();
  };
  expect((await picture()).equals(await picture())).toBe(false);
});

test.describe("with a notch on either side", () => {
  test.use({ ...PHONE, viewport: { width: 844, height: 390 } });

  test("no control lies under it", async ({ player, page }) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47 } });
    const underIt = (controls) =>
      controls
        .filter((control) => control.checkVisibility())
        .filter((control) => control.getBoundingClientRect().left < 47 || control.getBoundingClientRect().right > 797)
        .map((control) => control.textContent);
    for (const screen of SCREENS) {
      await player.visit(screen);
      expect(await page.locator("button, a, textarea, h1").evaluateAll(underIt), screen).toEqual([]);
    }
  });
});

test("a long list of exits breaks only at its commas", async ({ player }) => {
  const exits = Array.from({ length: 90 }, (_, nth) => 1001 + nth);
  await player.playMap(`1 (${exits})\n${exits.map((id) => `${id} (1)\n`).join("")}1,1001`);
  const line = player.log.getByText("Nearby are rooms");
  const rows = await line.evaluate((paragraph) => {
    const rows = new Map();
    for (const node of [...paragraph.childNodes].filter((node) => node instanceof Text)) {
      for (const [at, character] of [...node.data].entries()) {
        const range = new Range();
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        const { top } = range.getBoundingClientRect();
        rows.set(top, (rows.get(top) ?? "") + character);
      }
    }
    return [...rows.values()];
  });
  expect(rows.length).toBeGreaterThan(5);
  expect(rows.filter((row) => /\d$/.test(row))).toEqual([]);
});
