// A large map, zoomed out until its rooms are specks.

import { expect, test } from "./player.js";

const SIDE = 40;
const LAST = SIDE * SIDE;
/** A square grid, with the start and the dragon in opposite corners, and the sword in a third. */
const GRID = `${Array.from({ length: LAST }, (_, nth) => {
  const [id, column] = [nth + 1, nth % SIDE];
  const exits = [
    column > 0 && id - 1,
    column < SIDE - 1 && id + 1,
    id > SIDE && id - SIDE,
    id <= LAST - SIDE && id + SIDE,
  ];
  return `${id} (${exits.filter(Boolean)})${id === SIDE ? " sword" : ""}\n`;
}).join("")}1,${LAST}\n`;

async function open(player, map) {
  await player.visit("#/editor");
  await player.press("Open");
  await player.chooseFile("Open a file", map);
}

/** How many pixels wide each pin's head and each route is. */
const sizesOn = (page) =>
  page.locator(".overview").evaluate((overview) => {
    const parts = [...overview.querySelectorAll(".pin, .track:not(.edge)")];
    const unit = (part) => (part.matches(".pin") ? 30 : Number.parseFloat(part.getAttribute("stroke-width")));
    return Object.fromEntries(parts.map((part) => [part.classList[1], Math.round(unit(part) * part.getScreenCTM().a)]));
  });

test("the editor and its SVG show the start, the sword, the dragon and a shortest win, at one size", async ({
  player,
  page,
  context,
}) => {
  const sizes = { shortest: 6, "is-player": 30, "is-dragon": 30, "is-sword": 30 };
  await open(player, GRID);
  expect(await sizesOn(page)).toEqual(sizes);
  for (const pin of await page.locator(".pin > g").all()) await expect(pin).toBeInViewport({ ratio: 0.99 });
  expect((await page.locator(".track.shortest").getAttribute("d")).match(/M/g)).toHaveLength(2 * (SIDE - 1));
  await player.press("Zoom out");
  expect(await sizesOn(page)).toEqual(sizes);

  const viewer = await context.newPage();
  await viewer.setViewportSize({ width: 800, height: 800 });
  await viewer.setContent(
    `<body style="margin:0;display:grid;height:800px">${await player.downloadFromMenu("Download SVG")}`,
  );
  await viewer.locator("body > svg").evaluate((svg) => Object.assign(svg.style, { width: "800px", height: "800px" }));
  const inFile = await sizesOn(viewer);
  expect(inFile).toEqual(sizes);
});

test("in Explore the start and the way walked show, and the dragon only once it is known", async ({ player, page }) => {
  const along = Array.from({ length: SIDE - 1 }, (_, nth) => nth + 2);
  const down = along.map((row) => row * SIDE);
  await open(player, GRID + [...along, 0, ...down.slice(0, -1)].join("\n"));
  await player.press("Play this map");
  await expect(page.locator(".pin")).toHaveClass([/is-start/]);
  await player.keys("f");
  expect(await sizesOn(page)).toEqual({ explored: 2, trail: 3, "is-player": 30, "is-start": 30 });
  await player.type(LAST);
  await player.keys("f");
  expect(await sizesOn(page)).toMatchObject({ trail: 3, "is-player": 30, "is-start": 30, "is-dragon": 30 });
  const [hero, dragon] = await Promise.all(
    ["player", "dragon"].map((kind) => page.locator(`.is-${kind} > g`).boundingBox()),
  );
  expect(Math.hypot(hero.x - dragon.x, hero.y - dragon.y)).toBeGreaterThan(22);
});

test("a small map has no pins", async ({ player, page }) => {
  await player.huntCase("easy");
  await expect(player.room(2)).toBeVisible();
  await expect(page.locator(".overview")).toHaveCount(0);
});
