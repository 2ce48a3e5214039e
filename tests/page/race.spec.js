import { expect, fixture, MS_DEAF, PHONE, test } from "./player.js";

const grid = (page) => page.getByRole("table", { name: "Equipment" });
const riderNames = (page) => grid(page).locator("tbody th b");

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
  await player.press(...Array(7).fill("Look for an item"));
  await expect(player.button(/^Discard/)).toHaveText(["1 SADDLE", "5 HELMET"]);
  await expect(player.log.locator(".entry")).toHaveCount(7);
  await player.clickOn(page.getByRole("switch", { name: "Odds" }));
  await expect(player.button("Discard HELMET")).toHaveAccessibleDescription(/^\d\d\.\d% to win$/);

  await player.press("Menu");
  await player.clickOn(page.getByRole("switch", { name: /riders\[6\]\[6\]/ }));
  await expect(page.locator(".array")).toContainText("{1, 1, 0, 0, 0, 1}, {0, 0, 0, 0, 1, 0}, {0, 0, 0, 0, 0, 0},");
});

test("a first visit is one click from a race against bots", async ({ player }) => {
  await player.visit("#/riders");
  await player.press("Look for an item");
  // A bot takes 800 ms over a turn. Nobody can be asked to discard in the first round.
  await player.passTime(3 * 800);
  await expect(player.log).toContainText("Rider 4");
});

test("a lone person is You and bots have names, while the game's own words keep the seats", async ({
  player,
  page,
}) => {
  await player.visit("#/riders");
  await expect(riderNames(page)).toHaveText(["You", "Wren", "Pip", "Juno"]);
  await expect(player.heading("It is your turn.")).toBeVisible();
  await player.press("New race");
  await page.getByRole("radio", { name: "2" }).check();
  await player.clickOn(page.getByText("For a class"));
  await page.getByLabel("Rolls to use first").fill("4,1,5,1,6,1,0,0,1,0,2,0,3,0,4,0,5");
  await player.press("Start the race", "Skip to my next choice");
  await expect(player.heading("You are caught!")).toBeVisible();
  await expect(player.log).toContainText(/You\s*Rider 1, you found.*Wren\s*Rider 2, you found/s);
  await player.finishRace();
  await expect(player.heading("You are the first dragon rider!")).toBeVisible();
  await expect(page.locator(".finish")).toContainText("and your chance went");
  expect(await player.transcript()).not.toContain("Wren");
});

test("a bot gives up a name that someone has taken", async ({ player, page }) => {
  await player.visit("#/riders");
  await player.press("New race");
  await page.getByLabel("Rider 1's name").fill("Wren");
  await player.press("Start the race");
  await expect(riderNames(page)).toHaveText(["Wren", "Rider 2", "Pip", "Juno"]);
});

test("a discard's number chooses it, but a 0 that is tapped on or held does not", async ({ player, page }) => {
  await page.clock.pauseAt("2027-03-01T12:00:00Z");
  await player.visit("#/riders?riders=1&rolls=0,4,6,6");
  await player.keys(..."000");
  await expect(player.button(/^Discard/)).toHaveText(["0 BLANKET", "4 GOGGLES"]);
  for (let taps = 0; taps < 4; taps++) {
    await page.clock.runFor(700);
    await player.keys("0");
  }
  await expect(player.notices).toContainText("0 also rolls");
  await player.passTime(MS_DEAF);
  await player.keys("5");
  await player.keys("4");
  await expect(player.log).toContainText("the GOGGLES to discard");

  await player.step(() => page.keyboard.down("0"));
  await expect(player.button("Discard BLANKET")).toBeVisible();
  await page.clock.runFor(2000);
  await player.step(() => page.keyboard.down("0"));
  await page.keyboard.up("0");
  expect(await player.transcript()).not.toContain("BLANKET to discard");
  await page.clock.runFor(2000);
  await player.passTime(MS_DEAF);
  await player.keys("0");
  await expect(player.log).toContainText("the BLANKET to discard");
});

