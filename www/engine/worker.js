// The worker's entry point: runs one job a message, and answers with its result or its error.

import { initSync } from "#core";
import { readMap } from "./content.js";
import { gameJobs } from "./game-jobs.js";
import { mapJobs } from "./map-jobs.js";
import { send } from "./replies.js";

/** @import { ProblemsView } from "#core" */

const jobs = { game: gameJobs, map: mapJobs };

/** @typedef {typeof jobs} Jobs */

/** @param {MessageEvent<{ module: WebAssembly.Module, kind: keyof Jobs, job: string, args: unknown[] }>} event */
self.onmessage = async ({ data: { module, kind, job, args } }) => {
  send({ type: "started" });
  try {
    initSync({ module });
    const values = await Promise.all(args.map((arg) => (arg instanceof Blob ? readMap(arg) : arg)));
    send({ type: "done", value: await Reflect.apply(Reflect.get(jobs[kind], job), undefined, values) });
  } catch (caught) {
    const error = /** @type {Error & { problems?: ProblemsView }} */ (caught);
    // The core's own refusals are plain Errors. Anything else may have left the instance broken.
    const isFatal = error.constructor !== Error;
    send({ type: isFatal ? "crashed" : "refused", message: error.message, problems: error.problems });
  }
};
