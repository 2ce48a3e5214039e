// The hunts of the book, as the built core gives them, so that no test depends on which map a number has.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { DungeonGame, initSync } from "../../dist/api/dragon-island.js";

initSync({ module: readFileSync("dist/api/dragon-island_bg.wasm") });

/** A shortest win with no guess, found by trying every move. In the book, that is a win in par. */
function bestRun(fresh) {
  const [runs, seen] = [[[]], new Set()];
  for (const run of runs) {
    const game = fresh.restart();
    for (const move of run) game.play(move);
    const { room, held, exits, hunt, ending } = game.view().status;
    game.free();
    if (ending?.won) return run;
    const state = `${room} ${held?.isSword} ${hunt?.lairs}`;
    if (ending || seen.has(state)) continue;
    seen.add(state);
    const safe = exits.filter((exit) => !hunt?.guesses.includes(exit));
    runs.push(...[...safe, ...(held ? [] : ["0"])].map((move) => [...run, move]));
  }
  throw new Error("This hunt has no sure win.");
}

/** A hunt's title, a run that wins it in par, and the record of that win. */
export function bookHunt(part, number) {
  const game = DungeonGame.open({ kind: "book", part, number });
  const unplayed = game.record();
  const run = bestRun(game);
  for (const move of run) game.play(move);
  return { title: game.info().title, run, unplayed, record: game.record() };
}

export const winningRun = (origin) => bestRun(DungeonGame.open(origin));

export const linkTo = (record) => `#/open?link=${deflateSync(record).toString("base64url")}`;

/** A record with another origin line, and the Adler-32 that then closes it. It is the last four bytes of zlib. */
export function relabelled(record, origin) {
  const body = record.replace(/^origin .*/m, `origin ${origin}`).replace(/end \w+\n$/, "");
  return `${body}end ${deflateSync(body).subarray(-4).toString("hex")}\n`;
}

/** What a hunt's stints are filed under. */
export function keysOf(part, number) {
  const game = DungeonGame.open({ kind: "book", part, number });
  return { key: game.info().from.key, map: game.mapKey() };
}
