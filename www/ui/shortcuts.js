// When a key is a shortcut, and not typing.

import { settings } from "../store/settings.js";
import { Dialog } from "./dialog.js";

/**
 * What a key does, if anything. `key` is its name from `keyOf`.
 * @typedef {(key: string, event: KeyboardEvent) => (() => unknown) | undefined} ActionFor
 */

/** A held key repeats only if it moves the camera, or can be taken back. */
const KEYS_THAT_REPEAT = /^(arrow.+|[-+=]|undo|redo)$/;
/** The setting turns off the shortcuts that dictation or a slip could type. These are not among them. */
const KEYS_ALWAYS_ON = /^(arrow.+|escape|enter|delete|undo|redo)$/;

/**
 * A key's name in lower case, or "undo" or "redo". On a layout with other letters or digits, it is the Latin one in the
 * same place. Any other combination with Ctrl, Alt or Cmd belongs to the browser, and has no name.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key = "", code, ctrlKey, metaKey, altKey, shiftKey }) {
  const latin = /^[^ -~]+$/.test(key) ? code.match(/^(?:Key|Digit|Numpad)(.)$/)?.[1] : undefined;
  const name = (latin ?? key).toLowerCase();
  if (altKey) return "";
  if (!ctrlKey && !metaKey) return name;
  if (name === "z") return shiftKey ? "redo" : "undo";
  return name === "y" && ctrlKey ? "redo" : "";
}

/** @param {ActionFor} actionFor */
export function listenForShortcuts(actionFor) {
  addEventListener("keydown", (event) => onKey(event, actionFor));
  addEventListener("pointerdown", () => document.documentElement.classList.remove("has-keys"), true);
}

/**
 * @param {KeyboardEvent} event
 * @param {ActionFor} actionFor
 */
function onKey(event, actionFor) {
  const key = keyOf(event);
  const isTyped = isTyping(key, event.target);
  // A phone's keyboard types too, but only a real one moves about the page.
  if (!isTyped || key === "tab" || key === "escape") document.documentElement.classList.add("has-keys");
  if (!key || isTyped || Dialog.current) return;
  if (!settings.shortcuts.get() && !KEYS_ALWAYS_ON.test(key)) return;
  const action = actionFor(key, event);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || KEYS_THAT_REPEAT.test(key)) action();
}

/**
 * Whether a key belongs to a text field. An empty field for numbers has no use for letters, arrows or Undo, so those
 * stay shortcuts.
 * @param {string} key
 * @param {EventTarget | null} target
 */
function isTyping(key, target) {
  if (!(target instanceof HTMLElement)) return false;
  const isIdle = target instanceof HTMLInputElement && "numeric" in target.dataset && target.value === "";
  return target.matches("input, textarea, select") && !(isIdle && /^([a-z]|arrow.+|undo|redo)$/.test(key));
}
