// The card that says what matters now, and the buttons that answer it.

import { html, nothing } from "lit-html";
import { button, count, icon } from "../../ui/dom.js";
import { heatLabel } from "../../ui/heat.js";

/** @import { ClueView } from "#core" */
/** @import { Game } from "./game.js" */
/** @import { Moves } from "./moves.js" */
/** @import { Thinking } from "./thinking.js" */

/**
 * What the panel shows: a card, and the buttons that answer it. Without `buttons`, the usual ones stay.
 * @typedef {{ card: unknown, buttons?: unknown }} Prompt
 */

const COLOURS = ["red", "blue"];

/**
 * @param {string} look
 * @param {unknown} badge
 * @param {unknown} words
 */
const card = (look, badge, words) =>
  html`<div class="card say ${look}"><span class="badge" aria-hidden="true">${badge}</span><div>${words}</div></div>`;

/**
 * A card whose badge has given way to "Enter anyway". No other button is ever there, so no slip can press this one.
 * @param {string} room
 * @param {Moves} moves
 * @param {unknown} words
 */
function guessCard(room, { guess, guards }, words) {
  const enter = button("Enter anyway", () => guess(room), { look: "danger guess", isDeaf: guards.guess.isDeaf });
  return html`<div class="card say testing">${enter}<div>${words}</div></div>`;
}

/**
 * @param {Game} game
 * @param {ClueView} clue
 */
function clueCard({ status: { ground, moves, hunt, isRevealed }, info }, { heat, warmth, meaning }) {
  const tip = hunt?.areLairsHidden
    ? "Pencil marks the rooms."
    : html`<span class="narrow">Tap a lair to test it.</span>`;
  const opening = html`<p class="muted opening">${tip} Par cannot be beaten without a guess.</p>`;
  const lying = ground ? html`Lying here: <b class="name">${ground.name}</b>.` : undefined;
  const words = html`<p>${warmth ? html`<b>${warmth}</b> ` : nothing}${meaning} ${lying}</p>
    ${moves === 0 && info.hunt?.difficulty && !isRevealed ? opening : nothing}`;
  return card(`clue-card heat-${heat}`, heatLabel(heat), words);
}

/** @param {ClueView} clue */
const pencilCard = ({ heat }) =>
  card(
    `clue-card heat-${heat}`,
    heatLabel(heat),
    html`<p>Choose a room once for <b>suspect</b>, twice for <b>clear</b>. Press Pencil again to move.</p>`,
  );

/**
 * @param {Game} game
 * @param {Thinking} thinking
 * @param {Moves} moves
 * @returns {Prompt}
 */
function testing({ status }, thinking, moves) {
  const { lairs = [], guesses = [] } = status.hunt ?? {};
  const tested = thinking.suppositions.map(({ lair }) => lair);
  const latest = thinking.latestLair ?? tested[0];
  const next = thinking.lairToCompare(lairs);
  const named = tested.map((lair, nth) => html`<b class="tag supposed-${nth}">room ${lair}</b>`);
  const isGuess = guesses.includes(latest);
  const supposing =
    tested.length === 1
      ? html`${lairs.length > 1 ? "If the" : "As the"} dragon is in ${named[0]}, each room would give the clue in ${COLOURS[0]}.`
      : html`The clues if the dragon is in ${named[0]} (${COLOURS[0]}) or in ${named[1]} (${COLOURS[1]}).`;
  const risk = lairs.length > 1 ? "a guess" : "certain death";
  const warning = html`<b class="warning">With no sword, entering room ${latest} is ${risk}.</b>`;
  const words = html`<p>${supposing} ${isGuess ? warning : nothing}</p>`;
  const compare = html`Compare${next ? html`<span class="unseen"> with ${next}</span>` : nothing}`;
  return {
    card: isGuess ? guessCard(latest, moves, words) : card("testing", icon("dragon"), words),
    buttons: html`
      ${button(compare, () => thinking.compareNext(lairs), { repeats: "always", isOff: !next })}
      ${button("Done", () => thinking.stop(), { look: "primary" })}`,
  };
}

/**
 * @param {string[]} walk
 * @param {boolean | undefined} areLairsHidden
 * @param {Thinking} thinking
 * @returns {Prompt}
 */
function walking(walk, areLairsHidden, thinking) {
  const end = walk.at(-1) === thinking.walkGoal ? thinking.walkGoal : `${walk.at(-1)}, next to ${thinking.walkGoal}`;
  const safety = areLairsHidden ? ". It avoids only your suspects, so it may meet the dragon" : ", clear of the lairs";
  const words = html`<p role="status"><b>Walk to room ${end}?</b> It takes ${count(walk.length, "move")}${safety}.</p>`;
  return {
    card: card("walking", icon("boot"), words),
    buttons: html`${button("Stay", () => thinking.stop())}${button("Walk", () => thinking.takeWalk(), { look: "primary" })}`,
  };
}

/**
 * @param {string} room
 * @param {Thinking} thinking
 * @param {Moves} moves
 * @returns {Prompt}
 */
const enteringSuspect = (room, thinking, moves) => ({
  card: guessCard(
    room,
    moves,
    html`<p role="status"><b>Enter room ${room}?</b> It is marked as a suspect, and you have no sword.</p>`,
  ),
  buttons: button("Stay", () => thinking.stop(), { look: "primary" }),
});

/**
 * @param {Game} game
 * @param {Thinking} thinking
 * @param {Moves} moves
 * @param {boolean} isPencilInHand
 * @returns {Prompt}
 */
export function promptFor(game, thinking, moves, isPencilInHand) {
  const { status } = game;
  const { hint, hunt, clue } = status;
  if (isPencilInHand && clue) return { card: pencilCard(clue) };
  if (thinking.suppositions.length > 0) return testing(game, thinking, moves);
  if (thinking.suspect) return enteringSuspect(thinking.suspect, thinking, moves);
  if (thinking.walk) return walking(thinking.walk, hunt?.areLairsHidden, thinking);
  if (hunt?.impasse)
    return { card: card("impasse", icon("skull"), html`<p>${hunt.impasse} <b>Undo takes you back.</b></p>`) };
  if (hint)
    return {
      card: card(
        "hint",
        icon("lantern"),
        html`<p><b>Hint${hint.step ? ` ${hint.step} of 3` : ""}.</b> ${hint.text}</p>`,
      ),
    };
  return { card: clue ? clueCard(game, clue) : nothing };
}
