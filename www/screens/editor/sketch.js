// Drawing on the picture. A tap, or a room that is carried and let go, becomes an edit; see pointer.js and cursor.js
// for the hands that do it.

import { nothing, svg } from "lit-html";
import { toLayout } from "../../map-view/arrange.js";
import { chamber } from "../../map-view/chamber.js";
import { distance, line } from "../../map-view/geometry.js";
import { linedUp, NEAR_ENOUGH_TO_JOIN, roomNear, targetAt } from "./targets.js";

/** @import { Edit } from "#core" */
/** @import { MapView } from "../../map-view/map-view.js" */
/** @import { Point } from "../../map-view/types.js" */

/** A room that is let go this near where it was has not been moved. */
const SLIGHT_MOVE = 20;

export class Sketch {
  mapView;
  /** Whether the map is small enough to draw on. If not, a room can still be chosen. */
  isDrawable = false;
  /** @type {string | undefined} */
  chosen;
  /**
   * The room that is being carried, and where to.
   * @type {{ room: string, at: Point } | undefined}
   */
  carried;
  /**
   * Where the keyboard is on the picture, while it is in use.
   * @type {Point | undefined}
   */
  cursor;
  /** @type {[string, string] | undefined} */
  lastTurned;
  #listener;

  /**
   * @param {MapView} mapView
   * @param {{ onEdit: (edit: Edit) => void, onChoose: () => void }} listener
   */
  constructor(mapView, listener) {
    this.mapView = mapView;
    this.#listener = listener;
  }

  /** @param {Point} at */
  targetAt(at) {
    const { picture, points } = this.mapView;
    return picture ? targetAt(picture, points, at, this.lastTurned) : {};
  }

  /** @param {string | undefined} room */
  choose(room) {
    this.chosen = room;
    this.#listener.onChoose();
    this.draw();
  }

  /** @param {Point} at */
  tap(at) {
    const { room, hallway } = this.targetAt(at);
    this.lastTurned = hallway;
    if (room || !this.isDrawable) this.choose(room);
    else if (hallway) this.#listener.onEdit({ turn: hallway });
    else this.#listener.onEdit({ add: toLayout(linedUp(at, this.mapView.points)) });
  }

  /**
   * @param {string} room
   * @param {Point} at
   */
  carry(room, at) {
    this.carried = { room, at };
    this.draw();
  }

  /** On another room this joins the two, and on the rock it moves the room. */
  letGo() {
    const landing = this.#landing();
    this.putBack();
    this.lastTurned = undefined;
    if (!landing) return;
    const { room, from, other, to } = landing;
    this.choose(room);
    if (other) this.#listener.onEdit({ join: [room, other] });
    else if (distance(from, to) > SLIGHT_MOVE) this.#listener.onEdit({ move: [room, ...toLayout(to)] });
  }

  putBack() {
    this.carried = undefined;
    this.draw();
  }

  /** Forgets what belonged to a text that has been replaced. */
  reset() {
    this.chosen = this.cursor = this.lastTurned = undefined;
    this.putBack();
  }

  /** What would come of letting go now. */
  #landing() {
    const { points } = this.mapView;
    const from = this.carried && points.get(this.carried.room);
    if (!this.carried || !from) return undefined;
    const { room, at } = this.carried;
    const near = roomNear(points, at, NEAR_ENOUGH_TO_JOIN);
    const other = near === room ? undefined : near;
    return { room, from, other, to: points.get(other ?? "") ?? linedUp(at, points, room) };
  }

  draw() {
    const { points } = this.mapView;
    const landing = this.#landing();
    const { cursor } = this;
    this.mapView.drawOver(svg`
      ${ring(landing?.from ?? points.get(this.chosen ?? ""))}
      ${landing?.other ? svg`<path class="joining" d=${line(landing.from, landing.to)} />${ring(landing.to)}` : nothing}
      ${landing && !landing.other ? svg`<path class="tether" d=${line(landing.from, landing.to)} /><path class="ghost" d=${chamber(landing.room, landing.to)} />` : nothing}
      ${cursor ? svg`<path class="cursor" d="M${cursor.x} ${cursor.y}m-22 0h14m16 0h14m-22-22v14m0 16v14" />` : nothing}`);
  }
}

/** @param {Point | undefined} at */
const ring = (at) => (at ? svg`<circle class="chosen" cx=${at.x} cy=${at.y} r="43" />` : nothing);
