import { makeMap } from "../../benches/maps.js";
import { expect, fixture, mapOf, PHONE, test } from "./player.js";

test("the first example is won by clicking rooms, and praised for its care", async ({ player, page }) => {
  await player.playMap(mapOf("example-1"));
  await player.click(0, 4, 0, 2, 0, 1);
  await expect(player.heading("Dragon slain")).toBeVisible();
  await expect(page.locator(".ending")).toContainText("Well judged: no guess. 6 moves, unaided.");
  await expect(page.locator("main")).not.toContainText("shortest win");
  await player.press("Shortest way");
  await expect(page.locator(".key")).toContainText("With the map in hand, the shortest win takes 4.");
  expect(await player.transcript()).toBe(fixture("cases/dungeon/example-1.out"));
  await player.press("Play again");
  await player.isIn(6);
});

test("the second example ends in a death, which is reviewed and retried", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.playMap(mapOf("example-2"));
  await player.click(1, 0, 2, 0, 3, 4, 3, 4, 5, 0);
  await player.clickOn(player.room(6));
  await player.press("Enter anyway");
  await expect(player.log).toContainText("The machine gun is useless against the mighty dragon.");
  await expect(page.locator(".lesson")).toContainText("A sword lay at your feet.");
  await expect(page.locator(".route.shortest")).toHaveAttribute("d", "");
  await player.press("Retry from move 10");
  await player.click(0, 6);
  await expect(page.locator(".ending")).toContainText("12 moves, 1 death, 1 undo.");
  await expect(page.locator(".ending")).not.toContainText("no guess");
});

test("a death leaves the fog down until the player asks, and asking counts as lifting it", async ({ player, page }) => {
  await player.explore();
  await player.click(2, 5, 6);
  await player.type(7);
  await expect(player.room(7)).toHaveClass(/dragon/);
  await expect(player.room(4)).toHaveClass(/dark/);
  await player.reload();
  await expect(player.room(4)).toHaveClass(/dark/);
  await player.press("See the map");
  await expect(player.room(4).locator("title")).toContainText("candle");
  await expect(page.locator(".route.shortest")).toHaveAttribute("d", /^M/);
  await player.press(/^Retry/);
  await expect(player.room(4)).toHaveClass(/dark/);
  await player.click(5, 0, 6, 7);
  await expect(page.locator(".ending")).toContainText("1 death, 1 undo, fog lifted");
});

test("marking is taught in the first hot room that leaves a choice, until it has been tried", async ({
  player,
  page,
}) => {
  await player.playMap(fixture("cases/fair/normal.txt"));
  await expect(page.locator(".note")).toHaveCount(0);
  await player.click(2);
  await expect(page.locator(".note")).toContainText("Right-click a door to mark it");
  await player.clickOn(player.room(4), { button: "right" });
  await player.click(1, 2);
  await expect(page.locator(".note")).toHaveCount(0);
});

test("common items have icons of their own, and the rest share one", async ({ player, page }) => {
  const icons = {
    Sword: "sword",
    "rusty sword": "pack",
    "brass lantern": "lantern",
    "gold key": "key",
    "rare coins": "gold",
    "old boot": "boot",
    constructor: "pack",
  };
  await player.visit("#/editor");
  await player.write(
    Object.keys(icons)
      .map((name, nth) => `${nth + 1} () ${name}\n`)
      .join(""),
  );
  await expect(player.room(7)).toBeAttached();
  for (const [nth, icon] of Object.values(icons).entries()) {
    const item = player.room(nth + 1).locator(".item");
    if (icon === "sword") await expect(item).toHaveClass(/sword/);
    else await expect(item.locator("use")).toHaveAttribute("href", `#i-${icon}`);
    await expect(page.locator(`#i-${icon}`)).toBeAttached();
  }
});

