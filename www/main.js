// Starts the page: loads the core, then shows the screen that the address names.

import { html, render } from "lit-html";
import { linkToRecord, startCore } from "./engine/core.js";
import { Refused } from "./engine/engine.js";
import { dragon } from "./island-art/figures.js";
import { ClassScreen } from "./screens/class/screen.js";
import { DungeonScreen } from "./screens/dungeon/screen.js";
import { askBeforeWatching, huntSpoiltBy } from "./screens/dungeon/spoilers.js";
import { EditorScreen } from "./screens/editor/screen.js";
import { HelpScreen } from "./screens/help/screen.js";
import { openExploreDialog } from "./screens/island/explore.js";
import { IslandScreen } from "./screens/island/screen.js";
import { RaceScreen } from "./screens/race/screen.js";
import { applyTheme, SettingsScreen } from "./screens/settings/screen.js";
import { checkRoutePlaysAs, recordPlayedAs } from "./session/other-mode.js";
import { noteFirstVisit, openHunt } from "./session/starts.js";
import { importAll } from "./store/backup.js";
import { openStore } from "./store/open.js";
import { importResults } from "./store/results-text.js";
import { closeDialog, Dialog } from "./ui/dialog.js";
import { button, create } from "./ui/dom.js";
import { focusHome } from "./ui/focus.js";
import { onBack, pushAddress, replaceAddress } from "./ui/history.js";
import { clearPassingNotices, messageOf, notify, notifyOfError, placeNotices } from "./ui/notices.js";
import { recognise, recogniseFile } from "./ui/pasted.js";
import { listenForShortcuts } from "./ui/shortcuts.js";
import { ignoreHeldKeys, ignoreStrayTaps } from "./ui/taps.js";
import { watchUnsaved } from "./ui/unsaved.js";
import { keepOffline, reloadIfWorkerGivesWay } from "./ui/updates.js";
import { importedInWords, openYourGames, pastedInWords } from "./ui/your-games.js";

/** @import { Arrival } from "#core" */
/** @import { GameKind } from "./engine/game-worker.js" */
/** @import { App, Mode, Screen } from "./screens/app.js" */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @type {App} */
const app = {
  play: (open) => openOn("dungeon", () => open(dungeon.session)),
  race: (open) => openOn("riders", () => open(race.session)),
  cameFrom: "dungeon",
  explore: () => openExploreDialog(app),
  playMap: (map, isHunt) => openOn("dungeon", () => dungeon.session.open({ kind: "text", map, isHunt })),
  async editMap(map) {
    goTo("editor");
    await (typeof map === "string" ? editor.loadFromGame(map) : editor.load(map));
  },
  async openFile(file, mode) {
    const content = await recogniseFile(file);
    switch (content.is) {
      case "backup": {
        const { added, rescued } = await importAll(file);
        if (rescued) await app.openRow(rescued);
        return notify({ text: importedInWords(added), isProblem: true });
      }
      case "results":
        return notify({ text: pastedInWords(await importResults(file)), isProblem: true });
      case "link":
        return follow(content.route, mode);
      case "save":
        return openSaved(await recordPlayedAs(file, content.kind, mode), content.kind, "file");
      case "map":
        return openMapOrGraph(file, mode);
    }
  },
  async openRow(row) {
    if (row.kind === "draft") return openOn("editor", () => editor.reopen(row));
    return row.kind === "race"
      ? openOn("riders", () => race.session.reopen(row))
      : openOn("dungeon", () => dungeon.session.reopen(row));
  },
};

const dungeon = new DungeonScreen(app);
const island = new IslandScreen(app);
const editor = new EditorScreen(app);
const race = new RaceScreen(app);
/** @type {Map<string, { screen: Screen, title?: string }>} */
const screens = new Map(
  Object.entries({
    dungeon: { screen: dungeon },
    island: { screen: island, title: "Island" },
    editor: { screen: editor, title: "Map editor" },
    riders: { screen: race, title: "Rider race" },
    help: { screen: new HelpScreen(app), title: "Help" },
    settings: { screen: new SettingsScreen(app), title: "Settings" },
    class: { screen: new ClassScreen(app, { dungeon: dungeon.session, race: race.session }), title: "For a class" },
  }),
);
/** @type {Screen | undefined} */
let current;
let isFollowingLink = false;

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

/** @param {string} name */
function goTo(name) {
  if (isFollowingLink) replaceAddress(name);
  else if (current !== screens.get(name)?.screen) pushAddress(name);
  route();
}

/** @param {string} address all after `#/` */
function parse(address) {
  const [name, search] = address.split(/\?(.*)/);
  return { name, query: new URLSearchParams(search) };
}

/**
 * Follows a link that was pasted. If it is damaged, this rejects, so that the error shows where it was pasted.
 * @param {string} address
 * @param {Mode} [mode]
 */
