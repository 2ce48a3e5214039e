// The one menu, which every screen opens: that screen's own few items, then the way to everything else.
//
// A screen's head holds `islandLink` and `menuButton(() => openMenu(app, items))`. On a phone they stand in for the
// bar. On a laptop the link is hidden, and the button goes to the bar's right end.

import { html, nothing } from "lit-html";
import { Dialog } from "./dialog.js";
import { button, icon } from "./dom.js";
import { notifyOfError } from "./notices.js";
import { openPasteDialog } from "./paste.js";
import { openYourGames } from "./your-games.js";

/** @import { Row } from "../store/database.js" */
/** @import { OpenFile } from "./paste.js" */

/**
 * The menu closes before `run` is called. If that fails, a notice says why.
 * @typedef {{ label: string, run: () => unknown, isOff?: boolean }} MenuItem
 */

export const islandLink = html`<a class="to-island" href="#/island">${icon("island")}<span class="unseen">Island</span></a>`;

/** @param {() => unknown} open */
export const menuButton = (open) =>
  button(html`${icon("menu")}<span class="wide">Menu</span>`, open, { look: "menu-button" });

/**
 * @param {{ openFile: OpenFile, openRow: (row: Row) => Promise<unknown> }} app
 * @param {(MenuItem | false | undefined)[]} [items] the screen's own: six or so at most, each of two or three words
 */
export function openMenu(app, items = []) {
  const own = items.flatMap((item) => item || []);
  return new Dialog("Menu", (dialog) => {
    /** @param {MenuItem} item */
    const command = ({ label, run, isOff }) =>
      button(label, () => dialog.leaveFor(() => (async () => run())().catch(notifyOfError)), { isOff });
    /** @type {(route: string, name: string, look?: string) => unknown} */
    const link = (route, name, look = "") =>
      html`<a class=${look} href="#/${route}" @click=${() => dialog.close()}>${name}</a>`;
    return html`
      ${own.length > 0 ? html`<div class="menu-own">${own.map(command)}</div>` : nothing}
      <nav class="menu-common" aria-label="Everything else">
        ${link("island", "Island", "in-bar")}
        ${link("daily", "Today's hunt", "in-bar")}${link("explore", "Explore", "in-bar")}
        ${link("riders", "Rider race", "in-bar")}${link("editor", "Map editor", "in-bar")}
        ${command({ label: "Paste a map", run: () => openPasteDialog(app.openFile) })}
        ${command({ label: "Your games", run: () => openYourGames(app.openRow) })}
        ${link("tutorial", "Tutorial")}${link("help", "Help", "in-bar")}
        ${link("settings", "Settings")}${link("class", "For a class")}
      </nav>`;
  });
}
