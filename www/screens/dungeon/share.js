// A game, or its result, for a friend.

import { html } from "lit-html";
import { today } from "../../engine/core.js";
import { habit, resultFor } from "../../store/results.js";
import { Dialog } from "../../ui/dialog.js";
import { button } from "../../ui/dom.js";
import { copyButton, download, fileName } from "../../ui/files.js";
import { addressOf, canLink, openShareDialog, sendButton } from "../../ui/share.js";
import { titleOf } from "./game.js";
import { timeOf } from "./viewing.js";

/** @import { EndingView } from "#core" */
/** @import { DungeonSession, Game } from "./game.js" */

const FRESH_FILE = "Download the map, unplayed";

/**
 * @param {Game} game
 * @param {DungeonSession} session
 */
export async function shareGame(game, session) {
  const { info, status } = game;
  const links = [{ label: `This ${info.hunt ? "hunt" : "map"}`, packed: session.ask((game) => game.link(false)) }];
  /** @type {{ label: string, download: () => unknown }[]} */
  const files = [{ label: "Download save file", download: () => session.downloadSave() }];
  if (status.canUndo || status.canRedo) {
    const hasLink = await links[0].packed.then(
      () => canLink,
      () => false,
    );
    links.push({ label: "With my moves", packed: session.ask((game) => game.link(true)) });
    if (!hasLink) files.push({ label: FRESH_FILE, download: () => downloadFresh(game, session) });
  }
  return openShareDialog(links, ...files);
}

/**
 * @param {Game} game
 * @param {DungeonSession} session
 */
const downloadFresh = async (game, session) =>
  download(fileName(titleOf(game), ".fresh.save.txt"), await session.ask((game) => game.freshRecord()));

/**
 * The shortest address that opens the same map unspoilt. A map too large for a link has none.
 * @param {Game} game
 * @param {DungeonSession} session
 */
async function freshAddress({ info }, session) {
  if (info.from.route) return addressOf(info.from.route);
  return session
    .ask((game) => game.link(false))
    .then(
      (packed) => addressOf(`open?link=${packed}`),
      () => undefined,
    );
}

/**
 * The streak goes with today's hunt, and with the latest that it holds, which may have been won just after midnight.
 * @param {string | undefined} date
 */
function streakToShare(date) {
  if (!date) return 0;
  const { streak, days } = habit();
  return date === today().date || date === days.findLast((day) => day.isInTime)?.date ? streak : 0;
}

/**
 * @param {Game} game
 * @param {EndingView} ending
 * @param {DungeonSession} session
 */
export async function shareResult(game, { picture }, session) {
  const result = resultFor(game, session.id);
  const time = timeOf(result);
  const streak = streakToShare(game.info.hunt && game.info.from.date);
  const address = canLink ? await freshAddress(game, session) : undefined;
  const text = [picture, result.line, time && `⏱️ ${time}`, streak && `🔥 ${streak}-day streak`, address]
    .filter(Boolean)
    .join("\n");
  const file = html`<p>No link can be made here, so send this file with it.</p>${button(FRESH_FILE, () => downloadFresh(game, session))}`;
  const body = html`<pre class="result" tabindex="0">${text}</pre>
    <div class="row">${copyButton("Copy result", text, "primary grow")}${sendButton({ text })}</div>
    ${address ? "" : file}`;
  return new Dialog("Your result", () => body);
}
