import { loadCore } from "../../benches/common.js";
import { expect, fixture, MS_DEAF, MS_RACE_PAUSE, PHONE, test } from "./player.js";

const { RiderGame } = await loadCore();

const ROLL = "Look for an item";
const grid = (page) => page.getByRole("table", { name: "Equipment" });
const riderNames = (page) => grid(page).locator("tbody th b");
const meaning = (page) => page.locator(".meaning");
const entries = (player) => player.log.locator(".entry");

/** Opens a race in which each seat has its own list of rolls, and the first `played` inputs have been made. */
function openRace(player, seats, rollsOfEach, played = 0) {
  const rolls = rollsOfEach[0].flatMap((_, round) => rollsOfEach.map((own) => own[round] ?? own.at(-1)));
  const race = new RiderGame({ seats, rolls: rolls.join() });
  for (let input = 0; input < played; input++) race.playBest();
  return player.visit(`#/open?link=${race.link(true)}`);
}

test("a scripted race with discards prints what the terminal does", async ({ player, page }) => {
  const [riders, ...answers] = fixture("cases/rider/two-riders.in").trim().split("\n");
  await player.visit(`#/riders?riders=${riders}&rolls=${fixture("cases/rider/two-riders.args").split(" ")[1].trim()}`);
  await expect(grid(page).getByRole("row").nth(1)).toContainText("needs blanket");
  await expect(player.button(ROLL)).toBeEnabled();
  for (const [played, answer] of answers.entries()) {
    await expect(entries(player)).toHaveCount(played);
    const piece = ["BLANKET", "SADDLE", "JACKET", "HARNESS", "GOGGLES", "HELMET"][answer];
    await player.press(new RegExp(`^(${ROLL}|Discard ${piece})$`));
  }
  await expect(player.heading(/is the first dragon rider!/)).toBeVisible();
  expect(await player.transcript()).toBe(fixture("cases/rider/two-riders.out"));
});

test("the die says what each roll meant, and the rider dresses, climbs and flies", async ({ player, page }) => {
  await player.visit("#/riders?riders=1&rolls=6,1,0,0,2,3,4,5,1");
  const climber = page.locator(".climber");
  const look = async () => [(await climber.boundingBox()).x, await climber.locator("path").count()];
  for (const [said, isFind] of [
    ["Caught! You have nothing to lose."],
    ["Not yet The saddle needs a blanket."],
    ["Blanket for you!", true],
    ["Blanket again You have the blanket already."],
    ["Jacket for you!", true],
    ["Harness for you!", true],
    ["Goggles for you!", true],
    ["Helmet for you! You need only the saddle.", true],
  ]) {
    const before = await look();
    await player.press(ROLL);
    await expect(meaning(page)).toHaveText(said);
    const hasGrown = (await look()).map((measure, nth) => measure > before[nth]);
    expect(hasGrown, said).toEqual([Boolean(isFind), Boolean(isFind)]);
  }
  await expect(page.locator(".piece.winning")).toHaveCount(1);
  await player.press(ROLL);
  await expect(meaning(page)).toHaveText("You are the first dragon rider!");
  await expect(page.locator(".mount .rider")).toBeVisible();
  await expect(climber).toHaveCount(0);
});

test("only legal pieces can be discarded, and no chance shows until Odds is pressed", async ({ player, page }) => {
  await player.visit("#/riders?riders=2&rolls=0,4,1,4,5,4,6");
  await player.press("Odds");
  await expect(grid(page).locator("td.measure")).toHaveText(["51%", "49%"]);
  await player.press("Odds", ...Array(7).fill(ROLL));
  await expect(player.button(/^Discard/)).toHaveText(["1 saddle", "5 helmet"]);
  await expect(page.locator(".race")).not.toContainText("%");
  await player.press("Odds");
  await expect(player.button("Discard HELMET")).toHaveAccessibleDescription(/^\d\d\.\d% to win$/);

  await player.goToPlace("For a class");
  await player.clickOn(page.getByRole("switch", { name: /riders\[6\]\[6\]/ }));
  await player.back();
  await expect(page.locator(".array")).toContainText("{1, 1, 0, 0, 0, 1}, {0, 0, 0, 0, 1, 0}, {0, 0, 0, 0, 0, 0},");
});

