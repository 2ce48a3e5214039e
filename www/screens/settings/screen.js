// Every switch that a player has. A screen reads them each time that it is shown.

import { html } from "lit-html";
import { settings, THEMES } from "../../store/settings.js";
import { choice, create, draw, toggle } from "../../ui/dom.js";
import { page } from "../page.js";

/** @import { App } from "../app.js" */

export function applyTheme() {
  document.documentElement.dataset.theme = settings.theme.get();
}

export class SettingsScreen {
  element = create("div", "screen page settings");
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  show() {
    /** @param {string} theme */
    const setTheme = (theme) => {
      settings.theme.set(theme);
      applyTheme();
    };
    /** @type {(setting: typeof settings.showsTimer, label: string, detail: string) => unknown} */
    const switchFor = (setting, label, detail) =>
      toggle(html`<span>${label} <small>${detail}</small></span>`, setting.get(), (isOn) => {
        setting.set(isOn);
        this.show();
      });
    const body = html`
      ${choice("theme", "Theme", THEMES, settings.theme.get(), setTheme)}
      <div class="stack">
        ${switchFor(settings.showsNumbers, "Show room numbers and the log", "In hunts. Explore always has them.")}
        ${switchFor(settings.hidesLairs, "Mark the lairs myself", "Harder: none is shown, and nothing warns you. You get a pencil.")}
        ${switchFor(settings.showsTimer, "Show a timer", "It changes no medal.")}
        ${switchFor(settings.shortcuts, "Single-key shortcuts", "Such as H for a hint.")}
      </div>`;
    draw(page("Settings", this.#app, body), this.element);
  }
}
