// "New race": who sits where, and the dice for a class.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Dialog } from "../../ui/dialog.js";
import { button, choice, fieldValue, submitting } from "../../ui/dom.js";
import { pickFile } from "../../ui/files.js";
import { openYourGames } from "../../ui/your-games.js";
import { face } from "./face.js";
import { shownNames } from "./names.js";
import { COLOURS } from "./words.js";

/** @import { RiderView } from "#core" */
/** @import { App } from "../app.js" */
/** @import { RaceSession } from "./words.js" */

/**
 * @param {RaceSession} session
 * @param {RiderView[]} riders the table as it is now
 * @param {App} app
 */
export function openSetupDialog(session, riders, app) {
  let seatCount = riders.length;
  const spareColours = [...COLOURS.keys()].filter((colour) => !riders.some((rider) => rider.colour === colour));
  const seats = COLOURS.map((_, seat) => {
    const { givenName = "", isBot = true, colour = spareColours.shift() ?? 0 } = riders[seat] ?? {};
    return { name: givenName, isBot, colour };
  });

  return new Dialog("New race", (dialog) => {
    /**
     * @param {(value: string) => unknown} change
     * @returns {(event: Event) => void}
     */
    const onChange = (change) => (event) => {
      change(fieldValue(event));
      dialog.redraw();
    };
    const names = shownNames(
      seats.slice(0, seatCount).map(({ name, isBot }, seat) => ({ name: `Rider ${seat + 1}`, givenName: name, isBot })),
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
          @input=${onChange((name) => Object.assign(seat, { name }))}>
        <select aria-label="${rider} is played by" @change=${onChange((player) => Object.assign(seat, { isBot: player === "Bot" }))}>
          <option .selected=${!seat.isBot}>Person</option><option .selected=${seat.isBot}>Bot</option>
        </select>
        <select aria-label="${rider}'s colour" @change=${onChange(takeColour)}>
          ${COLOURS.map((name, colour) => html`<option .selected=${live(colour === seat.colour)}>${name}</option>`)}
        </select>
      </li>`;
    };
    /** @param {string} chosen */
    const setCount = (chosen) => {
      seatCount = Number(chosen);
      dialog.redraw();
    };
    const start = submitting((form) => {
      const setup = {
        seats: seats.slice(0, seatCount),
        seed: String(form.get("seed")),
        rolls: String(form.get("rolls")),
      };
      return dialog.closeAfter(session.open(setup));
    });
    return html`
      <form class="stack" @submit=${start}>
        ${choice(
          "riders",
          "Riders",
          seats.map((_, seat) => String(seat + 1)),
          String(seatCount),
          setCount,
        )}
        <ul class="stack">${seats.slice(0, seatCount).map(seatRow)}</ul>
        <details>
          <summary>For a class: choose the dice</summary>
          <div class="row ends">
            <label class="field short">Seed<input name="seed" inputmode="numeric" placeholder="any" autocomplete="off"></label>
            <label class="field grow">Rolls to use first<input name="rolls" placeholder="0,1,6" autocomplete="off"></label>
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