test("on a large map, a button finds the player, and a hint brings its rooms into view", async ({ player }) => {
  await player.explore();
  await expect(player.button("Centre on me")).toBeHidden();
  const steps = Array.from({ length: 58 }, (_, nth) => `${nth + 2}\n`).join("");
  await player.playMap(
    makeMap("chain", 62)
      .replace(" sword", "")
      .replace(/^1 \(2\)/m, "1 (2) sword") + steps,
  );
  await expect(player.room(1)).not.toBeInViewport();
  await player.press("Hint");
  await expect(player.room(1)).toBeInViewport();
  await expect(player.room(59)).toBeInViewport();
  await player.press("Centre on me");
  await expect(player.room(1)).not.toBeInViewport();
  await expect(player.room(59)).toBeInViewport();
});

test("64-bit ids keep every digit", async ({ player }) => {
  await player.playMap(mapOf("extreme-ids"));
  await expect(player.room("9007199254740993").locator("title")).toContainText("9007199254740993");
  await player.click("9007199254740993", 0, "9007199254740992", "-9223372036854775808", "9223372036854775807");
  expect(await player.transcript()).toBe(fixture("cases/dungeon/extreme-ids.out"));
});

test("markup in an item is plain text, and typed moves are answered", async ({ player, page }) => {
  await player.playMap(mapOf("far-then-trapped"));
  await player.type("north", 5, 0, 9, 0, 0, 1);
  await expect(player.log).toContainText("You pick up the <b>émeraude</b> (cracked).");
  await expect(page.locator(".say .held")).toHaveText("<b>émeraude</b> (cracked)");
  expect(await player.transcript()).toBe(fixture("cases/dungeon/far-then-trapped.out"));
});

test("the fog hides rooms, which stay put as it lifts, and a far room is walked to", async ({ player, page }) => {
  await player.playMap(mapOf("example-2"));
  await expect(page.locator("[data-room]")).toHaveCount(2);
  const place = await player.room(2).getAttribute("transform");
  await player.press(/^Go to room 2/, /^Go to room 3/, /^Go to room 4/);
  await player.clickOn(player.room(1));
  await player.isIn(4);
  await player.press("Walk");
  await player.isIn(1);
  await expect(player.log.locator(".typed")).toHaveText(["> 2", "> 3", "> 4", "> 3", "> 2", "> 1"]);
  await player.clickOn(player.room(5));
  await player.press("Walk");
  await player.isIn(4);

  await player.press("Menu", "Show whole map");
  await expect(player.room(6)).toHaveClass(/dragon/);
  await expect(player.room(2)).toHaveAttribute("transform", place);
  await player.clickOn(player.room(6));
  await expect(player.card).toContainText("room 6");
  await player.type(3, 2, 0, 3, 4, 5, 6);
  await expect(page.locator(".ending")).toContainText("fog lifted");
});

test("a double click on an exit makes one move, and Escape leaves the Move field", async ({ player, page }) => {
  await player.playMap(mapOf("example-1"));
  await player.type(4);
  await player.clickOn(player.button(/^Go to room 2/));
  await player.isIn(2);
  await page.mouse.down({ clickCount: 2 });
  await player.step(() => page.mouse.up({ clickCount: 2 }));
  await player.type(3);
  await player.keys("Escape");
  await player.keys("u");
  await expect(player.log.locator(".typed")).toHaveText(["> 4", "> 2"]);
});

test("the map pans, zooms and fits", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.explore();
  const place = () => player.room(2).locator(".reach").boundingBox();
  await player.room(2).hover();
  const fitted = await place();
  await player.press("Zoom in");
  await expect.poll(async () => (await place()).width / fitted.width).toBeCloseTo(1.5, 1);
  await player.press("Fit");
  await expect.poll(async () => (await place()).x).toBeCloseTo(fitted.x, -1);
  await player.room(2).hover();
  await page.mouse.down();
  await page.mouse.move(fitted.x + fitted.width / 2 - 100, 300, { steps: 4 });
  await player.step(() => page.mouse.up());
  await expect.poll(async () => (await place()).x).toBeCloseTo(fitted.x - 100, -1);
  await player.type("?");
  await player.isIn(1);
});

