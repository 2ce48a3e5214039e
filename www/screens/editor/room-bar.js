// What can be done to the chosen room, and the line above it that says what to do next.

import { html } from "lit-html";
import { Dialog } from "../../ui/dialog.js";
import { button, icon, submitting } from "../../ui/dom.js";

/** @import { Edit, PictureView, RoomView } from "#core" */
/** @import { Sketch } from "./sketch.js" */

/**
 * Makes an edit, and gives the reason if it was refused.
 * @typedef {(edit: Edit) => string | undefined} Editor
 */

/**
 * @param {RoomView | undefined} room
 * @param {Editor} edit
 */
export const roomActions = (room, edit) => {
  const id = room?.id ?? "";
  return [
    { label: "Start", icon: "player", keys: ["s"], run: () => edit({ start: id }) },
    { label: "Dragon", icon: "dragon", keys: ["d"], run: () => edit({ dragon: id }) },
    { label: "Sword", icon: "sword", keys: ["w"], run: () => edit({ sword: id }) },
    { label: "Item", icon: "pack", keys: ["i"], run: () => room && askForItem(room, edit) },
    { label: "Delete", icon: "close", keys: ["delete", "backspace"], run: () => edit({ delete: id }) },
  ];
};

/**
 * @param {RoomView | undefined} room
 * @param {Editor} edit
 * @param {() => void} onNoRoom
 */
export const roomBar = (room, edit, onNoRoom) => html`
  <div class="room-bar row ${room ? "" : "idle"}" role="group" aria-label=${room ? `Room ${room.id}` : "No room is chosen"}>
    ${roomActions(room, edit).map((action) => button(html`${icon(action.icon)}${action.label}`, room ? action.run : onNoRoom))}
  </div>`;

/**
 * @param {RoomView} room
 * @param {Editor} edit
 */
function askForItem({ id, item }, edit) {
  const dialog = new Dialog(`Item in room ${id}`, (self) => {
    /** @param {string} name */
    const put = (name) => {
      const refusal = edit({ item: [id, name] });
      return refusal ? self.redrawAfter(Promise.reject(new Error(refusal))) : self.close();
    };
    return html`<form class="stack" @submit=${submitting((form) => put(String(form.get("item"))))}>
      <label class="field">Its name<input name="item" value=${item?.name ?? ""} placeholder="Such as a lantern" required autocapitalize="off"></label>
      <p class="muted">Only a sword slays the dragon. For a second one, write “sword”.</p>
      <div class="row"><button class="primary grow">Put it here</button>${item && button("Take it away", () => put(""))}</div>
    </form>`;
  });
  dialog.element.querySelector("input")?.select();
}

/**
 * The next thing to try, for a map as far as it has got.
 * @param {PictureView | undefined} picture
 * @param {Sketch} sketch
 */
export function tipFor(picture, { cursor, carried, isDrawable, lastTurned }) {
  const { rooms = [], player } = picture ?? {};
  if (!isDrawable)
    return picture ? "This map is too large to draw on." : "The picture comes once the text has no errors.";
  if (cursor && carried) return "Enter on a room joins the two, and on rock moves this one. Esc puts it back.";
  if (cursor) return "Enter digs a room, turns a hallway or lifts a room. Keys: Start, Dragon, sWord, Item, Delete.";
  if (lastTurned) return "Tap again to turn it, or to remove it.";
  if (rooms.length < 2) return rooms.length === 0 ? "" : "Tap the rock for another room.";
  if (rooms.every(({ exits }) => !exits?.length)) return "Drag from one room to another to join them.";
  if (!rooms.some(({ item }) => item?.isSword)) return "Tap a room, then Sword.";
  return player ? undefined : "Tap a room, then Start or Dragon.";
}

export const EVERY_GESTURE = "Tap rock to dig, or a hallway to make it one-way. Drag a room to move or join it.";
