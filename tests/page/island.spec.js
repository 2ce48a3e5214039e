import { bookHunt, keysOf, linkTo, winningRun } from "./book.js";
import { expect, PHONE, test } from "./player.js";

const ON_ITS_SIDE = { viewport: { width: 844, height: 390 }, hasTouch: true };
const REGIONS = ["Open Caves", "The Lookouts", "Switchback Gorge", "Patient Ruins", "Twin Blades", "The Summit"];

const hunt = ({ page }, number) => page.locator(`[data-hunt="${number}"]`);
const next = ({ page }) => page.locator("[data-hunt][aria-current]");
const medals = ({ page }) =>
  page.locator("[data-medal]").evaluateAll((all) => all.map(({ dataset }) => `${dataset.hunt} ${dataset.medal}`));

async function win(player, number, ...before) {
  await player.visit(`#/hunt?island=${number}`);
  await player.type(...before, ...bookHunt("island", number).run);
}

/** Brings in a backup in which the first hunts of the road are won, in order and with gold. */
async function haveWon(player, count) {
  const stints = Array.from({ length: count }, (_, index) => {
    const { key, map } = keysOf("island", index + 1);
    const play = { helpBefore: {}, helpAfter: {}, win: { moves: 8, par: 8, hasGuess: false } };
    return { id: key, game: key, map, resultKey: key, startedAt: index + 1, endedAt: index + 1, ...play };
  });
  await player.visit("#/island");
  await importBackup(player, { ...(await player.backup()), stints });
}

async function importBackup(player, backup) {
  await player.yourGames();
  await player.chooseFile("Import a backup", JSON.stringify(backup));
  await player.press("Close");
}

test("the island lists six regions of six hunts, and none is locked", async ({ player, page }) => {
  await player.visit("#/island");
  await expect(page.locator(".stage").getByRole("heading")).toHaveText(REGIONS);
  for (const name of REGIONS) await expect(page.getByRole("list", { name }).getByRole("button")).toHaveCount(6);
  await expect(next(player)).toHaveAccessibleName(`1. ${bookHunt("island", 1).title}, next`);
  await player.clickOn(hunt(player, 19));
  await expect(player.heading(bookHunt("island", 19).title)).toBeVisible();
  await expect(page.locator(".kind")).toHaveText("Island 19 · Patient Ruins");
  await player.press("Got it");
  await expect(page.locator(".note")).toContainText("The sword can wait");

  await player.type(bookHunt("island", 19).run[0]);
  await player.step(() => page.goBack());
  await player.clickOn(hunt(player, 20));
  await expect(page.locator(".note")).toHaveCount(0);
  await player.onIsland();
  await player.clickOn(hunt(player, 19));
  await expect(page.locator(".score")).toHaveText(/^1 move/);
});

test("after a win the medal lands and the player walks on, once", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.animated = [];
    Element.prototype.animate = function (...args) {
      if (this.closest(".island")) window.animated.push(this.closest("[data-hunt]")?.dataset.hunt ?? "walker");
      return animate.apply(this, args);
    };
  });
  const animated = () => page.evaluate(() => window.animated);
  await win(player, 6);
  await player.press("The island");
  expect(await medals(player)).toEqual(["6 gold"]);
  expect(await animated()).toEqual(["6", "walker"]);
  await expect(hunt(player, 7)).toBeFocused();
  await expect(player.button(/^Next: hunt 7/)).toContainText(/The Lookouts.*Clear one lair/s);
  await player.reload();
  expect(await animated()).toEqual([]);
  await player.press(/^Next: hunt 7/);
  await expect(player.heading(bookHunt("island", 7).title)).toBeVisible();
});

test("medals come from results: another tab and a merged backup add theirs, and a replay adds none", async ({
  player,
  stranger,
  newTab,
}) => {
  await player.visit(linkTo(bookHunt("island", 5).record));
  await player.onIsland();
  await win(await newTab(), 1);
  await expect.poll(() => medals(player)).toEqual(["1 gold"]);
  await win(stranger, 3, "?");
  await importBackup(player, await stranger.backup());
  expect(await medals(player)).toEqual(["1 gold", "3 silver"]);
  await expect(player.page.locator(".island-head")).toContainText("2 of 36 hunts won");
  await expect(player.page.locator(".medal-counts li")).toHaveText(["1 gold", "1 silver", "0 bronze"]);
});

