// A slip of the finger costs nothing, and a press that is meant is never lost.

import { centreOf, taps } from "./finger.js";
import { expect, MS_DEAF, PHONE, test } from "./player.js";

const record = async (player) => (await player.backup()).rows[0].text.split("\n").filter(Boolean);

/** Each of these presses one control `times` times, `gap` milliseconds apart. */
const PRESSERS = {
  async taps(player, control, times, gap) {
    await player.passTime(MS_DEAF);
    await taps(player, Array(times).fill(await centreOf(control)), gap);
  },
  async Enter(player, control, times, gap) {
    await player.passTime(MS_DEAF);
    await control.focus();
    for (let nth = 0; nth < times; nth++) {
      if (nth > 0) await player.passTime(gap);
      await player.keys("Enter");
    }
  },
};

test.use(PHONE);

for (const [name, press] of Object.entries(PRESSERS)) {
  for (const gap of [150, 250, 400]) {
    test(`${name}, ${gap} ms apart: one hint, one pick-up, one person's roll`, async ({ player }) => {
      await player.playMap("1 (2,3) sword\n2 (1,4)\n3 (1,5)\n4 (2)\n5 (3)\n1,4");
      await player.press("Log");
      await press(player, player.button("Hint"), 2, gap);
      await expect(player.button("Hint")).toHaveAttribute("aria-disabled", "true");
      await press(player, player.button("Pick up"), 2, gap);
      expect(await record(player)).toEqual(["hint", "0"]);

      await player.visit("#/riders?riders=2&rolls=0,2,4,4");
      await press(player, player.button("Look for an item"), 2, gap);
      expect(await record(player)).toEqual(["roll 0"]);
    });

    test(`${name}, steadily ${gap} ms apart on the roll: no discard, and no rematch`, async ({ player }) => {
      await player.visit("#/riders?riders=1&rolls=4,0,5,0,6");
      await press(player, player.button("Look for an item"), 10, gap);
      expect((await record(player)).slice(4)).toEqual(["roll 6"]);
      await player.visit("#/riders?riders=1&rolls=0,1,2,3,4,5");
      await press(player, player.button("Look for an item"), 11, gap);
      await expect(player.heading("You are the first dragon rider!")).toBeVisible();
    });
  }
}

test("a press that is ignored does not lengthen the wait, and keys are as deaf as buttons", async ({ player }) => {
  await player.huntCase("easy");
  await player.press("Hint", "Show hint");
  await player.passTime(300);
  await player.keys("h");
  await expect(player.button("More")).toBeVisible();
  await player.passTime(MS_DEAF - 300);
  await player.keys("h");
  await expect(player.button("Last hint")).toBeVisible();
});

test("no run of taps in one place costs the gold, or takes two steps of a hint", async ({ player }) => {
  await player.huntCase("easy");
  for (const [hints, name] of ["Hint", "Show hint", "More", "Last hint"].entries()) {
    await PRESSERS.taps(player, player.button(name), 4, 600);
    expect(await record(player)).toEqual(Array(hints).fill("hint"));
  }
});

test("steady taps on Walk neither pick up a sword nor skip an ending", async ({ player, page }) => {
  await player.huntCase("easy");
  await player.click(2);
  await player.clickOn(player.room(10));
  await PRESSERS.taps(player, player.button("Walk"), 4, 600);
  await expect(page.locator(".score")).toContainText("6 moves");
  await player.click(0);
  await player.clickOn(player.room(8));
  await PRESSERS.taps(player, player.button("Walk"), 4, 600);
  await expect(player.heading("Dragon slain, in par")).toBeVisible();
  await expect(player.dialog).toHaveCount(0);
});

test("a slow second tap does not press the button that has taken the first one's place", async ({ player }) => {
  await player.playMap("1 (2) sword\n2 (1)\n1,2");
  await PRESSERS.taps(player, player.button("Pick up"), 2, 800);
  expect(await record(player)).toEqual(["0"]);
  await PRESSERS.taps(player, player.button("Drop"), 2, 950);
  expect(await record(player)).toEqual(["0", "0", "0"]);
});

test("an Undo that takes back news says what another way would cost, and no other does", async ({ player }) => {
  await player.huntCase("easy");
  await player.click(2, 1);
  await player.press("Undo");
  await expect(player.card).not.toContainText("silver");
  await player.press("Undo");
  await expect(player.card).toContainText("Any other way now means silver at best.");
  await player.press("Redo");
  await expect(player.card).toContainText("That rules out A");
});

test("a stray Undo and Redo leave the gold", async ({ player, page }) => {
  await player.huntCase("easy");
  await player.click(2, 1, 11);
  await player.press("Undo", "Redo");
  await player.click(3, 6, 10, 0, 7, 4, 8);
  await expect(page.locator(".ending")).toContainText("Gold: 10 moves, unaided.");
});

test("a hunt offers only “Pick up”, and only for a sword, but a typed 0 works as ever", async ({ player }) => {
  await player.playMap("1 (2) rock\n2 (1,3) sword\n3 (2,4) axe\n4 (3)\n1,4", "Hunt this map");
  const swap = player.button(/^(Pick up|Drop|Swap)/);
  await expect(swap).toHaveCount(0);
  await player.keys("p");
  await player.click(2, 0, 3);
  await expect(swap).toHaveCount(0);
  await player.type(0);
  await expect(player.log).toContainText("You pick up the axe.");
  expect(await record(player)).toEqual(["2", "0", "3", "0"]);
});

