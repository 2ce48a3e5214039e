// A game, or its result, for a friend.

import { html } from "lit-html";
import { Dialog } from "../../ui/dialog.js";
import { button } from "../../ui/dom.js";
import { copyButton } from "../../ui/files.js";
import { addressOf, openShareDialog } from "../../ui/share.js";

/** @import { EndingView } from "#core" */
/** @import { DungeonSession, Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {DungeonSession} session
 */
export function shareGame({ info }, session) {
  const links = [
    { label: `This ${info.hunt ? "hunt" : "dungeon"}, to play fresh`, packed: session.ask((game) => game.link(false)) },
    { label: "This game, to replay", packed: session.ask((game) => game.link(true)) },
  ];
  return openShareDialog(links, { label: "Download save file", download: () => session.downloadSave() });
}

/**
 * The shortest address that opens the same hunt unspoilt. A map too large for a link has none.
 * @param {Game} game
 * @param {DungeonSession} session
 */
async function huntAddress({ info }, session) {
  const { date, difficulty, seed } = info.hunt ?? {};
  if (date) return addressOf(`daily?date=${date}`);
  if (seed) return addressOf(`hunt?difficulty=${difficulty}&seed=${seed}`);
  return session
    .ask((game) => game.link(false))
    .then(
      (packed) => addressOf(`open?link=${packed}`),
      () => undefined,
    );
}

/**
 * @param {Game} game
 * @param {EndingView} ending
 * @param {DungeonSession} session
 */
export async function shareResult(game, { result, hunt }, session) {
  const text = [result, hunt?.marks, hunt && (await huntAddress(game, session))].filter(Boolean).join("\n");
  // Closing the system's sheet rejects, and is no error.
  const send = () => navigator.share({ text }).catch(() => {});
  const body = html`<pre class="result" tabindex="0">${text}</pre>
    <p class="muted">It gives away no room and no clue.${hunt ? " 🟩 best, 🟡 slower, 🔻 lost the sure win, 🎲 a guess." : ""}</p>
    <div class="row">${copyButton("Copy result", text, "primary grow")}${"share" in navigator ? button("Send…", send) : ""}</div>`;
  return new Dialog("Your result", () => body);
}
