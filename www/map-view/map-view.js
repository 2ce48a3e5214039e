// The map on screen: a picture and a camera, redrawn at most once a frame.

import { html, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { button, create, iconButton } from "../ui/dom.js";
import { boxAround, Camera } from "./camera.js";
import { drawPicture } from "./picture.js";

/** @import { Box, Picture } from "./types.js" */

/** A margin around the view is drawn too, so that most frames of a pan or a glide only move the camera. */
const OVERDRAW = 0.2;

export class MapView {
  element = create("div", "map-view");
  #camera = new Camera(this.element, () => this.#redrawSoon());
  /** @type {Picture | undefined} */
  picture;
  #label;
  #frame = 0;
  /** @type {{ picture: Picture, box: Box, content: unknown } | undefined} */
  #drawn;
  /** Changes with each new map, so that nothing slides over from the last one. */
  #generation = 0;
  /** @type {(glides: boolean) => void} */
  #aim = () => {};

  /** @param {string} label */
  constructor(label) {
    this.#label = label;
    new ResizeObserver(([{ contentRect }]) => {
      const hadSize = this.#camera.width > 0;
      Object.assign(this.#camera, { width: contentRect.width, height: contentRect.height });
      this.#reaim(hadSize);
    }).observe(this.element);
  }

  /**
   * @param {Picture} picture
   * @param {"follow" | "fit" | "stay"} framing
   * @param {boolean} [isNewMap]
   */
  show(picture, framing, isNewMap = false) {
    this.picture = picture;
    if (isNewMap) {
      this.#generation++;
      this.#camera.isScaledByHand = false;
    }
    if (framing !== "stay") {
      this.#aim = (glides) => (framing === "fit" ? this.#fit(glides) : this.#follow(glides));
      this.#reaim(!isNewMap);
    }
    this.#redrawSoon();
  }

  get isScaledByHand() {
    return this.#camera.isScaledByHand;
  }

  /**
   * @param {string} key
   * @returns {boolean} whether it is one of the camera's keys
   */
  onKey(key) {
    if (key === "f") this.#fit(true);
    else if (key === "+" || key === "=") this.#camera.zoomBy(1.5);
    else if (key === "-") this.#camera.zoomBy(1 / 1.5);
    else return false;
    return true;
  }

  controls() {
    return html`<div class="row">
      ${iconButton("minus", "Zoom out", () => this.onKey("-"))}
      ${iconButton("plus", "Zoom in", () => this.onKey("+"))}
      ${button("Fit", () => this.onKey("f"))}
    </div>`;
  }

  /** @param {boolean} glides */
  #reaim(glides) {
    if (this.#camera.width > 0 && this.#camera.height > 0) this.#aim(glides);
    this.#redrawSoon();
  }

  /** @param {Iterable<string>} ids */
  #boxAround(ids) {
    return boxAround([...ids].flatMap((id) => this.picture?.points.get(id) ?? []));
  }

  /** @param {boolean} glides */
  #fit(glides) {
    if (this.picture) this.#camera.fit(this.#boxAround(this.picture.rooms.keys()), glides);
  }

  /** @param {boolean} glides */
  #follow(glides) {
    const { rooms, player, goal } = this.picture ?? {};
    if (!rooms || player === undefined) return;
    const near = [player, goal ?? player, ...(rooms.get(player)?.exits ?? [])];
    this.#camera.follow(this.#boxAround(rooms.keys()), this.#boxAround(near), this.#boxAround([player]), glides);
  }

  #redrawSoon() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      const { transform, view } = this.#camera;
      if (this.picture && !this.#isDrawn(view)) {
        const box = grown(view, OVERDRAW);
        this.#drawn = { picture: this.picture, box, content: keyed(this.#generation, drawPicture(this.picture, box)) };
      }
      const content = guard([this.#drawn], () => this.#drawn?.content);
      render(
        html`<svg role="img" aria-label=${this.#label}><g transform=${transform.toString()}>${content}</g></svg>`,
        this.element,
      );
    });
  }

  /**
   * Whether what is drawn covers `view`, and not so much more that zooming in has left it too coarse.
   * @param {Box} view
   */
  #isDrawn(view) {
    if (!this.#drawn || this.#drawn.picture !== this.picture) return false;
    return contains(this.#drawn.box, view) && contains(grown(view, 2 * OVERDRAW), this.#drawn.box);
  }
}

/**
 * @param {Box} box
 * @param {number} share of its size, added on each side
 * @returns {Box}
 */
function grown({ left, top, right, bottom }, share) {
  const [x, y] = [(right - left) * share, (bottom - top) * share];
  return { left: left - x, top: top - y, right: right + x, bottom: bottom + y };
}

/**
 * @param {Box} outer
 * @param {Box} inner
 */
const contains = (outer, inner) =>
  outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom;