test("steady taps on the way to the next hunt ask for no hint in it", async ({ player, page }) => {
  await player.huntCase("easy");
  await player.click(2, 1, 11, 3, 6, 10, 0, 7, 4, 8);
  await PRESSERS.taps(player, player.button("Another"), 4, 600);
  await expect(page.locator(".score")).toContainText("0 moves");
  await expect(player.log.locator(".typed")).toHaveCount(0);
});

/** The box of each button that can be seen, by its text. */
const boxes = (page) =>
  page
    .getByRole("button")
    .evaluateAll((all) => all.map((own) => [own.textContent.trim(), own.getBoundingClientRect().toJSON()]));

for (const [device, viewport] of Object.entries({
  "a phone": PHONE.viewport,
  "a phone on its side": { width: 844, height: 390 },
  "a laptop": { width: 1280, height: 800 },
})) {
  test.describe(device, () => {
    test.use({ viewport });

    test("what cannot be taken back never comes up where another button was", async ({ player, page }) => {
      const comesUpClear = async (costly, change) => {
        const before = (await boxes(page)).filter(([text]) => !costly.test(text));
        await change();
        const after = (await boxes(page)).filter(([text]) => costly.test(text));
        const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        expect(after).not.toEqual([]);
        expect(before.filter(([, old]) => after.some(([, box]) => meet(old, box))).map(([text]) => text)).toEqual([]);
      };
      await player.huntCase("easy");
      await player.click(4);
      await comesUpClear(/^(Enter anyway|Hint)$/, () => player.clickOn(player.room(1)));
      await comesUpClear(/^Hint$/, () => player.press("Done"));
      await player.visit("#/riders?riders=1&rolls=0,2,4,5,6,1,3,4");
      await player.press(...Array(4).fill("Look for an item"));
      await comesUpClear(/^\d [a-z]+$/, () => player.press("Look for an item"));
      await player.press("Discard GOGGLES", "Look for an item", "Look for an item");
      await comesUpClear(/^Rematch$/, () => player.press("Look for an item"));
    });
  });
}

test("a lair tapped by a slip, and then Undo, changes nothing", async ({ player }) => {
  await player.huntCase("easy");
  await player.click(4);
  await taps(player, [await centreOf(player.room(1)), await centreOf(player.button("Undo"))], 600);
  await player.keys("u");
  await expect(player.button("Undo")).toBeDisabled();
  await player.press("Done");
  expect(await record(player)).toEqual(["4"]);
});

test("a room that the game has badged as a suspect asks first", async ({ player }) => {
  await player.visit();
  await player.startExploring(/^5\. Too Hot/);
  await player.click(5, 2);
  await expect(player.room(10).locator(".suspect")).toBeVisible();
  await player.clickOn(player.room(10));
  await expect(player.card).toContainText("Enter room 10?");
  await player.isIn(2);
});

test("among six people, the next is named before the roll is live, so a slow second tap rolls for nobody", async ({
  player,
  page,
}) => {
  await player.visit("#/riders?riders=6&rolls=0,2,4");
  const roll = player.button("Look for an item");
  await taps(player, Array(2).fill(await centreOf(roll)), 1100);
  await expect(page.locator(".turn p")).toHaveText("Rider 2's turn");
  await expect(roll).toBeDisabled();
  await player.keys("Space");
  await player.clickOn(page.locator(".die"));
  await expect(player.log.locator(".entry")).toHaveCount(1);
  await player.passTime(100);
  await player.clickOn(page.locator(".die"));
  await expect(player.log.locator(".entry")).toHaveCount(2);
});

test("taps that wait behind a slow move are each judged from the room before", async ({ player }) => {
  await player.huntCase("easy");
  const release = await player.stallWorkers();
  for (const id of [2, 1, 11, 3, 6, 10]) await player.room(id).dispatchEvent("click");
  await player.page.keyboard.press("p");
  await release();
  expect(await record(player)).toEqual(["2", "1", "11", "3", "6", "10", "0"]);
});

test("“Enter anyway” is deaf for half a second after it appears, and says so", async ({ player }) => {
  await player.huntCase("easy");
  await player.click(4);
  await player.clickOn(player.room(7));
  await expect(player.button("Enter anyway")).toHaveAttribute("aria-disabled", "true");
  await player.button("Enter anyway").focus();
  await player.passTime(400);
  await player.keys("Enter");
  await player.isIn(4);
  await player.passTime(100);
  await player.keys("Enter");
  await player.isIn(7);
});

test("steady taps on Retry, or on “Pick up”, press nothing else", async ({ player }) => {
  await player.huntCase("easy");
  await player.type(4, 8);
  await PRESSERS.taps(player, player.button(/^Retry/), 6, 400);
  await player.click(2, 1, 11, 3, 6, 10);
  await PRESSERS.taps(player, player.button("Pick up"), 6, 400);
  expect((await record(player)).slice(2)).toEqual(["undo 2", "2", "1", "11", "3", "6", "10", "0"]);
});

test("“Enter anyway” is well clear of Undo", async ({ player }) => {
  await player.huntCase("easy");
  await player.click(4);
  await player.clickOn(player.room(7));
  const [guess, undo] = [await player.button("Enter anyway").boundingBox(), await player.button("Undo").boundingBox()];
  expect(undo.y - guess.y - guess.height).toBeGreaterThanOrEqual(24);
});
