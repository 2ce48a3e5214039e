// A picture as an SVG file that needs neither this page's styles nor its icons.

import { html, render } from "lit-html";
import { create } from "../ui/dom.js";
import { boxAround } from "./geometry.js";
import { drawPicture } from "./picture.js";

/** @import { Picture, Points } from "./types.js" */

/** Room for a loop or a caption at the edge. */
const MARGIN = 90;
const PAINT = "fill stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin opacity color stop-color".split(
  " ",
);
const TYPE = "font-family font-size font-weight text-anchor paint-order".split(" ");

/**
 * @param {Picture} picture
 * @param {Points} points
 * @param {string} title
 */
export function svgFile(picture, points, title) {
  const { left, top, right, bottom } = boxAround(points.values(), MARGIN);
  const [x, y, width, height] = [left, top, right - left, bottom - top];
  const host = create("div", "map-view unseen");
  render(
    html`<svg viewBox="${x} ${y} ${width} ${height}" width=${width} height=${height}>
      <title>${title}</title><rect class="paper" x=${x} y=${y} width=${width} height=${height} />${drawPicture(picture, points)}
    </svg>`,
    host,
  );
  document.body.append(host);
  const root = /** @type {SVGSVGElement} */ (host.querySelector("svg"));
  const painted = [...root.querySelectorAll("path, circle, rect, text, use, stop")].map((shape) => ({
    shape,
    paint: paintOf(shape),
  }));
  host.remove();

  for (const { shape, paint } of painted) for (const [name, value] of paint) shape.setAttribute(name, value);
  for (const href of new Set([...root.querySelectorAll("use")].map((use) => use.href.baseVal))) {
    root.append(document.querySelector(href)?.cloneNode(true) ?? "");
  }
  for (const placed of /** @type {NodeListOf<SVGElement>} */ (root.querySelectorAll("[style]"))) {
    placed.setAttribute("transform", placed.style.transform.replaceAll("px", ""));
    placed.removeAttribute("style");
  }
  // Text is escaped by now, so every comment left is one of the template library's markers.
  return new XMLSerializer().serializeToString(root).replace(/<!--.*?-->/g, "");
}

/** @param {Element} shape */
function paintOf(shape) {
  const style = getComputedStyle(shape);
  return (shape.tagName === "text" ? [...PAINT, ...TYPE] : PAINT).map((name) => [name, style.getPropertyValue(name)]);
}
