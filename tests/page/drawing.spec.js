import { expect, fixture, PHONE, test } from "./player.js";

const withoutPlaces = (text) => text.replace(/^# @places.*\n/m, "");
const rooms = async (player) => withoutPlaces(await player.textBox.inputValue());

/** The centre of a room on the screen. */
async function centreOf(player, id) {
  const { x, y, width, height } = await player.room(id).locator(".reach").boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const centresOf = (player, ...ids) => Promise.all(ids.map((id) => centreOf(player, id)));
const between = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const near = ({ x, y }) => ({ x: expect.closeTo(x, -0.6), y: expect.closeTo(y, -0.6) });

/** A point of the picture, by its share of the width and the height. */
async function spot(player, across, down) {
  const { x, y, width, height } = await player.page.locator(".map-view").boundingBox();
  return { x: x + width * across, y: y + height * down };
}

/** Each of these presses at the first point, passes through the rest, and lets go. */
const HANDS = {
  async mouse({ mouse }, [first, ...rest]) {
    await mouse.move(first.x, first.y);
    await mouse.down();
    for (const { x, y } of rest) await mouse.move(x, y, { steps: 3 });
    await mouse.up();
  },
  finger: (page, points) => touch(page, ...points.map((point) => [point])),
};

/** Each frame lists the fingers that are down. */
async function touch(page, ...frames) {
  const devtools = await page.context().newCDPSession(page);
  for (const [nth, fingers] of frames.entries()) {
    const type = fingers.length > (frames[nth - 1]?.length ?? 0) ? "touchStart" : "touchMove";
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map((at, id) => ({ ...at, id })) });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test.beforeEach(({ player }) => player.visit("#/editor"));

for (const [hand, device] of [
  ["mouse", {}],
  ["finger", PHONE],
]) {
  test.describe(`with a ${hand}`, () => {
    test.use(device);
    const startBlank = device === PHONE ? "New map" : "New";
    const stroke = (player, ...points) => player.step(() => HANDS[hand](player.page, points));

    test("a hunt is drawn from nothing, a step of Undo a gesture, and sent", async ({ player, page, stranger }) => {
      await player.press(startBlank);
      await expect(page.getByText("Tap anywhere to dig the first room.")).toBeVisible();
      const [a, b, c] = [await spot(player, 0.2, 0.3), await spot(player, 0.5, 0.7), await spot(player, 0.8, 0.3)];
      for (const point of [a, b, c]) await stroke(player, point);
      await stroke(player, a, b);
      await stroke(player, c, { x: b.x + 20, y: b.y + 12 });
      await stroke(player, b);
      await player.press("Sword");
      await stroke(player, a);
      await player.press("Start");
      expect(await rooms(player)).toBe("1 (2)\n2 (1,3) sword\n3 (2)\n0 (0)\n1,3\n");
      expect(await centresOf(player, 1, 2, 3)).toEqual([a, b, c].map(near));
      await expect(player.verdict.getByRole("status")).toContainText("Too easy: the first clue finds the dragon.");

      const drawn = await player.textBox.inputValue();
      await player.press(...Array(7).fill("Undo"));
      await expect(player.textBox).toHaveValue("");
      await player.press(...Array(7).fill("Redo"));
      await expect(player.textBox).toHaveValue(drawn);

      await player.press("Send this hunt");
      await player.step(() => player.dialog.getByLabel("Title").pressSequentially("For Astrid"));
      await stranger.goto(await player.dialog.getByLabel("Link").inputValue());
      await expect(player.textBox).toHaveValue(`# For Astrid\n${drawn}`);
      await expect(stranger.heading("For Astrid")).toBeVisible();
      await stranger.hasLairs(3);
      await expect(stranger.page.locator(".room.dragon")).toHaveCount(0);
      const [left, low, right] = await centresOf(stranger, 1, 2, 3);
      const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
      expect(apart(left, right) / apart(left, low)).toBeCloseTo(apart(a, c) / apart(a, b), 1);
    });

    test("rooms that were only dug become a hunt by the mends offered, and each can be undone", async ({
      player,
      stranger,
    }) => {
      await player.press(startBlank);
      for (const [nth, across] of [0.2, 0.8, 0.5, 0.2, 0.8].entries())
        await stroke(player, await spot(player, across, 0.2 + 0.15 * nth));
      const [dug, places] = [await player.textBox.inputValue(), await centresOf(player, 1, 2, 3, 4, 5)];
      await player.press("Join the rooms", "Place them for me");
      await expect(player.verdict.getByRole("status")).toContainText("Ready to send: par ");
      await expect(player.button("Send this hunt")).toHaveClass("primary");
      expect(await centresOf(player, 1, 2, 3, 4, 5)).toEqual(places.map(near));
      await stranger.goto(await player.sentLink());
      await expect(stranger.page.locator("[data-lair]").nth(1)).toBeVisible();
      await player.press("Undo", "Undo");
      await expect(player.textBox).toHaveValue(dug);
    });

    test("taps turn a hallway, and one more brings it back", async ({ player }) => {
      await player.write("1 (2)\n2 (1)\n");
      const middle = between(...(await centresOf(player, 1, 2)));
      for (const text of ["1 (2)\n2 ()\n", "1 ()\n2 (1)\n", "1 ()\n2 ()\n", "1 (2)\n2 (1)\n"]) {
        await stroke(player, middle, { x: middle.x + 2, y: middle.y + 2 });
        expect(await rooms(player)).toBe(text);
      }
      const tip = player.page.locator(".next-step");
      await expect(tip).toContainText("Tap again");
      await player.press("Undo");
      await expect(tip).not.toContainText("Tap again");
    });

    test("a room is moved, filled and deleted, and no other stirs", async ({ player }) => {
      await player.write("1 (2)\n2 (1,3) sword\n3 (2)\n1,3\n");
      const [one, two, three] = await centresOf(player, 1, 2, 3);
      const corner = await spot(player, 0.9, 0.15);
      await stroke(player, three, corner);
      expect(await centresOf(player, 1, 2, 3)).toEqual([one, two, corner].map(near));
      await player.press("Item");
      await player.keys(..."axe", "Enter");
      expect(await rooms(player)).toBe("1 (2)\n2 (1,3) sword\n3 (2) axe\n1,3\n");
      await player.press("Delete");
      expect(await rooms(player)).toBe("1 (2)\n2 (1) sword\n1,2\n");
      expect(await centresOf(player, 1, 2)).toEqual([one, two].map(near));
    });

    test("a drag on the rock pans, and a room let go off the picture goes back", async ({ player }) => {
      const text = await player.textBox.inputValue();
      const [before, from] = [await centreOf(player, 1), await spot(player, 0.03, 0.05)];
      await stroke(player, before, { x: before.x, y: 10 });
      await stroke(player, from, { x: from.x + 30, y: from.y + 20 }, { x: from.x + 40, y: from.y + 30 });
      expect(await centreOf(player, 1)).toEqual(near({ x: before.x + 40, y: before.y + 30 }));
      await expect(player.textBox).toHaveValue(text);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a pinch that begins on a room only zooms", async ({ player, page }) => {
    const text = await player.textBox.inputValue();
    const width = async () => (await player.room(1).boundingBox()).width;
    const [before, room] = [await width(), await centreOf(player, 1)];
    const other = (away) => ({ x: room.x, y: room.y + away });
    await player.step(() => touch(page, [room], [room, other(40)], [room, other(60)], [room, other(80)]));
    expect(await width()).toBeGreaterThan(before * 1.5);
    await expect(player.textBox).toHaveValue(text);
  });

  test("the picture comes first, the text and its guide are a tap away, and a problem leads there", async ({
    player,
    page,
  }) => {
    await expect(player.room(1)).toBeInViewport();
    await expect(player.textBox).toBeHidden();
    await player.write("1 (2\n");
    await player.press("Go to line 1");
    await expect(player.textBox).toBeFocused();
    await expect(player.button(/Error at line 1/)).toBeInViewport({ ratio: 1 });
    await player.write("1 ()\n");
    await expect(page.locator(".syntax dt")).toHaveCount(5);
    await expect(page.locator(".syntax")).toBeInViewport({ ratio: 1 });
  });
});

test("a hunt is drawn by keyboard alone", async ({ player, page }) => {
  const [right, left] = [Array(3).fill("ArrowRight"), Array(3).fill("ArrowLeft")];
  await player.press("New");
  await page.getByRole("application").focus();
  await player.keys("Enter", ...right, "Enter", "Enter", ...left, "Enter", "ArrowDown", "ArrowUp", "w", "s");
  expect(await rooms(player)).toBe("1 (2) sword\n2 (1)\n0 (0)\n1,2\n");
  await player.keys("ArrowRight", "Shift+ArrowRight", "Enter");
  expect(await rooms(player)).toBe("1 (2) sword\n2 ()\n0 (0)\n1,2\n");
  await player.keys("ArrowRight", "Delete");
  expect(await rooms(player)).toBe("1 () sword\n0 (0)\n");
  await player.keys("ControlOrMeta+z", "ControlOrMeta+z", "ControlOrMeta+Shift+z");
  expect(await rooms(player)).toBe("1 (2) sword\n2 ()\n0 (0)\n1,2\n");
});

test("typing and drawing share one Undo, a typed room moves no other, and Tidy lays them out", async ({ player }) => {
  const placed = "1 (2)\n2 (1)\n# @places 1:0,0 2:0,90\n";
  await player.write(placed);
  const before = await centresOf(player, 1, 2);
  await player.keys("ControlOrMeta+End", ..."3 (1)");
  await expect(player.room(3)).toBeVisible();
  expect(await centresOf(player, 1, 2)).toEqual(before.map(near));
  await player.press("Menu", "Tidy");
  await expect(player.textBox).toHaveValue("1 (2)\n2 (1)\n3 (1)");
  await player.textBox.focus();
  await player.keys("ControlOrMeta+z", "ControlOrMeta+z");
  await expect(player.textBox).toHaveValue(placed);
});

test("a file keeps its line ends and its byte order mark through a gesture, typing and a reload", async ({
  player,
}) => {
  await player.press("Open");
  await player.chooseFile("Open a file", "\ufeff# Mine\r\n1 (2)\r\n# a note\r\n2 (1)\r\n");
  await player.clickOn(player.room(2));
  await player.press("Sword");
  await player.textBox.focus();
  await player.keys("ControlOrMeta+End", ..."2,1", "Enter");
  await player.reload();
  expect(await player.downloadFromMenu("Download text")).toBe(
    "\ufeff# Mine\r\n1 (2)\r\n# a note\r\n2 (1) sword\r\n2,1\r\n",
  );
});

test("a gesture on a text with an error says so, and changes nothing", async ({ player, page }) => {
  await player.write("1 (2");
  await player.step(async () => HANDS.mouse(page, [await spot(player, 0.03, 0.05)]));
  await expect(page.locator(".next-step")).toContainText("The text has an error.");
  await expect(player.textBox).toHaveValue("1 (2");
});

test.describe("on an upright screen", () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test("a wide drawing is played on its side, in the same shape", async ({ player }) => {
    await player.goto(`${player.site}#/open?link=${fixture("format-3/placed.link.txt").trim()}`);
    const [first, second, last] = await centresOf(player, 1, 2, 5);
    expect([second.x, last.x]).toEqual([first.x, first.x].map((x) => expect.closeTo(x)));
    expect((last.y - first.y) / (second.y - first.y)).toBeCloseTo(4, 1);
  });
});
