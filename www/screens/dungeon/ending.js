// The scene that ends a game, and what can be done next.

import { html, nothing } from "lit-html";
import { catalog } from "../../engine/core.js";
import { button, count } from "../../ui/dom.js";
import { notifyOfError } from "../../ui/notices.js";
import { scene } from "../../ui/scene.js";
import { card } from "./cards.js";
import { dateOf, resultKeyOf } from "./game.js";
import { chart, figures } from "./habit.js";
import { bestResult, habit, resultFor } from "./results.js";
import { shareResult } from "./share.js";
import { leaveTutorial } from "./starts.js";

/** @import { EndingView, GradedMoveView } from "#core" */
/** @import { DungeonSource } from "../../engine/dungeon-jobs.js" */
/** @import { Say } from "./cards.js" */
/** @import { DungeonSession, Game } from "./game.js" */
/** @import { Thinking } from "./thinking.js" */

/** @typedef {{ session: DungeonSession, thinking: Thinking, newDungeon: () => unknown, undo: () => unknown }} Means */

const PRIMARY = { look: "primary" };
const GRADE_MARKS = { best: "✓", slower: "+", lost: "!", guess: "?" };

/**
 * @param {Game} game
 * @param {EndingView} ending
 * @param {Means} means
 * @returns {Say}
 */
export function endingOf(game, ending, means) {
  const { reviewedMove } = means.thinking;
  if (ending.hunt && reviewedMove !== undefined) return reviewing(ending.hunt.review, reviewedMove, means.thinking);
  const { won, hunt } = ending;
  const { help, isRepeat } = resultFor(game, means.session.id);

  const standing = won && game.info.hunt?.date && !isRepeat ? habit() : undefined;
  const isLate = standing?.days.some(({ date, isInTime }) => date === dateOf(game) && !isInTime);
  const repeat = dateOf(game) ? "Practice: only the first attempt counts." : "Played before.";
  // It steps back through a replay. A death has Retry, and a phone has it in the menu.
  const undo = won ? button("Undo", means.undo, { repeats: true, look: "spare" }) : nothing;
  const victory = hunt ? ["Dragon slain", hunt.againstPar].filter(Boolean).join(", ") : "The dragon is slain";
  return {
    card: html`<div class="ending">
      ${scene(won ? "victory" : "death")}
      <h2 tabindex="-1" data-focus>${won ? victory : "Burned to a crisp"}</h2>
      <p>${count(game.status.moves, "move")}, ${help}. <span class="muted">${isRepeat && !game.info.hunt?.tutorial ? repeat : nothing}${isLate ? "Not won on its day, so not in the streak." : nothing} ${comparison(game, ending)}</span></p>
      ${lesson(game, ending)}
      ${standing ? html`${figures(standing)}<div class="spare">${chart(standing)}</div>` : nothing}
    </div>`,
    buttons: [undo, hunt ? huntButtons(game, ending, means) : exploreButtons(game, ending, means)],
  };
}

/**
 * @param {Game} game
 * @param {EndingView} ending
 */
function comparison({ info, status }, { shortestMoves, hunt }) {
  const best = bestResult(resultKeyOf(info));
  const shortest = shortestMoves ? `The shortest win takes ${shortestMoves}.` : "This map cannot be won.";
  return [hunt ? "" : shortest, best && best.moves !== status.moves ? `Your best is ${best.moves}.` : ""].join(" ");
}

/**
 * @param {Game} game
 * @param {EndingView} ending
 */
function lesson({ status }, { lesson, hunt }) {
  if (lesson) return html`<p class="lesson"><b>What you could have known.</b> ${lesson}</p>`;
  const words = status.hunt?.guidance ?? hunt?.slip ?? hunt?.trick;
  return words ? html`<p class="lesson">${words}</p>` : nothing;
}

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
 * Starting a daily again makes a new attempt, which Retry does not.
 * @param {Game} game
 * @param {DungeonSession} session
 */
const playAgainButton = (game, session) =>
  button(dateOf(game) ? "Practise" : "Play again", () => session.act((game) => game.restart()));

/**
 * @param {DungeonSession} session
 * @param {DungeonSource} source
 */
const opening = (session, source) => () => session.open(source).catch(notifyOfError);

/**
 * @param {Game} game
 * @param {EndingView} ending
 * @param {Means} means
 */
function huntButtons(game, ending, { session, thinking }) {
  const { tutorial, difficulty } = game.info.hunt ?? {};
  const firstFault = Math.max(0, ending.hunt?.review.findIndex((graded) => graded.better) ?? 0);
  const review = button("Review", () => thinking.review(firstFault));
  if (!ending.won) return [review, playAgainButton(game, session), retryButton(game, ending, session)];
  if (tutorial) {
    const next =
      tutorial < catalog().tutorial.length
        ? button("Next", opening(session, { tutorial: tutorial + 1 }), PRIMARY)
        : button("Today's hunt", () => leaveTutorial(session), PRIMARY);
    return [review, playAgainButton(game, session), next];
  }
  return [
    review,
    button("Another", opening(session, { hunt: difficulty ?? catalog().todaysDifficulty })),
    button("Share result", () => shareResult(game, ending, session), PRIMARY),
  ];
}

/**
 * @param {Game} game
 * @param {EndingView} ending
 * @param {Means} means
 */
function exploreButtons(game, ending, { session, newDungeon }) {
  const { campaign, date } = game.info;
  const onward =
    ending.won && campaign && campaign < catalog().campaign.length
      ? button("Next map", opening(session, { campaign: campaign + 1 }), PRIMARY)
      : button("Another dungeon", newDungeon, PRIMARY);
  return [
    ending.isFogged ? button("See the map", () => session.act((game) => game.showMap())) : nothing,
    date ? button("Share result", () => shareResult(game, ending, session)) : nothing,
    playAgainButton(game, session),
    retryButton(game, ending, session) ?? onward,
  ];
}

/**
 * @param {GradedMoveView[]} review
 * @param {number} move
 * @param {Thinking} thinking
 * @returns {Say}
 */
function reviewing(review, move, thinking) {
  const { grade, text, better } = review[move];
  const words = html`<p role="status"><b>Move ${move + 1}${grade ? `: ${grade}` : ""}.</b> ${text}</p>
    ${better ? html`<p class="muted"><small>Yours is in blue, the best in green.</small></p>` : nothing}`;
  return {
    card: card(`review grade-${grade}`, grade ? GRADE_MARKS[grade] : "–", words),
    buttons: html`${button("Earlier", () => thinking.review(move - 1), { repeats: true, isOff: move === 0 })}
      ${button("Later", () => thinking.review(move + 1), { repeats: true, isOff: move === review.length - 1 })}
      ${button("Done", () => thinking.stop(), PRIMARY)}`,
  };
}
