// The drawing as text: for a screen reader, and for ids and items too long to draw in full.

import { html, nothing } from "lit-html";
import { listenForRooms } from "../../map-view/gestures.js";
import { Dialog } from "../../ui/dialog.js";
import { button } from "../../ui/dom.js";
import { heatInWords, heatLabel } from "../../ui/heat.js";
import { markName, marksOf } from "./game.js";

/** @import { RoomView } from "#core" */
/** @import { Supposition } from "../../map-view/types.js" */
/** @import { Game } from "./game.js" */

const MOST_ROOMS_LISTED = 500;
const MOST_EXITS_LISTED = 30;
const LONG_WORD = /\S{8}/;

/**
 * @param {() => Game} latest
 * @param {Supposition | undefined} supposition
 * @param {(id: string) => unknown} walkTo
 * @param {(id: string) => Promise<unknown>} pencil
 */
export function openRoomList(latest, supposition, walkTo, pencil) {
  const dialog = new Dialog(latest().info.hunt ? "The chart" : "Rooms seen", (dialog) =>
    table(latest(), supposition, (id) => pencil(id).then(() => dialog.redraw())),
  );
  listenForRooms(dialog.element, (id) => dialog.leaveFor(() => walkTo(id)));
}

/**
 * @param {Game} game
 * @param {Supposition | undefined} supposition
 * @param {(id: string) => unknown} pencil
 */
function table(game, supposition, pencil) {
  const { hunt, ending, room: here } = game.status;
  const markOf = marksOf(game);
  /** @param {string} id */
  const markAsWord = (id) => {
    const mark = markOf(id);
    return mark && markName(mark, Boolean(hunt));
  };
  /** @param {string} id */
  const pencilButton = (id) =>
    button(html`<span class="unseen">Pencil room ${id}: </span>${markAsWord(id) ?? "no mark"}`, () => pencil(id), {
      repeats: "always",
    });
  /** @param {string} id */
  const lairName = (id) => (game.letters ? `lair ${game.letters.get(id)}` : "a lair");
  const known = [...game.rooms.values()].filter((room) => room.exits);
  /**
   * @param {string} from
   * @param {string} exit
   */
  const nameOf = (from, exit) => {
    const isOneWay =
      game.rooms.get(from)?.oneWay?.includes(exit) ?? game.rooms.get(exit)?.exits?.includes(from) === false;
    const remark = isOneWay ? "one-way" : markAsWord(exit);
    return remark ? `${exit} (${remark})` : exit;
  };
  /** @param {RoomView} room */
  const row = ({ id, heat, item, exits: listed = [], visited, hasDragon }) => {
    const exits = game.info.isThinned && id !== here ? [] : listed;
    const named = exits.slice(0, MOST_EXITS_LISTED).map((exit) => nameOf(id, exit));
    const isLair = hunt?.lairs.includes(id);
    const clue = heat ? heatInWords(heat) : hunt?.areLairsHidden ? pencilButton(id) : nothing;
    const canWalk = (hunt ? !isLair : visited) && id !== here && !ending;
    /** @param {(string | undefined)[]} texts */
    const fit = (...texts) => (texts.some((text) => LONG_WORD.test(text ?? "")) ? "long" : "");
    return html`<tr>
      <th scope="row" class=${fit(id)}>${canWalk ? html`<button type="button" data-exit=${id} aria-label="Walk to room ${id}">${id}</button>` : id}</th>
      <td>${hasDragon ? "the dragon" : isLair ? lairName(id) : clue}${id === here ? " (you)" : ""}</td>
      ${supposition ? html`<td>${heatLabel(supposition.clues.get(id) ?? 0)}</td>` : nothing}
      <td class=${fit(item?.name)}>${item?.name}</td>
      <td class=${fit(...exits)}>${named.join(", ")}${exits.length > named.length ? "…" : ""}</td>
    </tr>`;
  };
  return html`${game.info.isThinned ? html`<p class="muted">This map has so many hallways that only your room's exits are listed.</p>` : nothing}
    <table class="listing">
      <tr><th>Room</th><th>Clue</th>${supposition ? html`<th>If in ${supposition.lair}</th>` : nothing}<th>Item</th><th>Exits</th></tr>
      ${known.slice(-MOST_ROOMS_LISTED).map(row)}
    </table>
    ${known.length > MOST_ROOMS_LISTED ? html`<p class="muted">These are the last ${MOST_ROOMS_LISTED} of ${known.length}.</p>` : nothing}`;
}
