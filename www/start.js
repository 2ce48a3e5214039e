// One script serves the page and its workers, so that what they share is downloaded once.

if ("document" in globalThis) import("./main.js");
else import("./engine/worker.js");
