// The question before a menu's item that cannot be taken back.
//
// The menu's own items are at the top of the screen and this is at its foot, so "yes" never comes up under the finger.

import { html } from "lit-html";
import { Deafness } from "./deafness.js";
import { Dialog } from "./dialog.js";
import { button } from "./dom.js";
import { notifyOfError } from "./notices.js";

/**
 * @param {string} question
 * @param {string} cost
 * @param {string} yes the button's label
 * @param {() => unknown} action
 */
export function askFirst(question, cost, yes, action) {
  const guard = new Deafness(() => dialog.redraw());
  guard.show(question);
  const agree = () => guard.press(() => dialog.leaveFor(() => (async () => action())().catch(notifyOfError)));
  /** @type {Dialog} */
  const dialog = new Dialog(
    question,
    (self) => html`<p class="asked">${cost}</p>
      <div class="row wrap">
        ${button(yes, agree, { look: "grow", isDeaf: guard.isDeaf })}
        ${button("Cancel", () => self.close(), { look: "primary grow" })}
      </div>`,
  );
}
