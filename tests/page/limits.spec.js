// Long games and dense maps.

import { writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { complete, RECORDS, record, TWO_ROOMS } from "../../benches/shapes.js";
import { expect, test } from "./player.js";

const linkTo = (text) => `#/open?link=${deflateSync(text, { level: 9 }).toString("base64url")}`;

async function openFile(player, text) {
  const path = test.info().outputPath("file.txt");
  writeFileSync(path, text);
  await player.visit();
  const [chooser] = await Promise.all([
    player.page.waitForEvent("filechooser"),
    player.onIsland("Paste a map", "Open a file"),
  ]);
  await player.step(() => chooser.setFiles(path));
}

test("a link of 200,000 hints in a room of 1,500 exits opens and plays on", async ({ player }) => {
  await player.visit(linkTo(RECORDS["Hints in a room of 1,500 exits"](200_000)));
  await expect(player.card).toContainText("Hint: No path from here");
  await player.type(1500);
  await player.isIn(1500);
});

test("a transcript of gigabytes is refused, and the game plays on", async ({ player }) => {
  const exits = Array.from({ length: 1500 }, (_, nth) => nth + 2);
  await player.visit(linkTo(record(`1 (${exits})\n-1 ()\n1,-1\n`, "1\n".repeat(400_000))));
  await player.goToPlace("For a class", "Dungeon transcript");
  await expect(player.page.getByRole("alert")).toContainText("transcript would be over 256 MiB");
  await player.back();
  await player.type(2);
  await player.isIn(2);
});

test("a game stops taking inputs at 3,000,000, and a longer record still opens whole", async ({ player, page }) => {
  await openFile(player, record(TWO_ROOMS, `${"2\n1\n".repeat(1_499_999)}2\n`));
  await expect(page.locator(".score")).toContainText("2,999,999 moves");
  await player.click(1);
  await player.clickOn(player.room(2));
  await expect(player.notices).toContainText("A game here takes 3,000,000 inputs at most");
  await player.reload();
  await expect(page.locator(".score")).toContainText("3,000,000 moves");

  const longer = "2\n1\n".repeat(1_500_001);
  await openFile(player, record(TWO_ROOMS, longer));
  await expect(page.locator(".score")).toContainText("3,000,002 moves");
  await openFile(player, TWO_ROOMS + longer);
  await expect(player.dialog).toContainText("The text has more than 3,000,000 moves");
});

test("a dense map draws only the player's hallways, and says so", async ({ player, page }) => {
  const corridors = async () => (await page.locator("path.plain").getAttribute("d")).match(/M/g).length;
  await player.visit("#/editor");
  await player.write(complete(60));
  await expect(page.locator(".note").first()).toContainText("too many hallways to read");
  await player.press("Play this map");
  await player.type(2, 0);
  await expect(page.locator(".note")).toContainText("only your room's are drawn, 30 at most");
  await expect.poll(corridors).toBe(30);
  await player.click(59, 60);
  await expect(player.heading("Dragon slain")).toBeVisible();
  await expect(page.locator("[data-room]")).toHaveCount(60);
});

test("a walk in a hunt shows the clue of every room on its way", async ({ player }) => {
  await player.huntCase("easy");
  await player.click(2);
  await player.clickOn(player.room(10));
  await player.press("Walk");
  await player.isIn(10);
  for (const id of [1, 11, 3, 6]) await expect(player.room(id).locator(".clue")).toBeVisible();
});
