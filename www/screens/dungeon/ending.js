// The scene that ends a game, with its review.

import { html, nothing } from "lit-html";
import { button, count } from "../../ui/dom.js";
import { copyButton } from "../../ui/files.js";
import { notifyOfError } from "../../ui/notices.js";
import { scene } from "../../ui/scene.js";

/** @import { EndingView } from "#core" */
/** @import { DungeonSession, Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {EndingView} review
 * @param {DungeonSession} session
 * @param {{ hasNextMap: boolean, newDungeon: () => unknown }} onward
 */
export function ending({ status, info }, review, session, { hasNextMap, newDungeon }) {
  const { won, help, shortestMoves, lesson, retryMove } = review;
  const primary = { look: "primary" };
  const nextMap = () => session.open({ campaign: (info.campaign ?? 0) + 1 }).catch(notifyOfError);
  const onward =
    won && hasNextMap ? button("Next map", nextMap, primary) : button("Another dungeon", newDungeon, primary);
  const retry =
    retryMove === undefined
      ? undefined
      : button(
          retryMove ? `Retry from move ${retryMove}` : "Retry from the start",
          () => session.act((game) => game.undo(status.moves - retryMove)),
          primary,
        );
  const shortest = shortestMoves ? `The shortest win takes ${shortestMoves}.` : "This map cannot be won.";
  const finale = won && info.campaign && !hasNextMap ? " That was the campaign's last map." : "";
  return html`<div class="ending">
    ${scene(won ? "victory" : "death")}
    <h2 tabindex="-1" data-focus>${won ? "The dragon is slain" : "Burned to a crisp"}</h2>
    <p>${count(status.moves, "move")}, ${help.join(", ") || "unaided"}. <span class="muted">${shortest}${finale}</span></p>
    <div class="row wrap">
      ${retry ?? onward}
      ${button("Play again", () => session.act((game) => game.restart()))}
      ${info.date ? copyButton("Copy result", review.result) : nothing}
    </div>
    ${lesson ? html`<p class="card lesson"><b>What you could have known.</b> ${lesson}</p>` : nothing}
  </div>`;
}
