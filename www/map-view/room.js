// One room: its floor, and the one thing that it shows.

import { nothing, svg } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { dragonAtRest } from "../island-art/figures.js";
import { at } from "../island-art/pen.js";
import { heatInWords, heatLabel } from "../ui/heat.js";
import { ANY_ITEM, iconOfItem } from "../ui/items.js";
import { GAP } from "./arrange.js";
import { chamber } from "./chamber.js";

/** @import { ItemView, RoomView } from "#core" */
/** @import { Picture, Point } from "./types.js" */

/**
 * What decides how a room is drawn, beyond its `RoomView`.
 * @typedef {object} Look
 * @property {boolean} here
 * @property {boolean} exit
 * @property {boolean} guess
 * @property {boolean} lit
 * @property {boolean} goal
 * @property {boolean} mismarked
 * @property {boolean} lair
 * @property {boolean} struck
 * @property {boolean} faded
 * @property {string | undefined} letter
 * @property {"suspect" | "safe" | undefined} mark
 * @property {number | undefined} supposedClue the clue that the room would give, while another is tested as a lair
 * @property {Picture["outcome"]} outcome how the game has ended, if it ended here
 */

const LONGEST_CAPTION = 11;

/**
 * The class that gives a lair's colour as `--lair`.
 * @param {string | undefined} letter
 */
export const lairColour = (letter) => (letter ? `lair-${letter}` : "");

/**
 * An icon of the given size, centred on `x` and `y`.
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
const glyph = (name, x, y, size) =>
  svg`<use href="#i-${name}" x=${x - size / 2} y=${y - size / 2} width=${size} height=${size} />`;

/**
 * @param {RoomView} room
 * @param {Point} point
 * @param {Look} look
 */
export function drawRoom(room, point, look) {
  const { id, heat, item, hasDragon } = room;
  const { here, exit, guess, lit, goal, lair, faded, letter, mark, supposedClue, outcome } = look;
  const isDark = !room.exits && !hasDragon;
  const label = id.length > 6 ? `${id.startsWith("-") ? "-" : ""}…${id.slice(-4)}` : id;
  const facts = [
    `Room ${id}`,
    heat && heatInWords(heat),
    hasDragon && "the dragon",
    lair && !hasDragon && (letter ? `lair ${letter}` : "a lair"),
    item?.name,
    mark && `marked ${mark}`,
    look.mismarked && "wrongly pencilled",
  ];
  const classes = {
    ...{ room: true, here, exit, guess, lit, goal, faded, dark: isDark, dragon: hasDragon, won: outcome === "won" },
    supposed: Boolean(supposedClue),
    lettered: Boolean(lair && letter && !hasDragon),
    [`heat-${heat}`]: Boolean(heat && !supposedClue),
    [lairColour(letter) || "unlettered"]: lair || (look.struck && !supposedClue),
  };
  const floor = supposedClue ? drawClue(supposedClue) : drawContents(room, look);
  return svg`<g data-room=${id} ?data-lair=${lair} ?data-repeats=${here && exit} transform="translate(${point.x} ${point.y})" class=${classMap(classes)}>
    <title>${facts.filter(Boolean).join(" · ")}</title>
    <circle class="reach" r=${GAP / 2} />
    ${lit || goal ? svg`<circle class="halo" r="42" />` : nothing}
    ${isDark ? svg`<circle class="gloom" r="66" /><path class="floor" d="M-22 23V-2a22 24 0 0 1 44 0V23z" />` : svg`<path class="floor" d=${chamber(id)} />`}
    ${outcome ? nothing : floor}
    ${isDark ? nothing : drawPlate(label)}
    <text class=${classMap({ id: true, bare: isDark && !mark, long: label.length > 3 })} y=${isDark ? (mark ? 19 : 10) : 34.5}>${label}</text>
    ${look.mismarked ? svg`<g class="mismarked"><circle cx="22" cy="-22" r="12" /><path d="M17-27l10 10m0-10l-10 10" /></g>` : nothing}
  </g>`;
}

/**
 * A room's number is on a plate on its wall, where it cannot be taken for a clue.
 * @param {string} label
 */
function drawPlate(label) {
  const width = 12 + 7 * label.length;
  return svg`<rect class="plate" x=${-width / 2} y="22" width=${width} height="16" rx="5" />`;
}

/** @param {number} heat */
const drawClue = (heat) =>
  svg`<text class=${classMap({ clue: true, long: heat > 5 })} y="12">${heatLabel(heat)}</text>`;

/**
 * @param {RoomView} room
 * @param {Look} look
 */
function drawContents(room, look) {
  const { item } = room;
  const centre = drawCentre(room, look);
  if (item?.isSword) return drawWithSword(centre, look.here);
  return svg`${centre}${item ? drawItem(item, Boolean(centre)) : nothing}`;
}

/**
 * @param {RoomView} room
 * @param {Look} look
 */
function drawCentre({ heat, hasDragon, item, exits }, { lair, struck, letter, mark }) {
  if (hasDragon) return svg`<g class="beast art">${at([-6, 20], dragonAtRest, 0.33)}</g>`;
  if (heat) return drawClue(heat);
  const name = letter && svg`<text class="letter" y="11">${letter}</text>`;
  if (lair && name && item?.isSword) return name;
  if (lair && name)
    return svg`<g class="beast">${glyph("dragon", -11, -3, 29)}</g><g transform="translate(15 2) scale(.86)">${name}</g>`;
  if (lair) return svg`<g class="beast">${glyph("dragon", 0, -2, 36)}</g>`;
  if (struck)
    return svg`<g class="struck">${name ?? glyph("dragon", 0, -2, 30)}<path pathLength="1" d="M16 -15L-16 15" /></g>`;
  // A safe door is ticked. On a chart, a room that is ruled out is crossed off.
  if (mark)
    return svg`<g class="mark ${mark}">${glyph(mark === "suspect" ? "dragon" : exits ? "close" : "check", 0, exits ? -2 : -6, 28)}</g>`;
  return undefined;
}

/**
 * @param {ItemView} item
 * @param {boolean} isBeside whether something else has the middle of the floor
 */
function drawItem(item, isBeside) {
  const icon = iconOfItem(item);
  const letters = [...item.name];
  const caption = letters.length > LONGEST_CAPTION ? `${letters.slice(0, LONGEST_CAPTION - 1).join("")}…` : item.name;
  return svg`<g class="item">
    ${isBeside ? svg`<circle cx="27" cy="19" r="13" />${glyph(icon, 27, 19, 18)}` : glyph(icon, 0, -4, 32)}
    ${icon === ANY_ITEM ? svg`<text class="caption" y="50">${caption}</text>` : nothing}
  </g>`;
}

/**
 * A hunt turns on where its swords lie, so a sword never shrinks to a badge. It leans across an empty floor, and stands
 * upright beside whatever shares it, such as a lair's letter.
 * @param {unknown} centre what else is on the floor
 * @param {boolean} isHere whether the hero is too, who takes the left side
 */
function drawWithSword(centre, isHere) {
  const place = centre ? `translate(${isHere ? 22 : 15} 1)` : "rotate(45)";
  return svg`<g transform="translate(${isHere ? 0 : -10} 0) scale(.92)">${centre}</g>
    <g class="item sword" transform="${place} scale(.78)">
      <path class="blade" d="M0-33l6 9V9H-6V-24z" /><path class="groove" d="M0-21V6" />
      <path d="M-12 9h24v6H3v9a5 5 0 1 1-6 0v-9h-9z" />
    </g>`;
}