async function follow(address, mode) {
  const { name, query } = parse(address);
  if (name === "open") return openPacked(query, mode);
  checkRoutePlaysAs(name, mode);
  pushAddress(address);
  return route();
}

/**
 * A graph has no dragon to give away, and needs one, so it goes to the editor.
 * @param {Blob} file
 * @param {Mode} [mode]
 */
async function openMapOrGraph(file, mode) {
  try {
    await openOn("dungeon", () => dungeon.openUnseenMap(file, mode === "hunt"));
  } catch (error) {
    if (!(error instanceof Refused && error.problems?.isGraph)) throw error;
    await app.editMap(file);
  }
}

/**
 * @param {Blob} record
 * @param {GameKind} kind
 * @param {Arrival} arrival
 */
const openSaved = (record, kind, arrival) =>
  kind === "race"
    ? openOn("riders", () => race.session.openRecord(record, arrival))
    : openOn("dungeon", () => dungeon.session.openRecord(record, arrival));

/**
 * @param {URLSearchParams} query
 * @param {Mode} [mode]
 */
async function openPacked(query, mode) {
  const sent = linkToRecord(query.get("link") ?? "");
  const content = recognise(sent);
  // Anything that is no race is opened as a dungeon, which says what is wrong with it.
  const kind = content.is === "save" ? content.kind : "dungeon";
  const record = await recordPlayedAs(new Blob([sent]), kind, mode);
  const open = () => openSaved(record, kind, "link");
  const spoilt = kind === "dungeon" ? await huntSpoiltBy(record) : undefined;
  if (!spoilt) return open();
  await openOn("dungeon", () => openHunt(dungeon.session, spoilt));
  askBeforeWatching(open);
}

async function route() {
  const { name, query } = parse(location.hash.slice(2));
  closeDialog();
  if (name === "open") return openLink(query);
  const shown = screens.has(name) ? name : "dungeon";
  for (const link of document.querySelectorAll(".masthead a")) {
    link.ariaCurrent = link.getAttribute("href") === `#/${shown}` ? "page" : null;
  }
  const { screen = dungeon, title } = screens.get(shown) ?? {};
  document.title = title ? `${title} · Dragon Island` : "Dragon Island";
  if (!screen.element.matches(".page")) app.cameFrom = shown;
  const isFirst = !current;
  if (screen !== current) {
    main.replaceChildren(screen.element);
    current?.hide?.();
    placeNotices();
    scrollTo(0, 0);
  }
  current = screen;
  await screen.show(query, name);
  placeNotices();
  if (!isFirst && !Dialog.current && !main.contains(document.activeElement)) focusHome();
}

/**
 * The link's own address is replaced, so that Back and reload do not open it again.
 * @param {URLSearchParams} query
 */
async function openLink(query) {
  replaceAddress("dungeon");
  isFollowingLink = true;
  try {
    await openPacked(query);
  } catch (error) {
    notifyOfError(error);
    goTo("dungeon");
  }
  isFollowingLink = false;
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

function sayDataIsDamaged() {
  notify({
    text: "Some stored data is damaged, or from another version. It is untouched, and goes into a backup.",
    action: { label: "Your games", run: () => openYourGames(app.openRow) },
    stays: true,
  });
}

/** @param {unknown} error */
function showLoadFailure(error) {
  const splash = create("div", "splash failed");
  splash.role = "alert";
  render(
    html`<svg class="art" viewBox="-150 -134 288 142" aria-hidden="true">${dragon}</svg><h1>The game could not load</h1>
      <p>Its WebAssembly core did not start. Check your connection, and that this browser allows WebAssembly.</p>
      <p class="muted">${messageOf(error)}</p>
      ${button("Try again", () => location.reload(), { look: "primary" })}`,
    splash,
  );
  main.replaceChildren(splash);
}

function start() {
  applyTheme();
  reloadIfWorkerGivesWay();
  ignoreStrayTaps();
  ignoreHeldKeys();
  onBack(closeDialog);
  watchUnsaved(/** @type {HTMLElement} */ (document.getElementById("unsaved")));
  Promise.all([startCore(), openStore(sayDataIsDamaged)])
    .then(noteFirstVisit)
    .then(() => {
      addEventListener("hashchange", () => {
        clearPassingNotices();
        route();
      });
      listenForShortcuts((key, event) => current?.actionFor?.(key, event));
      addEventListener("dragover", onDrag);
      addEventListener("drop", onDrag);
      route().then(() => {
        island.prepare();
        // A browser that refuses the service worker plays all the same.
        keepOffline().catch(() => {});
      });
    }, showLoadFailure);
}

// The style sheet says whether the browser is too old. One that is must not touch the stored games.
if (getComputedStyle(/** @type {Element} */ (document.getElementById("too-old"))).display === "none") start();