test("a race against three bots is ready on a first visit, and one tap from any other table", async ({
  player,
  page,
}) => {
  await player.visit("#/riders");
  await expect(riderNames(page)).toHaveText(["You", "Wren", "Pip", "Juno"]);
  await player.visit("#/riders?riders=2");
  await player.press("Change riders", "Me against three bots", ROLL);
  // Nobody can be asked to discard in the first round.
  await player.passTime(3 * MS_RACE_PAUSE);
  await expect(entries(player)).toHaveText([/^\s*You/, /^\s*Wren/, /^\s*Pip/, /^\s*Juno/]);
  await expect(page.locator(".turn p")).toHaveText("Your turn");
  expect(await player.transcript()).not.toContain("Wren");
});

test("a bot's roll that does nothing is over sooner than its find, and bots wait for the menu", async ({ player }) => {
  await openRace(player, Array(2).fill({ isBot: true }), [[0, 0, 0], [1]], 1);
  const hasAfter = (ms, count) => player.passTime(ms).then(() => expect(entries(player)).toHaveCount(count));
  await hasAfter(750, 1);
  await hasAfter(450, 2);
  await hasAfter(750, 3);
  await player.press("Menu");
  await player.passTime(3000);
  await player.press("Close");
  await hasAfter(0, 3);
  await hasAfter(750, 4);
});

test("a discard's number chooses it, but a 0 that is tapped on or held does not", async ({ player, page }) => {
  await page.clock.pauseAt("2027-03-01T12:00:00Z");
  await player.visit("#/riders?riders=1&rolls=0,4,6,6");
  await player.keys(..."000");
  await expect(player.button(/^Discard/)).toHaveText(["0 blanket", "4 goggles"]);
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

for (const [reducedMotion, moved] of Object.entries({
  "no-preference": ["flier", "latest", "latest", "die"],
  reduce: [],
})) {
  test(`with motion set to ${reducedMotion}, a find starts ${moved.length} animations`, async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion });
    await player.visit("#/riders?riders=1&rolls=0");
    await page.evaluate(() => {
      window.moved = [];
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...how) {
        window.moved.push(this.className.match(/flier|latest|die/)[0]);
        return animate.apply(this, how);
      };
    });
    await player.press(ROLL);
    expect(await page.evaluate(() => window.moved)).toEqual(moved);
  });
}

test("a bad set-up says why, and keeps what was typed", async ({ player, page }) => {
  await player.visit("#/riders?riders=9");
  await expect(player.notices).toContainText("from 1 to 6");
  await player.press("Change riders");
  await page.getByLabel("Rider 1's name").fill("A".repeat(25));
  await player.press("Start the race");
  await expect(page.getByRole("alert")).toContainText("is too long");
  await expect(page.getByLabel("Rider 1's name")).toHaveValue("A".repeat(25));
});

test("a table is set with names and colours, and no two are alike", async ({ player, page }) => {
  await player.visit("#/riders");
  await player.press("Change riders", "Rider 1's colour: blue");
  await page.getByRole("radio", { name: "6" }).check();
  await player.press("Rider 1's colour: teal");
  for (const [seat, name] of ["Ann", "<i>Bo</i>", "Ann"].entries())
    await page.getByLabel(`Rider ${seat + 1}'s name`).fill(name);
  await player.press("Start the race");
  await expect(riderNames(page)).toHaveText(["Ann (1)", "<i>Bo</i>", "Ann (3)", "Juno", "Bram", "Odo"]);
  const rows = await page.locator(".shelves tbody tr").evaluateAll((all) => all.map((row) => row.classList[0]));
  expect(rows).toEqual([0, 4, 2, 3, 5, 1].map((colour) => `colour-${colour}`));
});

