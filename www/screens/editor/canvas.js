// The editor's picture, with its marks, and all that is needed to draw on it.

import { html, nothing } from "lit-html";
import { editMap } from "../../engine/core.js";
import { toLayout } from "../../map-view/arrange.js";
import { MapView } from "../../map-view/map-view.js";
import { icon } from "../../ui/dom.js";
import { heatInWords } from "../../ui/heat.js";
import { messageOf } from "../../ui/notices.js";
import { cursorActionFor } from "./cursor.js";
import { listenForPointer } from "./pointer.js";
import { EVERY_GESTURE, roomActions, roomBar, tipFor } from "./room-bar.js";
import { Sketch } from "./sketch.js";

/** @import { Edit, PictureView, RoomView } from "#core" */
/** @import { Framing, Picture } from "../../map-view/types.js" */
/** @import { Source } from "./source.js" */

/** @typedef {Pick<Picture, "lairs" | "routes" | "highlighted">} Marks */

/** @type {PictureView} */
export const BARE_ROCK = {
  title: undefined,
  rooms: [],
  lines: [],
  positions: { ids: [], x: [], y: [], arePlaced: true },
  player: undefined,
  isDrawnWhole: true,
  isThinned: false,
  canBeDrawnOn: true,
};

/**
 * Says what the picture shows in a room.
 * @param {RoomView} room
 * @param {string[]} lairs
 */
function describe({ id, hasDragon, heat }, lairs) {
  if (hasDragon) return `Room ${id} has the dragon.`;
  if (lairs.includes(id)) return `Room ${id} is a lair: it fits the first clue too.`;
  return heat ? `Room ${id}: ${heatInWords(heat)}.` : `Room ${id}.`;
}

export class Canvas {
  mapView = new MapView("A drawing of the rooms and hallways");
  /**
   * The drawing of the last text that had no error in its rooms.
   * @type {PictureView | undefined}
   */
  picture;
  /** What the last gesture did, or why it did nothing. */
  #said = "";
  /** @type {Marks} */
  #marks = {};
  #sketch = new Sketch(this.mapView, { onEdit: (edit) => this.edit(edit), onChoose: () => this.#onChoose() });
  #source;
  #listener;

  /**
   * @param {Source} source
   * @param {{ redraw: () => void, goToRoom: (id: string, line: number) => void }} listener
   */
  constructor(source, listener) {
    this.#source = source;
    this.#listener = listener;
    listenForPointer(this.#sketch);
    const { element } = this.mapView;
    Object.assign(element, { tabIndex: 0, role: "application", ariaLabel: "Drawing. Use the arrows and Enter." });
    element.addEventListener("blur", () => {
      this.#sketch.cursor = undefined;
      this.#sketch.putBack();
    });
  }

  /**
   * @param {PictureView} picture
   * @param {Framing} framing
   * @param {{ isNewMap?: boolean, isReadOnly?: boolean }} [options]
   */
  show(picture, framing, { isNewMap = false, isReadOnly = false } = {}) {
    this.picture = picture;
    this.#sketch.isDrawable = picture.canBeDrawnOn && !isReadOnly;
    if (isNewMap) this.#sketch.reset();
    // The tools and the verdict take their space first, so that the map is fitted to what is left.
    if (framing !== "stay") this.#listener.redraw();
    this.#paint(framing, isNewMap);
  }

  /** @param {Marks} marks */
  mark(marks) {
    this.#marks = marks;
    this.#paint("stay", false);
  }

  /** @param {string} words */
  say(words) {
    this.#said = words;
    this.#sketch.lastTurned = undefined;
  }

  /**
   * Has the core change the text, and draws the result at once if the rooms have their places.
   * @param {Edit} edit
   * @returns {string | undefined} why not, if it was refused
   */
  edit = (edit) => {
    if (typeof edit !== "object" || !("turn" in edit)) this.#sketch.lastTurned = undefined;
    const points = this.#sketch.isDrawable ? [...this.mapView.points] : [];
    const shown = points.map(([id, point]) => /** @type {[string, number, number]} */ ([id, ...toLayout(point)]));
    try {
      const { text, said, room, picture } = editMap(this.#source.text, edit, shown);
      this.#sketch.chosen = room ?? this.#sketch.chosen;
      this.#said = said;
      if (picture) this.show(picture, "stay");
      this.#source.edit(text);
      return undefined;
    } catch (error) {
      this.#said = messageOf(error);
      this.#listener.redraw();
      return this.#said;
    }
  };

  /**
   * What a key does, if anything.
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  actionFor(key, event) {
    const isDrawing = this.#sketch.isDrawable && event.target === this.mapView.element;
    const onCursor = isDrawing && cursorActionFor(this.#sketch, key, event.shiftKey);
    const room = this.#chosenRoom;
    const onRoom = room && roomActions(room, this.edit).find(({ keys }) => keys.includes(key))?.run;
    return onCursor || onRoom || this.mapView.actionFor(key, event);
  }

  view() {
    return html`${this.mapView.element}
      ${this.picture?.rooms.length === 0 ? html`<p class="begin"><b>Tap anywhere to dig the first room.</b> Or type a map, or paste one, as text.</p>` : nothing}`;
  }

  /**
   * The picture's key, the tip and the room's buttons.
   * @param {string | undefined} route what the route on the picture is, if there is one
   */
  tools(route) {
    const hasOtherLairs = (this.#marks.lairs?.length ?? 0) > 1;
    const tip =
      tipFor(this.picture, this.#sketch) ?? (this.#said ? "Tap a hallway to make it one-way." : EVERY_GESTURE);
    const askForRoom = () => {
      this.say("Tap a room first.");
      this.#listener.redraw();
    };
    return html`<div class="drawing-tools" tabindex="-1">
        <p class="key">
          ${route ? html`<span class="shortest">${route}</span>` : nothing}
          ${hasOtherLairs ? html`<i>${icon("dragon")}Lair: a possible dragon</i>` : nothing}
        </p>
        <p class="next-step" role="status"><b>${this.#said}</b> ${tip}</p>
        ${this.#sketch.isDrawable ? roomBar(this.#chosenRoom, this.edit, askForRoom) : nothing}
      </div>`;
  }

  get #chosenRoom() {
    return this.#sketch.isDrawable ? this.picture?.rooms.find(({ id }) => id === this.#sketch.chosen) : undefined;
  }

  #onChoose() {
    const { rooms = [], lines = [] } = this.picture ?? {};
    const { chosen } = this.#sketch;
    const nth = rooms.findIndex(({ id }) => id === chosen);
    this.#said = rooms[nth] ? describe(rooms[nth], this.#marks.lairs ?? []) : "";
    if (chosen) this.#listener.goToRoom(chosen, lines[nth]);
    this.#listener.redraw();
  }

  /**
   * @param {Framing} framing
   * @param {boolean} isNewMap
   */
  #paint(framing, isNewMap) {
    if (!this.picture) return;
    const { rooms, positions, player, isThinned } = this.picture;
    const lairs = new Set(this.#marks.lairs);
    // A room shows either its clue or that it is a lair.
    const shown = new Map(rooms.map((room) => [room.id, lairs.has(room.id) ? { ...room, heat: undefined } : room]));
    const isDrawnOn = this.#sketch.isDrawable;
    this.mapView.show({ rooms: shown, positions, player, isThinned, isDrawnOn, ...this.#marks }, framing, isNewMap);
    this.#sketch.draw();
  }
}
