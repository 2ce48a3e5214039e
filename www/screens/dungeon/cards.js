// The card that says what matters now, and the buttons that answer it.

import { html, nothing } from "lit-html";
import { button, count, icon } from "../../ui/dom.js";
import { heatLabel } from "../../ui/heat.js";
import { lairChip, sentence } from "./sentence.js";

/** @import { ClueView, HintView } from "#core" */
/** @import { Game } from "./game.js" */
/** @import { Moves } from "./moves.js" */
/** @import { Question, Thinking } from "./thinking.js" */

/**
 * What the panel shows: a card, and the buttons that answer it. Without `buttons`, the usual ones stay.
 * @typedef {{ card: unknown, buttons?: unknown }} Prompt
 */

/**
 * @param {string} look
 * @param {unknown} lead a badge, or a button in its place
 * @param {unknown} words
 * @param {unknown} [after]
 */
const card = (look, lead, words, after) => html`<div class="say ${look}">${lead}<div>${words}</div>${after}</div>`;

/** @param {unknown} face */
const badge = (face) => html`<span class="badge" aria-hidden="true">${face}</span>`;

/**
 * A press that cannot be taken back stands in the badge's place. No other button is ever there, so no slip can reach it.
 * @param {string} label
 * @param {string} move
 * @param {Moves} moves
 */
const costly = (label, move, { confirm, guards }) =>
  button(label, () => confirm(move), { look: "danger costly", isDeaf: guards.confirm.isDeaf });

/** @param {Game} game */
function belongings({ status: { held, ground } }) {
  const lying = ground ? html`Here: <b class="name">${ground.name}</b>.` : nothing;
  return html`${held ? html`In hand: <b class="name held">${held.name}</b>.` : "Hands empty."} ${lying}`;
}

/**
 * A new player takes standing on a sword for having it.
 * @param {Game} game
 */
const hasPassedASword = ({ status: { hunt, held, ground }, rooms }) =>
  !held?.isSword && !ground?.isSword && hunt?.swords.some((room) => rooms.get(room)?.visited);

/**
 * @param {Game} game
 * @param {ClueView} clue
 * @param {boolean} isGoldAtStake
 */
function clueLines(game, { warmth, meaning }, isGoldAtStake) {
  const { hunt, moves, held, isRevealed } = game.status;
  if (!hunt)
    return html`<p>${warmth ? html`<b>${warmth}</b> ` : nothing}${meaning}</p><p class="muted">${belongings(game)}</p>`;
  if (isGoldAtStake && hunt.hasTakenBackNews)
    return html`<p class="news">You saw where that led.</p><p class="muted">Any other way now means silver at best.</p>`;
  const lairs = hunt.meaning ? sentence(hunt.meaning, game) : meaning;
  if (hasPassedASword(game) && !hunt.guidance)
    return html`<p class="news">${hunt.news ? sentence(hunt.news, game) : lairs}</p><p class="warning">You left a sword behind.</p>`;
  if (hunt.news) return html`<p class="news">${sentence(hunt.news, game)}</p><p class="muted">${lairs}</p>`;
  const tip = hunt.areLairsHidden
    ? warmth
    : moves === 0 && !hunt.guidance && !isRevealed && "Tap a lair to see its clues.";
  const aside = held?.isSword ? "You have the sword." : tip;
  return html`<p class="news">${lairs}</p>${aside ? html`<p class="muted">${aside}</p>` : nothing}`;
}

/**
 * The second step is asked for here, and the third where the first was, so that no run of taps asks for two.
 * @param {Game} game
 * @param {HintView} hint
 * @param {Moves} moves
 */
function hintCard(game, { said, text, step }, moves) {
  const more = step === 1 ? button("More", moves.hint, { isDeaf: moves.guards.hint.isDeaf }) : nothing;
  const words = html`<p role="status"><span class="unseen">Hint: </span>${said ? sentence(said, game) : text}</p>`;
  return card("hint", step === 1 ? nothing : badge(icon("lantern")), words, more);
}

/**
 * @param {Game} game
 * @param {string} lair the one chosen last
 * @param {unknown} words
 * @param {unknown} tip
 * @param {Moves} moves
 * @param {boolean} isGoldAtStake
 */
