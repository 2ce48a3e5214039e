// What is needed now and then, or could spoil the puzzle at a slip.

import { html } from "lit-html";
import { listenForRooms } from "../../map-view/gestures.js";
import { heatInWords } from "../../map-view/picture.js";
import { Dialog } from "../../ui/dialog.js";
import { button, toggle } from "../../ui/dom.js";
import { fileName } from "../../ui/files.js";
import { notifyOfError } from "../../ui/notices.js";
import { openTranscriptDialog } from "../../ui/share.js";
import { marksOf, titleOf } from "./game.js";

/** @import { RoomView } from "#core" */
/** @import { App } from "../app.js" */
/** @import { DungeonSession, Game } from "./game.js" */

const MOST_ROOMS_LISTED = 300;
const MOST_EXITS_LISTED = 30;

/**
 * @param {DungeonSession} session
 * @param {() => Game} latest
 * @param {App} app
 */
export function openMenu(session, latest, app) {
  return new Dialog("Menu", (dialog) => {
    const game = latest();
    const { isRevealed, ending } = game.status;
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
    const transcript = async () =>
      openTranscriptDialog(fileName(titleOf(game), ".transcript.txt"), await session.ask((game) => game.transcript()));
    const openInEditor = async () => {
      // The editor shows the whole map, so the result must say that the fog was lifted.
      session.act((game) => game.noteMapSeen());
      await app.editMap(await session.ask((game) => game.mapText()));
    };
    const seed =
      game.info.seed &&
      html`<p class="muted">${game.info.rooms} rooms, ${game.info.difficulty}, seed ${game.info.seed}</p>`;
    return html`<div class="stack menu">
      ${ending ? "" : assist}
      ${item("List the rooms seen", async () => openRoomList(session, game))}
      ${item("Transcript", transcript)}
      ${item("Start this map again", () => session.act((game) => game.restart()))}
      <h3>Spoilers</h3>
      ${item(isRevealed ? "Hide unseen rooms" : "Show whole map", () => session.act((game) => game.reveal(!isRevealed)), Boolean(ending))}
      ${item("Open in the editor", openInEditor)}
      ${seed}
    </div>`;
  });
}

/**
 * The drawing as text: for a screen reader, and for ids and items too long to draw in full.
 * @param {DungeonSession} session
 * @param {Game} game
 */
function openRoomList(session, game) {
  const markOf = marksOf(game);
  const known = [...game.rooms.values()].filter((room) => room.exits);
  /** @param {RoomView} room */
  const row = ({ id, heat, item, exits = [], visited, hasDragon }) => {
    const named = exits.slice(0, MOST_EXITS_LISTED).map((exit) => (markOf(exit) ? `${exit} (${markOf(exit)})` : exit));
    const canWalk = visited && id !== game.status.room && !game.status.ending;
    return html`<tr>
      <th scope="row">${canWalk ? html`<button type="button" data-exit=${id} aria-label="Walk to room ${id}">${id}</button>` : id}</th>
      <td>${hasDragon ? "the dragon" : heatInWords(heat ?? 0)}</td>
      <td>${item?.name}</td>
      <td>${named.join(", ")}${exits.length > named.length ? "…" : ""}</td>
    </tr>`;
  };
  const body = html`<table class="listing">
      <tr><th>Room</th><th>Clue</th><th>Item</th><th>Exits</th></tr>
      ${known.slice(-MOST_ROOMS_LISTED).map(row)}
    </table>
    ${known.length > MOST_ROOMS_LISTED ? html`<p class="muted">These are the last ${MOST_ROOMS_LISTED} of ${known.length}.</p>` : ""}`;
  const dialog = new Dialog("Rooms seen", () => body);
  listenForRooms(dialog.element, (id) => dialog.leaveFor(() => session.act((game) => game.walkTo(id))));
}
