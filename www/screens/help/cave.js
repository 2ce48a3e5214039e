// The help's cave. The game's own view draws it, so it looks as a hunt does.

import { MapView } from "../../map-view/map-view.js";

/** @import { RoomView } from "#core" */

/** @type {(id: string, exits: string, more?: Partial<RoomView>) => [string, RoomView]} */
const room = (id, exits, more) => [
  id,
  {
    id,
    exits: [...exits],
    visited: false,
    hasDragon: false,
    heat: undefined,
    item: undefined,
    oneWay: undefined,
    ...more,
  },
];

/** From room 1, lairs A and B are two rooms away, and C is three. */
const ROOMS = new Map([
  room("1", "23", { visited: true, heat: 2 }),
  room("2", "134", { item: { name: "sword", isSword: true } }),
  room("3", "125"),
  room("4", "26"),
  room("5", "36"),
  room("6", "45"),
]);
const POSITIONS = {
  ids: [...ROOMS.keys()],
  x: [0, 0.85, 0.9, 1.9, 1.95, 2.75],
  y: [0.55, 0, 1.05, 0.05, 1.1, 0.5],
  arePlaced: true,
};

export class Cave {
  #view = new MapView("A cave. Your room's clue is 2. Lairs A and B are two rooms away, and C is struck out.");
  element = this.#view.element;

  /** Call this once the element is in the page. */
  show() {
    const picture = {
      rooms: ROOMS,
      positions: POSITIONS,
      player: "1",
      exits: ROOMS.get("1")?.exits,
      lairs: ["4", "5"],
      struck: ["6"],
      letters: new Map(Object.entries({ 4: "A", 5: "B", 6: "C" })),
      showsNumbers: false,
    };
    this.#view.show(picture, "fit", true);
  }
}