function lairCard(game, lair, words, tip, moves, isGoldAtStake) {
  const { lairs = [], guesses = [] } = game.status.hunt ?? {};
  if (!guesses.includes(lair)) return card("testing", nothing, html`<p>${words}</p><p class="muted">${tip}</p>`);
  const risk = lairs.length > 1 ? `a guess${isGoldAtStake ? ", and costs the gold" : ""}` : "certain death";
  const warning = html`<p class="warning">With no sword, ${lairChip(lair, game)} is ${risk}.</p>`;
  return card("testing", costly("Enter anyway", lair, moves), html`<p>${words}</p>${warning}`);
}

/**
 * @param {Game} game
 * @param {Question} question
 * @param {Thinking} thinking
 * @param {Moves} moves
 * @param {boolean} isGoldAtStake
 * @returns {Prompt}
 */
function asking(game, question, thinking, moves, isGoldAtStake) {
  const { hunt } = game.status;
  const close = (/** @type {string} */ label, look = "primary") => button(label, () => thinking.stop(), { look });
  switch (question.kind) {
    case "test": {
      const words = html`The clues if it is in ${lairChip(question.lair, game)}.`;
      const tip = hunt?.lairs.length === 1 ? nothing : "Tap another lair to compare.";
      return { card: lairCard(game, question.lair, words, tip, moves, isGoldAtStake), buttons: close("Done") };
    }
    case "compare": {
      const [first, second] = question.lairs.map((lair) => lairChip(lair, game));
      const rooms = ["No other room tells", "The lit room tells"][question.telling.length] ?? "The lit rooms tell";
      const words = html`${rooms} ${first} from ${second}.`;
      return { card: lairCard(game, question.lairs[1], words, nothing, moves, isGoldAtStake), buttons: close("Done") };
    }
    case "walk": {
      const end = question.rooms.at(-1) ?? "";
      const words = html`<p class="news" role="status">${count(question.rooms.length, "move")} to the lit room<span class="unseen">, room ${end}</span>.</p>
        ${hunt?.areLairsHidden ? html`<p class="warning">The dragon may be on the way.</p>` : nothing}`;
      // A walk may end at a sword or in a win. No button of either comes up here.
      const walk = button("Walk", () => moves.walk(end), { look: "primary walk" });
      return { card: card("walking", nothing, words, walk), buttons: close("Stay", "") };
    }
    case "blocked": {
      const reason = game.letters ? "No way to the lit room keeps clear of the lairs." : question.reason;
      return {
        card: card("walking", badge(icon("boot")), html`<p role="status">${reason}</p>`),
        buttons: close("Done"),
      };
    }
    case "suspect": {
      const words = html`<p role="status"><b>Enter room ${question.room}?</b> The dragon may be there, and you have no sword.</p>`;
      return { card: card("testing", costly("Enter anyway", question.room, moves), words), buttons: close("Stay") };
    }
    case "hint": {
      const cost = hunt?.areLairsHidden ? "shows the lairs, and counts as help" : "makes the medal silver at best";
      const words = html`<p role="status">A hint ${cost}.</p>`;
      return { card: card("testing", costly("Show hint", "?", moves), words), buttons: close("No hint") };
    }
  }
}

/**
 * @param {Game} game
 * @param {Thinking} thinking
 * @param {Moves} moves
 * @param {{ isPencilInHand: boolean, isGoldAtStake: boolean }} state
 * @returns {Prompt}
 */
export function promptFor(game, thinking, moves, { isPencilInHand, isGoldAtStake }) {
  const { hint, hunt, clue } = game.status;
  if (thinking.question) return asking(game, thinking.question, thinking, moves, isGoldAtStake);
  if (hunt?.impasse)
    return { card: card("impasse", badge(icon("skull")), html`<p>${sentence(hunt.impasse, game)}</p>`) };
  if (hint) return { card: hintCard(game, hint, moves) };
  if (!clue) return { card: nothing };
  const words = isPencilInHand
    ? html`<p>Tap a room once to suspect it, and twice to rule it out. Press Pencil again to move.</p>`
    : clueLines(game, clue, isGoldAtStake);
  return { card: card(`clue-card heat-${clue.heat}`, badge(heatLabel(clue.heat)), words) };
}
