// The keyboard, the focus, and dialogs.

import { expect, mapOf, test } from "./player.js";

const focusIsOnScreen = (page) => expect(page.locator("main :focus")).toBeVisible();

test("Space after Start rolls, and does not open the dialog again", async ({ player }) => {
  await player.visit("#/riders");
  await player.press("Change riders", "Start the race");
  await expect(player.dialog).toHaveCount(0);
  await player.keys("Space");
  await expect(player.log.locator(".entry").first()).toBeVisible();
  await expect(player.dialog).toHaveCount(0);
});

test("shortcuts work from the empty Move field, and are letters once it holds any", async ({ player, page }) => {
  await player.huntCase("easy");
  await player.keys("2", "Enter");
  await player.isIn(2);
  await player.keys("U");
  await player.isIn(9);
  await player.keys(..."2up");
  await expect(page.getByLabel("Move")).toHaveValue("2up");
});

test("the arrows pan the map, in a game and in the editor, and scroll the help", async ({ player, page }) => {
  const pans = async () => {
    const { x, y } = await player.room(2).boundingBox();
    await player.keys("ArrowRight", "ArrowUp");
    const moved = ({ x: across, y: down }) => [Math.round(across - x), Math.round(down - y)];
    await expect.poll(async () => moved(await player.room(2).boundingBox())).toEqual([-80, 80]);
  };
  await player.visit();
  await pans();
  await player.visit("#/editor");
  await player.button("Fit").focus();
  await pans();
  await page.setViewportSize({ width: 500, height: 500 });
  await player.goToPlace("Help");
  await expect(player.heading("Help")).toBeFocused();
  // A key that is pressed while the page still glides can be lost.
  const scroll = await page.evaluateHandle(() => ({
    ended: new Promise((resolve) => addEventListener("scrollend", () => scrollY > 0 && resolve())),
  }));
  await player.keys("Space");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  await scroll.evaluate(({ ended }) => ended);
  await player.keys("End");
  await expect(page.locator(".help footer")).toBeInViewport();
  await player.reload();
  await expect(page.locator(".help footer")).toBeVisible();
  await player.keys("Home");
  await expect(player.heading("Help")).toBeInViewport();
});

