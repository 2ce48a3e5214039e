// Stands in for d3-transition, which d3-zoom uses only to interrupt transitions. The camera starts
// none, and the real module does not fit in the page's weight limit.

import { selection } from "d3-selection";

export function interrupt() {}

selection.prototype.interrupt = function () {
  return this;
};
