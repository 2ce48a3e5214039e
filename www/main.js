// Starts the page: loads the core, then shows the screen that the address names.

import { html, render } from "lit-html";
import { linkToRecord, startCore } from "./engine/core.js";
import { DungeonScreen } from "./screens/dungeon/screen.js";
import { EditorScreen } from "./screens/editor/screen.js";
import { applyTheme, HelpScreen } from "./screens/help/screen.js";
import { RaceScreen } from "./screens/race/screen.js";
import { importAll, isBackup } from "./store/backup.js";
import { migrate } from "./store/format-1.js";
import { settings } from "./store/settings.js";
import { loadStints } from "./store/stints.js";
import { finishNotedWrites } from "./store/writes.js";
import { closeDialogs, isDialogOpen } from "./ui/dialog.js";
import { button, create, icon } from "./ui/dom.js";
import { kindOfSave } from "./ui/files.js";
import { clearPassingNotices, messageOf, notify, notifyOfError } from "./ui/notices.js";
import { ignoreStrayTaps } from "./ui/taps.js";
import { watchUnsaved } from "./ui/unsaved.js";
import { importedInWords, openYourGames } from "./ui/your-games.js";

/** @import { App, Screen } from "./screens/app.js" */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @type {App} */
const app = {
  playMap: (map, isHunt) => openOn("dungeon", () => dungeon.session.open({ map, isHunt })),
  async editMap(map) {
    goTo("editor");
    await editor.load(map);
  },
  async openFile(file, isHunt = false) {
    if (await isBackup(file)) return notify({ text: importedInWords(await importAll(file)), isProblem: true });
    const kind = await kindOfSave(file);
    if (!kind) return openOn("dungeon", () => dungeon.openUnseenMap(file, isHunt));
    return kind === "race"
      ? openOn("riders", () => race.session.openRecord(file))
      : openOn("dungeon", () => dungeon.openRecord(file));
  },
  async openRow(row) {
    if (row.kind === "draft") return openOn("editor", async () => editor.reopen(row));
    return row.kind === "race"
      ? openOn("riders", () => race.session.reopen(row))
      : openOn("dungeon", () => dungeon.session.reopen(row));
  },
};

const dungeon = new DungeonScreen(app);
const editor = new EditorScreen(app);
const race = new RaceScreen(app);
/** @type {Map<string, Screen>} */
const screens = new Map(Object.entries({ dungeon, editor, riders: race, help: new HelpScreen() }));
/** @type {Screen | undefined} */
let current;

/**
 * Goes to a screen only once its game has opened.
 * @param {string} name
 * @param {() => Promise<unknown>} open
 */
async function openOn(name, open) {
  clearPassingNotices();
  await open();
  goTo(name);
}

/**
 * A link's own address is replaced, so that Back and reload do not open it again.
 * @param {string} name
 */
function goTo(name) {
  if (location.hash.startsWith("#/open")) history.replaceState(null, "", `#/${name}`);
  else if (current !== screens.get(name)) history.pushState(null, "", `#/${name}`);
  route();
}

function route() {
  const [, name = "", search] = location.hash.match(/^#\/([^?]*)\??(.*)/) ?? [];
  const query = new URLSearchParams(search);
  closeDialogs();
  if (name === "open") return void openLink(query.get("link") ?? "");
  const shown = screens.has(name) ? name : "dungeon";
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#/${shown}` ? "page" : null;
    if (link.ariaCurrent) document.title = `${link.textContent} · Dragon Island`;
  }
  const screen = screens.get(shown) ?? dungeon;
  if (screen !== current) main.replaceChildren(screen.element);
  current = screen;
  screen.show(query, name);
}

/** @param {string} link */
async function openLink(link) {
  try {
    await app.openFile(new Blob([linkToRecord(link)]));
  } catch (error) {
    notifyOfError(error);
    goTo("dungeon");
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || isDialogOpen() || !settings.shortcuts.get()) return;
  if (current?.onKey?.(event)) event.preventDefault();
}

/**
 * A file dropped anywhere opens, where the browser would leave the page for it.
 * @param {DragEvent} event
 */
function onDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (event.type !== "drop" || !file) return;
  (current === editor ? editor.load(file) : app.openFile(file)).catch(notifyOfError);
}

/** None of these fails: what cannot be stored is held in memory, and marked. */
async function openStore() {
  if (await migrate()) {
    const action = { label: "Your games", run: () => openYourGames(app.openRow) };
    notify({
      text: "Some stored data is damaged, or from another version. It is untouched, and goes into a backup.",
      action,
      stays: true,
    });
  }
  await finishNotedWrites();
  await loadStints();
}

/** @param {unknown} error */
function showLoadFailure(error) {
  const splash = create("div", "splash failed");
  splash.role = "alert";
  render(
    html`${icon("dragon")}<h1>The game could not load</h1>
      <p>Its WebAssembly core did not start. Check your connection, and that this browser allows WebAssembly.</p>
      <p class="muted">${messageOf(error)}</p>
      ${button("Try again", () => location.reload(), { look: "primary" })}`,
    splash,
  );
  main.replaceChildren(splash);
}

applyTheme();
ignoreStrayTaps();
watchUnsaved(/** @type {HTMLElement} */ (document.getElementById("unsaved")));
Promise.all([startCore(), openStore()]).then(() => {
  addEventListener("hashchange", () => {
    clearPassingNotices();
    route();
  });
  addEventListener("keydown", onKey);
  addEventListener("dragover", onDrag);
  addEventListener("drop", onDrag);
  route();
}, showLoadFailure);