for (const [reducedMotion, moved] of Object.entries({ "no-preference": ["flier", "latest", "die"], reduce: [] })) {
  test(`with motion set to ${reducedMotion}, a roll moves ${moved.length} things and a skip none`, async ({
    player,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await player.visit("#/riders?riders=1&rolls=0,1,2,6");
    await page.evaluate(() => {
      window.moved = [];
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...how) {
        window.moved.push(this.className.match(/flier|latest|die/)[0]);
        return animate.apply(this, how);
      };
    });
    await player.press("Look for an item", "Skip to my next choice");
    await expect(page.locator(".guard")).toBeVisible();
    expect(await page.evaluate(() => window.moved)).toEqual(moved);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("six riders, the goal and the labels are all in sight, even while discarding", async ({ player, page }) => {
    await player.visit("#/riders?riders=6&rolls=0,1,2,3,4,5,4,4,4,4,4,4,6");
    await player.press(...Array(13).fill("Look for an item"));
    await expect(player.button("Discard BLANKET")).toBeInViewport({ ratio: 1 });
    await expect(grid(page)).toBeInViewport({ ratio: 0.99 });
    await expect(page.getByText("Be first to hold six pieces")).toBeInViewport({ ratio: 1 });
    for (const label of ["Share", "New race", "Menu"]) {
      expect((await page.getByText(label, { exact: true }).boundingBox()).width).toBeGreaterThan(24);
    }
  });
});

test("a table of bots can be paused", async ({ player, page }) => {
  await player.visit("#/riders?riders=1");
  await player.press("New race");
  await player.step(() => page.getByLabel("Rider 1 is played by").selectOption("Bot"));
  await player.press("Start the race", "Pause");
  await expect(player.heading("Paused")).toBeVisible();
  const paused = await player.transcript();
  await player.passTime(10_000);
  expect(await player.transcript()).toBe(paused);
  await player.press("Resume");
  await player.passTime(3 * 800);
  await expect(player.log.locator(".entry").nth(2)).toBeAttached();
});

test("a bad set-up says why, and keeps what was typed", async ({ player, page }) => {
  await player.visit("#/riders?riders=9");
  await expect(player.notices).toContainText("from 1 to 6");
  await player.press("New race");
  await player.clickOn(page.getByText("For a class"));
  await page.getByLabel("Rolls to use first").fill("0,1,9");
  await player.press("Start the race");
  await expect(page.getByRole("alert")).toContainText('Roll 3 of the list is "9"');
  await expect(page.getByLabel("Rolls to use first")).toHaveValue("0,1,9");
});

for (const [size, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(size, () => {
    test.use({ ...options, reducedMotion: "no-preference" });

    test("six people and bots race to the end, and a rematch keeps the tally", async ({ player, page }) => {
      await player.visit("#/riders");
      await player.press("New race");
      await page.getByRole("radio", { name: "6" }).check();
      await player.step(() => page.getByLabel("Rider 3 is played by").selectOption("Person"));
      for (const [seat, name] of [
        [1, "Ann"],
        [2, "<i>Bo</i>"],
        [3, "Ann"],
      ])
        await page.getByLabel(`Rider ${seat}'s name`).fill(name);
      await page.getByText("For a class").click();
      await page.getByLabel("Seed").fill("1");
      await player.press("Start the race");
      const names = ["Ann (1)", "<i>Bo</i>", "Ann (3)", "Juno", "Bram", "Odo"];
      await expect(riderNames(page)).toHaveText(names);

      await player.finishRace();
      await expect(page.locator(".finish")).toContainText(/Turn \d+ swung it/);
      await expect(page.locator(".chart > svg polyline")).toHaveCount(6);
      await player.press("Rematch");
      await expect(riderNames(page)).toHaveText(names);
      await expect(grid(page).getByRole("rowheader").filter({ hasText: "0 of 6 · 1 win" })).toHaveCount(1);
    });
  });
}

test("wins follow the person to another seat, and wait for one who sits out", async ({ player, page }) => {
  const seat = async (count, ...names) => {
    await player.press("New race");
    await page.getByRole("radio", { name: String(count) }).check();
    for (const [nth, name] of names.entries()) await page.getByLabel(`Rider ${nth + 1}'s name`).fill(name);
    await player.press("Start the race");
  };
  const tallies = () => expect(grid(page).getByRole("rowheader"));
  await player.visit("#/riders?riders=1&rolls=0,1,2,3,4,5");
  await seat(1, "Ann");
  await player.finishRace();
  await seat(1, "Bo");
  await tallies().toHaveText([/Bo\s*0 of 6$/]);
  await player.reload();
  await seat(2);
  await tallies().toHaveText([/Bo\s*0 of 6$/, /Ann\s*0 of 6 · 1 win$/]);
  await seat(2, " ann", "Cy");
  await tallies().toHaveText([/ann\s*0 of 6 · 1 win$/, /Cy\s*0 of 6$/]);
});

test.describe("a small screen", () => {
  test.use(PHONE);

  test("has the final standings first, with places", async ({ player, page }) => {
    await player.visit(`#/riders?riders=4&rolls=${[0, 1, 2, 3, 4].map((roll) => [roll, 4, Math.min(roll, 1), 4])},5`);
    await player.finishRace();
    const standings = page.getByRole("list", { name: "Final standings" });
    await expect(standings.getByRole("listitem")).toHaveText([
      /1st\s*Rider 1/,
      /2nd\s*Rider 3/,
      /3rd\s*Rider 2/,
      /3rd\s*Rider 4/,
    ]);
    await expect(standings).toBeInViewport({ ratio: 0.99 });
  });

  test("shows whole names, and labels and name fields grow with the text", async ({ player, page }) => {
    await player.visit("#/riders");
    await player.press("New race");
    await page.getByLabel("Rider 1's name").fill("Alexandra Featherstone");
    await player.keys("Enter");
    expect(
      await riderNames(page)
        .first()
        .evaluate((name) => name.scrollWidth <= name.clientWidth),
    ).toBe(true);
    await expect(page.locator(".prompt")).toHaveCSS("outline-style", "none");
    await expect(grid(page).getByText("harness", { exact: false }).first()).toHaveCSS("font-size", "12px");
    await page.evaluate(() => Object.assign(document.documentElement.style, { fontSize: "200%" }));
    await expect(grid(page).getByText("harness", { exact: false }).first()).toHaveCSS("font-size", "24px");
    await player.press("New race");
    expect((await page.getByLabel("Rider 1's name").boundingBox()).width).toBeGreaterThan(200);
  });

  test("at 400% zoom, a roll leaves its button where it is", async ({ player, page }) => {
    await page.setViewportSize({ width: 320, height: 200 });
    await player.visit("#/riders?riders=3&rolls=0,2,4");
    await player.press("Look for an item", "Look for an item");
    await expect(player.button("Look for an item")).toBeInViewport({ ratio: 0.99 });
  });
});
