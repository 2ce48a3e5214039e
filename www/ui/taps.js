// One gesture does one thing. The second tap of a double tap, or the repeat of a held key, must not press whatever the
// first has brought up.
//
// A second tap is ignored unless both taps land on a control that is marked `data-repeats` and still says the same. One
// marked `data-repeats="always"` takes every tap, whatever it says. See deafness.js for what cannot be taken back.

/**
 * The longest gap between the taps of a double tap, set for a slow finger. For a mouse, the system judges what is a
 * double click.
 */
const MS_BETWEEN_DOUBLE_TAPS = 480;
/** A button that has just given way to something else is pressed a second time by mistake, however slow the finger. */
const MS_AFTER_A_BUTTON_CHANGES = 900;
/** The second tap of a double tap lands within this distance of the first. Rooms and buttons are farther apart. */
const PIXELS_OF_DRIFT = 28;

/**
 * What a control says, if it is one that is meant to be pressed over and over.
 * @param {EventTarget | null} target
 */
function repeatableLabel(target) {
  const control = target instanceof Element ? target.closest("[data-repeats]") : null;
  return control?.matches("[data-repeats=always]") ? "always" : control?.textContent;
}

/** @param {EventTarget | null} target */
const buttonLabel = (target) => (target instanceof Element ? target.closest("button")?.textContent : undefined);

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreStrayTaps() {
  /**
   * The last tap that counted. One that is ignored does not lengthen the gesture.
   * @type {MouseEvent | undefined}
   */
  let last;
  /**
   * What that tap pressed, if more taps may press it.
   * @type {string | undefined}
   */
  let labelThatMayRepeat;
  /**
   * What that tap pressed, if it was a button.
   * @type {string | undefined}
   */
  let lastButton;
  let isQuick = false;
  let isMouse = false;

  /** @param {MouseEvent} event */
  const continuesGesture = ({ detail, clientX, clientY }) =>
    last &&
    (isMouse ? detail === 2 || (detail > 2 && isQuick) : isQuick) &&
    Math.hypot(clientX - last.clientX, clientY - last.clientY) < PIXELS_OF_DRIFT;

  /** @param {PointerEvent} event */
  const onPointerDown = ({ pointerType, timeStamp, target }) => {
    isMouse = pointerType === "mouse";
    const hasChanged = !isMouse && lastButton !== undefined && lastButton !== buttonLabel(target);
    isQuick =
      timeStamp - (last?.timeStamp ?? -Infinity) < (hasChanged ? MS_AFTER_A_BUTTON_CHANGES : MS_BETWEEN_DOUBLE_TAPS);
  };
  /**
   * A field takes the focus and a list opens on mousedown, before any click, so a second tap must be stopped here too.
   * @param {MouseEvent} event
   */
  const onMouseDown = (event) => continuesGesture(event) && event.target !== last?.target && event.preventDefault();
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const { target, detail } = event;
    const isFromKeyboard = detail === 0;
    if (isFromKeyboard) return;
    const label = repeatableLabel(target);
    const isDeaf = target instanceof Element && target.closest("[data-deaf]");
    if (isDeaf || (continuesGesture(event) && (!label || label !== labelThatMayRepeat))) return swallow(event);
    labelThatMayRepeat = label;
    lastButton = buttonLabel(target);
    last = event;
  };
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
}

export function ignoreHeldKeys() {
  /**
   * For each key, a selector of the elements that it presses.
   * @type {Record<string, string | undefined>}
   */
  const presses = { Enter: "button, a, summary, input", " ": "button, summary" };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const pressed = presses[event.key];
    if (event.repeat && pressed && event.target instanceof Element && event.target.matches(pressed)) swallow(event);
  };
  addEventListener("keydown", onKey, true);
}
