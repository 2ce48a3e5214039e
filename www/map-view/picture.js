// A map as SVG: rooms, hallways and routes, for whatever part of it is in view.

import { nothing, svg } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { repeat } from "lit-html/directives/repeat.js";
import { hallwayPaths, RADIUS, routePath } from "./hallways.js";

/** @import { Positions, RoomView } from "#core" */
/** @import { Box, Picture, Point } from "./types.js" */

const PIXELS_A_UNIT = 112;
/** With more rooms than this in view they are too small to read, and are drawn as dots. */
const MOST_IN_DETAIL = 400;

/**
 * @param {Positions} positions
 * @returns {Map<string, Point>}
 */
export const pointsOf = ({ ids, x, y }) =>
  new Map(ids.map((id, nth) => [id, { x: Math.round(x[nth] * PIXELS_A_UNIT), y: Math.round(y[nth] * PIXELS_A_UNIT) }]));

/** @param {number} heat */
export const heatLabel = (heat) => ["6+", "∞"][heat - 6] ?? String(heat);

/** @param {number} heat */
export const heatInWords = (heat) => (heat === 7 ? "no path to the dragon" : `${heatLabel(heat)} from the dragon`);

/**
 * @param {Picture} picture
 * @param {Box} [view] without one, all of it is drawn in full
 */
export function drawPicture(picture, view) {
  const { rooms, points, player } = picture;
  const exits = new Set(picture.isPlaying && player ? rooms.get(player)?.exits : []);
  const [suspects, safe, highlighted] = [picture.suspects, picture.safe, picture.highlighted].map(
    (ids) => new Set(ids),
  );
  const placed = [...rooms.values()].flatMap((room) => {
    const at = points.get(room.id);
    return at && (!view || isInside(at, view) || (exits.size <= 30 && exits.has(room.id))) ? [{ room, at }] : [];
  });
  const isDetailed = !view || placed.length <= MOST_IN_DETAIL;
  const detailed = isDetailed ? placed : placed.filter(({ room }) => room.id === player || room.hasDragon);
  const here = player === undefined ? undefined : points.get(player);
  const playerRoom = player === undefined ? undefined : rooms.get(player);

  /** @param {{ room: RoomView, at: Point }} placement */
  const drawPlaced = ({ room, at }) => {
    const { id } = room;
    const look = {
      here: id === player,
      exit: exits.has(id),
      lit: highlighted.has(id),
      goal: id === picture.goal,
      start: id === picture.start,
    };
    return drawRoom(room, at, look, suspects.has(id) ? "suspect" : safe.has(id) ? "safe" : undefined);
  };
  return svg`
    ${here && picture.isPlaying ? svg`<circle class="glow heat-${playerRoom?.heat}" r="190" .style=${place(here)} />` : nothing}
    <path class="route taken" d=${routePath(picture.path ?? [], points)} />
    <path class="route shortest" d=${routePath(picture.shortestPath ?? [], points)} />
    ${hallwayPaths(picture, view).map(({ look, lines, heads }) => svg`<g class=${look}><path class="hall" d=${lines} /><path class="head" d=${heads} /></g>`)}
    ${isDetailed ? nothing : drawDots(placed)}
    ${repeat(detailed, ({ room }) => room.id, drawPlaced)}
    ${here && !playerRoom?.hasDragon ? drawPlayer(here, playerRoom?.heat) : nothing}`;
}

/**
 * @param {Point} point
 * @param {Box} box
 */
const isInside = ({ x, y }, box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** @param {Point} point */
const place = ({ x, y }) => `transform:translate(${x}px,${y}px)`;

/**
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} size its centre and width
 */
const glyph = (name, x, y, size) =>
  svg`<use href="#i-${name}" x=${x - size / 2} y=${y - size / 2} width=${size} height=${size} />`;

/**
 * @param {Point} at
 * @param {number | undefined} heat
 */
const drawPlayer = (at, heat) =>
  svg`<g class="player heat-${heat}" .style=${place(at)}><circle r=${RADIUS + 1} />${glyph("player", 0, 0, 30)}</g>`;

/** @param {{ room: RoomView, at: Point }[]} placed */
function drawDots(placed) {
  const byHeat = Array.from({ length: 8 }, () => "");
  for (const { room, at } of placed) byHeat[room.heat ?? 0] += `M${at.x} ${at.y}h0`;
  return byHeat.map((dots, heat) => svg`<path class="dots heat-${heat}" d=${dots} />`);
}

/**
 * @param {RoomView} room
 * @param {Point} at
 * @param {Record<string, boolean>} look
 * @param {"suspect" | "safe"} [mark]
 */
function drawRoom(room, at, look, mark) {
  const { id, heat, item, hasDragon } = room;
  const label = id.length > 6 ? `${id.startsWith("-") ? "-" : ""}…${id.slice(-4)}` : id;
  const isLabelAbove = look.here || hasDragon;
  const itemName = item && ([...item.name].length > 11 ? `${[...item.name].slice(0, 10).join("")}…` : item.name);
  const facts = [
    `Room ${id}`,
    heat && heatInWords(heat),
    hasDragon && "the dragon",
    item?.name,
    mark && `marked ${mark}`,
  ];
  return svg`<g data-room=${id} transform="translate(${at.x} ${at.y})"
      class=${classMap({ room: true, [`heat-${heat}`]: Boolean(heat), unvisited: !room.visited && !hasDragon, lair: hasDragon, ...look })}>
    <title>${facts.filter(Boolean).join(" · ")}</title>
    <circle class="reach" r="31" />
    <circle class="ring" r=${RADIUS + 6} />
    <circle class="floor" r=${RADIUS} />
    ${hasDragon ? glyph("dragon", 0, 0, 30) : nothing}
    ${look.start && !hasDragon ? svg`<text class="id above" y=${-RADIUS - 9}>start</text>` : nothing}
    <text class=${classMap({ id: true, above: isLabelAbove, long: label.length > 3 && !isLabelAbove })} y=${isLabelAbove ? -RADIUS - 9 : 5}>${label}</text>
    ${heat ? svg`<g class="clue"><rect x="-18" y="19" width="36" height="18" rx="9" />${glyph("flame", -8, 28, 12)}<text x="7" y="32">${heatLabel(heat)}</text></g>` : nothing}
    ${item ? svg`<g class=${item.isSword ? "item sword" : "item"}><circle cx="22" cy="-16" r="11" />${glyph(item.isSword ? "sword" : "pack", 22, -16, 14)}</g><text class="caption" y=${heat ? 51 : 40}>${itemName}</text>` : nothing}
    ${mark === "suspect" ? svg`<g class="mark suspect"><rect x="-42" y="-32" width="36" height="21" rx="10.5" />${glyph("dragon", -30, -21.5, 14)}<text x="-15" y="-17">?</text></g>` : nothing}
    ${mark === "safe" ? svg`<g class="mark safe"><circle cx="-20" cy="-19" r="11" />${glyph("check", -20, -19, 17)}</g>` : nothing}
  </g>`;
}
