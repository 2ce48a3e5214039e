// The scene that ends a game, and what can be done next.

import { html, nothing } from "lit-html";
import { today } from "../../engine/core.js";
import { dawn } from "../../island-art/vignettes.js";
import {
  leaveTutorial,
  openAnother,
  openDaily,
  openHunt,
  openIslandHunt,
  openWaitingHunt,
} from "../../session/starts.js";
import { bestResult, habit, isDue } from "../../store/results.js";
import { firstVisit } from "../../store/settings.js";
import { button } from "../../ui/dom.js";
import { figures, medalCounts } from "../../ui/habit.js";
import { notifyOfError } from "../../ui/notices.js";
import { scene } from "../../ui/scene.js";
import { award } from "./award.js";
import { lookBackButtons, lookingBack } from "./review.js";
import { shareResult } from "./share.js";

/** @import { EndingView, IdeaView, ResultView } from "#core" */
/** @import { DungeonSource } from "../../engine/game-jobs.js" */
/** @import { Prompt } from "./cards.js" */
/** @import { DungeonSession, Game } from "./game.js" */
/** @import { Thinking } from "./thinking.js" */

/**
 * What an ending's buttons act on.
 * @typedef {{ session: DungeonSession, thinking: Thinking, explore: () => unknown, undo: () => unknown }} Controls
 */

const PRIMARY = { look: "primary" };

/**
 * @param {Game} game
 * @param {EndingView} ending
 * @param {ResultView} result
 * @param {Controls} controls
 * @returns {Prompt}
 */
export function endingOf(game, ending, result, controls) {
  const { won, hunt } = ending;
  const lookBack = hunt && lookingBack(hunt, controls.thinking);
  if (lookBack) return lookBack;
  const days = result.medal && game.info.from.date ? habit() : undefined;
  // After a win, Undo steps back through the game. A death has Retry instead, and a phone has Undo in its menu.
  const undo = won ? button("Undo", controls.undo, { repeats: true, look: "spare" }) : nothing;
  const finale = won && !result.isReplay ? game.info.from.finale : undefined;
  return {
    card: html`<div class="ending">
      ${finale && hunt ? dawn("scene") : scene(won ? "victory" : "death")}
      <h2 tabindex="-1" data-focus>${finale?.heading ?? heading(ending, result)}</h2>
      ${finale ? html`<p class="finale">${finale.text}</p>` : nothing}
      ${award(game, ending, result, days)}
      ${lesson(game, ending)}
      ${hunt?.pencil ? html`<p class="lesson">${hunt.pencil.wrong.length > 0 ? "✕ " : ""}${hunt.pencil.text}</p>` : nothing}
      ${days ? html`${figures(days)}<div class="spare">${medalCounts(days)}</div>` : nothing}
    </div>`,
    buttons: [
      undo,
      hunt ? lookBackButtons(hunt, controls.thinking) : nothing,
      hunt ? huntButtons(game, ending, result, controls) : exploreButtons(game, ending, result, controls),
    ],
  };
}

/**
 * @param {EndingView} ending
 * @param {ResultView} result
 */
function heading({ won, hunt }, { isReplay, howWon }) {
  if (!won) return isReplay ? "A friend's defeat" : "Burned to a crisp";
  const victory = isReplay ? "A friend's win" : hunt ? "Dragon slain" : "The dragon is slain";
  return [victory, hunt && (howWon ?? hunt.againstPar)].filter(Boolean).join(", ");
}

/**
 * @param {Game} game
 * @param {EndingView} ending
 */
function lesson({ status }, { lesson, hunt }) {
  if (lesson) return html`<p class="lesson"><b>What you could have known.</b> ${lesson}</p>`;
  if (!hunt) return nothing;
  const guidance = status.hunt?.guidance;
  const ideas = guidance ? [] : hunt.ideas;
  const words = guidance ?? hunt.death ?? hunt.slip ?? hunt.luck;
  return html`${words ? html`<p class="lesson">${words}</p>` : nothing}${ideas.length > 0 ? ideaList(ideas) : nothing}`;
}

/** @param {IdeaView[]} ideas */
const ideaList = (ideas) =>
  html`<ul class="ideas" aria-label="This hunt's ideas">
    ${ideas.map(({ title, text }) => html`<li><b>${title}</b><span class="wide">: ${text}.</span></li>`)}
  </ul>`;

/**
 * @param {Game} game
 * @param {EndingView} ending
 * @param {DungeonSession} session
 */
function retryButton({ status }, { retryMove }, session) {
  if (retryMove === undefined) return undefined;
  const label = html`Retry<span class="wide"> from ${retryMove ? `move ${retryMove}` : "the start"}</span>`;
  return button(label, () => session.act((game) => game.undo(status.moves - retryMove)), PRIMARY);
}

/**
 * @param {Game} game
 * @param {DungeonSession} session
 */
function playAgainButton({ info }, session) {
  const isPractice = info.from.date && bestResult(info.from.key);
  return button(isPractice ? "Practise" : "Play again", () => session.act((game) => game.restart()));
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
 * @param {DungeonSource} source
 */
const opening = (session, source) => () => session.open(source).catch(notifyOfError);

/**
 * @param {Game} game
 * @param {EndingView} ending
 * @param {ResultView} result
 * @param {Controls} controls
 */
function huntButtons(game, ending, { isReplay }, { session }) {
  const { origin, next, region, date } = game.info.from;
  if (!ending.won) return [playAgainButton(game, session), retryButton(game, ending, session)];
  if (isReplay) return [ownGameButton(game, session)];
  if (origin.kind === "tutorial") {
    if (next) return [playAgainButton(game, session), button("Next", opening(session, next), PRIMARY)];
    if (firstVisit.huntPutOff.get())
      return [button("Back to your hunt", () => leaveTutorial(session, openWaitingHunt), PRIMARY)];
    return [
      button("Today's hunt", () => leaveTutorial(session, openDaily)),
      button("Start the island", () => leaveTutorial(session, openIslandHunt), PRIMARY),
    ];
  }
  if (region) {
    return [
      button("Share result", () => shareResult(game, ending, session)),
      button(next ? "Onward" : "See the island", () => location.assign("#/island"), PRIMARY),
    ];
  }
  if (date && isDue(date)) {
    return [
      button("Share result", () => shareResult(game, ending, session)),
      button("Keep the day", () => openDaily(session, date).catch(notifyOfError), PRIMARY),
    ];
  }
  const difficulty = game.info.hunt?.difficulty ?? today().difficulty;
  return [
    button("Another", () => openAnother(session, difficulty).catch(notifyOfError)),
    button("Share result", () => shareResult(game, ending, session), PRIMARY),
  ];
}

/**
 * @param {Game} game
 * @param {EndingView} ending
 * @param {ResultView} result
 * @param {Controls} controls
 */
function exploreButtons(game, ending, { isReplay }, { session, explore }) {
  const { next, date } = game.info.from;
  const onward =
    ending.won && next
      ? button("Next map", opening(session, next), PRIMARY)
      : button("Another dungeon", explore, PRIMARY);
  return [
    ending.isFogged ? button("See the map", () => session.act((game) => game.showMap())) : nothing,
    date && !isReplay ? button("Share result", () => shareResult(game, ending, session)) : nothing,
    playAgainButton(game, session),
    retryButton(game, ending, session) ?? onward,
  ];
}
