// What a map view is given to draw.

/** @import { RoomView } from "#core" */

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ left: number, top: number, right: number, bottom: number }} Box
 * @typedef {object} Picture
 * @property {Map<string, RoomView>} rooms
 * @property {Map<string, Point>} points
 * @property {string} [player]
 * @property {boolean} [isPlaying] whether the player's exits can be taken
 * @property {string[]} [suspects]
 * @property {string[]} [safe]
 * @property {string[]} [highlighted]
 * @property {string} [goal] the room that a hint advises
 * @property {string} [start]
 * @property {string[][]} [path] hallways taken
 * @property {string[][]} [shortestPath]
 */

export {};
