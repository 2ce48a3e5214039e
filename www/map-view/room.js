// One room: its floor, and what stands on it.

import { nothing, svg } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { heatInWords, heatLabel } from "../ui/heat.js";
import { ANY_ITEM, iconOfItem } from "../ui/items.js";
import { GAP } from "./arrange.js";
import { chamber } from "./chamber.js";

/** @import { ItemView, RoomView } from "#core" */
/** @import { Point } from "./types.js" */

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
 * @property {"suspect" | "safe" | undefined} mark
 * @property {number} supposed which supposition puts the dragon here, or -1
 * @property {(number | undefined)[]} clues the clue that the room would give under each supposition
 */

const LONGEST_CAPTION = 11;

/**
 * An icon of the given size, centred on `x` and `y`.
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export const glyph = (name, x, y, size) =>
  svg`<use href="#i-${name}" x=${x - size / 2} y=${y - size / 2} width=${size} height=${size} />`;

/**
 * @param {RoomView} room
 * @param {Point} at
 * @param {Look} look
 */
export function drawRoom(room, at, look) {
  const { id, heat, item, hasDragon } = room;
  const { here, exit, guess, lit, goal, lair, mark, supposed, clues } = look;
  const isDark = !room.exits && !hasDragon;
  const label = id.length > 6 ? `${id.startsWith("-") ? "-" : ""}…${id.slice(-4)}` : id;
  const facts = [
    `Room ${id}`,
    heat && heatInWords(heat),
    hasDragon && "the dragon",
    lair && !hasDragon && "a lair",
    item?.name,
    mark && `marked ${mark}`,
    look.mismarked && "wrongly pencilled",
  ];
  const classes = { here, exit, guess, lit, goal, dark: isDark, dragon: hasDragon };
  const centre = drawCentre(room, look);
  const isBare = isDark && !centre;
  return svg`<g data-room=${id} ?data-lair=${lair} ?data-repeats=${here && exit} transform="translate(${at.x} ${at.y})"
      class=${classMap({ room: true, ...classes, [`heat-${heat}`]: Boolean(heat), [`supposed-${supposed}`]: supposed >= 0 })}>
    <title>${facts.filter(Boolean).join(" · ")}</title>
    <circle class="reach" r=${GAP / 2} />
    ${lit || goal ? svg`<circle class="halo" r="41" />` : nothing}
    ${isDark ? svg`<circle class="gloom" r="66" /><path class="floor" d="M-22 23V-2a22 24 0 0 1 44 0V23z" />` : svg`<path class="floor" d=${chamber(id)} />`}
    ${item?.isSword ? drawFloorWithSword(centre, here) : centre}
    ${item && !item.isSword ? drawItem(item, Boolean(centre) || here) : nothing}
    ${isDark ? nothing : drawPlate(label)}
    <text class=${classMap({ id: true, bare: isBare, long: label.length > 3 })} y=${isBare ? 10 : isDark ? 19 : 32.5}>${label}</text>
    ${look.mismarked ? svg`<g class="mismarked"><circle cx="-22" cy="-22" r="12" /><path d="M-27-27l10 10m0-10l-10 10" /></g>` : nothing}
    ${clues.map((clue, nth) => (clue ? drawSupposedClue(clue, nth) : nothing))}
  </g>`;
}

/**
 * A room's number is on a plate on its wall, where it cannot be taken for a clue.
 * @param {string} label
 */
function drawPlate(label) {
  const width = 12 + 7 * label.length;
  return svg`<rect class="plate" x=${-width / 2} y="20" width=${width} height="16" rx="5" />`;
}

/**
 * @param {RoomView} room
 * @param {Look} look
 */
function drawCentre({ heat, hasDragon }, { here, lair, struck, mark }) {
  if (hasDragon) return svg`<g class="beast">${glyph("dragon", 0, -4, 38)}</g>`;
  if (heat)
    return svg`<text class=${classMap({ clue: true, long: heat > 5 })} x=${here ? 13 : 0} y="10">${heatLabel(heat)}</text>`;
  if (lair) return svg`<g class="beast">${glyph("dragon", 0, -4, 36)}</g>`;
  if (struck) return svg`<g class="struck">${glyph("dragon", 0, -4, 30)}<path pathLength="1" d="M16 -18L-16 10" /></g>`;
  if (mark) return svg`<g class="mark ${mark}">${glyph(mark === "safe" ? "check" : "dragon", 0, -6, 26)}</g>`;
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
    ${isBeside ? svg`<circle cx="27" cy="19" r="13" />${glyph(icon, 27, 19, 18)}` : glyph(icon, 0, -7, 32)}
    ${icon === ANY_ITEM ? svg`<text class="caption" y="47">${caption}</text>` : nothing}
  </g>`;
}

/**
 * A hunt turns on where its swords lie, so a sword never shrinks to a badge. It leans across an empty floor, and stands
 * upright beside whatever shares it, such as a lair's dragon.
 * @param {unknown} centre what else is on the floor
 * @param {boolean} isHere whether the player is too, which leaves only the wall
 */
function drawFloorWithSword(centre, isHere) {
  const place = isHere ? "translate(32 8)" : centre ? "translate(17 -2)" : "translate(0 -8) rotate(45)";
  return svg`<g transform=${isHere ? nothing : "translate(-10 0) scale(.92)"}>${centre}</g>
    <g class="item sword" transform="${place} scale(.78)">
      <path class="blade" d="M0-33l6 9V9H-6V-24z" /><path class="groove" d="M0-21V6" />
      <path d="M-12 9h24v6H3v9a5 5 0 1 1-6 0v-9h-9z" />
    </g>`;
}

/**
 * The two suppositions differ in side and shape as well as in colour.
 * @param {number} clue
 * @param {number} nth
 */
const drawSupposedClue = (
  clue,
  nth,
) => svg`<g class="supposed-clue supposed-${nth}" transform="translate(${nth ? 20 : -20} -22)">
  <rect x="-12" y="-12" width="24" height="24" rx=${nth ? 5 : 12} /><text y="6.5">${heatLabel(clue)}</text>
</g>`;
