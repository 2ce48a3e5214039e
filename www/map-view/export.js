// A picture as an SVG file that needs neither this page's styles nor its icons.

import { html, render } from "lit-html";
import { create } from "../ui/dom.js";
import { boxAround } from "./camera.js";
import { drawPicture } from "./picture.js";

/** @import { Picture } from "./types.js" */

const PAINT = "fill stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin opacity color".split(" ");
const TYPE = "font-family font-size font-weight text-anchor paint-order".split(" ");

/**
 * @param {Picture} picture
 * @param {string} title
 */
export function svgFile(picture, title) {
  const { left, top, right, bottom } = boxAround([...picture.points.values()]);
  const [x, y, width, height] = [left - 20, top - 20, right - left + 40, bottom - top + 40];
  const host = create("div", "map-view unseen");
  render(
    html`<svg viewBox="${x} ${y} ${width} ${height}" width=${width} height=${height}>
      <title>${title}</title><rect class="paper" x=${x} y=${y} width=${width} height=${height} />${drawPicture(picture)}
    </svg>`,
    host,
  );
  document.body.append(host);
  const root = /** @type {SVGSVGElement} */ (host.querySelector("svg"));
  const painted = [...root.querySelectorAll("path, circle, rect, text, use")].map((shape) => ({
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
