// What a worker says to the page.

/** @import { ProblemsView } from "#core" */

/** @typedef {(stage: "reading" | "drawing" | "digging", fraction: number) => void} OnProgress */

/**
 * @typedef {{ type: "started" } | { type: "done", value: unknown }
 *   | { type: "progress", stage: Parameters<OnProgress>[0], fraction: number }
 *   | { type: "refused" | "crashed", message: string, problems?: ProblemsView }} Reply
 */

/** @param {Reply} reply */
export const send = (reply) => self.postMessage(reply);

/** @type {OnProgress} */
export const reportProgress = (stage, fraction) => send({ type: "progress", stage, fraction });
