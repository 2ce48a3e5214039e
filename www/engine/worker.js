// The worker's entry point: runs one job a message, and answers with its result or its error.

import { initSync } from "#core";
import { jobs } from "./jobs.js";

/** @import { Reply, Request } from "./engine.js" */

/** @param {Reply} reply */
const send = (reply) => self.postMessage(reply);

/** @param {MessageEvent<Request>} event */
self.onmessage = async ({ data: { module, job, input } }) => {
  send({ type: "started" });
  try {
    initSync({ module });
    /** @type {(input: any, onProgress: import("#core").OnProgress) => unknown} */
    const run = jobs[job];
    const value = await run(input, (stage, fraction) => send({ type: "progress", stage, fraction }));
    send({ type: "done", value });
  } catch (caught) {
    const error = /** @type {Error & { problems?: import("#core").ProblemsView }} */ (caught);
    // The core's own refusals are plain Errors. Anything else may have left the instance broken.
    const isFatal = error.constructor !== Error;
    send({ type: isFatal ? "crashed" : "refused", message: error.message, problems: error.problems });
  }
};
