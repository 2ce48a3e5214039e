// What is needed now and then, or could spoil the puzzle at a slip.

import { html } from "lit-html";
import { bestResult } from "../../store/results.js";
import { Dialog } from "../../ui/dialog.js";
import { button, count, toggle } from "../../ui/dom.js";
import { fileName } from "../../ui/files.js";
import { huntSwitches } from "../../ui/hunt-switches.js";
import { notifyOfError } from "../../ui/notices.js";
import { openTranscriptDialog } from "../../ui/share.js";
import { openYourGames } from "../../ui/your-games.js";
import { titleOf } from "./game.js";
import { shareGame } from "./share.js";

/** @import { App } from "../app.js" */
/** @import { DungeonSession, Game } from "./game.js" */

const LONGEST_TRANSCRIPT = 256 * 2 ** 20;

/**
 * @param {DungeonSession} session
 * @param {() => Game} latest
 * @param {App} app
 * @param {{ listRooms: () => unknown, applySettings: () => unknown }} actions
 */
export function openMenu(session, latest, app, { listRooms, applySettings }) {
  return new Dialog("Menu", (dialog) => {
    const game = latest();
    const { isRevealed, ending, hunt } = game.status;
    /**
     * @param {string} label
     * @param {() => Promise<unknown> | undefined} action
     * @param {boolean} [isOff]
     */
    const item = (label, action, isOff) =>
      button(label, () => dialog.leaveFor(() => action()?.catch(notifyOfError)), { isOff });
    const assist = toggle("Mark suspects for me", game.marks.isAssisted, (isOn) =>
      session.act((game) => game.assist(isOn))?.then(() => dialog.redraw()),
    );
    const switches = huntSwitches(() => {
      applySettings();
      dialog.redraw();
    });
    const transcript = async () =>
      openTranscriptDialog(fileName(titleOf(game), ".transcript.txt"), await transcriptOf(session));
    const openInEditor = async () => {
      // The editor shows the whole map, so the result must say that the fog was lifted.
      session.act((game) => game.noteMapSeen());
      await app.editMap(await session.ask((game) => game.mapText()));
    };
    const { difficulty } = game.info.hunt ?? game.info;
    const { seed, date } = game.info.from;
    const facts = [count(game.info.rooms, "room"), difficulty, seed && `seed ${seed}`, date].filter(Boolean).join(", ");
    const [hide, show] = hunt ? ["Hide the dragon", "Show the dragon"] : ["Hide unseen rooms", "Show whole map"];
    return html`<div class="stack menu">
      <nav class="narrow" aria-label="Other screens"><a href="#/editor">Map editor</a><a href="#/riders">Rider race</a><a href="#/help">How to play</a></nav>
      ${item("Your games", () => openYourGames(app.openRow))}
      ${item("Share this game", () => shareGame(game, session))}
      ${ending && game.status.canUndo ? item("Take back the last move", () => session.act((game) => game.undo(1))) : ""}
      ${item(date && bestResult(game.info.from.key) ? "Start again, as practice" : "Start this map again", () => session.act((game) => game.restart()))}
      ${hunt ? switches : ending ? "" : assist}
      <details>
        <summary>More</summary>
        <div class="stack">
          ${item(hunt ? "List the rooms" : "List the rooms seen", async () => listRooms())}
          ${item("Transcript", transcript)}
          ${item("Download save file", async () => session.downloadSave())}
          ${seed || date ? html`<p class="muted">${facts}</p>` : ""}
        </div>
      </details>
      <h3>Spoilers</h3>
      ${item(isRevealed ? hide : show, () => session.act((game) => game.reveal(!isRevealed)), Boolean(ending))}
      ${item("Open in the editor", openInEditor)}
    </div>`;
  });
}

/** @param {DungeonSession} session */
async function transcriptOf(session) {
  if ((await session.ask((game) => game.transcriptSize())) > LONGEST_TRANSCRIPT)
    throw new Error("This game's transcript would be over 256 MiB. Its save file holds every move: see Share.");
  return session.ask((game) => game.transcript());
}
