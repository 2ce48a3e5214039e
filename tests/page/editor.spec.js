import { readFileSync } from "node:fs";
import { makeMap } from "../../benches/maps.js";
import { expect, fixture, mapOf, test } from "./player.js";

const selected = (player) => player.textBox.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));

test.beforeEach(({ player }) => player.visit("#/editor"));

test("a broken text keeps the last drawing, dimmed, and a problem selects its text", async ({ player, page }) => {
  await player.write("1 (2) 🐉🐉 egg 3 (1)\n2 (1,two)\n0\n1,2");
  await expect(player.verdict).toContainText("2 errors to mend");
  await expect(page.locator(".map-view")).toHaveClass(/stale/);
  await expect(page.locator("[data-room]")).toHaveCount(6);
  await expect(page.locator(".gutter .error")).toHaveText(["1", "2"]);
  await player.press(/line 2, column 6/);
  expect(await selected(player)).toBe("two");
  await player.press("Play this map");
  await expect.poll(() => selected(player)).toBe("3 (1)");
});

test("the sample is a hunt that needs no mend, and its marks have a key", async ({ player, page }) => {
  await expect(player.verdict.getByRole("status")).toHaveText("Ready to send: par 7, easy. Details");
  await expect(page.locator(".key")).toHaveText(/The par run\s+Lair/);
});

test("a click on a room goes to its line", async ({ player }) => {
  await player.clickOn(player.room(5));
  expect(await selected(player)).toBe("5 (2,4,6)");
});

test("the verdict says why a map cannot be won, or is unfair", async ({ player, page }) => {
  await player.write(mapOf("five-rooms"));
  await expect(player.verdict).toContainText("no hallway leads into room 1");
  await player.write(fixture("cases/fair/unfair-guess.txt"));
  await expect(player.verdict).toContainText("forced to guess between rooms 3 and 9");
  await expect(page.locator(".room.lit .id")).toHaveText(["3", "9"]);
});

test("the verdict gives a map's par and level as a hunt, or why it has none", async ({ player }) => {
  await player.write(fixture("cases/hunt/long-but-easy.txt"));
  await expect(player.verdict).toContainText("As a hunt it has 4 lairs and par 14, and is easy.");
  await player.write(fixture("cases/hunt/forced-guess.txt"));
  await expect(player.verdict).toContainText("no sure win as a hunt: if the dragon is in room 3");
});

test("rooms with no start or dragon are drawn, and the details place the two by number", async ({ player, page }) => {
  const rooms = mapOf("five-rooms").replace("\n5, 1\n", "");
  await player.write(rooms);
  await expect(page.locator("[data-room]")).toHaveCount(5);
  await expect(player.problems).toHaveCount(0);
  await player.press(/^It needs a start and a dragon/);
  for (const [label, room] of Object.entries({ "Start in room": "5", "Dragon in room": "1" })) {
    await page.getByLabel(label).fill(room);
    await player.keys("Enter");
  }
  await expect(player.textBox).toHaveValue(`${rooms}\n5,1\n`);
});

test("a sample or a file never destroys the draft", async ({ player }) => {
  await player.write("# Mine\n1 (1");
  await player.press("Open", /^Two Witnesses/);
  await expect(player.verdict).toContainText("It is fair and normal");
  await player.press("Open");
  await player.chooseFile("Open a file", readFileSync("tests/fixtures/cases/untidy/notepad-utf16.in"));
  await expect(player.textBox).toHaveValue(fixture("cases/dungeon/example-1.in"));
  await player.reload();
  await player.yourGames(/^Mine/);
  await expect(player.textBox).toHaveValue("# Mine\n1 (1");
});

