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
      svg`<circle class=${look} cx=${(nth * 137 + 11) % 360} cy=${(nth * 53 + 7) % 120} r=${0.8 + (nth % 3) * 0.5} />`,
  );

const rays = Array.from({ length: 12 }, (_, nth) => svg`<path d="M0 0L300 -36V36z" transform="rotate(${nth * 30})" />`);

const PICTURES = {
  victory: () => svg`
    <g transform="translate(180 78)"><g class="rays">${rays}</g></g>
    ${specks("spark")}
    <g transform="rotate(24 70 130)">${figure("dragon", "slain", 4, 54, 116)}</g>
    ${figure("gold", "hoard", 232, 78, 76)}${figure("gold", "hoard", 288, 92, 62)}
    <path class="ground" d="M0 150v-12q90 4 140-10t80 0 140 12v10z" />
    <g class="rise"><g transform="rotate(-45 180 66)">${figure("sword", "hero", 135, 21, 90)}</g></g>`,
  death: () => svg`
    ${specks("spark")}
    ${figure("dragon", "beast swoop", 8, 2, 150)}
    <g transform="rotate(90 205 86)">${figure("flame", "fire", 160, 36, 92)}</g>
    ${figure("flame", "fire", 232, 44, 104)}
    <g transform="matrix(-1 0 0 1 568 0)">${figure("player", "ground", 256, 82, 58)}</g>
    <path class="ground" d="M0 150v-8q120-8 200-4t160-4v16z" />`,
  flight: () => svg`
    ${specks("spark")}
    <circle class="moon" cx="180" cy="70" r="58" />
    ${figure("wyvern", "ground rise", 132, 20, 96)}
    <path class="ground" d="M0 150v-26l38-20 30 24 34-10 42 22h80l38-26 28 14 36-26 34 30v18z" />`,
};

/** @param {keyof typeof PICTURES} name */
export const scene = (name) =>
  html`<svg class="scene ${name}" viewBox="0 0 360 150" preserveAspectRatio="xMidYMid slice" aria-hidden="true">${PICTURES[name]()}</svg>`;
