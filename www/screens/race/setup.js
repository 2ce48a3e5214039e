// "Change riders": who sits where.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { keepTally, tallyWith, winsOf } from "../../store/race-tally.js";
import { Dialog } from "../../ui/dialog.js";
import { button, choice, fieldValue, submitting, toggle } from "../../ui/dom.js";
import { portrait } from "./figures.js";

/** @import { RiderView } from "#core" */
/** @import { RaceSession } from "./words.js" */

/** @typedef {{ name: string, isBot: boolean, colour: number }} Seat */

const COLOURS = ["gold", "blue", "green", "violet", "coral", "teal"];

/** The person wears the hero's blue. */
export const AGAINST_BOTS = [1, 4, 2, 3].map((colour, seat) => ({ name: "", isBot: seat > 0, colour }));

/**
 * What the dialog shows. It is kept for as long as its race is on screen, so that closing the dialog loses nothing.
 * @type {ReturnType<typeof formFor> & { race: string } | undefined}
 */
let kept;

/** @param {RiderView[]} riders */
function formFor(riders) {
  const spareColours = [...COLOURS.keys()].filter((colour) => !riders.some((rider) => rider.colour === colour));
  // The empty seats are offered to those who are sitting out.
  const waiting = tallyWith(riders)
    .slice(riders.length)
    .filter(({ name }) => name);
  const seats = COLOURS.map((_, seat) => {
    const next = riders[seat] ? undefined : waiting.shift();
    const {
      givenName = next?.name ?? "",
      isBot = next?.isBot ?? true,
      colour = spareColours.shift() ?? 0,
    } = riders[seat] ?? {};
    // Typing a name turns a bot's seat into a person's, unless the player has chosen a bot for it.
    return { name: givenName, isBot, colour, isMeantAsBot: isBot && givenName !== "" };
  });
  return { seatCount: riders.length, seats, keepsTally: true };
}

/**
 * @param {RaceSession} session
 * @param {RiderView[]} riders the table as it is now
 */
export function openSetupDialog(session, riders) {
  const form = kept?.race === session.id ? kept : { ...formFor(riders), race: session.id };
  kept = form;
  const { seats } = form;
  const tally = tallyWith(riders);

  return new Dialog("Change riders", (dialog) => {
    /** @type {<Part extends object>(part: Part, change: Partial<Part>) => void} */
    const set = (part, change) => {
      Object.assign(part, change);
      dialog.redraw();
    };
    const seated = seats.slice(0, form.seatCount);
    /**
     * @param {typeof seats[number]} seat
     * @param {number} index
     */
    const seatRow = (seat, index) => {
      const rider = `Rider ${index + 1}`;
      /** It passes over the colours in use. At a full table it swaps, so that no two are ever alike. */
      const nextColour = () => {
        const onward = COLOURS.map((_, nth) => (seat.colour + 1 + nth) % COLOURS.length);
        const colour = onward.find((colour) => !seated.some((other) => other.colour === colour)) ?? onward[0];
        Object.assign(seats.find((other) => other.colour === colour) ?? {}, { colour: seat.colour });
        set(seat, { colour });
      };
      /** @param {string} name */
      const rename = (name) => set(seat, { name, isBot: seat.isMeantAsBot || (seat.isBot && !name.trim()) });
      const seatBot = (/** @type {boolean} */ isBot) => set(seat, { isBot, isMeantAsBot: isBot });
      const colour = html`${portrait(seat.colour)}<span class="unseen">${rider}'s colour: ${COLOURS[seat.colour]}</span>`;
      return html`<li class="row seat">
        ${button(colour, nextColour, { look: "square", repeats: "always" })}
        <input aria-label="${rider}'s name" placeholder="Name" autocomplete="off" .value=${seat.name}
          @input=${(/** @type {Event} */ event) => rename(fieldValue(event))}>
        <select aria-label="${rider} is played by" @change=${(/** @type {Event} */ event) => seatBot(fieldValue(event) === "Bot")}>
          <option value="Person" .selected=${live(!seat.isBot)}>Person</option><option value="Bot" .selected=${live(seat.isBot)}>Bot</option>
        </select>
      </li>`;
    };
    /** @param {Seat[]} table */
    const start = (table) => {
      const carried = form.keepsTally ? tally : [];
      const wins = winsOf(carried, table);
      const seats = table.map(({ name, isBot, colour }, seat) => ({ name, isBot, colour, wins: wins[seat] }));
      return dialog.closeAfter(session.open({ seats }).then(() => keepTally(carried)));
    };
    const counts = seats.map((_, seat) => String(seat + 1));
    // What starts a race comes last, away from the menu item that a second tap could fall through.
    return html`
      <form class="stack seats" @submit=${submitting(() => start(seated))}>
        ${choice("riders", "How many riders", counts, String(form.seatCount), (chosen) => set(form, { seatCount: Number(chosen) }))}
        <ul class="stack">${seated.map(seatRow)}</ul>
        ${tally.some(({ wins }) => wins > 0) ? toggle("Keep the tally of wins", form.keepsTally, (keepsTally) => set(form, { keepsTally })) : nothing}
        <button class="primary">Start the race</button>
      </form>
      ${button("Me against three bots", () => start(AGAINST_BOTS))}`;
  });
}
