// The pictures that end a game.

import { html, svg } from "lit-html";

/**
 * @param {string} name
 * @param {string} look
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
const figure = (name, look, x, y, size) =>
  svg`<g class=${look}><use href="#i-${name}" x=${x} y=${y} width=${size} height=${size} /></g>`;

/** @param {string} look */
const specks = (look) =>
  Array.from(
    { length: 22 },
    (_, nth) =>
      svg`<circle class=${look} cx=${(nth * 137 + 11) % 360} cy=${(nth * 53 + 7) % 100} r=${0.8 + (nth % 3) * 0.5} />`,
  );

const rays = Array.from({ length: 12 }, (_, nth) => svg`<path d="M0 0L300 -36V36z" transform="rotate(${nth * 30})" />`);

/** The cave's roof and floor, which frame both pictures. */
const CAVE = svg`<path class="ground" d="M0 0h360v34l-10-16-9 20-12-26-20-3-7 15-8-17-52-3-5 9-6-10-96 1-6 12-7-11-40 4-9 19-8-17-24 5-11 28-9-18-21 14z" />
  <path class="ground" d="M0 110v-16l14-12 9 15 60 4 70-3 80 4 90-3 14-17 9 13 14-5v20z" />`;

const PICTURES = {
  victory: () => svg`
    <g transform="translate(196 40)"><g class="rays">${rays}</g></g>
    ${specks("spark")}
    <g class="fall"><g transform="rotate(38 80 90)">${figure("dragon", "slain", 26, 40, 92)}</g></g>
    ${figure("gold", "hoard", 244, 58, 52)}${figure("gold", "hoard", 284, 70, 40)}
    <g class="rise">
      <g transform="rotate(-38 207 38)">${figure("sword", "hero", 184, 15, 46)}</g>
      ${figure("player", "ground", 150, 40, 62)}
    </g>
    ${CAVE}`,
  death: () => svg`
    ${specks("spark")}
    ${figure("dragon", "beast swoop", 26, 4, 108)}
    <g transform="rotate(90 170 68)">${figure("flame", "fire", 142, 30, 60)}${figure("flame", "fire", 136, -14, 76)}</g>
    ${figure("flame", "fire", 226, 18, 88)}
    <g transform="matrix(-1 0 0 1 542 0)">${figure("player", "ground", 246, 52, 50)}</g>
    ${CAVE}`,
};

/** @param {keyof typeof PICTURES} name */
export const scene = (name) =>
  html`<svg class="scene ${name}" viewBox="0 0 360 110" preserveAspectRatio="xMidYMid slice" aria-hidden="true">${PICTURES[name]()}</svg>`;
