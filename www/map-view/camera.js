// Pan, zoom and pinch, and keeping the player in view.

import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";

/** @import { Box, Point } from "./types.js" */

/** Room for a room's disc, badges and caption. */
const MARGIN = 54;
const MS_A_GLIDE = 260;
const [SMALLEST, LARGEST] = [0.0005, 3];

/** At this scale a room is still a 44 px target. */
const COMFORTABLE = 0.72;
const SMALLEST_FOLLOWING = 0.5;

/**
 * @param {Point[]} points
 * @returns {Box}
 */
export function boxAround(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    left: Math.min(...xs) - MARGIN,
    top: Math.min(...ys) - MARGIN,
    right: Math.max(...xs) + MARGIN,
    bottom: Math.max(...ys) + MARGIN,
  };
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

  /**
   * @param {HTMLElement} surface
   * @param {() => void} onMove
   */
  constructor(surface, onMove) {
    this.#surface = select(/** @type {Element} */ (surface));
    this.#zoom = zoom()
      .scaleExtent([SMALLEST, LARGEST])
      .clickDistance(6)
      .extent(() => [
        [0, 0],
        [this.width, this.height],
      ])
      .on("zoom", ({ transform, sourceEvent }) => {
        if (sourceEvent) cancelAnimationFrame(this.#glideFrame);
        this.isScaledByHand ||= Boolean(sourceEvent) && transform.k !== this.transform.k;
        this.transform = transform;
        onMove();
      });
    // Two quick moves must not read as a double click.
    this.#surface.call(this.#zoom).on("dblclick.zoom", null);
  }

  /**
   * What is in view, and a margin, in the picture's own coordinates.
   * @returns {Box}
   */
  get view() {
    const [left, top] = this.transform.invert([0, 0]);
    const [right, bottom] = this.transform.invert([this.width, this.height]);
    return { left: left - MARGIN, top: top - MARGIN, right: right + MARGIN, bottom: bottom + MARGIN };
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.isScaledByHand = true;
    this.#centreOn(this.view, Math.min(LARGEST, Math.max(SMALLEST, this.transform.k * factor)), true);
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
   * Shows all that has been seen while that stays comfortable to tap; after that, the player and their exits.
   * @param {Box} seen
   * @param {Box} exits
   * @param {Box} player
   * @param {boolean} glides
   */
  follow(seen, exits, player, glides) {
    if (!this.isScaledByHand && this.#scaleFor(seen) >= COMFORTABLE) return this.fit(seen, glides);
    const automatic = Math.max(SMALLEST_FOLLOWING, Math.min(0.9, this.#scaleFor(exits)));
    const scale = this.isScaledByHand ? this.transform.k : automatic;
    const target = this.#scaleFor(exits) >= Math.min(scale, this.#largestAutomatic) ? exits : player;
    const { view } = this;
    const slack = [
      target.left - view.left,
      target.top - view.top,
      view.right - target.right,
      view.bottom - target.bottom,
    ];
    if (scale !== this.transform.k || Math.min(...slack) < MARGIN || !glides) this.#centreOn(target, scale, glides);
  }

  /** A few rooms are drawn large, and larger on a large screen. */
  get #largestAutomatic() {
    return Math.max(1.3, Math.min(this.width, this.height) / 500);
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
    const start = glides && !matchMedia("(prefers-reduced-motion: reduce)").matches ? performance.now() : -Infinity;
    const step = () => {
      const toGo = Math.max(0, 1 - (performance.now() - start) / MS_A_GLIDE) ** 3;
      const between = (/** @type {number} */ was, /** @type {number} */ goal) => goal + (was - goal) * toGo;
      const next = zoomIdentity.translate(between(from.x, x), between(from.y, y)).scale(between(from.k, scale));
      this.#zoom.transform(this.#surface, next);
      if (toGo > 0) this.#glideFrame = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.#glideFrame);
    step();
  }
}
