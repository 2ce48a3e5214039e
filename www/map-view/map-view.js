// The map on screen: a picture and a camera.
//
// The picture is a layer of its own, somewhat larger than the view. Most frames of a pan or a glide only
// slide that layer, and paint nothing.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { create, iconButton } from "../ui/dom.js";
import { render } from "../ui/render.js";
import { arrange } from "./arrange.js";
import { Camera } from "./camera.js";
import { boxAround, contains, grown, MARGIN, overlap, union } from "./geometry.js";
import { drawOverview } from "./overview.js";
import { drawPicture, mostInDetail } from "./picture.js";

/** @import { Positions } from "#core" */
/** @import { Box, Framing, Picture, Point, Points, Size } from "./types.js" */

/** How much of the view's size is drawn beyond each of its sides. */
const OVERDRAW = 0.4;
/** Loops and the glow reach this far from a room. */
const SPILL = 170;
/** When a game ends, the hero and the dragon overfill their room, and reach this far beyond its margin. */
const MARGIN_FOR_ENDING = 30;
/** A map of at most this many rooms fills the view, so a loop at its edge needs extra margin. */
const MOST_ROOMS_FITTED = 30;
const MARGIN_FOR_A_LOOP = 34;
/** A zoom stretches the layer, which is drawn sharp again after this pause. */
const MS_TO_SETTLE = 90;
/**
 * The map is turned afresh only when the view's width changes by this factor, as when a phone is laid on its side. A
 * change of height, as when a card appears, must not turn it.
 */
const WIDENING_TO_TURN = 1.25;
const LEAST_ROCK_TO_SPARE = 12;
const LEAST_TO_DRAW_ON = { width: 500, height: 340 };
/** As a share of the map's height. */
const SPACE_FOR_BUTTONS = 0.16;
const ZOOM_STEP = 1.5;
const PIXELS_PER_PAN = 80;
const PANS = new Map([
  ["arrowleft", { x: -PIXELS_PER_PAN, y: 0 }],
  ["arrowright", { x: PIXELS_PER_PAN, y: 0 }],
  ["arrowup", { x: 0, y: -PIXELS_PER_PAN }],
  ["arrowdown", { x: 0, y: PIXELS_PER_PAN }],
]);

export class MapView {
  element = create("div", "map-view");
  /** @type {Picture | undefined} */
  picture;
  /** @type {Points} */
  points = new Map();
  #layer = create("div", "layer");
  #overlay = create("div", "overlay");
  /** @type {unknown} */
  #drawnOver;
  #camera = new Camera(this.element, () => this.#redrawSoon());
  #frame = 0;
  #settling = 0;
  /** @type {{ positions: Positions, width: number } | undefined} */
  #arranged;
  /** @type {{ picture: Picture, points: Points, bounds: Box, box: Box, scale: number } | undefined} */
  #drawn;
  /** This changes with each new map, so that no element is reused and animated over from the last one. */
  #generation = 0;
  /** @type {Framing} */
  #framing = "fit";
  /** Whether the camera was to be aimed while the map was hidden. */
  #isAimOwed = false;

  #sizeToTurnFor;

