// A game's own part of the menu: what is needed now and then, or could spoil the puzzle at a slip.

import { resultFor } from "../../store/results.js";
import { askFirst } from "../../ui/ask-first.js";
import { openMenu as openCommonMenu } from "../../ui/menu.js";
import { shareGame } from "./share.js";

/** @import { MenuItem } from "../../ui/menu.js" */
/** @import { App } from "../app.js" */
/** @import { DungeonSession, Game } from "./game.js" */

const COSTS_GOLD = "That counts as help, so this hunt's medal can be silver at best.";
const MAY_COST_GOLD = "Once a move has told you something, going another way is help: silver at best.";

/**
 * @param {DungeonSession} session
 * @param {() => Game} latest
 * @param {App} app
 * @param {{ listRooms: () => unknown }} actions
 */
export function openMenu(session, latest, app, { listRooms }) {
  const game = latest();
  const { isRevealed, ending, hunt, moves, canUndo } = game.status;
  const { isAssisted } = game.marks;
  const { isRepeat } = resultFor(game, session.id);
  // An ending has shown the dragon already.
  const isMedalAtStake = Boolean(hunt) && !ending && !isRevealed && !isRepeat;

  /** @type {(item: MenuItem, yes: string, mustAsk: boolean, cost?: string) => MenuItem} */
  const asking = ({ label, run }, yes, mustAsk, cost = COSTS_GOLD) => ({
    label,
    run: mustAsk ? () => askFirst(`${label}?`, cost, yes, run) : run,
  });
  const restart = {
    label: game.info.from.date && (isRepeat || ending?.won) ? "Start again, as practice" : "Start this map again",
    run: () => session.act((game) => game.restart()),
  };
  const [hide, show] = hunt ? ["Hide the dragon", "Show the dragon"] : ["Hide unseen rooms", "Show whole map"];
  const reveal = { label: isRevealed ? hide : show, run: () => session.act((game) => game.reveal(!isRevealed)) };
  const edit = {
    label: "Open in the editor",
    async run() {
      // The editor shows the whole map, so the result must say that it was seen.
      session.act((game) => game.noteMapSeen());
      await app.editMap(await session.ask((game) => game.mapText()));
    },
  };
  const assist = {
    label: isAssisted ? "Stop marking suspects" : "Mark suspects for me",
    run: () => session.act((game) => game.assist(!isAssisted)),
  };
  return openCommonMenu(app, [
    !hunt && { label: "Other maps", run: app.explore },
    { label: "Share this game", run: () => shareGame(game, session) },
    asking(restart, "Yes, start again", isMedalAtStake && moves > 0, MAY_COST_GOLD),
    { label: hunt ? "List the rooms" : "List the rooms seen", run: listRooms },
    !hunt && !ending && assist,
    !ending &&
      asking(
        reveal,
        "Yes, show it",
        Boolean(hunt) && !isRevealed,
        isRepeat ? "That gives the answer away." : undefined,
      ),
    asking(edit, "Yes, open it", isMedalAtStake, `The editor shows the dragon. ${COSTS_GOLD}`),
    ending && canUndo && { label: "Take back the last move", run: () => session.act((game) => game.undo(1)) },
  ]);
}
