// The card that ends a game, and the ways on from it.

import { html, nothing } from "lit-html";
import { describeOrigin, today } from "../../engine/core.js";
import {
  leaveTutorial,
  openAnother,
  openDaily,
  openHunt,
  openIslandHunt,
  openWaitingHunt,
} from "../../session/starts.js";
import { isDue } from "../../store/results.js";
import { firstVisit } from "../../store/settings.js";
import { button, icon } from "../../ui/dom.js";
import { medal } from "../../ui/medal.js";
import { notifyOfError } from "../../ui/notices.js";
import { award } from "./award.js";
import { logButton } from "./buttons.js";
import { sentence } from "./sentence.js";
import { shareResult } from "./share.js";

/** @import { EndingView, Origin, ResultView } from "#core" */
/** @import { Drawer } from "./buttons.js" */
/** @import { Prompt } from "./cards.js" */
/** @import { DungeonSession, Game } from "./game.js" */

/**
 * What an ending's buttons act on.
 * @typedef {{ session: DungeonSession, undo: () => unknown, replay: () => unknown,
 *   explore: () => unknown, showShortest: () => unknown, showsShortest: boolean, drawer: Drawer }} Controls
 */

const PRIMARY = { look: "primary" };
/** Hint comes up at the right end when a game goes on, so the button there is never one that makes it go on. */
const AT_THE_END = { look: "end" };

/**
 * @param {Game} game
 * @param {EndingView} ending
 * @param {ResultView} result
 * @param {Controls} controls
 * @returns {Prompt}
 */
export function endingOf(game, ending, result, controls) {
  const { won, hunt } = ending;
  const finale = won && !result.isReplay ? game.info.from.finale : undefined;
  // The tutorial is for learning, and is not marked.
  const moral = won ? game.status.hunt?.guidance : undefined;
  const emblem =
    result.medal && !moral
      ? medal(result.medal.kind)
      : html`<span class="emblem">${icon(won ? "sword" : "skull")}</span>`;
  const lesson = moral ?? hunt?.death;
  return {
    card: html`<div class="ending ${won ? "won" : "dead"}">
      ${emblem}
      <div>
        <h2 tabindex="-1" data-focus>${finale?.heading ?? heading(ending, result)}</h2>
        ${finale ? html`<p class="finale">${finale.text}</p>` : nothing}
        ${won && !moral ? award(game, result) : nothing}
        ${lesson || ending.lesson ? html`<p class="lesson">${lesson ? sentence(lesson, game) : ending.lesson}</p>` : nothing}
        ${hunt?.pencil ? html`<p class="muted">${hunt.pencil.text}</p>` : nothing}
      </div>
    </div>`,
    buttons: hunt
      ? huntButtons(game, ending, result, controls)
      : exploreButtons(game, ending, result, controls).toSpliced(-1, 0, logButton(controls.drawer)),
  };
}

/**
 * @param {EndingView} ending
 * @param {ResultView} result
 */
function heading({ won, hunt }, { isReplay, howWon }) {
  if (!won) return isReplay ? "A friend's defeat" : "Burned to a crisp";
  return [isReplay ? "A friend's win" : "Dragon slain", hunt && (howWon ?? hunt.againstPar)].filter(Boolean).join(", ");
}

/**
 * After a death: back to where the game could still be won, or else to its start.
 * @param {Game} game
 * @param {EndingView} ending
 * @param {DungeonSession} session
 */
function retryButton({ status }, { retryMove }, session) {
  if (retryMove === undefined) return button("Play again", () => session.act((game) => game.restart()), PRIMARY);
  const label = html`Retry<span class="wide"> from ${retryMove ? `move ${retryMove}` : "the start"}</span>`;
  return button(label, () => session.act((game) => game.undo(status.moves - retryMove)), PRIMARY);
}

/**
 * Leads from another's game to the player's own. A day's hunt may be under way or won already.
 * @param {Game} game
 * @param {DungeonSession} session
 */
function ownGameButton({ info }, session) {
  const { origin, date, route } = info.from;
  const play = () =>
    date && route ? openHunt(session, origin).catch(notifyOfError) : session.act((game) => game.restart());
  return button("Play it myself", play, PRIMARY);
}

/**
 * @param {DungeonSession} session
 * @param {Origin} origin
 */
const opening = (session, origin) => () => openHunt(session, origin).catch(notifyOfError);

/**
 * The road goes straight on within a region. At a region's end the island shows how far the player has come.
 * @param {Game} game
 * @param {DungeonSession} session
 */
function onwardButton({ info }, session) {
  const { next, region } = info.from;
  if (!next || describeOrigin(next).region !== region)
    return button("The island", () => location.assign("#/island"), PRIMARY);
  return button("Next hunt", opening(session, next), PRIMARY);
}

/**
 * @param {Game} game
 * @param {DungeonSession} session
 */
function tutorialButtons({ info }, session) {
  if (info.from.next) return button("Next", opening(session, info.from.next), PRIMARY);
  if (firstVisit.huntPutOff.get())
    return button("Back to your hunt", () => leaveTutorial(session, openWaitingHunt), PRIMARY);
  return [
    button("Today's hunt", () => leaveTutorial(session, openDaily)),
    button("Start the island", () => leaveTutorial(session, openIslandHunt), PRIMARY),
  ];
}

/**
 * @param {Game} game
 * @param {EndingView} ending
 * @param {ResultView} result
 * @param {Controls} controls
 */
function huntButtons(game, ending, { isReplay }, { session, replay }) {
  const { origin, region, date } = game.info.from;
  if (ending.won && origin.kind === "tutorial") return tutorialButtons(game, session);
  const again = button("Replay", replay, AT_THE_END);
  if (!ending.won) return [retryButton(game, ending, session), again];
  if (isReplay) return [ownGameButton(game, session), again];
  const share = (look = "end") => button("Share", () => shareResult(game, ending, session), { look });
  if (region) return [again, onwardButton(game, session), share()];
  if (date && isDue(date))
    return [again, button("Keep the day", () => openDaily(session, date).catch(notifyOfError), PRIMARY), share()];
  const difficulty = game.info.hunt?.difficulty ?? today().difficulty;
  return [again, button("Another", () => openAnother(session, difficulty).catch(notifyOfError)), share("end primary")];
}

/**
 * @param {Game} game
 * @param {EndingView} ending
 * @param {ResultView} result
 * @param {Controls} controls
 */
function exploreButtons(game, ending, { isReplay }, controls) {
  const { session, explore, showShortest } = controls;
  const { origin, next, date } = game.info.from;
  const reveal = button(ending.isFogged ? "See the map" : "Shortest way", showShortest, {
    look: "end",
    isOff: controls.showsShortest,
  });
  if (!ending.won) return [retryButton(game, ending, session), reveal];
  if (next) return [button("Next map", opening(session, next), PRIMARY), reveal];
  if (date && !isReplay) return [button("Share", () => shareResult(game, ending, session), PRIMARY), reveal];
  if (origin.kind !== "custom") return [button("Another map", explore, PRIMARY), reveal];
  // A student steps back through the moves that were pasted with a map.
  const undo = button("Undo", controls.undo, { repeats: true, look: "end" });
  return [undo, button("Play again", () => session.act((game) => game.restart()), PRIMARY), reveal];
}
