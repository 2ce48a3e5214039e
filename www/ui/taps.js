// One gesture does one thing. The rest of a double tap, or of a held key, must not press whatever comes next.

/** From one tap's end to the next one's start, for a slow finger. A mouse's double click is the system's to judge. */
const MS_A_DOUBLE_TAP = 480;
/** Nobody means two taps that are closer than this, where the second costs more than the first. */
const MS_TO_MEAN_IT = 200;
/** A finger lands this far from where it last did. Rooms and buttons are farther apart. */
const PIXELS_OF_DRIFT = 28;

/**
 * What a control says, if it is one that is meant to be pressed over and over.
 * @param {EventTarget | null} target
 */
const repeatable = (target) => (target instanceof Element ? target.closest("[data-repeats]")?.textContent : undefined);

/** @param {EventTarget | null} target */
const needsThought = (target) => target instanceof Element && target.closest("[data-repeats=slowly]");

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreStrayTaps() {
  /** @type {MouseEvent | undefined} */
  let last;
  /**
   * What the gesture's first tap pressed, if more taps may press it.
   * @type {string | undefined}
   */
  let mayRepeat;
  let isQuickTouch = false;
  let countedAt = 0;

  /** @param {MouseEvent} event */
  const carriesOn = ({ detail, clientX, clientY }) =>
    last &&
    (detail > 1 || isQuickTouch) &&
    Math.hypot(clientX - last.clientX, clientY - last.clientY) < PIXELS_OF_DRIFT;

  /** @param {PointerEvent} event */
  const onPointerDown = ({ pointerType, timeStamp }) => {
    isQuickTouch = pointerType !== "mouse" && timeStamp - (last?.timeStamp ?? -Infinity) < MS_A_DOUBLE_TAP;
  };
  /**
   * A field takes the focus, and a list opens, before any click.
   * @param {MouseEvent} event
   */
  const onMouseDown = (event) => carriesOn(event) && event.target !== last?.target && event.preventDefault();
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard) return;
    const { target, timeStamp } = event;
    const isHasty = needsThought(target) && timeStamp - countedAt < MS_TO_MEAN_IT;
    const isStray = carriesOn(event) && (!mayRepeat || mayRepeat !== repeatable(target) || isHasty);
    if (isStray) swallow(event);
    else [mayRepeat, countedAt] = [repeatable(target), timeStamp];
    last = event;
  };
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
}

export function ignoreHeldKeys() {
  /** @type {Record<string, string | undefined>} */
  const presses = { Enter: "button, a, summary, input", " ": "button, summary" };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const pressed = presses[event.key];
    if (event.repeat && pressed && event.target instanceof Element && event.target.matches(pressed)) swallow(event);
  };
  addEventListener("keydown", onKey, true);
}
