// What an ending says that the game came to: its moves and help, its medal, and what it did for the streak.

import { html } from "lit-html";
import { today } from "../../engine/core.js";
import { bestResult } from "../../store/results.js";
import { count } from "../../ui/dom.js";
import { medal } from "../../ui/medal.js";
import { timeOf } from "./viewing.js";

/** @import { EndingView, HabitView, ResultView } from "#core" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {EndingView} ending
 * @param {ResultView} result
 * @param {HabitView} [habit] after a win of a day's hunt
 */
export function award(game, ending, result, habit) {
  const time = ending.won && timeOf(result);
  const moves = count(game.status.moves, "move") + (time ? ` in ${time}` : "");
  // Help carries over from earlier tries, and a clean repeat must not seem to have had it.
  const played =
    result.isRepeat && ending.hunt ? `${moves}. In all your tries: ${result.help}.` : `${moves}, ${result.help}.`;
  if (result.isReplay) return html`<p><b>Another's game, not your result.</b> ${played}</p>`;
  // The tutorial is for learning, and is not marked.
  if (game.info.from.origin.kind === "tutorial") return html`<p>${played}</p>`;

  const remarks = [
    result.repeatNote,
    habit && streakNote(game, habit),
    !ending.hunt && shortestWin(ending),
    bestNote(game),
  ];
  const facts = html`${played} <span class="muted">${remarks.filter(Boolean).join(" ")}</span>`;
  if (!result.medal) return html`<p>${facts}</p>`;
  const { kind, title, reason } = result.medal;
  return html`<div class="award">${medal(kind)}<div><p><b>${title}:</b> ${reason}.</p><p>${facts}</p></div></div>`;
}

/**
 * @param {Game} game
 * @param {HabitView} habit
 */
function streakNote({ info }, { days }) {
  const day = days.find(({ date }) => date === info.from.date);
  if (!day || day.isInTime) return undefined;
  if (day.isEarly) return "It counts in your streak tomorrow.";
  if (day.isDue) return "Won too early for the streak: win it again today.";
  return day.date >= today().date
    ? "Too early for the streak: win it again on its day, or the day before."
    : "Not won on its day, so not in the streak.";
}

/** @param {EndingView} ending */
const shortestWin = ({ shortestMoves }) =>
  shortestMoves ? `The shortest win takes ${shortestMoves}.` : "This map cannot be won.";

/**
 * A day has one result and no best, and its medal says what that is.
 * @param {Game} game
 */
function bestNote({ info, status }) {
  const best = info.hunt && info.from.date ? undefined : bestResult(info.from.key);
  return best && best.moves !== status.moves ? `Your best is ${best.moves}.` : undefined;
}
