// What a map view is given to draw.

/** @import { Positions, RoomView } from "#core" */

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {Map<string, Point>} Points */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

/**
 * What the camera does about a new picture. With "contain" it fits the map only if some of that is out of view.
 * @typedef {"follow" | "fit" | "contain" | "stay"} Framing
 */

/**
 * A lair, and the clue that each room would give if the dragon were there.
 * @typedef {{ lair: string, clues: Map<string, number> }} Supposition
 */

/**
 * @typedef {object} Picture
 * @property {Map<string, RoomView>} rooms
 * @property {Positions} positions
 * @property {boolean} [roomsMove] whether the positions change as the player walks
 * @property {boolean} [isDrawnOn] whether it is the editor's, where rooms stay as they were put and need rock to spare
 * @property {boolean} [isThinned] whether it has too many hallways to draw any but the player's own
 * @property {boolean} [isFogged] whether all beyond the known rooms is dark
 * @property {string} [start]
 * @property {string} [player]
 * @property {boolean} [isArmed]
 * @property {"won" | "dead"} [outcome]
 * @property {string[]} [exits] the rooms that a tap enters
 * @property {string[]} [guesses] the exits that may hold the dragon, which a tap asks about before entering
 * @property {string[]} [suspects]
 * @property {string[]} [safe]
 * @property {string[]} [mismarked] the rooms where a pencil mark was wrong
 * @property {string[]} [lairs]
 * @property {string[]} [struck] the lairs that have been ruled out
 * @property {Map<string, string>} [letters] each lair's letter, which also gives its colour
 * @property {boolean} [showsNumbers] whether each room has its number on it, as it does unless this is false
 * @property {Supposition} [supposition] the rooms show its clues in place of all else
 * @property {string[]} [faded] the lairs that are left out of a comparison
 * @property {string[]} [highlighted]
 * @property {string} [goal] the room that a hint under fog advises
 * @property {string[]} [focus] the rooms to bring into view
 * @property {Partial<Record<"trail" | "shortest" | "planned" | "better", string[][]>>} [routes] each a list of hallways, given as pairs of ids
 */

export {};