test("a dropped file opens, unless it is binary", async ({ player, page }) => {
  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "dropped"));
      return transfer;
    }, text);
    await player.step(() => player.textBox.dispatchEvent("drop", { dataTransfer }));
  };
  await drop(mapOf("bare-hands"));
  await expect(player.textBox).toHaveValue(mapOf("bare-hands"));
  await drop("PK\x03\x04\0\0");
  await expect(player.notices).toContainText("a binary file");
  await expect(player.textBox).toHaveValue(mapOf("bare-hands"));
});

test("a huge paste bypasses the textarea and plays, and the draft before it is kept", async ({ player, page }) => {
  await player.write("# Mine\n1 (");
  await player.textBox.selectText();
  await player.paste(player.textBox, makeMap("random", 100_000));
  await expect(player.verdict).toContainText("100000 rooms");
  await player.press("Play this map");
  await player.isIn(1);
  await player.click(2);
  await player.step(() => page.goBack());
  await player.yourGames(/^Mine/);
  await expect(player.textBox).toHaveValue("# Mine\n1 (");
});

for (const encoding of ["utf8", "utf16le"]) {
  test(`a ${encoding} map too large for the box is a draft: mended, undone, reloaded and backed up`, async ({
    player,
    stranger,
  }) => {
    const map = (item) => `1 (2,3)${item}\n2 (1)\n3 (1)\n${"# Küche, a long note\n".repeat(12_000)}0 (0)\n1,2\n`;
    const isKept = async (own, item) => (await own.downloadFromMenu("Download text")).endsWith(map(item));
    await player.press("Open");
    await player.chooseFile("Open a file", Buffer.from(`\ufeff${map("")}`, encoding));
    const opened = await player.backup();
    await player.press("Put a sword in room 1", "Undo");
    expect(await isKept(player, "")).toBe(true);
    await player.press("Redo");
    await player.reload();
    await expect(player.verdict.getByRole("status")).toContainText("par");
    expect(await isKept(player, " sword")).toBe(true);
    expect(await player.listed()).toEqual([expect.stringMatching(/^Large map/)]);

    await stranger.visit("#/editor");
    await stranger.press("Open");
    await stranger.chooseFile("Open a file", JSON.stringify(opened));
    await stranger.yourGames(/^Large map/);
    expect(await isKept(stranger, "")).toBe(true);
  });
}

test("a large draft that another tab has edited since it was listed opens as it now is", async ({ player, newTab }) => {
  await player.press("Open");
  await player.chooseFile("Open a file", `1 (2,3)\n2 (1)\n3 (1)\n${"# A long note, said again\n".repeat(9_000)}1,2\n`);
  const other = await newTab();
  await other.visit("#/help");
  await other.yourGames();
  await player.press("Put a sword in room 1");
  await other.press(/^Large map/);
  expect(await other.downloadFromMenu("Download text")).toMatch(/^1 \(2,3\) sword\n/);
});

test("a map that cannot be hunted is sent for Explore, with no error", async ({ player, stranger }) => {
  for (const map of [makeMap("chain", 501), fixture("cases/hunt/forced-guess.txt")]) {
    await player.write(map);
    await player.press("Send this map");
    await expect(player.dialog.locator(".dialog-errors")).toBeEmpty();
    await expect(player.dialog).toContainText("It opens in Explore");
    await stranger.goto(await player.dialog.getByLabel("Link").inputValue());
    await expect(stranger.page.locator(".map-view")).toHaveClass(/fogged/);
    await player.press("Close");
  }
});

