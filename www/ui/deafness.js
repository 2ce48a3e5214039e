// The guard on a press that cannot be taken back, such as Hint or a discard. Its control is deaf for half a second after
// it appears or is pressed, to touch, mouse and keys alike. A press that is ignored does not lengthen that time.

const MS_DEAF = 500;

export class Deafness {
  isDeaf = false;
  /** @type {unknown} */
  #offer;
  #timer = 0;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /**
   * Call this before each draw. A control that offers something new has appeared afresh.
   * @param {unknown} offer what a press would do, or something falsy if the control is not shown
   * @param {number} [ms] how long it is then deaf, if half a second is too short
   */
  show(offer, ms) {
    if (offer && offer !== this.#offer) this.#begin(ms);
    this.#offer = offer;
  }

  /** Makes the control hear at once, when a press could no longer be a slip. */
  end() {
    clearTimeout(this.#timer);
    this.isDeaf = false;
  }

  /** @param {() => unknown} action */
  press(action) {
    if (this.isDeaf) return;
    this.#begin();
    action();
    this.#redraw();
  }

  #begin(ms = MS_DEAF) {
    this.end();
    this.isDeaf = true;
    this.#timer = window.setTimeout(() => {
      this.end();
      this.#redraw();
    }, ms);
  }
}
