// A day that was won stays won, and has one medal wherever it is shown.

import { bookHunt, relabelled } from "./book.js";
import { ending, FRIDAY, figures, IN_PAR, kind, sharedText, streak, win } from "./dailies.js";
import { expect, fixture, test } from "./player.js";

const TWO_OVER = [11, 5, ...IN_PAR];

const setClock = ({ page }, time) => page.context().clock.setFixedTime(time);

async function importBackup(player, backup) {
  await player.yourGames();
  await player.chooseFile("Import a backup", backup);
  await player.press("Close");
}

async function openFile(player, file) {
  await player.visit();
  await player.onIsland("Paste a map");
  await player.chooseFile("Open a file", file);
}

/** The ending, the share text, the figures, the calendar and both lists must all tell of this medal. */
async function expectMedal(player, medal, how) {
  const name = new RegExp(medal, "i");
  const counts = ["gold", "silver", "bronze"].map((other) => `${other === medal ? 1 : 0} ${other}`);
  await expect(player.page.locator(`.ending .medal.${medal}`)).toBeVisible();
  expect(await sharedText(player)).toMatch({ gold: /🥇/u, silver: /🥈/u, bronze: /🥉|\(practice\)/u }[medal]);
  await player.onIsland();
  await expect(player.button(/^Today's hunt/)).toContainText(name);
  await player.press(/^Earlier days/);
  await expect(player.dialog.locator(".figures dd").nth(1)).toHaveText(medal === "bronze" ? "0%" : "100%");
  await expect(player.dialog.locator(".medal-counts li")).toHaveText(counts);
  await expect(player.button(`2027-01-08, ${how}, ${medal}, on the day`).locator(`.medal.${medal}`)).toBeVisible();
  await player.press("Close");
  await player.yourGames();
  await expect(player.dialog.locator(".offer", { hasText: "Won" }).first()).toContainText(name);
  await player.press("Close");
}

test.beforeEach(({ player }) => setClock(player, FRIDAY));

test("a save file that is finished elsewhere counts, as the player's own moves", async ({ player, stranger }) => {
  await player.visit("#/daily");
  await player.type(...IN_PAR.slice(0, 5));
  await player.press("Menu", "Share this game");
  await setClock(stranger, FRIDAY);
  await openFile(stranger, await player.download("Download save file"));
  await stranger.type(...IN_PAR.slice(5));
  await expect(streak(stranger)).toHaveText("1-day streak");
  await expectMedal(stranger, "gold", "won in par");
});

for (const [stage, moves] of [
  ["part-way", 6],
  ["after the win", IN_PAR.length],
]) {
  test(`the rescue file of a hunt that is not being saved counts, taken ${stage}`, async ({ player, stranger }) => {
    await player.page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await player.visit("#/daily");
    await player.type(...IN_PAR.slice(0, moves));
    await setClock(stranger, FRIDAY);
    await openFile(stranger, await player.download("Download Hunt No. 14"));
    await stranger.type(...IN_PAR.slice(moves));
    await expect(ending(stranger)).toContainText("Gold:");
    await expect(streak(stranger)).toHaveText("1-day streak");
  });
}

test("with all storage full, the bar's file keeps the streak when it is opened the next day", async ({
  player,
  page,
}) => {
  await player.visit("#/daily");
  await importBackup(player, fixture("storage-2-first-book/backup.json"));
  await page.addInitScript(() => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.reload();
  await win(player, "2027-01-08");
  await expect(player.unsaved).toContainText("Not being saved: Hunt No. 14, and your results.");
  const file = await player.download("Download Hunt No. 14");

  await setClock(player, "2027-01-09T12:00:00Z");
  await player.reload();
  expect((await figures(player))[2]).toBe("0");
  await openFile(player, file);
  await expect(ending(player)).toContainText("Gold:");
  await expect(streak(player)).toHaveText("4-day streak");
  await expect(player.unsaved).toContainText("and your results");
});

test("a game that two devices won differently keeps the better medal, and lists each copy with its own", async ({
  player,
  stranger,
}) => {
  await player.visit("#/daily");
  await player.type(IN_PAR[0]);
  await setClock(stranger, "2027-01-08T13:00:00Z");
  await stranger.visit();
  await importBackup(stranger, JSON.stringify(await player.backup()));
  await stranger.visit("#/daily");
  await stranger.type(...IN_PAR.slice(1));
  await player.type(...TWO_OVER.slice(1));
  await importBackup(player, JSON.stringify(await stranger.backup()));
  await expect(player.heading("Dragon slain, 2 over par")).toBeVisible();
  await expect(ending(player)).toContainText("Gold stands: your best win counts");
  await player.yourGames();
  await expect(player.dialog.locator(".offer", { hasText: "Won" })).toHaveText([/gold.*8 moves/s, /bronze.*10 moves/s]);
});

for (const [origin, part, number] of [
  ["book day 14", "day", 14],
  ["daily-hunt 2027-01-08", "island", 1],
]) {
  test(`a daily that was won two days early is asked for on its day (${origin})`, async ({ player }) => {
    const { unplayed, run } = bookHunt(part, number);
    await setClock(player, "2027-01-06T12:00:00Z");
    await openFile(player, relabelled(unplayed, origin));
    await player.type(...run);
    await setClock(player, FRIDAY);
    await player.passTime(20_000);
    await expect(ending(player)).toContainText("Won too early for the streak: win it again today.");
    await expect(player.button("Keep the day")).toBeVisible();
    await player.onIsland();
    await expect(player.button(/^Today's hunt/)).toContainText("Play it for your streak");
    await player.press(/^Today's hunt/);
    await expect(kind(player)).toContainText("No. 14");
    await player.type(...IN_PAR);
    await expect(streak(player)).toHaveText("1-day streak");
    await player.onIsland();
    await expect(player.button(/^Today's hunt/)).toContainText("gold");
  });
}

test("a day's map that is won from the editor has one result with the day's own game", async ({ player }) => {
  await player.visit("#/daily");
  await player.press("Menu", "Open in the editor", "Yes, open it", "Hunt this map");
  await player.type(...TWO_OVER);
  await win(player, "2027-01-08");
  await expectMedal(player, "bronze", "won, 2 over par");
});

test("a friend's replay of today's hunt asks first, and is never the player's win", async ({ player, stranger }) => {
  await win(stranger, "2027-01-08");
  const [, replay] = await stranger.links();
  await player.goto(replay);
  await expect(player.dialog).toContainText("This shows the answer. Play it yourself first?");
  await expect(player.page.locator(".score")).toHaveText(/^0 moves/);
  await player.press("Play it myself");
  expect((await player.backup()).stints).toEqual([]);

  await player.goto(replay);
  await player.press("Watch anyway");
  await player.keys("u", "r");
  await player.reload();
  await expect(kind(player)).toContainText("another's game");
  await expect(ending(player)).toContainText("Another's game, not your result.");
  await expect(player.button("Share").or(streak(player)).or(player.page.locator(".medal"))).toHaveCount(0);
  await player.yourGames();
  await expect(player.dialog).toContainText("Another's game, 8 moves");
  await expect(player.dialog).not.toContainText("Won");

  await player.press("Close", "Play it myself");
  await player.type(...IN_PAR);
  await expect(ending(player)).toContainText(/Silver.*dragon seen/);
  await expect(streak(player)).toHaveText("1-day streak");
});

test("a friend's replay opens at once for someone who has won that hunt", async ({ player, stranger }) => {
  await stranger.visit("#/daily?date=2027-01-08");
  await stranger.type(...TWO_OVER);
  await win(player, "2027-01-08");
  await player.goto((await stranger.links())[1]);
  await expect(ending(player)).toContainText("Another's game, not your result. 10 moves");
  await expect(player.heading("A friend's win, 2 over par")).toBeVisible();
  await expect(player.dialog).toHaveCount(0);
  await player.press("Play it myself");
  await expect(ending(player)).toContainText("Gold:");
});

test("a friend's hunt that is dated tomorrow, won at 22:00, counts tomorrow", async ({ player }) => {
  await setClock(player, "2027-01-07T22:00:00Z");
  await player.visit("#/daily?date=2027-01-08");
  await expect(player.notices).toContainText("Win it on that day, or the day before");
  await player.type(...IN_PAR);
  await expect(ending(player)).toContainText("It counts in your streak tomorrow.");
  await expect(streak(player)).toHaveCount(0);

  await setClock(player, "2027-01-08T07:00:00Z");
  await player.reload();
  await expect(streak(player)).toHaveText("1-day streak");
  await expect(ending(player)).toContainText("Gold:");
});

test("an evening's return after an earlier day's hunt offers today's, in a new tab or the same", async ({
  player,
  newTab,
}) => {
  await setClock(player, "2027-01-08T08:00:00Z");
  await win(player, "2027-01-05");
  await player.reload();
  await expect(player.notices).toBeEmpty();

  await setClock(player, "2027-01-08T20:00:00Z");
  await player.passTime(20_000);
  await expect(player.notices).toContainText("Friday's hunt is ready.");
  const later = await newTab();
  await later.visit();
  await later.press("Play it");
  await expect(kind(later)).toContainText("No. 14 · Friday");
});
