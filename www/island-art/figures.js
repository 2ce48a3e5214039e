// The chart's drawings. Each stands on the origin, with its light from the left.

import { svg } from "lit-html";
import { drawing } from "./pen.js";

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
const glow = (x, y, radius) => svg`<circle class="halo" cx=${x} cy=${y} r=${radius} fill="url(#wash-lamp)" />`;

/** Its origin is the crater. */
export const volcano = svg`
  <path fill="url(#slope)" d="M-36 0C-46 40-64 70-90 102l-12 4c-20 38-44 68-84 96Q0 250 186 202c-40-26-60-54-80-88l-14-6C68 78 48 42 38 0z" />
  <path fill="url(#slope-shade)" d="M14 6l8 34-8 14 22 40-6 22 30 36-4 22 30 48 100-20c-40-26-60-54-80-88l-14-6C68 78 48 42 38 0z" />
  ${drawing(`
    ink bold: M-152 175c21-20 37-43 50-69l12-4C-64 70-46 40-36 0M38 0c10 42 30 78 54 108l14 6c13 23 27 43 46 62
    ink fine: M-30 22l-12 34-14 18M-66 92l-10 24-20 24M-104 136l-14 26M-84 156l-8 22M34 34l10 24M44 70l16 28M58 78l14 24M70 120l16 24M84 122l20 32M100 164l16 22M116 150l16 20M-48 134l-8 16
    ink dark: M-36 0q36-15 74 0l-10 7-12-2-14 6-16-5-10 2z
  `)}
  <g class="while-alive">${glow(0, 0, 90)}${drawing(`
    lava: M-30 0q30-10 62 0l-6 5c2 20 14 32 16 48s16 26 18 44c-8-14-22-24-25-42S20 26 16 5L2 9l-16-4c-4 18-14 24-16 42s-18 30-24 50c0-22 16-32 18-52s12-24 12-40z
    flame: M-20 0q20-6 42 0-20 6-42 0z
  `)}</g>`;

const wings = drawing(`
  ink scales-dark: M-6-50L4-82-4-118q36-16 74-12-20 8-24 26L20-50z
  ink wing: M4-46l20-30 6-36q48-12 94 6-22 8-14 36-24-2-28 24-22-8-32 10-12-4-22 6z
  ink fine: M30-112q48 10 80 42M30-112q36 26 52 66M30-112q18 36 20 76
  ink scales: M-2-48l21-30 7-35-3-9 10 6q46-10 91 10-46-13-90-3l-5 35-15 34z
`);
const body = drawing(`
  ink horn: M-28-95l12-6-3 11 12 0-7 9 10 5-10 5 7 8-9 0M27-28l12 1-5 10 11 2-4 10 10-2 1 11 8-6 3 9 7-8 4 9-30 4z
  ink scales: M-80-84l8-6 14-1 8-7 12 1c20 1 28 15 24 31-2 10 8 14 20 20 18 8 26 22 30 34 8 16 30 24 48 14 12-7 14-18 11-27l-7 1 4-18 15 13-7 2c5 14 0 30-14 37-24 12-52 4-68-10l-34-6c-18-10-24-28-19-44 3-10 7-20 1-26-4-3-8 0-12 2l-14 8-11 1 2-4 15-10-24 0z
  ink belly: M-32-76c6 6 2 16-1 26-5 16 1 34 19 44l14 2c-18-12-26-28-23-44 2-12 4-24-9-28z
  ink fine: M-30-62l8 1M-33-51l10 1M-34-40l11-1M-31-29l11-3M-25-18l10-4
  ink scales: M8-28c16-6 26 8 20 20l-4 6 2 6H4l4-5 6-2C4-8 0-22 8-28zM-14-38l-2 16-8 14-2 10h-14l6-6 4-8 4-14z
  ink horn: M-46-97q8-15 26-17-12 7-16 18zM-75-79l2 5 3-5M-66-79l2 4 2-4
  ink flame: M-57-87l9-5-1 6z
`);
const fire = drawing(`
  lava: M-64-74c-18-4-30-2-44-12l4 8c-14-2-24-2-40-8l10 12c-12 0-22 4-34 2l16 10-14 10c14 0 22-2 32-4l-8 12c22-6 30-16 46-18 12-4 20-8 32-12z
  flame: M-68-74c-20 0-34-2-52-2l8 5-26 5 24 2-8 8c22-10 34-12 54-18z
`);
export const DRAGON_PARTS = { wings, body, fire };
export const dragonAtRest = [wings, body];
export const dragon = svg`${dragonAtRest}${fire}`;

/** It takes the dragon's place. */
export const banner = drawing(`
  ink lit: M1-78c20-10 34 8 62-2l-14 17 16 15c-28 10-44-8-64 2z
  dark: M26-73l3 7 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1z
  ink wood: M-2 2v-84h4V2z
  ink lit: M0-92l5 6-5 6-5-6z
`);

