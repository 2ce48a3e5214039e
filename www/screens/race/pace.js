// How long each turn is left in sight. benches/race.js works out from these how long a race takes.

/** @import { RaceView } from "#core" */

const MS_FOR_NEWS = 1200;
const MS_FOR_NOTHING = 750;
/** A person reads their own roll, and only glances at a bot's. */
const MS_MORE_FOR_A_PERSON = 450;

/** Among several people, the next one's name is shown for this long before the roll can be pressed. */
export const MS_TO_HAND_OVER = 1200;

/** @param {RaceView} view */
export function msBeforeBot({ log, riders }) {
  const latest = log.at(-1);
  if (!latest) return MS_FOR_NEWS;
  const isNews = latest.gained !== undefined || latest.isCaught;
  return (isNews ? MS_FOR_NEWS : MS_FOR_NOTHING) + (riders[latest.rider].isBot ? 0 : MS_MORE_FOR_A_PERSON);
}
