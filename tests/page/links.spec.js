import { deflateSync } from "node:zlib";
import { makeMap } from "../../benches/maps.js";
import { expect, fixture, mapOf, test } from "./player.js";

for (const name of ["dungeon", "race"]) {
  test(`a format 1 ${name} opens from its link and its file, and saves as the same game in the latest format`, async ({
    player,
  }) => {
    const record = fixture(`format-1/${name}.save.txt`);
    await player.visit(`#/open?link=${fixture(`format-1/${name}.link.txt`)}`);
    expect(await player.transcript()).toBe(fixture(`format-1/${name}.transcript.txt`));
    await player.visit("#/dungeon");
    await player.onIsland("Paste a map");
    await player.chooseFile("Open a file", record.slice(0, -30));
    await expect(player.dialog).toContainText("This save is damaged: its end is missing.");
    await player.chooseFile("Open a file", record);
    await expect(player.dialog).toHaveCount(0);
    await player.press("Menu", "Share this game");
    const unsealed = (text) => text.replace(/end \w+\n$/, "");
    const latest = record.replace("format 1", "format 3").replace("game dungeon\n", "$&mode explore\n");
    expect(unsealed(await player.download("Download save file"))).toBe(unsealed(latest));
  });
}

test("links give a fresh map or a replay, and never destroy the game in progress", async ({ player, page }) => {
  await player.visit();
  await player.exploreSeed({ Rooms: "30", Seed: "1" });
  await player.type(0);
  const [fresh, replay] = await player.links();
  expect(fresh.length).toBeLessThan(600);

  await player.playMap(mapOf("example-1"));
  await player.click(4);
  await player.goto(fresh);
  await expect(page.locator(".game-head")).toContainText("0 moves");
  await expect(page).toHaveURL(/#\/dungeon$/);
  await player.press("Go back to it");
  await player.isIn(4);
  await player.goto(replay);
  await expect(player.log).toContainText("> 0");
});

test("a cut link and an oversized one are refused, and a long game is offered as a file", async ({ player }) => {
  await player.explore();
  await player.click(2);
  await player.goto((await player.links())[0].slice(0, -9));
  await expect(player.notices).toContainText("This link is damaged");
  await player.visit(`#/open?link=${deflateSync(Buffer.alloc(200e6)).toString("base64url")}`);
  await expect(player.notices).toContainText("expands to more than 1 MiB");
  await player.isIn(2);

  await player.onIsland("Paste a map");
  await player.chooseFile("Open a file", `# Long\n${makeMap("random", 1_500)}`);
  await expect(player.heading("Long")).toBeVisible();
  await player.press("Menu", "Share this game");
  await expect(player.dialog).toContainText("8000 characters at most");
  expect(await player.download("Download save file")).toMatch(/^Dragon Island save/);
});

test("a friend's replay of the map being played is listed beside it", async ({ player, stranger }) => {
  await stranger.explore();
  await stranger.click(2, 5, 0);
  const [, replay] = await stranger.links();
  await player.explore();
  await player.click(2);
  await player.goto(replay);
  await player.isIn(5);
  expect(await player.listed()).toEqual([/^First Steps.*3 moves/, /^First Steps.*1 move/].map(expect.stringMatching));
});

test("stepping through a friend's win is not a result", async ({ player, stranger }) => {
  await stranger.explore();
  await stranger.type(2, 5, 0, 6, 7);
  await player.goto((await stranger.links())[1]);
  await player.press("Menu", "Take back the last move");
  await player.isIn(6);
  await player.press("Redo");
  await expect(player.log).toContainText("You win!");
  await player.startExploring();
  await expect(player.button(/^1\. First Steps/)).not.toContainText("Best");
});

test("“Send…” says so when the share sheet is refused, but not when it is closed", async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException("", window.refusal));
  });
  await player.visit("#/editor");
  await player.write("1 (2) sword\n2 ()\n1,2");
  await player.press("Send this hunt");
  for (const [refusal, said] of Object.entries({ AbortError: null, NotAllowedError: "Not sent" })) {
    await page.evaluate((refusal) => Object.assign(window, { refusal }) && undefined, refusal);
    await player.press("Send…");
    expect(await page.getByText("Send…").getAttribute("data-result")).toBe(said);
  }
});
