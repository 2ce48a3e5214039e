// The chart with the player's progress on it. Over the picture lie real lists and buttons, in the order of the road.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { hero } from "../../island-art/figures.js";
import { land, roadOf } from "../../island-art/land.js";
import { line, shape } from "../../island-art/pen.js";
import { create, draw, icon } from "../../ui/dom.js";
import { medal } from "../../ui/medal.js";

/** @import { IslandHuntView, IslandView, RegionView } from "#core" */
/** @import { Layout } from "../../island-art/layouts.js" */
/** @import { Point } from "../../island-art/pen.js" */
/** @import { landmarksOf } from "./landmarks.js" */

const MS_FOR_A_MEDAL = 450;
const MS_FOR_A_WALK = 650;

/** @type {Map<Layout, HTMLElement>} */
const pictures = new Map();

/** @param {Layout} layout */
export function pictureOf(layout) {
  if (!pictures.has(layout)) {
    const picture = create("div", "picture");
    draw(land(layout), picture);
    pictures.set(layout, picture);
  }
  return pictures.get(layout);
}

/** @param {Point} point */
const placed = ([x, y]) => `--x:${x};--y:${y}`;

/**
 * @param {IslandView} view
 * @param {Layout} layout
 * @param {ReturnType<typeof landmarksOf>} landmarks
 * @param {(number: number) => unknown} play
 */
export function chart(view, layout, landmarks, play) {
  const hunts = view.regions.flatMap((region) => region.hunts);
  const standsAt = view.next?.number ?? hunts.length;
  const walked = roadOf(layout).filter((_, leg) => (leg === 0 ? hunts[0].medal : hunts[leg - 1].medal));
  const [width, height] = layout.size;

  /** @param {IslandHuntView} hunt */
  const waymark = ({ number, title, medal: won }) => {
    const isNext = number === view.next?.number;
    const isLast = number === hunts.length;
    const state = won ?? (isNext ? "next" : "not won");
    return html`<li><button type="button" class=${classMap({ waymark: true, last: isLast })} .style=${placed(layout.hunts[number - 1])}
      data-hunt=${number} data-medal=${won ?? nothing} ?data-focus=${number === standsAt}
      aria-current=${isNext ? "step" : nothing} aria-label="${number}. ${title}, ${state}" @click=${() => play(number)}>
      ${won ? medal(won) : html`<span class="stone">${isNext ? nothing : isLast ? icon("dragon") : number}</span>`}
      <span class="tip">${number}. ${title}</span>
    </button></li>`;
  };
  /**
   * @param {RegionView} region
   * @param {number} index
   */
  const region = ({ name, opening, hunts }, index) => html`
    <div class="region-name" .style=${placed(layout.labels[index])}>
      <h2>${name}</h2><p class=${layout.name === "whole" ? "unseen" : ""}>${opening}</p>
    </div>
    <ul aria-label=${name}>${hunts.map(waymark)}</ul>`;

  return html`<div class="island-chart ${layout.name} ${view.isSummitWon ? "summit-won" : ""}"
    .style="--width:${width};--height:${height};--landmark:${layout.landmarkSize}">
    ${pictureOf(layout)}
    <svg class="art" viewBox="0 0 ${width} ${height}" aria-hidden="true">
      ${["road-edge", "road-won"].map((paint) => shape(paint, walked.map(line).join("")))}
    </svg>
    <ul aria-label="Landmarks">
      ${landmarks.map(({ place, face, go }) => html`<li><button type="button" class="landmark" .style=${placed(layout.landmarks[place])} @click=${go}>${face}</button></li>`)}
    </ul>
    ${view.regions.map(region)}
    <svg class="art walker ${view.next ? "" : "at-rest"}" viewBox="-24 -48 48 48" aria-hidden="true" .style=${placed(layout.hunts[standsAt - 1])}>${hero}</svg>
  </div>`;
}

/**
 * Lands the new medals. If one is just behind the player, they then walk on from it.
 * @param {HTMLElement} host
 * @param {Layout} layout
 * @param {number[]} numbers the hunts whose medals are new
 * @param {number | undefined} next
 */
export function celebrate(host, layout, numbers, next) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const fall = [
    { opacity: 0, scale: 3, translate: "0 -50px", easing: "ease-in" },
    { opacity: 1, scale: 0.88, translate: "0 0", offset: 0.75 },
  ];
  for (const number of numbers) host.querySelector(`[data-hunt="${number}"] .medal`)?.animate(fall, MS_FOR_A_MEDAL);
  if (!next || !numbers.includes(next - 1)) return;
  const [x, y] = layout.hunts[next - 1];
  const steps = roadOf(layout)[next - 1].map(([alongX, alongY], step) => ({
    translate: `calc(${alongX - x} * var(--unit)) calc(${alongY - y - (step % 3 ? 3 : 0)} * var(--unit))`,
  }));
  host.querySelector(".walker")?.animate(steps, { delay: MS_FOR_A_MEDAL, duration: MS_FOR_A_WALK, fill: "backwards" });
}
