// Pan, zoom and pinch, and keeping the player in view.

import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { GAP } from "./arrange.js";
import { contains } from "./geometry.js";

/** @import { Box } from "./types.js" */

const MS_PER_GLIDE = 260;
const LARGEST_SCALE = 3;
const PIXELS_KEPT_IN_VIEW = 110;

/** At this scale a room is still a 44 px target. */
const COMFORTABLE_SCALE = 44 / GAP;
/** A hunt is planned on its whole chart, so that stays in view down to a target of 32 px. */
const CHART_SCALE = 32 / GAP;
/** The range of scales that the camera chooses from while it follows the player. */
const FOLLOWING_SCALES = { least: 0.55, most: 0.9 };

/**
 * Whether an event should move the map. If the page can scroll, the wheel scrolls it, and zooms only with Ctrl held.
 * @param {MouseEvent} event
 */
function isForMap({ type, ctrlKey, button }) {
  if (type !== "wheel") return !ctrlKey && !button;
  return ctrlKey || document.documentElement.scrollHeight <= innerHeight;
}

export class Camera {
  #surface;
  #zoom;
  #glideFrame = 0;
  transform = zoomIdentity;
  width = 0;
  height = 0;
  /** Once the player has chosen a scale, following keeps it. */
  isScaledByHand = false;
  isOnChart = false;
  /** While this is set, a press does not start a pan. */
  isPanHeld = false;
  /** True while the camera moves itself. d3-zoom credits such a move to any finger that is down at the time. */
  #isSteering = false;

  /**
   * @param {HTMLElement} surface
   * @param {() => void} onMove
   */
  constructor(surface, onMove) {
    this.#surface = select(/** @type {Element} */ (surface));
    this.#zoom = zoom()
      .filter((event) => isForMap(event) && (event.type === "wheel" || !this.isPanHeld))
      .clickDistance(6)
      .extent(() => [
        [0, 0],
        [this.width, this.height],
      ])
      .on("zoom", ({ transform, sourceEvent }) => {
        const isByHand = Boolean(sourceEvent) && !this.#isSteering;
        if (isByHand) cancelAnimationFrame(this.#glideFrame);
        this.isScaledByHand ||= isByHand && transform.k !== this.transform.k;
        this.transform = transform;
        onMove();
      });
    // Two quick moves must not read as a double click.
    this.#surface.call(this.#zoom).on("dblclick.zoom", null);
  }

  /**
   * What is in view, in the picture's own coordinates.
   * @returns {Box}
   */
  get view() {
    const [left, top] = this.transform.invert([0, 0]);
    const [right, bottom] = this.transform.invert([this.width, this.height]);
    return { left, top, right, bottom };
  }

  /**
   * Zooming out stops a little past showing all of `box`, and a pan stops before all of it is out of view.
   * @param {Box} box
   */
  limitTo(box) {
    this.#zoom.scaleExtent([Math.min(COMFORTABLE_SCALE, this.#scaleFor(box)) / 2, LARGEST_SCALE]);
    this.#zoom.constrain(({ x, y, k }) => {
      /** @type {(offset: number, start: number, end: number, side: number) => number} */
      const held = (offset, start, end, side) =>
        Math.min(side - PIXELS_KEPT_IN_VIEW - start * k, Math.max(PIXELS_KEPT_IN_VIEW - end * k, offset));
      return zoomIdentity
        .translate(held(x, box.left, box.right, this.width), held(y, box.top, box.bottom, this.height))
        .scale(k);
    });
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const [smallest] = this.#zoom.scaleExtent();
    this.isScaledByHand = true;
    this.#centreOn(this.view, Math.min(LARGEST_SCALE, Math.max(smallest, this.transform.k * factor)), true);
  }

  /**
   * Looks farther right and down, by these many pixels.
   * @param {number} x
   * @param {number} y
   */
  panBy(x, y) {
    cancelAnimationFrame(this.#glideFrame);
    this.#zoom.translateBy(this.#surface, -x / this.transform.k, -y / this.transform.k);
  }

  /**
   * @param {Box} box
   * @param {boolean} glides
   */
  fit(box, glides) {
    this.isScaledByHand = false;
    this.#centreOn(box, this.#scaleFor(box), glides);
  }

  /**
   * Shows all that has been seen, for as long as its rooms stay large enough to tap. After that it shows the player and
   * their exits.
   * @param {Box} seen
   * @param {Box} exits
   * @param {Box} player
   * @param {boolean} glides
   */
  follow(seen, exits, player, glides) {
    if (!this.isScaledByHand && this.fitsComfortably(seen)) return this.fit(seen, glides);
    const automatic = Math.max(FOLLOWING_SCALES.least, Math.min(FOLLOWING_SCALES.most, this.#scaleFor(exits)));
    const scale = this.isScaledByHand ? this.transform.k : automatic;
    const target = this.#scaleFor(exits) >= Math.min(scale, this.#largestAutomatic) ? exits : player;
    if (scale !== this.transform.k || !contains(this.view, target) || !glides) this.#centreOn(target, scale, glides);
  }

  /**
   * Moves only as far as it takes to show all of `box`.
   * @param {Box} box
   * @param {boolean} glides
   */
  bringIntoView(box, glides) {
    if (!contains(this.view, box)) this.#centreOn(box, Math.min(this.transform.k, this.#scaleFor(box)), glides);
  }

  /** @param {Box} box */
  centreOn(box) {
    this.#centreOn(box, Math.max(this.transform.k, FOLLOWING_SCALES.most), true);
  }

  /** @param {Box} box */
  fitsComfortably(box) {
    return this.#scaleFor(box) >= (this.isOnChart ? CHART_SCALE : COMFORTABLE_SCALE);
  }

  /** A few rooms are drawn large, and larger on a large screen. */
  get #largestAutomatic() {
    return Math.max(1.3, Math.min(this.width, this.height) / 380);
  }

  /** @param {Box} box */
  #scaleFor({ left, top, right, bottom }) {
    return Math.min(this.#largestAutomatic, this.width / (right - left), this.height / (bottom - top));
  }

  /**
   * @param {Box} box
   * @param {number} scale
   * @param {boolean} glides
   */
  #centreOn({ left, top, right, bottom }, scale, glides) {
    const from = this.transform;
    const [x, y] = [(this.width - (left + right) * scale) / 2, (this.height - (top + bottom) * scale) / 2];
    const isAnimated = glides && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const start = performance.now();
    const step = () => {
      const toGo = isAnimated ? Math.max(0, 1 - (performance.now() - start) / MS_PER_GLIDE) ** 3 : 0;
      const between = (/** @type {number} */ was, /** @type {number} */ goal) => goal + (was - goal) * toGo;
      const next = zoomIdentity.translate(between(from.x, x), between(from.y, y)).scale(between(from.k, scale));
      this.#isSteering = true;
      this.#zoom.transform(this.#surface, next);
      this.#isSteering = false;
      if (toGo > 0) this.#glideFrame = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.#glideFrame);
    step();
  }
}