test("the ending places the riders and draws the swing, and a rematch keeps the tally", async ({ player, page }) => {
  await openRace(player, [{}, { isBot: true }, { name: "Cy" }, {}], [[0, 1, 2, 3, 4, 5], [4], [0, 1], [4]], 16);
  await player.finishRace();
  await expect(grid(page).locator("td.measure")).toHaveText(["1st", "3rd", "2nd", "3rd"]);
  await expect(page.locator(".chart polygon")).toHaveCount(4);
  await expect(page.locator(".chart")).toHaveText(/Turn \d+ swung it\. \w+ for Rider 1! Rider 1's chance went from/, {
    useInnerText: true,
  });
  await player.press("Rematch");
  await expect(grid(page).getByRole("rowheader").first()).toHaveAccessibleName("Rider 1 1 win");
  await expect(riderNames(page)).toHaveText(["Rider 1", "Wren", "Cy", "Rider 4"]);
  await expect(entries(player)).toHaveCount(0);
});

test("wins follow the person to another seat, and wait for one who sits out", async ({ player, page }) => {
  const seat = async (count, ...names) => {
    await player.press("Menu");
    await player.clickOn(player.dialog.getByRole("button", { name: "Change riders" }));
    await page.getByRole("radio", { name: String(count) }).check();
    for (const [nth, name] of names.entries()) await page.getByLabel(`Rider ${nth + 1}'s name`).fill(name);
    await player.press("Start the race");
  };
  const tallies = () => expect(grid(page).getByRole("rowheader"));
  await openRace(player, [{ name: "Ann" }], [[0, 1, 2, 3, 4, 5]], 6);
  await seat(1, "Bo");
  await tallies().toHaveText(["Bo"]);
  await player.reload();
  await seat(2);
  await tallies().toHaveText(["Bo", "Ann 1"]);
  await seat(2, " ann", "Cy");
  await tallies().toHaveText(["ann 1", "Cy"]);
});

test.describe("six riders with long names", () => {
  test.use(PHONE);

  const seats = [..."ABCDEF"].map((initial) => ({ name: `${initial}lexandra Featherstone` }));
  const caughtWithFour = (player) => openRace(player, seats, [[0, 2, 4, 5, 6, 1, 3, 4], ...Array(5).fill([1])], 25);
  const inSight = async (...parts) => {
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
  };

  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [844, 390],
    [1280, 800],
  ]) {
    test(`at ${width} by ${height}, the shelves and the log stay in sight in a discard and after the win`, async ({
      player,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await caughtWithFour(player);
      const always = [grid(page), entries(player).last(), meaning(page), player.button("Menu")];
      await inSight(...always, player.button("Discard BLANKET"), player.button("Discard HELMET"));
      await player.press("Discard GOGGLES");
      await player.finishRace();
      await inSight(...always, player.button("Rematch"), page.locator(".chart"));
    });
  }

  test("under 200% text, the discards and the result come into view", async ({ player, page }) => {
    await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await caughtWithFour(player);
    await inSight(meaning(page), ...(await player.button(/^Discard/).all()));
    await player.press("Discard GOGGLES");
    await inSight(player.button(ROLL));
    await player.finishRace();
    await inSight(meaning(page), player.button("Rematch"));
  });

  test("a tap opens the whole log, at its end", async ({ player }) => {
    await caughtWithFour(player);
    await player.press("Discard GOGGLES", "Open the turn log");
    await expect(player.dialog.locator(".entry")).toHaveCount(26);
    await inSight(player.dialog.getByText("the GOGGLES to discard"));
  });
});

test("at 400% zoom, a roll leaves its button in sight", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 200 });
  await player.visit("#/riders?riders=3&rolls=0,2,4");
  await player.press(ROLL, ROLL);
  await expect(player.button(ROLL)).toBeInViewport({ ratio: 0.99 });
});
