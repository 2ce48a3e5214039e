// Small pieces that every screen is made of.

import { html, nothing } from "lit-html";
import { keepingFocus } from "./focus.js";
import { render } from "./render.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 */
export const create = (tag, className = "") => Object.assign(document.createElement(tag), { className });

/** @param {string} name */
export const icon = (name) => html`<svg class="icon" aria-hidden="true"><use href="#i-${name}" /></svg>`;

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/**
 * A message, with what stands in backticks set as code.
 * @param {string} message
 */
export const withCode = (message) =>
  message.split("`").map((part, nth) => (nth % 2 ? html`<code>${part}</code>` : part));

/**
 * A button that is off stays focusable, so that focus survives its being switched off.
 * @param {unknown} label
 * @param {() => unknown} onPress
 * @param {{ look?: string, isOff?: boolean, isDeaf?: boolean, repeats?: boolean | "always" }} [options] `isDeaf` shows
 *   the state of a `Deafness`. `repeats` exempts the button from the guard on double taps; see taps.js.
 */
export const button = (label, onPress, { look = "", isOff = false, isDeaf = false, repeats = false } = {}) =>
  html`<button type="button" class=${look} aria-disabled=${isOff || isDeaf || nothing} ?data-deaf=${isDeaf && !isOff} data-repeats=${repeats || nothing} @click=${() => isOff || onPress()}>${label}</button>`;

/**
 * A button with only an icon.
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onPress
 * @param {Parameters<typeof button>[2]} [options]
 */
export const iconButton = (name, label, onPress, options) =>
  button(html`${icon(name)}<span class="unseen">${label}</span>`, onPress, { look: "square", ...options });

/**
 * @param {unknown} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} onChange
 */
export const toggle = (label, isOn, onChange) =>
  html`<button type="button" class="toggle" role="switch" aria-checked=${isOn} @click=${() => onChange(!isOn)}>${label}</button>`;

/**
 * @param {string} name
 * @param {string} legend
 * @param {string[]} options
 * @param {string} chosen
 * @param {(option: string) => void} onChoose
 */
export const choice = (name, legend, options, chosen, onChoose) => html`
  <fieldset class="choice">
    <legend>${legend}</legend>
    ${options.map(
      (option) =>
        html`<label><input type="radio" name=${name} .checked=${option === chosen} @change=${() => onChoose(option)}>${option}</label>`,
    )}
  </fieldset>`;

/**
 * A typed number with ASCII digits, whether the keyboard gave full-width ones, Arabic ones or any other script's.
 * @param {unknown} typed
 */
export const withPlainDigits = (typed) =>
  String(typed)
    .normalize("NFKC")
    .replace(/\p{Nd}/gu, (digit) => {
      // Unicode keeps each script's digits together, from 0 to 9.
      let value = 0;
      while (/\p{Nd}/u.test(String.fromCodePoint((digit.codePointAt(0) ?? 0) - value - 1))) value++;
      return String(value % 10);
    })
    .replaceAll("؟", "?")
    .replaceAll("،", ",");

/** @param {Event} event */
export const fieldValue = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * @param {(form: FormData) => unknown} onSubmit
 * @returns {(event: SubmitEvent) => void}
 */
export const submitting = (onSubmit) => (event) => {
  event.preventDefault();
  onSubmit(new FormData(/** @type {HTMLFormElement} */ (event.target)));
};

/**
 * @param {unknown} template
 * @param {HTMLElement} host
 */
export const draw = (template, host) => keepingFocus(() => render(template, host));

/**
 * A large button with a line of detail.
 * @param {unknown} title
 * @param {unknown} detail
 * @param {() => unknown} onPress
 */
export const offer = (title, detail, onPress) =>
  button(html`<b>${title}</b><small>${detail}</small>`, onPress, { look: "offer" });
