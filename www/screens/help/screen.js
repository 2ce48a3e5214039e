// How to play, the settings, and the credits.

import { html } from "lit-html";
import { heatLabel } from "../../map-view/picture.js";
import { settings, THEMES } from "../../store/values.js";
import { choice, create, draw, icon, toggle } from "../../ui/dom.js";

export function applyTheme() {
  document.documentElement.dataset.theme = settings.theme.get();
}

/** @param {Record<string, string>} keys */
const keyList = (keys) =>
  html`<dl class="keys">${Object.entries(keys).map(([key, does]) => html`<div><dt><kbd>${key}</kbd></dt><dd>${does}</dd></div>`)}</dl>`;

const DUNGEON = html`<section class="card">
  <h2>${icon("sword")} The dungeon</h2>
  <p><b>Find the sword, then find the dragon.</b> Meet it with anything else in hand and you die. You carry one item at a time.</p>
  <p>Choose a gold-ringed room to walk there. Each room you enter tells how many steps away the dragon is:</p>
  <p class="row wrap scale">${[1, 2, 3, 4, 5, 6].map((heat) => html`<span class="heat-${heat}">${icon("flame")}${heatLabel(heat)}</span>`)}</p>
  <p>A room at 1 is <b>hot</b>: one of its doors hides the dragon. Every hot room has that door, and no other room does. So compare hot rooms, and you need never guess on a fair map.</p>
  <p>A line is a two-way hallway, an arrow is one-way, and a dotted arrow leads somewhere new. Right-click or long-press a room to mark it suspect or safe; the menu can mark suspects for you.</p>
  ${keyList({ "0–9": "type a move", Esc: "stop typing", P: "pick up or drop", H: "hint", M: "mark the focused exit", U: "undo", R: "redo", F: "fit the map", "+ −": "zoom" })}
</section>`;

const RACE = html`<section class="card">
  <h2>${icon("wyvern")} The rider race</h2>
  <p><b>Be first to hold all six pieces of equipment.</b> On your turn, roll: 0 to 5 finds that piece.</p>
  <p class="row wrap scale">${[0, 1, 2, 3, 4, 5].map((piece) => html`<span>${icon(`piece-${piece}`)}${piece}</span>`)}</p>
  <p>The saddle (1) needs the blanket (0), and the harness (3) needs the jacket (2).</p>
  <p>On a 6 you are <b>caught</b> and must give up a piece, but never one that another rests on. That is your only decision, so “Skip to my next choice” plays on until you have one.</p>
  ${keyList({ "Space or 0": "look for an item" })}
</section>`;

const CREDITS = html`<section class="card">
  <h2>Credits</h2>
  <p>Both games began as C programming assignments. Your games are saved in this browser after every move, and nothing is sent anywhere.</p>
  <p>Icons by Lorc, Delapouite and contributors at <a href="https://game-icons.net">game-icons.net</a>, under
    <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. Headings in Alegreya, by Huerta Tipográfica, under the
    SIL Open Font License. Built with lit-html and d3-zoom.</p>
</section>`;

export class HelpScreen {
  element = create("div", "screen help");

  show() {
    /** @param {string} theme */
    const setTheme = (theme) => {
      settings.theme.set(theme);
      applyTheme();
    };
    /** @param {boolean} isOn */
    const setShortcuts = (isOn) => {
      settings.shortcuts.set(isOn);
      this.show();
    };
    draw(
      html`<h1>How to play</h1>
        ${DUNGEON}${RACE}
        <section class="card">
          <h2>Settings</h2>
          ${choice("theme", "Theme", THEMES, settings.theme.get(), setTheme)}
          ${toggle("Single-key shortcuts", settings.shortcuts.get(), setShortcuts)}
        </section>
        ${CREDITS}`,
      this.element,
    );
  }
}
