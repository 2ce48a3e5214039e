// A picture as an SVG file that needs neither this page's styles nor its icons.

import { html, render, svg } from "lit-html";
import { authorsOf } from "../ui/credits.js";
import { create } from "../ui/dom.js";
import { boxAround } from "./geometry.js";
import { drawOverview } from "./overview.js";
import { drawPicture } from "./picture.js";

/** @import { Picture, Points } from "./types.js" */

/** The margin leaves space for a loop or a caption at the edge. */
const MARGIN = 90;
/** The font size of `.credit` in map-view.css. */
const CREDIT_SIZE = 10;
const CREDIT_LINE = 1.4 * CREDIT_SIZE;
/** Another program sets the small print in a font of its own. None that is common is wider than this, on average. */
const WIDEST_LETTER = 0.62 * CREDIT_SIZE;
const INSET = 8;
/** The overview is sized for a window that is this many pixels each way. */
const WINDOW = 800;
const THINNED = "Too many hallways to read: only some of the start room's are drawn.";
const COLOURS = ["fill", "stroke", "color", "stop-color"];
const PAINT = [...COLOURS, "stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin", "opacity"];
const TYPE = ["font-family", "font-size", "font-weight", "text-anchor", "paint-order"];

/**
 * @param {Picture} picture
 * @param {Points} points
 * @param {string} title
 */
export function svgFile(picture, points, title) {
  // With no width or height of its own, the picture fits whatever window it is opened in.
  const host = create("div", "map-view unseen");
  document.body.append(host);
  /** @param {string[]} smallPrint */
  const draw = (smallPrint) => {
    const box = boxAround(points.values(), MARGIN);
    const { left, top, right, bottom } = box;
    const width = Math.max(right - left, ...smallPrint.map((line) => line.length * WIDEST_LETTER + 2 * INSET));
    const [x, height] = [(left + right - width) / 2, bottom - top + smallPrint.length * CREDIT_LINE];
    render(
      html`<svg viewBox="${x} ${top} ${width} ${height}">
        <title>${title}</title><rect class="paper" x=${x} y=${top} width=${width} height=${height} />${drawPicture(picture, points)}
        ${drawOverview(picture, points, WINDOW / Math.max(width, height), box)}
        ${smallPrint.map((line, nth) => svg`<text class="credit" x=${x + INSET} y=${bottom + (nth + 1) * CREDIT_LINE - INSET}>${line}</text>`)}
      </svg>`,
      host,
    );
    return /** @type {SVGSVGElement} */ (host.querySelector("svg"));
  };
  // The first drawing shows which icons need their credit.
  const used = new Set([...draw([]).querySelectorAll("use")].map((use) => use.href.baseVal));
  const icons = [...used].flatMap((href) => document.querySelector(href) ?? []);
  const root = draw([...(picture.isThinned ? [THINNED] : []), ...credit(icons)]);
  const inRgb = rgbConverter();
  const painted = [...root.querySelectorAll("path, circle, rect, text, use, stop")].map((shape) => ({
    shape,
    paint: paintOf(shape, inRgb),
  }));
  host.remove();

  for (const { shape, paint } of painted) for (const [name, value] of paint) shape.setAttribute(name, value);
  root.append(...icons.map((icon) => icon.cloneNode(true)));
  for (const placed of /** @type {NodeListOf<SVGElement>} */ (root.querySelectorAll("[style]"))) {
    if (placed.style.transform) placed.setAttribute("transform", placed.style.transform.replaceAll("px", ""));
    placed.removeAttribute("style");
  }
  // Text is escaped by now, so every comment left is one of the template library's markers.
  return new XMLSerializer().serializeToString(root).replace(/<!--.*?-->/g, "");
}

/**
 * Credits the icons' authors, which their licence requires wherever the icons are used.
 * @param {Element[]} icons
 */
function credit(icons) {
  const authors = authorsOf(icons);
  return authors ? [`Icons by ${authors},`, "from game-icons.net: creativecommons.org/licenses/by/3.0"] : [];
}

/**
 * A browser gives a mixed colour as `color(srgb …)` or `oklab(…)`, which other programs paint black. A canvas turns any
 * colour into plain red, green and blue.
 */
function rgbConverter() {
  const pixel = /** @type {CanvasRenderingContext2D} */ (
    create("canvas").getContext("2d", { willReadFrequently: true })
  );
  /** @type {Map<string, string>} */
  const known = new Map();
  return (/** @type {string} */ paint) => {
    if (/^(none|rgb|url)/.test(paint)) return paint;
    if (!known.has(paint)) {
      pixel.clearRect(0, 0, 1, 1);
      pixel.fillStyle = paint;
      pixel.fillRect(0, 0, 1, 1);
      const [red, green, blue, alpha] = pixel.getImageData(0, 0, 1, 1).data;
      known.set(
        paint,
        alpha === 255 ? `rgb(${red}, ${green}, ${blue})` : `rgba(${red}, ${green}, ${blue}, ${alpha / 255})`,
      );
    }
    return known.get(paint) ?? paint;
  };
}

/**
 * @param {Element} shape
 * @param {(paint: string) => string} inRgb
 */
function paintOf(shape, inRgb) {
  const style = getComputedStyle(shape);
  return (shape.tagName === "text" ? [...PAINT, ...TYPE] : PAINT).map((name) => {
    const value = style.getPropertyValue(name);
    return [name, COLOURS.includes(name) ? inRgb(value) : value];
  });
}
