// What an ending says under its heading: the medal, or the moves and the help, and the streak.

import { html, nothing } from "lit-html";
import { timeToNextHunt, today } from "../../engine/core.js";
import { bestResult, habit } from "../../store/results.js";
import { count, icon } from "../../ui/dom.js";
import { timeOf } from "./viewing.js";

/** @import { DayView, ResultView } from "#core" */
/** @import { Game } from "./game.js" */

const MINUTES_AN_HOUR = 60;

/**
 * @param {Game} game a game that is won
 * @param {ResultView} result
 */
export function award(game, result) {
  const { info, status } = game;
  const time = timeOf(result);
  const played = `${count(status.moves, "move")}${time ? ` in ${time}` : ""}, ${result.help}.`;
  if (result.isReplay) return html`<p><b>Another's game, not your result.</b> ${played}</p>`;
  if (!status.hunt) {
    const best = bestResult(info.from.key);
    const praise = status.ending?.hadNoGuess ? html`<b>Well judged: no guess.</b> ` : nothing;
    return html`<p>${praise}${played} ${result.repeatNote} ${best && best.moves !== status.moves ? `Your best is ${best.moves}.` : nothing}</p>`;
  }
  if (!result.medal) return html`<p>${played}</p>`;
  const { kind, title, reason } = result.medal;
  // The moves on the screen explain only a medal that they earned.
  const why = result.isRepeat || result.ownMedal !== kind ? `${reason}.` : played;
  return html`<p><b>${title}:</b> ${why}</p>${info.from.date ? streakLine(info.from.date) : nothing}`;
}

/** @param {string} date */
function streakLine(date) {
  const { days, streak } = habit();
  const day = days.find((played) => played.date === date);
  if (day && !day.isInTime) return html`<p class="muted">${whyNotInStreak(day)}</p>`;
  const next = date === today().date ? html`<span class="muted">· next in ${wait()}</span>` : nothing;
  return streak > 0 ? html`<p class="days">${icon("flame")}<b>${streak}-day streak</b> ${next}</p>` : nothing;
}

function wait() {
  const minutes = Math.ceil(timeToNextHunt() / 60_000);
  return minutes < MINUTES_AN_HOUR ? `${minutes} min` : `${Math.round(minutes / MINUTES_AN_HOUR)} h`;
}

/** @param {DayView} day */
function whyNotInStreak({ isEarly, isDue, date }) {
  if (isEarly) return "It counts in your streak tomorrow.";
  if (isDue) return "Won too early for the streak: win it again today.";
  return date >= today().date
    ? "Too early for the streak: win it again on its day, or the day before."
    : "Not won on its day, so not in the streak.";
}
