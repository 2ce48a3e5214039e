// A picture as an SVG file that needs neither this page's styles nor its icons.

import { html, render, svg } from "lit-html";
import { authorsOf } from "../ui/credits.js";
import { create } from "../ui/dom.js";
import { boxAround } from "./geometry.js";
import { drawPicture } from "./picture.js";

/** @import { Picture, Points } from "./types.js" */

/** The margin leaves space for a loop or a caption at the edge. */
const MARGIN = 90;
/** The font size of `.credit` in map-view.css. */
const CREDIT_SIZE = 10;
const PAINT = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "opacity",
  "color",
  "stop-color",
];
const TYPE = ["font-family", "font-size", "font-weight", "text-anchor", "paint-order"];

/**
 * @param {Picture} picture
 * @param {Points} points
 * @param {string} title
 */
export function svgFile(picture, points, title) {
  const { left, top, right, bottom } = boxAround(points.values(), MARGIN);
  const [x, y, width, height] = [left, top, right - left, bottom - top];
  // With no width or height of its own, the picture fits whatever window it is opened in.
  const host = create("div", "map-view unseen");
  render(
    html`<svg viewBox="${x} ${y} ${width} ${height}">
      <title>${title}</title><rect class="paper" x=${x} y=${y} width=${width} height=${height} />${drawPicture(picture, points)}
      <text class="credit" x=${x + 8} y=${bottom - 8}></text>
      ${picture.isThinned ? svg`<text class="credit" x=${x + 8} y=${y + 18}>Too many hallways to read: only some of the start room's are drawn.</text>` : ""}
    </svg>`,
    host,
  );
  document.body.append(host);
  const root = /** @type {SVGSVGElement} */ (host.querySelector("svg"));
  const used = new Set([...root.querySelectorAll("use")].map((use) => use.href.baseVal));
  const icons = [...used].flatMap((href) => document.querySelector(href) ?? []);
  credit(icons, /** @type {SVGTextElement} */ (root.querySelector(".credit")), width - 16);
  const painted = [...root.querySelectorAll("path, circle, rect, text, use, stop")].map((shape) => ({
    shape,
    paint: paintOf(shape),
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
 * @param {SVGTextElement} line
 * @param {number} width
 */
function credit(icons, line, width) {
  const authors = authorsOf(icons);
  if (!authors) return line.remove();
  line.textContent = `Icons by ${authors}, from game-icons.net: creativecommons.org/licenses/by/3.0`;
  line.style.fontSize = `${Math.min(CREDIT_SIZE, (CREDIT_SIZE * width) / line.getComputedTextLength())}px`;
}

/** @param {Element} shape */
function paintOf(shape) {
  const style = getComputedStyle(shape);
  return (shape.tagName === "text" ? [...PAINT, ...TYPE] : PAINT).map((name) => [name, style.getPropertyValue(name)]);
}
