// Whatever is pasted is understood.

import { expect, fixture, test } from "./player.js";

async function pasteAndPlay(player, text) {
  await player.visit();
  await player.onIsland(/^Paste a map/);
  await player.paste(player.dialog.locator("textarea"), text);
}

test("a share link opens: alone, in a message, or broken over lines", async ({ player, stranger }) => {
  await player.explore();
  await player.click(2, 5);
  const [, link] = await player.links();
  for (const text of [link, `Try this (${link}). Good luck`, `> ${link.match(/.{1,70}/g).join("\r\n> ")}\nBob`]) {
    await pasteAndPlay(stranger, text);
    await stranger.isIn(5);
    await stranger.click(0);
  }
  await pasteAndPlay(stranger, link.slice(0, -9));
  await expect(stranger.dialog).toContainText("This link is damaged");
});

test("a shared result opens its hunt, and a map that only mentions a link is a map", async ({ player }) => {
  await pasteAndPlay(player, `Dragon Island, 10 moves (par 10)\n🟩🟩\n${player.site}#/daily?date=2027-01-05`);
  await expect(player.page.locator(".kind")).toContainText("No. 11");
  await pasteAndPlay(player, `# Mine\n# See ${player.site}#/daily\n7 (2)\n2 ()\n7,2`);
  await player.isIn(7);
});

test("a save opens however it has travelled, and in the editor leaves the draft alone", async ({ player }) => {
  const save = fixture("format-1/daily.save.txt");
  await pasteAndPlay(player, `\n${save.replaceAll("\n", "  \r")}`);
  await expect(player.page.locator(".kind")).toContainText("Daily 2026-12-25");
  await player.visit("#/editor");
  const draft = await player.textBox.inputValue();
  await player.paste(player.textBox, `Here you are:\n\`\`\`\n${save}\`\`\``);
  await expect(player.page.locator(".kind")).toContainText("Daily 2026-12-25");
  await player.visit("#/editor");
  await expect(player.textBox).toHaveValue(draft);
});

test("300 errors are called 300", async ({ player }) => {
  const map = `1 (1)\n${"prose\n".repeat(300)}1,1`;
  await pasteAndPlay(player, map);
  await expect(player.dialog).toContainText("And 295 more errors.");
  await player.visit("#/editor");
  await player.write(map);
  await expect(player.verdict).toContainText("300 errors to mend");
});

test("the file input is in the document while a file is chosen, and gone after", async ({ player, page }) => {
  await player.visit("#/editor");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.press("Open", "Open a file")]);
  await expect(page.locator("input[type=file]")).toBeAttached();
  await chooser.setFiles("tests/fixtures/cases/hunt/easy.txt");
  await expect(page.locator("input[type=file]")).toHaveCount(0);
});

test("a map that is refused as a hunt can be explored without pasting it again", async ({ player }) => {
  await player.visit();
  await player.onIsland(/^Paste a map/);
  await player.clickOn(player.dialog.getByText("hunt", { exact: true }));
  await player.paste(player.dialog.locator("textarea"), "7 (2,3)\n2 (7,4)\n3 (7)\n4 (2) sword\n7,3");
  await expect(player.dialog).toContainText("no sure win");
  await player.clickOn(player.dialog.getByText("explore", { exact: true }));
  await player.press("Play");
  await player.isIn(7);
});

test.describe("the game chosen in “Paste a map”", () => {
  const pasteAs = async (player, mode, text) => {
    await player.onIsland("Paste a map");
    await player.clickOn(player.dialog.getByRole("radio", { name: mode }));
    await player.paste(player.dialog.locator("textarea"), text);
  };

  test("is honoured for the link of an unplayed map, either way", async ({ player, page }) => {
    await player.visit("#/editor");
    await player.write(fixture("cases/hunt/easy.txt"));
    const [hunt, fogged] = [await player.sentLink("hunt"), await player.sentLink("explore")];
    for (const [link, mode, lairs] of [
      [fogged, "hunt", 4],
      [hunt, "explore", 0],
      [hunt, "automatic", 4],
      [fogged, "automatic", 0],
    ]) {
      await pasteAs(player, mode, link);
      await player.isIn(9);
      await expect(page.locator("[data-lair]")).toHaveCount(lairs);
    }
  });

  test("says why not for a played game or one of the game's own, and spoils nothing", async ({ player, site }) => {
    await player.playMap(fixture("cases/hunt/easy.txt"));
    await player.click(2);
    for (const [text, mode, reason] of [
      [(await player.links())[1], "hunt", "This game has moves in it already"],
      [`${site}#/daily`, "explore", "one of the game's own hunts"],
      ["1 (2)\n2 (1,3)\n3 (2,4)\n4 (3) sword\n0 (0)\n1,3", "hunt", /^\D*no sure win\D*$/],
    ]) {
      await pasteAs(player, mode, text);
      await expect(player.dialog.getByRole("alert")).toContainText(reason);
      await player.press("Close");
    }
  });
});

test("a save whose spaces have become no-break spaces opens", async ({ player }) => {
  await player.visit();
  await player.onIsland("Paste a map");
  await player.chooseFile("Open a file", fixture("format-1/race.save.txt").replaceAll(" ", "\u00a0"));
  expect(await player.transcript()).toBe(fixture("format-1/race.transcript.txt"));
});
