// What the screens and the page that holds them expect of each other.

/** @import { Row } from "../store/database.js" */

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {(query: URLSearchParams, route: string) => void} show called once the element is in the page
 * @property {(event: KeyboardEvent) => boolean} [onKey] returns whether it used the key
 */

/**
 * Each of these moves to the screen concerned, and rejects with what went wrong.
 * @typedef {object} App
 * @property {(map: string | Blob, isHunt: boolean) => Promise<void>} playMap
 * @property {(map: string | Blob) => Promise<void>} editMap
 * @property {(file: Blob, isHunt?: boolean) => Promise<void>} openFile a map, a saved game of either kind, or a backup
 * @property {(row: Row) => Promise<void>} openRow a stored game or draft
 */

export {};
