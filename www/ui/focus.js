// Where the keyboard's focus goes when what had it is gone.

/**
 * The option goes by its older name, which Firefox 121 knows.
 * @param {Element} element
 */
const isShown = (element) => element.checkVisibility({ checkVisibilityCSS: true });

/**
 * Focuses the first visible `[data-focus]`, or else the first button. It looks in the open dialog, or else on the
 * screen.
 */
export function focusHome() {
  const host = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const places = ["[data-focus]", "button"].flatMap((selector) => [...(host?.querySelectorAll(selector) ?? [])]);
  const home = places.find((place) => isShown(place));
  if (home instanceof HTMLElement) home.focus({ preventScroll: true });
}

/**
 * Makes a change that may remove or hide what has the focus.
 * @param {() => unknown} change
 */
export function keepingFocus(change) {
  const had = document.activeElement;
  change();
  if (had && had !== document.body && !isShown(had)) focusHome();
}