for (const size of ["320x568", "360x640", "844x390", "1280x800"]) {
  test(`at ${size} the verdict, its mend and the ways to play are whole and in sight`, async ({ player, page }) => {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    for (const text of ["from,to\nHall,Pit\nPit,Den\n", "1 (2) sword\n2 (1,9)\n3 (1)\n1,3"]) {
      await player.write(text);
      for (const part of [".finding", ".summary > .primary", ".editor-foot"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      expect(await page.locator(".summary").evaluate((row) => row.scrollHeight - row.clientHeight)).toBe(0);
    }
  });
}

test("a large game opens in an editor that has not been seen yet", async ({ player }) => {
  await player.visit("#/dungeon");
  await player.reload();
  await player.onIsland("Paste a map");
  await player.chooseFile("Open a file", makeMap("chain", 20_000));
  await expect(player.dialog).toHaveCount(0);
  await player.press("Menu", "Open in the editor");
  await expect(player.verdict).toContainText("20000 rooms");
});

test("the text and the drawing download, and markup stays text in both and in a link", async ({ player, page }) => {
  const [title, item] = ['<script>x</script> & "co"', "<!--<img src=x>\x07]]>-->"];
  const text = `# ${title}\n1 (2) ${item}\n2 (1) sword\n1,2`;
  await player.write(text);
  await expect(page.locator("[data-room]")).toHaveCount(2);
  expect(await player.downloadFromMenu("Download text")).toBe(text);

  const svg = await page.evaluate(
    (file) => {
      const parsed = new DOMParser().parseFromString(file, "image/svg+xml");
      return {
        strays: parsed.querySelectorAll("parsererror, script, img").length,
        titles: [...parsed.querySelectorAll("title")].map((title) => title.textContent),
        hasHatching:
          parsed.querySelector(".hatch").getAttribute("stroke").includes("#hatch") &&
          parsed.querySelector("#hatch path[stroke]") !== null,
        hasIcons: [...parsed.querySelectorAll("use")].every((use) => parsed.querySelector(use.getAttribute("href"))),
      };
    },
    await player.downloadFromMenu("Download SVG"),
  );
  const shown = item.replace("\x07", "␇");
  expect(svg).toEqual({
    strays: 0,
    hasHatching: true,
    hasIcons: true,
    titles: [title, `Room 1 · 1 from the dragon · ${shown}`, "Room 2 · the dragon · sword"],
  });

  await player.goto(await player.sentLink("explore"));
  await expect(player.heading(title)).toBeVisible();
  await expect(player.log).toContainText(shown);
});

test("an unfair map is mended in one click, which a button or Ctrl+Z takes back", async ({ player }) => {
  const between = "#  <b>on</b> &amp;\tup\n\n".repeat(20);
  const map = `# Mine\n1 (2)\n2 (1,3,4)\n${between}3 (2) sword\n4 (2)\n1,4`;
  const mended = `# Mine\n1 (2)\n2 (1,3,4) sword\n${between}3 (2)\n4 (2)\n1,4`;
  await player.write(map);
  await player.press(/Details$/);
  for (const undo of [() => player.press("Undo"), () => player.keys("ControlOrMeta+z")]) {
    await player.press("Move the sword to room 2");
    await expect(player.textBox).toHaveValue(mended);
    await expect(player.verdict).toContainText("It is fair and easy");
    await undo();
    await expect(player.textBox).toHaveValue(map);
    await expect(player.verdict).toContainText("forced to guess");
  }
  expect((await player.listed()).filter((row) => row.includes("Mine"))).toHaveLength(1);
});

test("a miswritten start and dragon are replaced by the rooms that were meant", async ({ player }) => {
  const rooms = "1 (2)\n2 (1,3) sword\n3 (2,4)\n4 (3)\n0 (0)\n";
  await player.write(`${rooms}1.3`);
  await player.press("Place them for me");
  await expect(player.textBox).toHaveValue(`${rooms}1,3`);
});

test("the verdict is one line, the picture has the par run, and the rest is a tap away", async ({ player, page }) => {
  const more = [/2, 1, 11, 3, 6, 10, pick up the sword, 7, 4, 8/, /^It can be won/].map((text) => page.getByText(text));
  await player.write(fixture("cases/hunt/easy.txt"));
  await expect(player.verdict.getByRole("status")).toHaveText("Ready to send: par 10, easy. Details");
  await expect(player.verdict.getByRole("button")).toHaveCount(1);
  await player.hasLairs(1, 5, 7, 8);
  expect((await page.locator(".route").getAttribute("d")).match(/M/g)).toHaveLength(9);
  for (const line of more) await expect(line).toBeHidden();
  await player.press(/Details$/);
  for (const line of more) await expect(line).toBeVisible();
});

test("where luck can beat par, one tap moves the dragon to a lair where it cannot", async ({ player }) => {
  const exact = fixture("cases/hunt/easy.txt");
  await player.write(exact.replace(/,8\n$/, ",7\n"));
  await expect(player.verdict.getByRole("status")).toContainText("Ready to send: par 10, or less by luck.");
  await player.press("Move the dragon to room 8");
  await expect(player.textBox).toHaveValue(exact);
  await expect(player.verdict.getByRole("status")).toContainText("Ready to send: par 10, easy.");
});

test("a mend that is about an earlier text cannot be pressed", async ({ player }) => {
  await player.write("1 ()\n2 ()\n");
  const resume = await player.stallWorkers();
  await player.keys("ControlOrMeta+End", "#");
  await expect(player.button("Join the rooms")).toBeDisabled();
  await resume();
  await player.press("Join the rooms");
  await expect(player.textBox).toHaveValue("1 (2)\n2 (1)\n#");
});

test("“Open in the editor” on your own map returns to its draft", async ({ player }) => {
  const mine = "# Mine\n1 (2) sword\n# the lair\n2 (1)\n1,2";
  await player.playMap(mine);
  await player.press("Menu", "Open in the editor");
  await expect(player.textBox).toHaveValue(mine);
  await player.press("New");
  await player.backToGame();
  await player.press("Menu", "Open in the editor");
  await expect(player.textBox).toHaveValue(mine);
  expect((await player.listed()).filter((row) => /Mine.*lines/s.test(row))).toHaveLength(1);
});

test("a large map's SVG fits the window that it is opened in", async ({ player, page, context }) => {
  await player.write(makeMap("chain", 300));
  const file = await player.downloadFromMenu("Download SVG");
  const viewer = await context.newPage();
  await viewer.goto(`data:image/svg+xml;base64,${Buffer.from(file).toString("base64")}`);
  const { x, y, width, height } = await viewer.locator(".paper").boundingBox();
  const window = page.viewportSize();
  expect(Math.min(x, y)).toBeGreaterThanOrEqual(-1);
  expect(Math.max((x + width) / window.width, (y + height) / window.height)).toBeCloseTo(1, 2);
});

for (const colorScheme of ["light", "dark"]) {
  test(`a small map's ${colorScheme} SVG has plain colours, and space for its credit in a wide font`, async ({
    player,
    page,
    context,
  }) => {
    await page.emulateMedia({ colorScheme });
    await player.write("1 (2) sword\n2 (1,3) key\n3 (2)\n# @places 1:0,0 2:0,100 3:0,200\n1,3");
    const file = await player.downloadFromMenu("Download SVG");
    const paints = [...file.matchAll(/ (?:fill|stroke|color|stop-color)="([^"]*)"/g)].map(([, paint]) => paint);
    expect(paints.filter((paint) => !/^(none|currentColor|rgba?\(|url\(|#)/.test(paint))).toEqual([]);
    const viewer = await context.newPage();
    const widened = file.replaceAll(/font-family="[^"]*"/g, 'font-family="monospace"');
    await viewer.goto(`data:image/svg+xml;base64,${Buffer.from(widened).toString("base64")}`);
    await expect(viewer.locator(".credit").last()).toContainText("licenses/by/3.0");
    const paper = await viewer.locator(".paper").boundingBox();
    for (const line of await viewer.locator(".credit").all()) {
      const { x, width } = await line.boundingBox();
      expect(x + width).toBeLessThan(paper.x + paper.width);
    }
  });
}

test("a title is sent as typed, and a cleared one sends no comment in its place", async ({ player, stranger }) => {
  await player.write(fixture("cases/faults/edit-clear-title.txt"));
  for (const [title, heading] of [
    ["#1 fan", "#1 fan"],
    ["", "The dungeon"],
  ]) {
    await player.press("Send this hunt");
    await player.step(() => player.dialog.getByLabel("Title").fill(title));
    expect(await player.download("Download it as a file")).not.toContain("dragon is in 3");
    await stranger.goto(await player.dialog.getByLabel("Link").inputValue());
    await expect(stranger.heading(heading)).toBeVisible();
    await player.press("Close");
  }
});

test("Copy link, pressed while a new title is still being packed, copies the new link", async ({ player, page }) => {
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (copied) => void Object.assign(window, { copied });
  });
  await player.press("Send this hunt");
  const link = player.dialog.getByLabel("Link");
  const old = await link.inputValue();
  const resume = await player.stallWorkers();
  await player.dialog.getByLabel("Title").pressSequentially("Ab");
  await player.button("Copy link").click();
  await resume();
  await expect(link).not.toHaveValue("");
  await expect(link).not.toHaveValue(old);
  await expect.poll(() => page.evaluate(() => window.copied)).toBe(await link.inputValue());
});

test("where the clipboard is refused, Copy shows the text, selected", async ({ player, page }) => {
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
  });
  const field = page.getByLabel("copy this text yourself");
  const chosen = () => field.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  await player.write(fixture("cases/hunt/easy.txt"));
  await player.press("Send this hunt", "Copy link");
  await expect(field).toBeFocused();
  expect(await chosen()).toBe(await player.dialog.getByLabel("Link").inputValue());
  await player.press("Close", "Play this map");
  await player.goToPlace("For a class", "Dungeon transcript");
  await player.press("Copy");
  expect(await chosen()).toBe(await player.download("Download"));
});

test.describe("a graph", () => {
  const [dot, map] = ["graph {\n  0 -- 1 -- 2 -- 5\n}", '3 (1)\n1 (3,2)\n2 (1,5)\n5 (2)\n# Room 3 was "0".\n0 (0)\n'];

  test("is converted on paste in one step of Undo, and the suggestions make it a game", async ({ player }) => {
    await player.write(dot);
    await expect(player.textBox).toHaveValue(map);
    await player.press("Undo");
    await expect(player.textBox).toHaveValue(dot);
    await player.press("Convert it to a map", "Place them for me");
    await expect(player.verdict).toContainText("Ready to send");
  });

  test("is converted on opening, and an edge list can be made two-way", async ({ player }) => {
    await player.press("Open");
    await player.chooseFile("Open a file", "from,to\r\n1,2\r\n2,3\r\n");
    await expect(player.textBox).toHaveValue("1 (2)\n2 (3)\n3 ()\n0 (0)\n");
    await player.press("Make them two-way");
    await expect(player.textBox).toHaveValue("1 (2)\n2 (3,1)\n3 (2)\n0 (0)\n");
  });

  test("that is typed is left alone", async ({ player }) => {
    await player.press("New");
    await player.textBox.focus();
    await player.keys(..."1,2", "Enter", ..."2,3");
    await expect(player.textBox).toHaveValue("1,2\n2,3");
    await expect(player.button("Convert it to a map")).toBeVisible();
  });

  test("with an error stays, and the error names its line", async ({ player }) => {
    await player.write("digraph {\n  a -> ;\n}");
    await player.press(/Error at line 2, column 8/);
    expect(await selected(player)).toBe(";");
  });

  test("that is too large for the textarea is converted all the same", async ({ player }) => {
    await player.textBox.selectText();
    await player.paste(player.textBox, `digraph {\n${"1 -> 2 [label=long_enough]\n".repeat(10_000)}}`);
    await expect(player.textBox).toHaveValue("1 (2)\n2 ()\n0 (0)\n");
  });
});
