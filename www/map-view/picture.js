// A map as an inked cave, for whatever part of it is in view.
//
// All corridors are one shape and all chambers another, each drawn three times over: widest in hatching, then in ink,
// then in the floor's colour. When there are too many for that, they are plain lines and dots.

import { nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { chamber } from "./chamber.js";
import { bridges, centreLines, chevrons, corridorsOf, nearestExits, routePath } from "./corridors.js";
import { misses } from "./geometry.js";
import { drawPlayer, place } from "./player.js";
import { drawRoom, lairColour } from "./room.js";

/** @import { RoomView } from "#core" */
/** @import { Corridor } from "./corridors.js" */
/** @import { Look } from "./room.js" */
/** @import { Box, Picture, Point, Points } from "./types.js" */

/** @typedef {{ room: RoomView, at: Point }} Placed */

/** With more corridors in view than this, drawing them in ink would make frames late, so they are plain lines. */
const MOST_CORRIDORS_INKED = 600;
/**
 * Corridors are also plain lines when there are more than this many per room, beyond the first few. They would cross so
 * often that their bridges would hide the floor.
 */
const CORRIDORS_PER_ROOM = 4;
const FEW_CORRIDORS = 60;

/** With more rooms in view than this, rooms are drawn as dots. */
const MOST_ROOMS_IN_DETAIL = 260;
/** The limit is lower on a dense map, where one move can change the look of every room. */
const MOST_DENSE_ROOMS_IN_DETAIL = 100;

/** Under fog, light spreads from the known rooms in rings of these widths. */
const TORCHLIGHT = [150, 126, 104, 84, 66, 50];

/** Bundles of strokes, each at its own angle, as a pen would hatch rock. */
const HATCHING = [20, 110, 60, 150, 85, 0, 130, 40, 165, 70, 10, 100, 50, 140, 95, 25].map(
  (angle, cell) =>
    svg`<path d="M-8 -6h15M-9 -2h18M-8 2h17M-7 6h13" transform="translate(${9 + (cell % 4) * 18} ${9 + (cell >> 2) * 18}) rotate(${angle})" />`,
);

const DEFINITIONS = svg`<defs>
  <pattern id="hatch" width="72" height="72" patternUnits="userSpaceOnUse" patternTransform="rotate(17)">${HATCHING}</pattern>
  <radialGradient id="gloom"><stop offset=".35" /><stop offset="1" stop-opacity="0" /></radialGradient>
  <radialGradient id="glow"><stop stop-opacity=".6" /><stop offset="1" stop-opacity="0" /></radialGradient>
</defs>`;

/**
 * The most rooms that are drawn as more than dots.
 * @param {Picture} picture
 */
export const mostInDetail = ({ isThinned }) => (isThinned ? MOST_DENSE_ROOMS_IN_DETAIL : MOST_ROOMS_IN_DETAIL);

/**
 * @param {Picture} picture
 * @param {Points} points
 * @param {Box} [view] without one, all of it is drawn in full
 */
export function drawPicture(picture, points, view) {
  const { rooms, player, routes = {} } = picture;
  const placed = [...rooms.values()].flatMap((room) => {
    const at = points.get(room.id);
    return at && !(view && misses(at, at, view)) ? [{ room, at }] : [];
  });
  const corridors = corridorsOf(picture, points, view);
  const isDetailed = !view || placed.length <= mostInDetail(picture);
  const isInked =
    !picture.isThinned &&
    placed.length <= mostInDetail(picture) &&
    corridors.length <= Math.min(MOST_CORRIDORS_INKED, FEW_CORRIDORS + CORRIDORS_PER_ROOM * placed.length);
  // When the rest are dots, the player's room and its nearest exits are still drawn in full, so that they can be
  // tapped.
  const standsOut = new Set(isDetailed ? [] : [player, ...nearestExits(player ?? "", picture.exits ?? [], points)]);
  const detailed = isDetailed ? placed : placed.filter(({ room }) => standsOut.has(room.id) || room.hasDragon);
  const lookOf = looks(picture);
  const here = player === undefined ? undefined : points.get(player);

  /** @param {Placed} placed */
  const drawPlaced = ({ room, at }) => {
    const look = lookOf(room.id);
    return guard([room, at, Object.values(look).join()], () => drawRoom(room, at, look));
  };
  return svg`${DEFINITIONS}
    ${isInked && picture.isFogged ? drawTorchlight(placed, corridors) : nothing}
    ${here ? svg`<circle class="glow heat-${rooms.get(player ?? "")?.heat} ${picture.outcome}" r="170" .style=${place(here)} />` : nothing}
    ${isInked ? drawRock(placed, corridors) : svg`<path class="plain" d=${centreLines(corridors.filter(({ from, to }) => from !== to)).lines} />`}
    ${Object.entries(routes).map(([look, hallways]) => svg`<path class="route ${look}" d=${routePath(hallways, points)} />`)}
    ${isDetailed ? drawChevrons(chevrons(corridors)) : drawDots(placed, picture)}
    <g class="${isInked ? "inked" : "outlined"} ${picture.showsNumbers === false ? "unnumbered" : ""} ${lairColour(picture.letters?.get(picture.supposition?.lair ?? ""))}">${repeat(detailed, ({ room }) => room.id, drawPlaced)}</g>
    ${here ? drawPlayer(here, picture) : nothing}`;
}

/**
 * @param {Picture} picture
 * @returns {(id: string) => Look}
 */
function looks(picture) {
  const { supposition, letters, outcome } = picture;
  const faded = new Set(picture.faded);
  const exits = new Set(picture.exits);
  const guesses = new Set(picture.guesses);
  const lit = new Set(picture.highlighted);
  const lairs = new Set(picture.lairs);
  const struck = new Set(picture.struck);
  const suspects = new Set(picture.suspects);
  const safe = new Set(picture.safe);
  const mismarked = new Set(picture.mismarked);
  return (id) => ({
    here: id === picture.player,
    exit: exits.has(id),
    guess: guesses.has(id),
    lit: lit.has(id),
    goal: id === picture.goal,
    mismarked: mismarked.has(id),
    lair: lairs.has(id),
    struck: struck.has(id),
    mark: suspects.has(id) ? "suspect" : safe.has(id) ? "safe" : undefined,
    letter: letters?.get(id),
    faded: faded.has(id),
    supposedClue: supposition?.clues.get(id),
    outcome: id === picture.player ? outcome : undefined,
  });
}

/** @param {Placed[]} placed */
const chambersOf = (placed) =>
  placed.map(({ room, at }) => (room.exits || room.hasDragon ? chamber(room.id, at) : "")).join("");

/**
 * The chambers' walls are drawn over the corridors, and then their doors are opened. That way a corridor that only
 * passes a chamber does not seem to enter it.
 * @param {Placed[]} placed
 * @param {Corridor[]} corridors
 */
function drawRock(placed, corridors) {
  const { lines, doors } = centreLines(corridors);
  const chambers = chambersOf(placed);
  const spans = bridges(corridors);
  return svg`
    <path class="hatch along" d=${lines} /><path class="hatch along ragged" d=${lines} />
    <path class="hatch around" d=${chambers} /><path class="hatch around ragged" d=${chambers} />
    <path class="wall along" d=${lines} /><path class="paving" d=${lines} />
    <path class="wall along" d=${spans} /><path class="paving over" d=${spans} />
    <path class="wall around" d=${chambers} transform="translate(.6 .9)" /><path class="paving" d=${doors} />`;
}

/**
 * @param {Placed[]} placed
 * @param {Corridor[]} corridors
 */
function drawTorchlight(placed, corridors) {
  const rooms = chambersOf(placed);
  const lit = rooms + centreLines(corridors.filter(({ endsInDark }) => !endsInDark)).lines;
  return TORCHLIGHT.map((width) => svg`<path class="torchlight" d=${lit} stroke-width=${width} />`);
}

/** @param {string} marks */
const drawChevrons = (marks) => svg`<path class="chevrons backing" d=${marks} /><path class="chevrons" d=${marks} />`;

/**
 * @param {Placed[]} placed
 * @param {Picture} picture
 */
function drawDots(placed, picture) {
  const lairs = new Set(picture.lairs);
  const byHeat = Array.from({ length: 8 }, () => "");
  let lairDots = "";
  for (const { room, at } of placed) {
    if (lairs.has(room.id)) lairDots += `M${at.x} ${at.y}h0`;
    else byHeat[room.heat ?? 0] += `M${at.x} ${at.y}h0`;
  }
  return svg`${byHeat.map((dots, heat) => svg`<path class="dots heat-${heat}" d=${dots} />`)}<path class="dots lairs" d=${lairDots} />`;
}
