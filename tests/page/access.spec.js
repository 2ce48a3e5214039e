import { AxeBuilder } from "@axe-core/playwright";
import { expect, fixture, MS_DEAF, mapOf, PHONE, test } from "./player.js";

const LONG = `# ${"A very long title ".repeat(14)}\n-9223372036854775808 (9223372036854775807,2,3,4,5,6,7,8) ${"W".repeat(255)}
9223372036854775807 ()\n${[2, 3, 4, 5, 6, 7, 8].map((id) => `${id} ()\n`).join("")}-9223372036854775808,2`;

/** Visits every screen, dialog and ending, and calls `check` on each. */
async function tour(player, check) {
  const { page } = player;
  const look = async (name, landmark) => {
    await expect(landmark).toBeVisible();
    await test.step(name, check);
  };
  const dialog = async (title, ...presses) => {
    await player.press(...presses);
    await look(title, page.getByRole("dialog", { name: title }));
    await player.press("Close");
  };

  await player.visit();
  await look("first visit", player.room(2));
  await player.visit("#/hunt?island=11");
  await look("an island hunt", page.locator(".lettered").first());
  await player.press("Hint", "Show hint");
  await look("the first step of a hint", player.button("More"));
  await player.huntCase("easy");
  await dialog("Show the dragon?", "Menu", "Show the dragon");
  await player.click(4);
  await look("no sure win", page.locator(".impasse"));
  await player.clickOn(player.room(1));
  await player.clickOn(player.room(5));
  await look("two lairs tested", page.locator(".room.lit").first());
  await dialog("The chart", "Menu", "List the rooms");
  await player.press("Done", "Undo");
  await player.type(2, 9, 2, 1, 11, 3, 6, 10, 0, 7, 4, 8);
  await look("a hunt's ending", player.button("Replay"));
  await dialog("Your result", "Share");
  await player.press("Replay");
  await look("replay", page.locator(".slip"));
  await player.press(/^If it had been in lair B/, "Step on");
  await look("another lair", page.locator(".replay"));
  await player.flip("Mark the lairs myself", "Show a timer");
  await player.press("Menu", "Start this map again", "Pencil");
  await player.clickOn(player.room(5));
  await look("pencil and timer", page.getByRole("timer"));
  await dialog("The chart", "Menu", "List the rooms");
  await player.onIsland();
  await look("island", player.heading("Open Caves"));
  await dialog("Another hunt", "Another hunt");
  await dialog("Earlier days", "Earlier days");
  await dialog("Your games", "Menu", "Your games");
  await dialog("Paste a map", "Paste a map");

  await player.explore();
  await player.type(2, 5, 6, "?");
  await look("hint", page.locator(".hint"));
  await player.type(7);
  await look("death", player.heading("Burned to a crisp"));
  await player.press(/^Retry/);
  await player.type(5, 0, 6, 7);
  await look("victory", player.heading("Dragon slain"));
  await player.press("Menu", "Start this map again");
  await player.type(2);
  await dialog("Share", "Menu", "Share this game");
  await dialog("Menu", "Menu");
  await dialog("Rooms seen", "Menu", "List the rooms seen");
  await dialog("Explore", "Menu", "Other maps");
  await player.goToPlace("For a class");
  await look("for a class", player.heading("Transcripts"));
  await dialog("Transcript", "Dungeon transcript");
  await player.goToPlace("Settings");
  await look("settings", player.heading("Settings"));
  await player.playMap(LONG);
  await look("long names", player.room(2));

  await player.visit("#/editor");
  await look("editor", player.room(2));
  await player.write("title\n1 (2,x)\n");
  await player.press("Go to line 2");
  await look("editor with problems", player.button(/^Error at line 2/));
  const isPhone = await player.button("Picture").isVisible();
  if (isPhone) await player.press("Picture");
  await dialog("Open", "Menu", "Open a map");
  await player.write(fixture("cases/hunt/easy.txt").replace(/,8\n$/, ",7\n"));
  await player.clickOn(player.room(2));
  await look("editor with a chosen room", player.button("Move the dragon to room 8"));
  await dialog("Item in room 2", "Item");
  await player.press(/Details$/);
  await look("editor's details", player.button("Room 8, easy"));
  await dialog("Send this hunt", "Send this hunt");
  await player.press("Menu", "New map");
  await look("blank editor", page.locator(".begin"));
  if (isPhone) await player.press("Text");
  await look("editor's text", player.textBox);

  await player.visit(
    `#/riders?riders=6&rolls=0,1,2,3,4,5,4,4,4,4,4,4,6,4,4,4,4,4,${[1, 2, 3, 4, 5].map((roll) => `${roll},4,4,4,4,4`)}`,
  );
  await look("race", player.button("Look for an item"));
  await player.press(...Array(13).fill("Look for an item"));
  await player.press("Odds");
  await look("discard", player.button("Discard GOGGLES"));
  await player.press("Discard GOGGLES");
  await player.finishRace();
  await look("winner", page.locator(".chart"));
  await dialog("Change riders", "Change riders");
  if (isPhone) await dialog("Turn log", "Open the turn log");
  await dialog("Menu", "Menu");
  await player.visit("#/open?link=cut");
  await look("notice", player.button("Dismiss"));
  await player.press("Dismiss");
  await player.visit("#/help");
  await look("help", player.heading("Medals"));
}

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** A theme changes only colours, and these are the rules that look at any. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Each fault that axe finds by the rules that `runOnly` names, in words. */
async function axeFaults(page, runOnly) {
  // Left to itself, the builder loads axe twice for every run, which takes longer than the run.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? "undefined" : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ runOnly, reporter: "no-passes" });
  const { violations } = await axe.analyze();
  const reasons = (node) => [...node.any, ...node.all, ...node.none].map(({ message }) => message).join("; ");
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${reasons(node)}`));
}

for (const [size, options] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(size, () => {
    test.use(options);

    test("in either theme, nothing breaks WCAG 2.2 AA, scrolls sideways, or is under 44 px", async ({
      player,
      page,
    }) => {
      test.slow();
      await tour(player, async () => {
        for (const [colorScheme, rules] of Object.entries({ dark: COLOUR_RULES, light: WCAG_22_AA })) {
          await page.emulateMedia({ colorScheme });
          expect.soft(await axeFaults(page, rules), colorScheme).toEqual([]);
          expect.soft(await page.evaluate(layoutFaults), colorScheme).toEqual([]);
        }
      });
    });
  });
}

function layoutFaults() {
  const scrollsSideways = (element) =>
    element.scrollWidth > element.clientWidth + 1 &&
    (element.matches("html") || getComputedStyle(element).overflowX === "auto");
  const isSmall = (element) => element.checkVisibility() && Math.min(element.offsetWidth, element.offsetHeight) < 44;
  return [
    ...[...document.querySelectorAll(":not(textarea)")].filter(scrollsSideways),
    ...[...document.querySelectorAll("button, input, select, summary, nav a")].filter(isSmall),
  ].map((element) => element.cloneNode().outerHTML);
}

/** Tabs to a control, checks that the focus shows, and presses Enter. */
async function reach(player, control) {
  const { page } = player;
  await player.passTime(MS_DEAF);
  await expect(control).toBeVisible();
  for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs).toBeLessThan(50);
    await page.keyboard.press("Tab");
  }
  await expect(page.locator(":focus:not(textarea), .text-box:focus-within")).toHaveCSS("outline-style", "solid");
  await player.keys("Enter");
}

const focusIsKept = (page) => expect(page.locator("main :focus")).toHaveCount(1);

test("a map is written and won by keyboard alone, and the focus survives every redraw", async ({ player, page }) => {
  await player.visit();
  await reach(player, page.getByRole("link", { name: "Map editor" }));
  await expect(player.verdict).toContainText("It can be won");
  await reach(player, player.textBox);
  await player.keys("ControlOrMeta+a");
  await player.step(() => page.keyboard.type(fixture("cases/fair/easy.txt")));
  await reach(player, player.button("Play this map"));
  for (const name of [/^Go to room 3/, "Pick up", /^Go to room 1/, /^Go to room 2/, /^Go to room 4/, "Play again"]) {
    await focusIsKept(page);
    const before = await player.log.textContent();
    await reach(player, player.button(name));
    await expect(player.log).not.toHaveText(before);
  }
  await focusIsKept(page);
});

test("a hunt is reasoned out and won by keyboard alone", async ({ player, page }) => {
  await player.huntCase("easy");
  await reach(player, player.button("Test lair A, room 1"));
  await reach(player, player.button("Done"));
  await focusIsKept(page);
  await reach(player, player.button(/^Go to room 2/));
  await expect(page.locator("#announcer")).toHaveText("That rules out room 1. Three rooms away: room 5, 7 or 8.");
  for (const move of [1, 11, 3, 6, 10, 0, 7, 4, 8]) {
    await reach(player, player.button(move ? new RegExp(`^Go to room ${move},`) : "Pick up"));
    await expect(player.log.locator(".typed").last()).toHaveText(`> ${move}`);
    await focusIsKept(page);
  }
  await expect(player.heading("Dragon slain, in par")).toBeFocused();
});

test("a race is won by keyboard alone", async ({ player, page }) => {
  await player.visit("#/riders?riders=1&rolls=4,6,0,1,2,3,4,5");
  await reach(player, player.button("Look for an item"));
  await player.keys("Space");
  await expect(player.button("Discard GOGGLES")).toBeVisible();
  await focusIsKept(page);
  await reach(player, player.button("Discard GOGGLES"));
  await player.keys(..."000000");
  await expect(player.log).toContainText("Congratulations");
  await focusIsKept(page);
});

test("each turn is announced once, and no label tells what the fog hides", async ({ player, page }) => {
  await player.playMap(mapOf("example-2"));
  await page.evaluate(() => {
    window.announced = [];
    const observer = new MutationObserver((changes) => {
      const added = changes.flatMap((change) =>
        change.type === "characterData" ? [change.target] : [...change.addedNodes],
      );
      window.announced.push(
        ...added.filter((node) => node.nodeType !== Node.COMMENT_NODE).map((node) => node.textContent),
      );
    });
    for (const region of document.querySelectorAll("[role=log], [role=status], [role=alert], [aria-live]")) {
      observer.observe(region, { childList: true, characterData: true, subtree: true });
    }
  });
  await player.type(2, 3, 4, 5);
  const announced = await page.evaluate(() => window.announced.join(" "));
  expect(announced.match(/You are in room \d/g)).toEqual([2, 3, 4, 5].map((id) => `You are in room ${id}`));
  await expect(player.room(6).locator("title")).toHaveText(/^Room 6( · marked suspect)?$/);
  await player.press("Undo", "Undo");
  await player.isIn(3);
  await expect(player.room(5)).toHaveCount(0);
  expect(await page.locator("main").ariaSnapshot()).not.toMatch(/machine gun|room 6/i);
});