test("a hint lights the rooms it names; marks and the assist never move the player", async ({ player, page }) => {
  await player.playMap(fixture("cases/fair/normal.txt"));
  await player.click(3, 1, 2);
  await player.press("Hint");
  await expect(page.locator(".hint")).toContainText("only room 9 leads off both. So room 4 is safe.");
  await expect(page.locator(".room.lit:not(.goal)")).toHaveCount(3);
  await expect(player.room(4)).toHaveClass(/goal/);
  await expect(player.room(9).locator(".mark.suspect")).toBeVisible();
  await player.type(0);
  await expect(page.locator(".mark")).toHaveCount(0);

  await player.clickOn(player.room(4), { button: "right" });
  await expect(player.room(4).locator(".mark.suspect")).toBeVisible();
  await player.step(() => player.button(/^Go to room 4/).press("m"));
  await expect(player.room(4).locator(".mark.safe")).toBeVisible();
  await player.press("Menu", "Mark suspects for me");
  await expect(player.room(9).locator(".mark.suspect")).toBeVisible();
  await player.isIn(2);

  await player.playMap(fixture("cases/fair/easy.txt"));
  await player.click(2);
  await expect(player.room(4).locator(".mark.suspect")).toBeVisible();
});

test("the campaign guides the player, and remembers wins", async ({ player, page }) => {
  await player.explore();
  await expect(page.locator(".note")).toContainText("Pick up the sword");
  await player.click(2, 5, 0, 6, 7);
  await player.press("Next map");
  await expect(player.heading("Warmer, Colder")).toBeVisible();
  await player.reload();
  await player.startExploring();
  await expect(player.button(/^1\. First Steps/)).toContainText("Best: 5 moves, unaided");
});

test("a dungeon is generated to order, and a bad size is refused", async ({ player, page }) => {
  await player.visit();
  await player.exploreSeed({ Rooms: "500" });
  await expect(page.getByRole("alert")).toHaveText("A generated dungeon has 12 to 200 rooms, not 500.");
  await player.exploreSeed({ level: "hard", Rooms: "12", Seed: "0" });
  await player.press("Menu", "Open in the editor");
  await expect.poll(() => player.textBox.inputValue()).toContain(fixture("seeds/12-hard-0.txt"));
});

test("a saved fogged daily plays on, and its result is kept and can be shared", async ({ player, page }) => {
  await player.visit(`#/open?link=${fixture("format-1/daily.link.txt")}`);
  await player.type(5, 19, 2, 12, 14, 0, 12, 2, 21);
  await player.press("Share");
  await expect(page.locator(".result")).toHaveText(
    /^Dragon Island daily 2026-12-25: .+\nWon in 9 moves\nhttp\S+#\/open\?link=\S+$/,
  );
  await player.press("Close", "Menu", "Start again, as practice");
  await player.type(0, 5, 19, 2, 12, 14, 0, 12, 2, 21);
  await expect(page.locator(".ending")).toContainText("Your best is 9.");
});

