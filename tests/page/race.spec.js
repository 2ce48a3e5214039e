import { expect, fixture, PHONE, test } from "./player.js";

const grid = (page) => page.getByRole("table", { name: "Equipment" });

test("a scripted race with discards prints what the terminal does", async ({ player, page }) => {
  const [riders, ...answers] = fixture("cases/rider/two-riders.in").trim().split("\n");
  await player.visit(`#/riders?riders=${riders}&rolls=${fixture("cases/rider/two-riders.args").split(" ")[1].trim()}`);
  await expect(grid(page).getByRole("row").nth(1)).toContainText("needs blanket");
  await expect(grid(page).locator(".chance")).toHaveText(["51%", "49%"]);
  for (const [played, answer] of answers.entries()) {
    await expect(player.log.locator(".entry")).toHaveCount(played);
    const piece = ["BLANKET", "SADDLE", "JACKET", "HARNESS", "GOGGLES", "HELMET"][answer];
    await player.press(new RegExp(`^(Look for an item|Discard ${piece})$`));
  }
  await expect(player.heading(/is the first dragon rider!/)).toBeVisible();
  expect(await player.transcript()).toBe(fixture("cases/rider/two-riders.out"));
});

test("only legal pieces can be discarded, and their odds come on request", async ({ player, page }) => {
  await player.visit("#/riders?riders=2&rolls=0,4,1,4,5,4,6");
  for (const key of "0 0 0 0 0") await page.keyboard.press(key);
  await expect(player.button(/^Discard/)).toHaveText(["SADDLE", "HELMET"]);
  await expect(player.log.locator(".entry")).toHaveCount(7);
  await page.getByRole("switch", { name: "Odds" }).click();
  await expect(player.button("Discard HELMET")).toHaveAccessibleDescription(/^\d\d\.\d% to win$/);

  await player.press("Menu");
  await page.getByRole("switch", { name: /riders\[6\]\[6\]/ }).click();
  await expect(page.locator(".array")).toContainText("{1, 1, 0, 0, 0, 1}, {0, 0, 0, 0, 1, 0}, {0, 0, 0, 0, 0, 0},");
});

test("a first visit is one click from a race against bots", async ({ player }) => {
  await player.visit("#/riders");
  await player.press("Look for an item");
  await expect(player.log).toContainText("Rider 4");
});

test("a table of bots can be paused", async ({ player, page }) => {
  await page.clock.install();
  await player.visit("#/riders?riders=1");
  await player.press("New race");
  await page.getByLabel("Rider 1 is played by").selectOption("Bot");
  await player.press("Start the race", "Pause");
  await expect(player.heading("Paused")).toBeVisible();
  const paused = await player.transcript();
  await page.clock.runFor(10_000);
  expect(await player.transcript()).toBe(paused);
  await player.press("Resume");
  await expect(player.log.locator(".entry").nth(2)).toBeAttached();
});

test("a bad set-up says why, and keeps what was typed", async ({ player, page }) => {
  await player.visit("#/riders?riders=9");
  await expect(player.notices).toContainText("from 1 to 6");
  await player.press("New race");
  await page.getByText("For a class").click();
  await page.getByLabel("Rolls to use first").fill("0,1,9");
  await player.press("Start the race");
  await expect(page.getByRole("alert")).toContainText('Roll 3 of the list is "9"');
  await expect(page.getByLabel("Rolls to use first")).toHaveValue("0,1,9");
});

for (const [size, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(size, () => {
    test.use(options);

    test("six people and bots race to the end, and a rematch keeps the tally", async ({ player, page }) => {
      await player.visit("#/riders");
      await player.press("New race");
      await page.getByRole("radio", { name: "6" }).check();
      await page.getByLabel("Rider 3 is played by").selectOption("Person");
      for (const [seat, name] of [
        [1, "Ann"],
        [2, "<i>Bo</i>"],
        [3, "Ann"],
      ])
        await page.getByLabel(`Rider ${seat}'s name`).fill(name);
      await player.press("Start the race");
      const names = ["Ann (1)", "<i>Bo</i>", "Ann (3)", "Rider 4", "Rider 5", "Rider 6"];
      await expect(grid(page).locator("th b")).toHaveText(names);

      await player.finishRace();
      await expect(page.locator(".finish")).toContainText(/Turn \d+ swung it/);
      await expect(page.locator(".chart > svg polyline")).toHaveCount(6);
      await player.press("Rematch");
      await expect(grid(page).locator("th b")).toHaveText(names);
      await expect(grid(page).getByText("0 of 6 · 1 win")).toHaveCount(1);
    });
  });
}