const caves = drawing(`
  ink rock: M-62 0l10-22 14-6 10-20 22-10 20 6 12 16 16 4 12 16L62 0z
  shade: M-6-58l20 6 12 16 16 4 12 16L62 0H22l-4-26-12-12z
  ink dark: M-26 0c0-20 6-32 17-32S9-20 9 0zM28 0c0-10 3-16 8-16s9 6 9 16zM-50 0c0-7 2-11 6-11s6 4 6 11z
  flame: M-17-17l6 2-5 2zM0-17l-6 2 5 2z
  ink fine: M-28-48l4 10-10 10M26-36l-2 10M-6-58l-2 12M-70 0H70
  ink leaf: M-34-42c-6-6 0-14 6-11 2-8 14-8 15-2l-15 7z
`);

const tower = svg`${glow(0, -62, 34)}${drawing(`
  ink rock: M-26 0l8-10 16-4 18 4L26 0z
  ink stone: M-11-8l3-38H8l3 38q-11 4-22 0zM-13-46v-11h5v4h5v-4h6v4h5v-4h5v11z
  shade: M3-46h5l3 38-7 2z
  dark: M-4-6v-9q4-6 8 0v9zM-2-30v-7q2-3 4 0v7z
  ink fine: M-9-22h6M2-26h7M-8-41h5
  lava: M-6-57c-5-8 3-11 3-20 5 3 5 7 5 9l4-4c3 6 3 11 0 15z
  flame: M-3-57c-2-5 2-6 2-10 4 3 5 7 4 10z
`)}`;

const temple = drawing(`
  ink stone: M-54 0v-6h6v-6h96v6h6V0zM-42-12v-36h10v36zM-20-12v-36h10v36zM2-12v-36h10v36zM26-12v-20l4 3 6-7v24zM-47-48v-7h64l-3 7zM-49-55l42-17 8 4-3 5 9 2-2 6z
  shade: M-36-12v-36h4v36zM-14-12v-36h4v36zM8-12v-36h4v36zM32-12v-19l4-5v24zM-54 0v-3H54v3z
  ink fine: M-48-6h96M-28-59l19-8M-39-44v28M-17-44v28M5-44v28
  ink stone: M44 5l20-9 4 8-20 9z
  ink leaf: M-56-4c-8-6 0-16 7-12 2-8 12-5 11 2 6 2 4 10-2 10zM-46-55c-4 8 2 12 0 20 6-4 4-10 8-13 6 0 6-8-8-7z
`);

const sword = drawing(`
  ink steel: M-6-64H6V0H-6z
  shade: M0-64h6V0H0z
  ink wood: M-3-70v-16h6v16z
  ink lit: M-18-72q18 4 36 0l-2 7q-16 3-32 0zM0-97l6 6-6 6-6-6z
`);

const blades = svg`<g transform="translate(-22 -4) rotate(30)">${sword}</g>
  <g transform="translate(22 -4) rotate(-30)">${sword}</g>
  ${drawing(`
    ink rock: M-48 0l10-12 16-4 14 8 10-2 8 2 12-8 16 5L48 0z
    shade: M22-16l16 5L48 0H26zM-22-16l14 8L-12 0h-8z
  `)}`;

const ship = drawing(`
  ink: M-2-14v-70M24-14v-48M-26-18v-40M38-20l22-12
  ink sail: M-18-74h32q8 12 2 22h-32q6-10-2-22zM-22-48h38q9 13 2 26h-38q7-13-2-26zM24-60l32 28-30 6q5-16-2-34zM-26-56l-18 32h18z
  ink lit: M-2-84l-18 3 18 5z
  ink wood: M-46-26h16l4 9h52l16-6Q38-4 26 2h-58q-12-10-14-28z
  ink fine: M-38-9h72
  ripple: M-58 3q7-6 14 0t14 0 14 0 14 0 14 0 14 0 14 0 14 0
`);

const serpent = drawing(`
  ink horn: M-30-58l10-6-1 10 10 0-6 9 9 5-9 5M4-22l2-10 7 6 6-8 4 9 9-3-1 10
  ink snake: M-36 0c-2-16 10-28 6-40-2-6-8-6-12-4l-16 6-4-4 13-6-17-1 1-7 18-6c20-6 34 8 32 26-1 14-7 22-5 36zM-6 0c0-36 46-36 46 0H27c0-19-20-19-20 0zM50 0c2-12 10-14 12-24l-7-8 11 2 8-8-2 14C70-14 62-10 61 0z
  ink flame: M-48-55l6-3v5z
  ripple: M-50 2q6-5 12 0t12 0 12 0 12 0 12 0 12 0 12 0 12 0 12 0 12 0M-30 10q6-4 12 0t12 0M24 10q6-4 12 0t12 0
`);

/** Each with half its width, and its height. */
export const FIGURES = {
  caves: { figure: caves, half: 62, height: 56 },
  tower: { figure: tower, half: 22, height: 70 },
  temple: { figure: temple, half: 58, height: 70 },
  blades: { figure: blades, half: 44, height: 86 },
  whelp: { figure: svg`<g class="while-alive">${dragon}</g>`, half: 120, height: 130 },
  ship: { figure: ship, half: 56, height: 84 },
  serpent: { figure: serpent, half: 70, height: 64 },
};

