// What the tests of results and of the streak share.

import { winningRun } from "./book.js";
import { expect } from "./player.js";

/** Noon on the day of No. 14, a Friday. It is the last of the days whose map can never change. */
export const FRIDAY = "2027-01-08T12:00:00Z";
export const IN_PAR = [11, 12, 10, 3, 0, 6, 8, 9];

export const ending = ({ page }) => page.locator(".ending");
export const kind = ({ page }) => page.locator(".kind");
export const streak = (player) => player.page.locator(".ending .days b");

/** The figures in "Earlier days": won, in par, streak, longest, and the time to the next hunt. */
export async function figures(player) {
  await player.onIsland(/^Earlier days/);
  const all = await player.dialog.locator(".figures dd").allTextContents();
  await player.press("Close");
  await player.backToGame();
  return all;
}

export async function win(player, date) {
  await player.visit(`#/daily?date=${date}`);
  await expect(player.page.locator(".score")).toHaveText(/^0 moves/);
  await player.type(...winningRun({ kind: "dailyHunt", date }));
}

export async function sharedText(player) {
  await player.press("Share");
  const text = await player.page.locator(".result").textContent();
  await player.press("Close");
  return text;
}