test("the last hunt has an ending of its own, and the dragon leaves the chart", async ({ player, page, stranger }) => {
  await haveWon(player, 35);
  await expect(page.locator(".once-slain")).toBeHidden();
  await win(player, 36);
  await expect(player.heading("The Summit is yours")).toBeVisible();
  await expect(page.locator(".ending")).toContainText(/oldest dragon.*Gold/s);
  await player.press("The island");
  await expect(page.locator(".once-slain")).toBeVisible();
  await expect(page.locator(".while-alive:visible")).toHaveCount(0);
  await expect(page.locator(".next-hunt")).toContainText("All 36 won, 36 with gold");
  await expect(next(player)).toHaveCount(0);

  await stranger.visit(linkTo(bookHunt("island", 36).record));
  await expect(stranger.heading(/^A friend's win/)).toBeVisible();
});

test("winning the campaign's last map says so", async ({ player, page }) => {
  await player.visit("#/island");
  await player.startExploring(/^8\. The Third Witness/);
  await player.type(...winningRun({ kind: "campaign", number: 8 }));
  await expect(page.locator(".ending")).toContainText("That was the last of the eight.");
  await player.press("Another map");
  await expect(player.dialog).toHaveAccessibleName("Explore");
  await player.press("Close");
  await player.onIsland();
  await expect(player.button(/^Explore/)).toContainText("1 of 8 won");
});

test("the landmarks lead to the tutorial, the race and the editor, and show progress", async ({ player, page }) => {
  await player.visit("#/island");
  await expect(page.locator(".landmark small")).toHaveCount(0);
  await player.press(/^Tutorial/);
  await player.click(2, 0, 3, 4);
  await player.onIsland(/^Tutorial 1 of 5 won/);
  await expect(player.heading("What a lair is")).toBeVisible();
  await player.onIsland(/^Map editor/);
  await player.write("1 (2) sword\n2 (1)\n1,2");
  await player.visit("#/riders?riders=2&rolls=0,4,2");
  await player.press("Look for an item");
  await player.onIsland();
  await expect(player.button(/^Map editor/)).toContainText("1 draft");
  await player.press(/^Rider race Round 1/);
  await expect(player.log).toContainText("BLANKET");
});

test("the arrows walk the focus along the road, and Enter opens the hunt", async ({ player }) => {
  await player.visit("#/help");
  await player.onIsland();
  await player.page.locator(".island [data-focus]").focus();
  await player.keys("ArrowDown", "ArrowUp", "ArrowRight", "Tab", "ArrowLeft");
  await expect(hunt(player, 3).locator(".tip")).toBeVisible();
  await player.keys("Enter");
  await expect(player.heading(bookHunt("island", 3).title)).toBeVisible();
});

test("a half-done tutorial is still there on a later day", async ({ player, context, newTab }) => {
  const visitOn = async (date) => {
    await context.clock.setFixedTime(`${date}T12:00:00Z`);
    const later = await newTab();
    await later.visit();
    await expect(later.notices).toBeEmpty();
    return later;
  };
  await player.visit();
  await expect(player.page.locator(".guide")).toContainText("Fetch the sword");
  await player.click(2);
  await expect(player.page.locator(".guide")).toContainText("costs a move");
  const second = await visitOn("2027-03-03");
  await second.isIn(2);
  await second.click(0, 3, 4);
  const third = await visitOn("2027-03-05");
  await expect(third.heading("What a lair is")).toBeVisible();
});

/** The targets that are under 44 px, or overlap another target or a region's name. */
function crowdedTargets() {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((element) => [element.textContent, element.getBoundingClientRect()]);
  const [waymarks, landmarks] = [boxes(".waymark"), boxes(".landmark")];
  const words = [...landmarks, ...boxes(".region-name")];
  const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const overlap = (a, b, inset = 0) =>
    a !== b &&
    a.left + inset < b.right &&
    b.left < a.right - inset &&
    a.top + inset < b.bottom &&
    b.top < a.bottom - inset;
  return [
    ...[...waymarks, ...landmarks].filter(([, box]) => Math.min(box.width, box.height) < 44),
    // A hunt's target is round, and its disc is smaller.
    ...waymarks.filter(([, box]) => waymarks.some(([, other]) => other !== box && gap(box, other) < box.width)),
    ...waymarks.filter(([, box]) => words.some(([, other]) => overlap(box, other, 7))),
    ...words.filter(([, box]) => words.some(([, other]) => overlap(box, other))),
  ].map(([name]) => name.trim());
}

for (const [size, options] of Object.entries({
  laptop: {},
  "the least room for the whole island": { viewport: { width: 1008, height: 560 } },
  phone: PHONE,
  "phone on its side": ON_ITS_SIDE,
})) {
  test.describe(size, () => {
    test.use(options);

    test("the island is one tap from every screen, shows the player, and has room for a finger", async ({
      player,
      page,
    }) => {
      await haveWon(player, 20);
      for (const screen of ["dungeon", "editor", "riders?riders=2&rolls=0", "help"]) {
        await player.visit(`#/${screen}`);
        await player.onIsland();
        await expect(hunt(player, 21)).toBeInViewport({ ratio: 0.99 });
      }
      for (const name of [/^Today's hunt/, /^Next/, "Earlier days", "Another hunt", "Paste a map", "Menu"]) {
        await expect(player.button(name)).toBeInViewport({ ratio: 0.99 });
      }
      expect(await page.evaluate(crowdedTargets)).toEqual([]);
    });
  });
}