  /**
   * @param {string} label
   * @param {(size: Size) => Size} [sizeToTurnFor] the size that the map is turned to suit, given the view's
   */
  constructor(label, sizeToTurnFor = (size) => size) {
    this.#sizeToTurnFor = sizeToTurnFor;
    Object.assign(this.#layer, { role: "img", ariaLabel: label });
    this.element.append(this.#layer, this.#overlay);
    new ResizeObserver(() => {
      // A map that is hidden for a while keeps its camera.
      if (this.element.clientWidth === 0) return;
      const { width } = this.#camera;
      this.#measure();
      // Rooms must not slide away under a hand that is drawing, as when a notice comes or goes.
      const keepsStill = this.picture?.isDrawnOn && width === this.#camera.width && !this.#isAimOwed;
      this.#refresh(!keepsStill, width > 0);
    }).observe(this.element);
    addEventListener("beforeprint", () => this.#draw(true));
    addEventListener("afterprint", () => this.#sharpen());
  }

  /**
   * @param {Picture} picture
   * @param {Framing} framing
   * @param {boolean} [isNewMap]
   */
  show(picture, framing, isNewMap = false) {
    this.picture = picture;
    if (isNewMap) {
      this.#generation++;
      // The last game's ending may have changed the view's size, so it is measured before the new map is turned to fit.
      this.#measure();
      this.#camera.isScaledByHand = false;
    }
    if (framing !== "stay") this.#framing = framing;
    this.#refresh(framing !== "stay", !isNewMap);
  }

  get isScaledByHand() {
    return this.#camera.isScaledByHand;
  }

  get scale() {
    return this.#camera.transform.k;
  }

  /** @param {boolean} isHeld whether a press is kept from starting a pan */
  set isPanHeld(isHeld) {
    this.#camera.isPanHeld = isHeld;
  }

  /** The point of the picture that is in the middle of the view. */
  get middle() {
    const { left, top, right, bottom } = this.#camera.view;
    return { x: (left + right) / 2, y: (top + bottom) / 2 };
  }

  /**
   * The point of the picture that is under a pointer.
   * @param {MouseEvent} event
   */
  pointAt({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    const [x, y] = this.#camera.transform.invert([clientX - left, clientY - top]);
    return { x, y };
  }

  /** @param {Point} point */
  reveal(point) {
    this.#camera.bringIntoView(boxAround([point]), true);
  }

  /** @param {Point} point */
  zoomTo(point) {
    this.#camera.centreOn(boxAround([point]));
    this.#camera.isScaledByHand = true;
  }

  /**
   * Draws SVG over the picture, in its coordinates. This is cheap enough to follow a finger.
   * @param {unknown} shapes
   */
  drawOver(shapes) {
    this.#drawnOver = shapes;
    this.#redrawSoon();
  }

  /**
   * What a key does to the camera, if anything.
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  actionFor(key, { target }) {
    const camera = this.#camera;
    const pan = PANS.get(key);
    // A log or a list that has the focus is scrolled by the arrows itself.
    const scrolls = target instanceof Element && target.matches("[tabindex='0']:not(.map-view)");
    if (pan) return scrolls ? undefined : () => camera.panBy(pan.x, pan.y);
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = { f: this.fit, c: this.#centre, "+": this.#zoomIn, "=": this.#zoomIn, "-": this.#zoomOut };
    return actions[key];
  }

  /** The map stays fitted when the view changes size, until a new picture says otherwise. */
  fit = () => {
    this.#framing = "fit";
    this.#measure();
    const box = this.#framed;
    // Under fog the start tends to be at a corner, where a button would hide its pin.
    const needsSpace = this.picture?.isFogged && !this.#camera.fitsComfortably(box);
    this.#camera.fit(grown(box, 0, needsSpace ? SPACE_FOR_BUTTONS * (box.bottom - box.top) : 0), true);
  };
  #centre = () => this.picture?.player && this.#camera.centreOn(this.#boxAround([this.picture.player]));
  #zoomIn = () => this.#camera.zoomBy(ZOOM_STEP);
  #zoomOut = () => this.#camera.zoomBy(1 / ZOOM_STEP);

  zoomButtons() {
    return html`${iconButton("plus", "Zoom in", this.#zoomIn, { repeats: true })}
      ${iconButton("minus", "Zoom out", this.#zoomOut, { repeats: true })}
      ${iconButton("fit", "Fit", this.fit)}`;
  }

  /** The style sheet shows this button only on a map that is too large to play with all of it in view. */
  centreButton() {
    return html`<span class="centre">${iconButton("centre", "Centre on me", this.#centre)}</span>`;
  }

  #measure() {
    const { clientWidth, clientHeight } = this.element;
    if (clientWidth === 0) return;
    const margin = Number.parseFloat(getComputedStyle(this.element).paddingRight) || 0;
    Object.assign(this.#camera, { width: clientWidth - margin, height: clientHeight });
  }

  /** @param {Iterable<string>} [ids] */
  #boxAround(ids = []) {
    const points = [...ids].flatMap((id) => this.points.get(id) ?? []);
    return boxAround(points.length > 0 ? points : [{ x: 0, y: 0 }]);
  }

  /** All of the map, and if it is drawn on, some rock around it. */
  get #framed() {
    const all = this.#boxAround(this.picture?.rooms.keys());
    if (!this.picture?.isDrawnOn) return all;
    const spare = (/** @type {number} */ lacking) => Math.max(LEAST_ROCK_TO_SPARE, lacking / 2);
    const { width, height } = LEAST_TO_DRAW_ON;
    return grown(all, spare(width - (all.right - all.left)), spare(height - (all.bottom - all.top)));
  }

  /**
   * @param {boolean} aims
   * @param {boolean} glides
   */
  #refresh(aims, glides) {
    const { picture } = this;
    const camera = this.#camera;
    this.#isAimOwed ||= aims;
    if (!picture || this.element.clientWidth === 0 || camera.width === 0 || camera.height === 0) return;
    const { width } = camera;
    const was = this.#arranged;
    if (was?.positions !== picture.positions || Math.max(width / was.width, was.width / width) > WIDENING_TO_TURN) {
      this.#arranged = { positions: picture.positions, width };
      const staysUpright = picture.roomsMove || (picture.isDrawnOn && picture.positions.arePlaced);
      this.points = arrange(
        picture.positions,
        staysUpright ? undefined : this.#sizeToTurnFor({ width, height: camera.height }),
      );
    }
    const all = this.#boxAround(picture.rooms.keys());
    camera.isOnChart = Boolean(picture.letters);
    camera.limitTo(all);
    this.element.classList.toggle("large", !camera.fitsComfortably(all));
    this.element.classList.toggle("fogged", Boolean(picture.isFogged));
    const hasLoop =
      picture.rooms.size <= MOST_ROOMS_FITTED &&
      [...picture.rooms.values()].some(({ id, exits }) => exits?.includes(id));
    const whole = grown(this.#framed, hasLoop ? MARGIN_FOR_A_LOOP : 0);
    const meeting = picture.outcome && picture.player && grown(this.#boxAround([picture.player]), MARGIN_FOR_ENDING);
    const isContained = this.#framing === "contain" && contains(camera.view, all);
    if (this.#isAimOwed && !isContained) this.#aim(picture, meeting ? union(whole, meeting) : whole, glides);
    this.#isAimOwed = false;
    this.#redrawSoon();
  }

  /**
   * @param {Picture} picture
   * @param {Box} all
   * @param {boolean} glides
   */
  #aim({ player, exits = [], focus }, all, glides) {
    const camera = this.#camera;
    const showsAll = !camera.isScaledByHand && camera.fitsComfortably(all);
    if (focus && !showsAll) camera.bringIntoView(this.#boxAround(focus), glides);
    else if (this.#framing !== "follow" || player === undefined) camera.fit(all, glides);
    else camera.follow(all, this.#boxAround([player, ...exits]), this.#boxAround([player]), glides);
  }

  #redrawSoon() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      const { transform, view } = this.#camera;
      const overview = this.picture ? drawOverview(this.picture, this.points, transform.k, view) : nothing;
      const over = html`<svg aria-hidden="true"><g transform=${transform}>${this.#drawnOver}${overview}</g></svg>`;
      render(over, this.#overlay);
      if (!this.#covers(view)) this.#draw();
      if (!this.#drawn) return;
      this.element.classList.toggle("cropped", !contains(view, grown(this.#drawn.bounds, -SPILL - MARGIN / 2)));
      const { box, scale } = this.#drawn;
      const [x, y] = transform.apply([box.left, box.top]);
      this.#layer.style.transform = `translate(${x}px,${y}px) scale(${transform.k / scale})`;
      clearTimeout(this.#settling);
      if (transform.k !== scale) this.#settling = window.setTimeout(() => this.#sharpen(), MS_TO_SETTLE);
    });
  }

  #sharpen() {
    this.#drawn = undefined;
    this.#redrawSoon();
  }

  /** @param {Box} view */
  #covers(view) {
    const drawn = this.#drawn;
    return (
      drawn &&
      drawn.picture === this.picture &&
      drawn.points === this.points &&
      contains(drawn.box, overlap(view, drawn.bounds))
    );
  }

  /** @param {boolean} [isForPaper] whether to draw all of the map in full, wherever the camera is */
  #draw(isForPaper = false) {
    const { picture, points } = this;
    if (!picture || !this.#arranged) return;
    const { view, transform } = this.#camera;
    const bounds = grown(this.#boxAround(picture.rooms.keys()), SPILL);
    const near = grown(view, (view.right - view.left) * OVERDRAW, (view.bottom - view.top) * OVERDRAW);
    // A map of few rooms is drawn whole at any zoom, so that a pan never has to wait for more.
    const onScreen = picture.rooms.size <= mostInDetail(picture) ? bounds : overlap(near, bounds);
    const box = isForPaper ? grown(bounds, MARGIN_FOR_A_LOOP - SPILL) : onScreen;
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    this.#drawn = { picture, points, bounds, box, scale: transform.k };
    // However far out the zoom, hallways and dots keep a least width on the screen. A small map needs none.
    this.#layer.style.setProperty("--pixel", `${box === bounds ? 0 : 1 / transform.k}px`);
    render(
      html`<svg aria-hidden="true" viewBox="${box.left} ${box.top} ${width} ${height}" width=${width * transform.k} height=${height * transform.k}>
        ${width && height ? keyed(this.#generation, drawPicture(picture, points, isForPaper ? undefined : grown(box, MARGIN))) : nothing}
      </svg>`,
      this.#layer,
    );
  }
}
