// How to play, the settings, and the credits.

import { html } from "lit-html";
import { settings, THEMES } from "../../store/settings.js";
import { authorsOf, noticesLink } from "../../ui/credits.js";
import { choice, create, draw, icon, toggle } from "../../ui/dom.js";
import { heatLabel } from "../../ui/heat.js";
import { huntSwitches } from "../../ui/hunt-switches.js";
import { medal } from "../../ui/medal.js";

export function applyTheme() {
  document.documentElement.dataset.theme = settings.theme.get();
}

/** @param {Record<string, string>} keys */
const keyList = (keys) =>
  html`<dl class="keys">${Object.entries(keys).map(([key, does]) => html`<div><dt><kbd>${key}</kbd></dt><dd>${does}</dd></div>`)}</dl>`;

const huntCard = () => html`<section class="card">
  <h2>${icon("dragon")} A hunt</h2>
  <p><b>Pick up the sword, then walk into the dragon's room.</b> Meet it without the sword and you die. You hold the chart; only the dragon is hidden.</p>
  <p>Choose a room ringed in gold to walk there. Its clue is how many rooms away the dragon is. Arrows on the floor mark a one-way hallway, for you and for the clues.</p>
  <p class="row wrap scale">${[1, 2, 3, 4, 5, 6].map((heat) => html`<span class="numeral heat-${heat}">${heatLabel(heat)}</span>`)}</p>
  <p>A <b>lair</b> is a room where the dragon could be, given your clues. Each new clue strikes out those that do not fit. Choose one lair, or two, to see what every room would say if the dragon were there. That is free.</p>
</section>
<section class="card">
  <h2>${icon("sword")} Par</h2>
  <p><b>Par</b> is the fewest moves that are sure to win. Picking up the sword is a move. On the daily hunt and every generated one, it cannot be beaten without a guess.</p>
  <p>Entering a lair without the sword is a <b>guess</b>. A win that rests on one is bronze, however short.</p>
  <p>Hint comes in three steps: which sword, where to look, and the move. Afterwards, Review stops at the moves that mattered and says why, and “Show me” plays the par run a step at a time.</p>
  <p><a href="#/daily">Today's hunt</a> has a number, and is the same for everyone: easy on Monday and Tuesday, normal to Friday, hard at the weekend.
    Win it on the day, in any attempt and with any help, to keep your streak. “Another” then gives one of the same level that you have not played.</p>
  <p><a href="#/island">The island's road</a> has 36 more, which teach one idea at a time.</p>
  <ul class="stack medal-key">
    <li>${medal("gold")} <span><b>Gold:</b> in par, with no help.</span></li>
    <li>${medal("silver")} <span><b>Silver:</b> in par, with help: a hint, an undo, a death, an earlier try, or seeing the dragon.</span></li>
    <li>${medal("bronze")} <span><b>Bronze:</b> any other win.</span></li>
  </ul>
  <p>Your first win earns the medal for good, and later ones are practice. Off the daily, a later win in par raises bronze to silver.</p>
  ${keyList({ "0–9": "type a move", Esc: "stop typing or testing", P: "pick up or drop", H: "hint", "U or Ctrl+Z": "undo", R: "redo", F: "fit the map", C: "centre on me", "+ −": "zoom", "← ↑ → ↓": "pan" })}
</section>`;

const EXPLORE = html`<section class="card">
  <h2>${icon("torch")} Explore</h2>
  <p>The same dungeon with no chart: you see only the rooms you have entered. You carry one item at a time, and only a sword counts.</p>
  <p>A room at 1 is <b>hot</b>: one of its doors hides the dragon. Every hot room has that door, and no other room does. So compare hot rooms, and you need never guess on a fair map.</p>
  <p>Right-click a door, or press and hold it, to mark it suspect or safe. The menu can mark suspects for you. Unarmed, you are asked before you enter one.</p>
  ${keyList({ M: "mark the focused exit" })}
</section>`;

const EDITOR = html`<section class="card">
  <h2>${icon("candle")} Make your own</h2>
  <p>In the <a href="#/editor">map editor</a>, tap the rock for a room, and drag one room onto another to join them. Tap a hallway to make it one-way. Tap a room to give it the start, the dragon or the sword.</p>
  <p>The verdict gives your hunt's par. “Send this hunt” makes a link that hides the dragon.</p>
  ${keyList({ "← ↑ → ↓": "move the cursor", Enter: "dig, turn, lift or let go", "S D W I": "start, dragon, sword, item" })}
</section>`;

const RACE = html`<section class="card">
  <h2>${icon("wyvern")} The rider race</h2>
  <p><b>Be first to hold all six pieces of equipment.</b> On your turn, roll: 0 to 5 finds that piece.</p>
  <p class="row wrap scale">${[0, 1, 2, 3, 4, 5].map((piece) => html`<span>${icon(`piece-${piece}`)}${piece}</span>`)}</p>
  <p>The saddle (1) needs the blanket (0), and the harness (3) needs the jacket (2).</p>
  <p>On a 6 you are <b>caught</b> and must give up a piece, but never one that another rests on. That is your only decision, so against bots, “Skip to my next choice” plays on until you have one.</p>
  ${keyList({ "Space or 0": "look for an item", "0–5": "discard that piece, when caught" })}
</section>`;

const credits = () => html`<section class="card">
  <h2>Credits</h2>
  <p>Both games began as C programming assignments. Your games are saved in this browser after every move, and nothing is sent anywhere. After one visit the game opens with no network, and your browser can install it. Safari clears a site's data after seven days without a visit, so “Your games” can export a backup.</p>
  <p>On an iPhone, the home-screen app does not share Safari's storage, so it starts with no streak. To move yours there, or to any other device, press “Copy my results” in “Your games”, and give that text to “Paste a map” in the new place.</p>
  <p>Icons by ${authorsOf(document.querySelectorAll("symbol"))}, simplified, from <a href="https://game-icons.net">game-icons.net</a>, under
    <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. Headings in Alegreya, by Huerta Tipográfica, under the
    SIL Open Font License.</p>
  <p>${noticesLink()}</p>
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
      html`<h1 tabindex="-1" data-focus>How to play</h1>
        ${huntCard()}${EXPLORE}${EDITOR}${RACE}
        <section class="card">
          <h2>Settings</h2>
          ${choice("theme", "Theme", THEMES, settings.theme.get(), setTheme)}
          ${toggle("Single-key shortcuts", settings.shortcuts.get(), setShortcuts)}
          ${huntSwitches(() => this.show())}
          <p class="muted">When you mark the lairs yourself, none is shown and nothing warns of a guess. Use Pencil, or press and hold a room. A hint shows the lairs for the rest of that game. A win on a map whose lairs you never saw is “unmarked”.</p>
        </section>
        ${credits()}`,
      this.element,
    );
  }
}
