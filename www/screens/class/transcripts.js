// The lines of the latest dungeon and the latest race, as the terminal programs print them.

import { html, nothing } from "lit-html";
import { latestRow } from "../../store/rows.js";
import { Dialog } from "../../ui/dialog.js";
import { button } from "../../ui/dom.js";
import { copyButton, download, fileName } from "../../ui/files.js";

/** @import { GameSession } from "../../session/game-session.js" */

const LONGEST_TRANSCRIPT = 256 * 2 ** 20;
const LONGEST_PREVIEW = 20_000;

/**
 * After a reload no game is open, so the latest is brought back.
 * @param {GameSession<"dungeon"> | GameSession<"race">} session
 * @param {"dungeon" | "race"} kind
 */
async function bringBack(session, kind) {
  await session.resume(async () => {
    if (!(await latestRow(kind))) throw new Error(`No ${kind} has been played yet.`);
  });
}

/** @param {GameSession<"dungeon">} session */
export async function openDungeonTranscript(session) {
  await bringBack(session, "dungeon");
  if ((await session.ask((game) => game.transcriptSize())) > LONGEST_TRANSCRIPT)
    throw new Error("This game's transcript would be over 256 MiB. Its save file holds every move: see Share.");
  const { title, from } = await session.ask((game) => game.info());
  const text = await session.ask((game) => game.transcript());
  openTranscript(fileName(title, ".transcript.txt"), text, from.seed);
}

/** @param {GameSession<"race">} session */
export async function openRaceTranscript(session) {
  await bringBack(session, "race");
  const [text, rolls, { seed }] = await Promise.all([
    session.ask((race) => race.transcript()),
    session.ask((race) => race.rolls()),
    session.ask((race) => race.view()),
  ]);
  openTranscript("race.transcript.txt", text, seed, copyButton("Copy the rolls", rolls));
}

/**
 * @param {string} name
 * @param {string} transcript
 * @param {string | undefined} seed
 * @param {unknown} [more]
 */
function openTranscript(name, transcript, seed, more) {
  const isCut = transcript.length > LONGEST_PREVIEW;
  const preview = isCut ? transcript.slice(0, transcript.lastIndexOf("\n", LONGEST_PREVIEW)) : transcript;
  const body = html`
    ${seed ? html`<p class="muted">Seed ${seed}</p>` : nothing}
    ${isCut ? html`<p><b>Only the start is shown here. Copy and Download give the whole transcript.</b></p>` : nothing}
    <pre tabindex="0">${preview}</pre>
    <div class="row wrap">${copyButton("Copy", transcript, "primary")}${button("Download", () => download(name, transcript))}${more}</div>`;
  new Dialog("Transcript", () => body);
}
