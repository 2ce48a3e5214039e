// The core on the page's own thread, for questions whose answer is instant. Games run in workers.

import init from "#core";
import { wasmModule } from "./wasm.js";

export {
  anotherHunt,
  bestOf,
  catalog,
  checkDayHasBegun,
  checkMapSize,
  clueWords,
  decodeMap,
  describeBookHunt,
  describeOrigin,
  editMap,
  freshSeed,
  gameToResume,
  isSameMap,
  Ledger,
  linkToRecord,
  mergeStints,
  resultOf,
  savedGameKind,
  stintAfterInput,
  stintOnOpening,
  timeToNextHunt,
  today,
  viewingAfter,
  wouldSpoil,
} from "#core";

/** Must finish before any other function of this file is called. */
export const startCore = async () => init({ module_or_path: await wasmModule() });