export const cleft = svg`${drawing(`
  ink dark: M-40-34H40L14 4h-28z
  water: M-14 3l6-14H8l6 14z
  ink crag: M-78 4l10-22 2-22 30-2 6 18 8 4 8 24zM78 4L70-14l-4-26-30-2-8 14v10L14 4z
  shade: M-44-41l8-1 6 18 8 4 8 24h-20zM78 4L70-14l-4-26-10-1 2 45z
  ink fine: M-58-34l-2 18M-50-22V-4M44-34v14M36-14l-2 12
  ink bold: M-40-42q40 16 80 0M-40-42v-14M40-42v-14
  ink fine: M-40-54q40 18 80 0M-24-48v10M-8-45v10M8-45v10M24-48v10
`)}`;

export const compass = svg`<circle class="ripple" r="27" /><circle class="ripple" r="23" />${drawing(`
  ink fine sail: M0-7l19-12L7 0l12 19L0 7l-19 12L-7 0l-12-19z
  ink fine sail: M0-40L6-6 40 0 6 6 0 40-6 6-40 0-6-6z
  dark: M0 0L40 0 6 6zM0 0V40L-6 6zM0 0H-40L-6-6z
  scales: M0 0V-40L6-6z
`)}`;

export const LANDMARKS = {
  harbour: svg`${glow(-18, -56, 36)}${drawing(`
    beam: M-18-56l62-14v22z
    ink stone: M-29 0l5-48h12l5 48z
    ink roof: M-27.5-14l1-11h17l1 11zM-25.5-35l.7-7h13.6l.7 7zM-26-61l8-10 8 10z
    ink lit: M-23-50v-11h10v11z
    ink dark: M-28-48v-3h20v3z
    ink stone: M-2 0v-17h32V0z
    ink roof: M-6-17l7-13h26l7 13z
    ink fine lit: M4-12h6v6H4z
    dark: M18 0v-12h7V0z
    ink: M-38 0h76
  `)}`,
  marsh: svg`${glow(22, -30, 26)}${drawing(`
    ink fine water: M-40-4c4-10 24-8 40-9s40 0 42 8S16 3 0 3s-44 2-40-7z
    ink wood: M-14-6c4-12 2-20-2-28l-14-8-4-12 8 9 10 4-2-14 4-10 1 12 5 16 10-10 2-12 3 12 12-2-13 7-11 14c0 10 2 16 7 22z
    ink fine: M22-51v12M-32-6l-2-16M-27-6l1-20M32-5l2-16M37-5l4-11
    ink fine lit: M18-36l4-4 4 4v10h-8z
    ink bold: M-34-21l-.5-5M-26-25v-5M34-20l.7-5
    mist: M-42-17h26M-4-20h16M6-12h24M-40-36h8
  `)}`,
  shed: svg`${glow(-6, -14, 32)}${drawing(`
    ink wood: M-32 0v-26l9-17 17-9 17 9 9 17V0z
    ink roof: M-37-24l11-22 20-11 20 11 11 22-5 2-10-19-16-9-16 9-10 19z
    ink lit: M-17 0v-24H5V0zM-10-32v-8h8v8z
    ink fine: M-6 0v-24M-17 0l11-24L5 0M-25 0v-24M13 0v-24
    ink: M-40 0h80
    ink sail: M21-17l16-4 4 16-16 4z
    ink spots: M27-14h0M31-11h0M35-8h0
    ink fine: M-6-57v-13
    ink fine scales: M-6-70l15 4-15 4z
  `)}`,
  mapmaker: svg`${glow(-10, -14, 30)}${drawing(`
    ink stone: M-30 0v-22H8V0zM8 0v-40h20V0z
    shade: M21 0v-40h7V0z
    ink tiles: M-35-22l9-16H8v16zM4-40l14-24 14 24z
    ink fine lit: M-24-16h9v9h-9zM14-24v-7q4-6 8 0v7z
    dark: M-8 0v-12q5-7 10 0V0z
    ink sail: M-16-40c-2-14 4-26 20-32-1 8-3 10-7 13l4 1c-3 7-9 11-15 12z
    ink fine: M-17-36q3-18 14-28
    ink: M-38 0h76
  `)}`,
};

export const unarmedHero = drawing(`
  ink dark: M-5-7v7h-3M4-7v7h3
  ink cloak: M-6-27c-5 6-7 14-10 21q12 4 25 0c0-8-1-15-4-21z
  ink cloak: M-8-30c-1-6 1-9-2-14 9-1 18 4 17 13-1 7-14 8-15 1z
  ink fine skin: M-2-32c0-6 8-6 8 0s-8 6-8 0z
  ink fine: M-3-22l-3 14
`);

export const heroSword = drawing(`
  ink steel: M10-21l5-19 3-4 1 5-5 19z
  ink bold: M7-22l10 3
  ink fine skin: M9-17a2.5 2.5 0 1 0 0-.1z
`);

export const hero = svg`${unarmedHero}${heroSword}`;
