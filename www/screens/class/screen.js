// "For a class": the assignment's examples, seeds, scripted dice and transcripts.

import { html, nothing } from "lit-html";
import { catalog } from "../../engine/core.js";
import { Stopped } from "../../engine/engine.js";
import { openSeeded } from "../../session/starts.js";
import { settings } from "../../store/settings.js";
import { button, choice, create, draw, submitting, toggle, withCode, withPlainDigits } from "../../ui/dom.js";
import { messageOf } from "../../ui/notices.js";
import { openPasteDialog } from "../../ui/paste.js";
import { page } from "../page.js";
import { openDungeonTranscript, openRaceTranscript } from "./transcripts.js";

/** @import { GameSession } from "../../session/game-session.js" */
/** @import { App } from "../app.js" */

/** @type {(label: string, name: string, value: string, placeholder?: string) => unknown} */
const numberField = (label, name, value, placeholder = "") =>
  html`<label class="field short grow">${label}<input name=${name} inputmode="numeric" autocomplete="off" value=${value} placeholder=${placeholder}></label>`;

export class ClassScreen {
  element = create("div", "screen page class");
  #app;
  #sessions;
  #levels = { map: "normal", hunt: "normal" };
  /**
   * Why the last press failed, and in which card.
   * @type {{ card: string, text: string } | undefined}
   */
  #refusal;

  /**
   * @param {App} app
   * @param {{ dungeon: GameSession<"dungeon">, race: GameSession<"race"> }} sessions
   */
  constructor(app, sessions) {
    this.#app = app;
    this.#sessions = sessions;
  }

  show() {
    this.#refusal = undefined;
    this.#draw();
  }

  /**
   * @param {string} card
   * @param {(run: (task: Promise<unknown>) => unknown) => unknown} body `run` says in the card why a task has failed
   */
  #card(card, body) {
    /** @param {Promise<unknown>} task */
    const run = (task) =>
      task.then(
        () => this.show(),
        (error) => {
          this.#refusal = error instanceof Stopped ? undefined : { card, text: messageOf(error) };
          this.#draw();
        },
      );
    return html`<section class="card" aria-label=${card}>
      <h2>${card}</h2>${body(run)}
      ${this.#refusal?.card === card ? html`<p class="refused" role="alert">${withCode(this.#refusal.text)}</p>` : nothing}
    </section>`;
  }

  /** @param {"map" | "hunt"} kind */
  #level(kind) {
    return choice("level", "Level", catalog().difficulties, this.#levels[kind], (level) => {
      this.#levels[kind] = level;
    });
  }

  #draw() {
    const app = this.#app;
    const { dungeon, race } = this.#sessions;
    /** @type {(form: FormData, name: string) => string} */
    const typed = (form, name) => withPlainDigits(form.get(name));
    /** @param {FormData} form */
    const explore = (form) => {
      const [rooms, seed] = [Number(typed(form, "rooms")), typed(form, "seed")];
      return app.play((session) => session.open({ kind: "order", rooms, difficulty: this.#levels.map, seed }));
    };
    /** @param {FormData} form */
    const hunt = (form) => app.play((session) => openSeeded(session, this.#levels.hunt, typed(form, "seed")));
    /** @param {FormData} form */
    const startRace = (form) =>
      app.race((session) =>
        session.open({ seats: Number(typed(form, "riders")), seed: typed(form, "seed"), rolls: typed(form, "rolls") }),
      );
    /** @param {boolean} isOn */
    const showArray = (isOn) => {
      settings.showsArray.set(isOn);
      this.#draw();
    };
    const cards = [
      this.#card(
        "The assignment's examples",
        (run) => html`<div class="row wrap">
            ${catalog().examples.map(({ title, text }) => button(title, () => run(app.playMap(text, false)), { look: "grow" }))}
            ${button("Paste a map", () => openPasteDialog(app.openFile), { look: "grow" })}
          </div>`,
      ),
      this.#card(
        "Transcripts",
        (run) => html`<p class="muted">Your latest game, as the terminal program prints it.</p>
          <div class="row wrap">
            ${button("Dungeon transcript", () => run(openDungeonTranscript(dungeon)), { look: "grow" })}
            ${button("Race transcript", () => run(openRaceTranscript(race)), { look: "grow" })}
          </div>`,
      ),
      this.#card(
        "A map from a seed",
        (run) => html`<form class="row wrap ends" @submit=${submitting((form) => run(explore(form)))}>
          ${this.#level("map")}${numberField("Rooms", "rooms", "20")}${numberField("Seed", "seed", "", "any")}
          <button class="primary">Explore it</button>
        </form>`,
      ),
      this.#card(
        "A hunt from a seed",
        (run) => html`<form class="row wrap ends" @submit=${submitting((form) => run(hunt(form)))}>
          ${this.#level("hunt")}${numberField("Seed", "seed", "", "any")}
          <button class="primary">Hunt it</button>
        </form>`,
      ),
      this.#card(
        "A race with chosen dice",
        (run) => html`<form class="row wrap ends" @submit=${submitting((form) => run(startRace(form)))}>
            ${numberField("Riders", "riders", "2")}${numberField("Seed", "seed", "", "any")}
            <label class="field rolls">Rolls to use first<input name="rolls" placeholder="0,1,6" autocomplete="off"></label>
            <button class="primary">Start the race</button>
          </form>
          ${toggle("Show the grid as riders[6][6]", settings.showsArray.get(), showArray)}`,
      ),
    ];
    draw(page("For a class", app, cards), this.element);
  }
}
