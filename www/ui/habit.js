// The daily hunts as a habit: the streak, the chart against par, and the calendar.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { timeToNextHunt, today } from "../engine/core.js";
import { habit } from "../store/results.js";
import { Dialog } from "./dialog.js";
import { button } from "./dom.js";
import { medal } from "./medal.js";

/** @import { DayView, HabitView } from "#core" */

/** @typedef {(date: string) => Promise<unknown>} PlayDay */

/** @param {HabitView} habit */
export function figures({ played, percentInPar, streak, longestStreak }) {
  const minutes = Math.ceil(timeToNextHunt() / 60_000);
  const wait = `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
  const all = { played, "in par": `${percentInPar}%`, streak, longest: longestStreak, "next hunt": wait };
  return html`<dl class="figures">${Object.entries(all).map(([name, figure]) => html`<div><dt>${name}</dt><dd>${figure}</dd></div>`)}</dl>`;
}

/** @param {Pick<HabitView, "medals">} results */
export function medalCounts({ medals }) {
  const kinds = /** @type {const} */ (["gold", "silver", "bronze"]);
  return html`<ul class="medal-counts" aria-label="Medals">
    ${kinds.map((kind) => html`<li>${medal(kind)} <b>${medals[kind]}</b> <span>${kind}</span></li>`)}
  </ul>`;
}

/** @param {HabitView} habit */
function chart({ overPar }) {
  const most = Math.max(1, ...overPar);
  /**
   * @param {number} wins
   * @param {number} over
   */
  const bar = (wins, over) => html`<li>
    <b>${wins}</b><i .style="height:${3 + (36 * wins) / most}px"></i>
    <span class="unseen">won at</span> ${over === 0 ? "par" : `+${over}${over === overPar.length - 1 ? "…" : ""}`}
  </li>`;
  return html`<ul class="over-par" aria-label="Wins by moves over par">${overPar.map(bar)}</ul>`;
}

/** @param {DayView | undefined} day */
function inWords(day) {
  if (!day) return "not played";
  if (!day.medal) return "begun";
  const { overPar, medal, isInTime } = day;
  const how = overPar === undefined ? "won with a guess" : overPar ? `won, ${overPar} over par` : "won in par";
  return `${how}, ${medal}${isInTime ? ", on the day" : ""}`;
}

/** @param {DayView | undefined} day */
function markOf(day) {
  if (!day) return nothing;
  if (!day.medal) return "…";
  const overPar = day.overPar === undefined ? "?" : day.overPar > 0 ? `+${day.overPar}` : nothing;
  return html`${medal(day.medal)}${overPar}`;
}

/**
 * Dates are handled at UTC midnight, where every day is as long as the next.
 * @param {Date} month its first day
 * @param {HabitView} habit
 * @param {(date: string) => unknown} play
 */
function calendar(month, { days }, play) {
  const { date: todaysDate, firstDate } = today();
  const dayOf = (/** @type {number} */ number) =>
    new Date(Date.UTC(month.getUTCFullYear(), month.getUTCMonth(), number));
  const blanks = (month.getUTCDay() + 6) % 7;
  /** @param {Date} day */
  const cell = (day) => {
    const date = day.toISOString().slice(0, 10);
    if (day.getUTCMonth() !== month.getUTCMonth()) return html`<span></span>`;
    const result = days.find((played) => played.date === date);
    // A day to come is played only by a friend's link, and is listed only once that has been won.
    // One before No. 1 has no hunt to open, but keeps the medal won on the hunt that an earlier release gave it.
    const isGone = date < firstDate;
    if ((date > todaysDate || isGone) && !result?.isWon) return html`<span class="muted">${day.getUTCDate()}</span>`;
    const look = { "in-time": Boolean(result?.isInTime), current: date === todaysDate };
    const [label, face] = [`${date}, ${inWords(result)}`, html`${day.getUTCDate()}<small>${markOf(result)}</small>`];
    return isGone
      ? html`<span role="img" class=${classMap({ ...look, gone: true })} aria-label=${label}>${face}</span>`
      : html`<button type="button" class=${classMap(look)} aria-label=${label} @click=${() => play(date)}>${face}</button>`;
  };
  return html`<div class="calendar">
    ${[..."MTWTFSS"].map((letter) => html`<b aria-hidden="true">${letter}</b>`)}
    ${Array.from({ length: blanks + 31 }, (_, nth) => cell(dayOf(nth - blanks + 1)))}
  </div>`;
}

/** @param {PlayDay} playDay */
export function openHabitDialog(playDay) {
  const thisMonth = new Date(`${today().date.slice(0, 7)}-01T00:00Z`);
  const month = new Date(thisMonth);
  const view = habit();
  return new Dialog("Earlier days", (dialog) => {
    /** @param {number} months */
    const turn = (months) => () => {
      month.setUTCMonth(month.getUTCMonth() + months);
      dialog.redraw();
    };
    return html`${figures(view)}${medalCounts(view)}${chart(view)}
      <div class="row month">
        ${button("Earlier", turn(-1), { repeats: true })}
        <h3 aria-live="polite">${month.toLocaleString("en", { month: "long", year: "numeric", timeZone: "UTC" })}</h3>
        ${button("Later", turn(1), { repeats: true, isOff: month >= thisMonth })}
      </div>
      ${calendar(month, view, (date) => dialog.closeAfter(playDay(date)))}
      <p class="muted"><small>Underlined days make the streak: they were won on the day or the day before, or finished in the hour after midnight. Any earlier day can be played for its medal, but mends no streak. Gold is par with no help, silver is par with help, and bronze is any other win. “…” is begun, and “?” was won with a guess.</small></p>`;
  });
}