test("Paste a map shows nothing of the map, and a broken one leaves the game alone", async ({ player, page }) => {
  await player.visit();
  await player.onIsland(/^Paste a map/);
  await player.paste(page.getByLabel("paste here"), "1 (2");
  await expect(page.getByRole("alert")).toContainText("Line 1, column 3");
  await player.press("Close");
  await player.backToGame();
  await expect(page.locator("main h1")).toHaveText("A clue is a distance");
  await player.onIsland(/^Paste a map/);
  await player.paste(page.getByLabel("paste here"), mapOf("example-1"));
  await player.isIn(6);
  // Only the start and its two exits are known, and neither the page nor any field holds more.
  await expect(page.locator("[data-room]")).toHaveCount(3);
  const shown = await page.evaluate(() => {
    const fields = [...document.querySelectorAll("input, textarea")].map((field) => field.value);
    return [document.querySelector("main").outerHTML, ...fields].join().replaceAll("#i-sword", "");
  });
  expect(shown).not.toMatch(/[Rr]oom [123]\b|\(1,3,5\)|>sword<|room[^"]* dragon/);
  expect(shown).toMatch(/Room 4\b/);

  await player.onIsland(/^Paste a map/);
  await player.paste(page.getByLabel("paste here"), "1 (2) rusty sword\n2 ()\n1,2");
  await expect(page.locator(".game-head")).toContainText("cannot be won");
  await player.press("Show in the editor");
  await expect(player.problems).toContainText("rusty sword is not a sword");
});

test("pasted moves are played, and step back and forward", async ({ player }) => {
  await player.playMap(fixture("cases/untidy/pasted-sample-run.in"));
  await expect(player.log).toContainText("You win!");
  await player.press("Undo", "Undo", "Undo");
  await player.isIn(4);
  await player.press("Redo");
  await player.isIn(2);
});

test("a room with 10,000 exits is playable, with its surroundings drawn", async ({ player, page }) => {
  await player.visit();
  await player.onIsland("Paste a map");
  await player.chooseFile("Open a file", makeMap("hub", 10_001));
  await expect(page.locator(".note")).toContainText("10,001 rooms, so only your surroundings are drawn");
  await page.getByLabel("Move").fill("987");
  await player.press(/^Go to room 9876,/);
  await player.isIn(9876);
  await player.click(1);
});

test("only what is in view is drawn, and only the log's tail", async ({ player, page }) => {
  await player.visit();
  await player.onIsland("Paste a map");
  await player.chooseFile("Open a file", makeMap("grid", 4_900) + "2\n1\n".repeat(5_000));
  await expect(page.locator(".game-head")).toContainText("10,000 moves");
  await player.press("Menu", "Show whole map");
  await expect(page.locator(".dots")).not.toHaveCount(0);
  await player.type(2);
  await expect(page.locator(".dots")).toHaveCount(0);
  expect(await page.locator("[data-room]").count()).toBeLessThan(400);
  await expect(player.log.locator(".entry")).toHaveCount(200);
});

test("a slow load shows its progress, and Cancel keeps the old game", async ({ player, page }) => {
  await player.explore();
  await player.click(2);
  await player.onIsland("Paste a map");
  await expect(player.dialog).toBeVisible();
  const resume = await player.stallWorkers();
  await player.chooseFile("Open a file", mapOf("example-1"));
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await player.passTime(300);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await player.press("Cancel", "Close");
  await resume();
  await player.backToGame();
  await player.click(5);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the card names what is held, and Drop is in sight", async ({ player }) => {
    await player.playMap(mapOf("example-1"));
    await player.click(0, 5);
    await expect(player.card).toContainText("In hand: lantern.");
    await expect(player.button("Drop")).toBeInViewport({ ratio: 1 });
    await player.click(2, 0, 1);
    await player.press("Log");
    await expect(player.log.getByText("You win!")).toBeInViewport();
  });

  test("a tap moves; a drag, a pinch and a long press do not", async ({ player, page, context }) => {
    await player.explore();
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const onExit = async () => {
      await player.keys("f");
      await player.room(2).hover();
      const { x, y, width, height } = await player.room(2).locator(".floor").boundingBox();
      return { x: x + width / 2, y: y + height / 2, id: 0 };
    };
    // The touches of a gesture are sent together, or the browser might see a long press between two of them.
    const gesture = (...touches) => player.step(() => Promise.all(touches.map((each) => touch(...each))));
    let at = await onExit();
    await gesture(["touchStart", at], ["touchMove", { ...at, x: at.x + 40 }], ["touchMove", at], ["touchEnd"]);

    at = await onExit();
    const second = { x: 180, y: 200, id: 1 };
    await gesture(["touchStart", at, second], ["touchMove", at, { ...second, x: 200, y: 180 }], ["touchEnd"]);
    await player.passTime(500);
    await expect(page.locator(".mark")).toHaveCount(0);

    await gesture(["touchStart", await onExit()]);
    await player.passTime(500);
    await expect(player.room(2).locator(".mark.suspect")).toBeVisible();
    await gesture(["touchEnd"]);
    await player.isIn(1);

    await player.step(() => player.room(3).tap());
    await expect(player.log.locator(".typed")).toHaveText(["> 3"]);
  });
});
