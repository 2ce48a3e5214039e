// The frame of the screens that are only read: the help, the settings and the door for a class.

import { html } from "lit-html";
import { islandLink, menuButton, openMenu } from "../ui/menu.js";

/** @import { App } from "./app.js" */

/**
 * @param {string} title
 * @param {App} app
 * @param {unknown} body
 */
export const page = (title, app, body) => html`
  <header class="page-head">
    ${islandLink}
    <h1 tabindex="-1" data-focus>${title}</h1>
    <a class="back" href="#/${app.cameFrom}">Back</a>
    ${menuButton(() => openMenu(app))}
  </header>
  ${body}`;
