// What the screens and the page that holds them expect of each other.

/** @import { GameSession } from "../session/game-session.js" */
/** @import { Row } from "../store/database.js" */
/** @import { ActionFor } from "../ui/shortcuts.js" */

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {(query: URLSearchParams, route: string) => unknown} show called once the element is in the page
 * @property {() => void} [hide] called once it has left the page
 * @property {ActionFor} [actionFor]
 */

/** @typedef {"explore" | "hunt"} Mode */

/**
 * Each of these moves to the screen concerned, and rejects with what went wrong.
 * @typedef {object} App
 * @property {(open: (session: GameSession<"dungeon">) => Promise<unknown>) => Promise<void>} play
 * @property {(open: (session: GameSession<"race">) => Promise<unknown>) => Promise<void>} race
 * @property {(map: string | Blob, isHunt: boolean) => Promise<void>} playMap
 * @property {(map: string | Blob) => Promise<void>} editMap a file, or the text of a game's map
 * @property {(file: Blob, mode?: Mode) => Promise<void>} openFile a map, a graph, a saved game of either kind, a link, or a backup
 * @property {() => unknown} explore offers Explore's maps, and moves only once one is chosen
 * @property {(row: Row) => Promise<void>} openRow a stored game or draft
 * @property {string} cameFrom the route of the latest screen that is played on, where "Back" leads
 */

export {};
