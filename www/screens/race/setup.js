// "New race": who sits where, and the dice for a class.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { keepTally, tallyWith, winsOf } from "../../store/race-tally.js";
import { Dialog } from "../../ui/dialog.js";
import { button, choice, fieldValue, submitting, toggle, withPlainDigits } from "../../ui/dom.js";
import { pickFile } from "../../ui/files.js";
import { openYourGames } from "../../ui/your-games.js";
import { face } from "./face.js";
import { shownNames } from "./names.js";
import { COLOURS } from "./words.js";

/** @import { RiderView } from "#core" */
/** @import { App } from "../app.js" */
/** @import { RaceSession } from "./words.js" */

/**
 * What the dialog shows. It is kept for as long as its race is on screen, so that closing the dialog loses nothing.
 * @type {ReturnType<typeof formFor> & { race: string } | undefined}
 */
let kept;

/**
 * @param {RiderView[]} riders
 * @param {string} rolls
 */
function formFor(riders, rolls) {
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
  return { seatCount: riders.length, seats, rolls, seed: "", keepsTally: true };
}

/**
 * @param {RaceSession} session
 * @param {RiderView[]} riders the table as it is now
 * @param {App} app
 */
export async function openSetupDialog(session, riders, app) {
  const rolls = await session.ask((race) => race.script());
  const form = kept?.race === session.id ? kept : { ...formFor(riders, rolls), race: session.id };
  kept = form;
  const { seats } = form;
  const tally = tallyWith(riders);
  const hasDice = Boolean(form.rolls || form.seed);

  return new Dialog("New race", (dialog) => {
    /**
     * @param {(value: string) => unknown} change
     * @returns {(event: Event) => void}
     */
    const onChange = (change) => (event) => {
      change(fieldValue(event));
      dialog.redraw();
    };
    const seated = seats.slice(0, form.seatCount);
    const names = shownNames(
      seated.map(({ name, isBot }, seat) => ({ name: `Rider ${seat + 1}`, givenName: name, isBot })),
    );
    /**
     * @param {typeof seats[number]} seat
     * @param {number} index
     */
    const seatRow = (seat, index) => {
      const rider = `Rider ${index + 1}`;
      /**
       * Whoever had the colour takes this seat's old one, so that no two are alike.
       * @param {string} name
       */
      const takeColour = (name) => {
        const colour = COLOURS.indexOf(name);
        Object.assign(seats.find((other) => other.colour === colour) ?? {}, { colour: seat.colour });
        seat.colour = colour;
      };
      return html`<li class="row seat">${face(index, seat.colour)}
        <input class="grow" aria-label="${rider}'s name" placeholder=${names[index]} autocomplete="off" .value=${seat.name}
          @input=${onChange((name) => Object.assign(seat, { name, isBot: seat.isMeantAsBot || (seat.isBot && !name.trim()) }))}>
        <select aria-label="${rider} is played by" @change=${onChange((player) => Object.assign(seat, { isBot: player === "Bot", isMeantAsBot: player === "Bot" }))}>
          <option value="Person" .selected=${live(!seat.isBot)}>Person</option><option value="Bot" .selected=${live(seat.isBot)}>Bot</option>
        </select>
        <select aria-label="${rider}'s colour" @change=${onChange(takeColour)}>
          ${COLOURS.map((name, colour) => html`<option value=${name} .selected=${live(colour === seat.colour)}>${name}</option>`)}
        </select>
      </li>`;
    };
    /** @param {Partial<typeof form>} change */
    const set = (change) => {
      Object.assign(form, change);
      dialog.redraw();
    };
    const start = submitting(() => {
      const carried = form.keepsTally ? tally : [];
      const wins = winsOf(carried, seated);
      const table = seated.map(({ name, isBot, colour }, seat) => ({ name, isBot, colour, wins: wins[seat] }));
      const setup = { seats: table, seed: withPlainDigits(form.seed), rolls: withPlainDigits(form.rolls) };
      return dialog.closeAfter(session.open(setup).then(() => keepTally(carried)));
    });
    return html`
      <form class="stack" @submit=${start}>
        ${choice(
          "riders",
          "Riders",
          seats.map((_, seat) => String(seat + 1)),
          String(form.seatCount),
          (chosen) => set({ seatCount: Number(chosen) }),
        )}
        <ul class="stack">${seated.map(seatRow)}</ul>
        ${tally.some(({ wins }) => wins > 0) ? toggle("Keep the tally of wins", form.keepsTally, (keepsTally) => set({ keepsTally })) : ""}
        <details ?open=${hasDice}>
          <summary>For a class: choose the dice</summary>
          <div class="row ends">
            <label class="field short">Seed<input name="seed" inputmode="numeric" placeholder="any" autocomplete="off" .value=${form.seed}
              @input=${onChange((seed) => Object.assign(form, { seed }))}></label>
            <label class="field grow">Rolls to use first<input name="rolls" placeholder="0,1,6" autocomplete="off" .value=${form.rolls}
              @input=${onChange((rolls) => Object.assign(form, { rolls }))}></label>
          </div>
        </details>
        <div class="row">
          <button class="primary grow">Start the race</button>
          ${button("Open a save", () => pickFile((file) => dialog.closeAfter(app.openFile(file))))}
        </div>
      </form>
      ${button("Your games", () => dialog.leaveFor(() => openYourGames(app.openRow)))}`;
  });
}