test("the focus survives a change of screen, a notice, and a button that is hidden", async ({ player, page }) => {
  await player.playMap("1 (2) sword\n2 (1,3)\n3 ()\n1,3");
  await focusIsOnScreen(page);
  await player.press("Menu", "Open in the editor");
  await expect(player.textBox).toBeVisible();
  await focusIsOnScreen(page);
  await player.visit("#/open?link=cut");
  await player.press("Dismiss");
  await focusIsOnScreen(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await player.press("Pick up");
  await player.press("Log");
  await player.press(/^Go to room 2/, "Log");
  await focusIsOnScreen(page);
});

test("Ctrl+Z takes back a picked room, and then the typing before it", async ({ player, page }) => {
  const map = "1 (2)\n2 (1,3) sword\n3 (2)\n1,3";
  await player.visit("#/editor");
  await player.write(map);
  await player.keys("ControlOrMeta+Home");
  await player.step(() => page.keyboard.type("#\n"));
  await player.press(/Details$/);
  await expect(page.getByLabel("Dragon in room")).toHaveValue("3");
  await page.getByLabel("Start in room").fill("2");
  await player.keys("Enter");
  await expect(player.textBox).toHaveValue(/2,3$/);
  await expect(page.getByLabel("Start in room")).toBeFocused();
  await player.keys("Shift+Tab");
  await player.keys("ControlOrMeta+z");
  await expect(player.textBox).toHaveValue(`#\n${map}`);
  await player.keys("ControlOrMeta+z");
  await expect(player.textBox).toHaveValue(map);
});

test("Back closes a dialog, and a closed one costs Back nothing", async ({ player, page }) => {
  const back = () => player.step(() => page.evaluate(() => history.back()));
  await player.visit("#/help");
  await player.goToPlace("Rider race");
  await player.press("Menu", "Your games");
  await expect(player.dialog).toHaveAccessibleName("Your games");
  await back();
  await expect(player.dialog).toHaveCount(0);
  await expect(page).toHaveURL(/riders$/);
  await player.press("Menu", "Close", "Change riders", "Close");
  await back();
  await expect(player.heading("Help")).toBeVisible();
  await player.step(() => page.goForward());
  await expect(player.heading("Rider race")).toBeVisible();
});

test("dialogs do not stack, and slow work shows in the one that asked for it", async ({ player, page }) => {
  await player.visit();
  await player.press("Menu");
  await player.button("Share this game").evaluate((share) => {
    share.click();
    [...document.querySelectorAll("button")].find((button) => button.textContent === "Menu").click();
  });
  await player.settle();
  await expect(player.dialog).toBeVisible();
  await player.press("Close");
  await expect(player.dialog).toHaveCount(0);
  await player.onIsland("Paste a map");
  await player.stallWorkers();
  await player.chooseFile("Open a file", mapOf("example-1"));
  await player.passTime(300);
  await expect(player.dialog.getByRole("progressbar")).toBeVisible();
  await expect(page.locator("dialog")).toHaveCount(1);
  await player.press("Cancel");
  await expect(player.button("Open a file")).toBeVisible();
});

test("Change riders keeps the tally and typed names, and a named seat is a person's", async ({ player, page }) => {
  await player.visit("#/riders?riders=1&rolls=0,1,2,3,4,5");
  await player.finishRace();
  await player.press("Change riders");
  await page.getByRole("radio", { name: "3" }).check();
  await page.getByLabel("Rider 2's name").fill("Astrid");
  await player.step(() => page.getByLabel("Rider 3 is played by").selectOption("Bot"));
  await page.getByLabel("Rider 3's name").fill("Hal");
  await player.step(() => page.mouse.click(5, 5));
  await expect(player.dialog).toBeVisible();
  await player.keys("Escape");
  await player.press("Change riders");
  await expect(page.getByLabel("Rider 2's name")).toHaveValue("Astrid");
  await expect(page.getByLabel("Rider 2 is played by")).toHaveValue("Person");
  await expect(page.getByLabel("Rider 3 is played by")).toHaveValue("Bot");
  await player.press("Start the race");
  await expect(page.getByRole("rowheader")).toHaveText(["Rider 1 1", "Astrid", "Hal"]);
  await player.press("Change riders");
  await player.clickOn(page.getByRole("switch", { name: "Keep the tally of wins" }));
  await player.press("Start the race");
  await expect(page.getByRole("rowheader").first()).toHaveText("Rider 1");
});

test("a transcript's preview says when it is cut", async ({ player }) => {
  await player.playMap(`1 (1)\n2 ()\n1,2\n${"1\n".repeat(200)}`);
  await player.goToPlace("For a class", "Dungeon transcript");
  await expect(player.dialog).toContainText("Only the start is shown here");
  expect((await player.download("Download")).match(/^> 1$/gm)).toHaveLength(200);
});

test("Forward passes through a closed dialog", async ({ player, page }) => {
  await player.visit("#/riders");
  await player.press("Menu", "Close");
  await player.goToPlace("Help");
  await player.step(() => page.evaluate(() => history.go(-2)));
  await expect(player.heading("Rider race")).toBeVisible();
  await page.evaluate(() => history.forward());
  await expect(player.heading("Help")).toBeVisible();
});

test("the help's head never covers what has the focus", async ({ player, page }) => {
  await page.setViewportSize({ width: 500, height: 500 });
  await player.visit("#/help");
  await page.getByRole("link", { name: "Licences and notices" }).focus();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  const head = await page.locator(".page-head").boundingBox();
  for (const link of (await page.locator(".help .card a").all()).toReversed()) {
    // The worst place for a link to be when it takes the focus is just under the head.
    await link.evaluate((link) => scrollBy(0, link.getBoundingClientRect().top - 4));
    await link.focus();
    expect((await link.boundingBox()).y).toBeGreaterThanOrEqual(head.y + head.height);
  }
});
