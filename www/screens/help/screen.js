// How to play, and the credits.

import { html } from "lit-html";
import { authorsOf, noticesLink } from "../../ui/credits.js";
import { create, draw } from "../../ui/dom.js";
import { medal } from "../../ui/medal.js";
import { page } from "../page.js";
import { Cave } from "./cave.js";

/** @import { App } from "../app.js" */

/** @param {Record<string, string>} keys */
const keyList = (keys) =>
  html`<dl class="keys">${Object.entries(keys).map(([key, does]) => html`<div><dt><kbd>${key}</kbd></dt><dd>${does}</dd></div>`)}</dl>`;

/** @param {HTMLElement} cave */
const hunt = (cave) => html`<section class="card hunt">
  <figure><div class="cave">${cave}</div><figcaption>The clue is 2. C is three rooms away, so it is ruled out.</figcaption></figure>
  <div class="stack">
    <h2>Pick up the sword, then walk in on the dragon</h2>
    <p>A <b>lair</b> is a room where the dragon might be. Each has a letter. Meet the dragon unarmed and you die.</p>
    <p>Tap a gold-ringed room to walk there. Its <b>clue</b> says how many rooms away the dragon is, which rules lairs out. Arrows are one-way.</p>
    <p>Tap a lair to see the clues it would give. Tap two to light the rooms that tell them apart.</p>
    <p><b>Par</b> is the fewest moves that are sure to win. Afterwards, Replay shows how.</p>
    ${keyList({ P: "pick up", H: "hint", U: "undo", R: "redo", "0–9": "type a move", "+ −": "zoom", F: "fit", C: "centre" })}
  </div>
</section>
<section class="card">
  <h2>Medals</h2>
  <ul class="stack medal-key">
    <li>${medal("gold")} <span><b>Gold:</b> in par, with no help.</span></li>
    <li>${medal("silver")} <span><b>Silver:</b> in par, after a hint, a second try, or undoing a clue to go another way.</span></li>
    <li>${medal("bronze")} <span><b>Bronze:</b> any other win, or a lucky one.</span></li>
  </ul>
  <p>Win <a href="#/daily">Today's hunt</a> each day for a streak.</p>
</section>`;

const OTHERS = html`<section class="card">
  <h2><a href="#/explore">Explore</a></h2>
  <p>You see only the rooms you have entered. Every room whose clue is 1 has a door to the dragon, so compare them. Press and hold a door to mark it.</p>
  ${keyList({ M: "mark a door" })}
</section>
<section class="card">
  <h2><a href="#/riders">Rider race</a></h2>
  <p>Press “Look for an item” until you hold all six pieces. The saddle needs the blanket, and the harness the jacket. If the guard catches you, give one up.</p>
  ${keyList({ Space: "look", "0–5": "discard" })}
</section>
<section class="card">
  <h2><a href="#/editor">Map editor</a></h2>
  <p>Tap the rock to dig a room, and drag between rooms to join them. Then send your hunt to a friend.</p>
  ${keyList({ "← ↑ → ↓": "move", Enter: "dig or lift", "S D W I": "start, dragon, sword, item" })}
</section>`;

const credits = () => html`<footer class="muted">
  <p>Your games stay in this browser, and “Your games” can back them up.</p>
  <p>Icons by ${authorsOf(document.querySelectorAll("symbol"))}, simplified, from <a href="https://game-icons.net">game-icons.net</a>, under
    <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. Headings in Alegreya, by Huerta Tipográfica, under the
    SIL Open Font License. ${noticesLink()}</p>
</footer>`;

export class HelpScreen {
  element = create("div", "screen page help");
  #app;
  #cave = new Cave();

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  show() {
    draw(page("Help", this.#app, [hunt(this.#cave.element), OTHERS, credits()]), this.element);
    this.#cave.show();
  }
}
