// The map editor: it keeps the text, the picture and the verdict in step.

import { checkMapSize, decodeMap, editMap, isSameMap } from "../../engine/core.js";
import { askAboutMap, Refused } from "../../engine/engine.js";
import { svgFile } from "../../map-view/export.js";
import { latestRow, rowsOf, withSetup } from "../../store/rows.js";
import { create, draw } from "../../ui/dom.js";
import { bytesOf, download, fileName } from "../../ui/files.js";
import { progressBar } from "../../ui/loading.js";
import { openMenu } from "../../ui/menu.js";
import { clearPassingNotices, notify, notifyOfError } from "../../ui/notices.js";
import { recognise, recogniseFile } from "../../ui/pasted.js";
import { BARE_ROCK, Canvas } from "./canvas.js";
import { Checker } from "./checker.js";
import { editorLayout } from "./layout.js";
import { openMapDialog } from "./open.js";
import { SAMPLE } from "./sample.js";
import { openSendDialog, sendLabel } from "./send.js";
import { Source } from "./source.js";
import { LONGEST_TEXT } from "./text-box.js";
import { Verdict } from "./verdict.js";

/** @import { Edit, MapReport, ProblemView } from "#core" */
/** @import { Row } from "../../store/database.js" */
/** @import { App } from "../app.js" */
/** @import { Cause } from "./source.js" */

/**
 * Either of UTF-16's byte order marks starts with a byte that UTF-8 never has.
 * @param {Blob} file
 */
const isUtf16 = async (file) => (await bytesOf(file.slice(0, 1)))[0] >= 0xfe;

export class EditorScreen {
  element = create("div", "screen editor");
  #app;
  #source = new Source(
    (cause) => this.#onChange(cause),
    (pasted, whole) => this.#takePaste(pasted, whole),
  );
  #canvas = new Canvas(this.#source, { redraw: () => this.#draw(), goToRoom: (id, line) => this.#goToRoom(id, line) });
  #verdict = new Verdict(this.#source, {
    edit: (edit) => this.#edit(edit),
    mend: (text) => this.#source.edit(text, { cause: "mended" }),
    convert: () => this.#convert(),
    makeTwoWay: () => this.#makeTwoWay(),
    goTo: (problem) => this.#goToProblem(problem),
    onToggle: () => {
      this.#draw();
      this.#canvas.mapView.fit();
    },
  });
  #checker = new Checker({
    onReport: (report) => this.#take(report),
    onStep: (step, about) => {
      this.#verdict.next = { step, about };
      this.#draw();
    },
    onHuntReport: (report) => {
      this.#verdict.hunt = report;
      this.#showVerdict();
    },
    onMend: (mend, about) => {
      this.#verdict.fairer = { mend, about };
      this.#draw();
    },
    onError: (error) => this.#takeError(error),
    onProgress: () => this.#draw(),
  });
  /**
   * The file that the text was opened from. A graph is converted from its bytes, which may not be what the box shows.
   * @type {{ text: string, file: Blob } | undefined}
   */
  #opened;
  /** @type {Cause} */
  #lastCause = "opened";
  #isNewMap = true;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  async show() {
    this.#draw();
    const row = this.#source.hasText ? undefined : await latestRow("draft");
    const draft = row && (await withSetup(row).catch(notifyOfError));
    // Another map may have been opened in the meantime, and stays in front.
    if (this.#source.hasText) return;
    if (draft) this.#source.reopen(draft);
    else this.#source.offer(SAMPLE);
  }

  /**
   * Starts a new draft from a text or a file. The old draft stays stored.
   * @param {string | Blob} map
   */
  async load(map) {
    if (typeof map === "string") return this.#source.start(map);
    if ((await recogniseFile(map)).is !== "map") return this.#app.openFile(map);
    checkMapSize(map.size);
    // A backup holds a large draft as UTF-8, so one in UTF-16 is decoded now, as a small one is.
    if (map.size > LONGEST_TEXT && !(await isUtf16(map))) return this.#source.start(new Blob([map]));
    const { text, lineEnd, hadByteOrderMark } = decodeMap(await bytesOf(map));
    this.#opened = { text: (hadByteOrderMark ? "\ufeff" : "") + text.replaceAll("\n", lineEnd), file: map };
    this.#source.start(this.#opened.text);
  }

  /**
   * Opens a game's map. A game keeps no comments, so if the map is one of the user's drafts, that opens instead.
   * @param {string} map
   */
  async loadFromGame(map) {
    const isIt = (/** @type {{ text: string }} */ { text }) => map.length <= LONGEST_TEXT && isSameMap(text, map);
    if (isIt(this.#source)) return;
    const row = (await rowsOf("draft")).find(isIt);
    return row ? this.reopen(row) : this.load(map);
  }

  /**
   * Another tab may have edited the draft since it was listed.
   * @param {Row} listed
   */
  async reopen(listed) {
    const row = (await rowsOf("draft")).find(({ id }) => id === listed.id) ?? listed;
    this.#source.reopen(await withSetup(row));
  }

  /**
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  actionFor(key, event) {
    if (key === "undo" || key === "redo") return this.#source[key];
    const isOnPicture = event.target instanceof Element && event.target.closest(".stage, .drawing-tools, .edit-tools");
    return isOnPicture ? this.#canvas.actionFor(key, event) : undefined;
  }

  /**
   * Handles a paste that does not belong in the textarea, and returns whether it did. The draft stays as it is.
   * @param {string} pasted
   * @param {string} whole
   */
  #takePaste(pasted, whole) {
    const isGame = recognise(pasted).is !== "map";
    if (isGame) this.#app.openFile(new Blob([pasted])).catch(notifyOfError);
    else if (pasted.length > LONGEST_TEXT) this.load(new Blob([whole])).catch(notifyOfError);
    return isGame || pasted.length > LONGEST_TEXT;
  }

  /** @param {Cause} cause */
  #onChange(cause) {
    this.#lastCause = cause;
    if (cause === "opened") this.#forget();
    else clearPassingNotices();
    if (cause !== "edited") this.#canvas.say("");
    this.#checker.check(this.#source.map, cause === "typed");
    this.#draw();
  }

  /** The next map has nothing to do with the last. */
  #forget() {
    this.#isNewMap = true;
    this.#verdict.forget();
    this.#canvas.mark({});
  }

  /** @param {MapReport} report */
  #take(report) {
    // A graph is about to become a map, so the error that it is none is never shown.
    if (report.isGraph && ["opened", "pasted"].includes(this.#lastCause)) return void this.#convert();
    const picture = report.isBlank ? BARE_ROCK : report.picture;
    this.#verdict.take(report);
    this.#source.box.flag(this.#verdict.problems.listed);
    if (picture) {
      const options = { isNewMap: this.#isNewMap, isReadOnly: Boolean(this.#source.large) };
      this.#canvas.show(picture, this.#framing(Boolean(picture.positions.arePlaced)), options);
      this.#isNewMap = false;
    }
    this.#showVerdict();
  }

  /** @param {boolean} arePlaced */
  #framing(arePlaced) {
    if (this.#isNewMap) return "fit";
    if (this.#canvas.mapView.isScaledByHand || (arePlaced && this.#lastCause === "edited")) return "stay";
    return arePlaced ? "contain" : "fit";
  }

  /** @param {unknown} error */
  #takeError(error) {
    const problems = error instanceof Refused ? error.problems : undefined;
    if (!problems) return notifyOfError(error);
    const nothingElse = { picture: undefined, startPair: undefined, verdict: undefined };
    this.#take({ problems, ...nothingElse, isBlank: false, isGraph: false, lacksOnlyPair: false });
  }

  /** Puts a graph's map in place of the text. */
  async #convert() {
    const graph = this.#opened?.text === this.#source.map ? this.#opened.file : this.#source.map;
    const result = await this.#askAboutThisMap((jobs) => jobs.importGraph(graph, false));
    if (!result) return;
    const { text, notes, mayBeTwoWay } = result;
    this.#forget();
    this.#source.edit(text, { imported: { notes, mayBeTwoWay } });
  }

  async #makeTwoWay() {
    const { map, imported } = this.#source;
    const edited = await this.#askAboutThisMap((jobs) => jobs.edit(map, "twoWay"));
    if (!edited || !imported) return;
    const notes = imported.notes.with(0, edited.said);
    this.#source.edit(edited.text, { cause: "mended", imported: { notes, mayBeTwoWay: false } });
  }

  /** @param {Edit} edit */
  async #edit(edit) {
    const { large } = this.#source;
    if (!large) return this.#canvas.edit(edit);
    const edited = await this.#askAboutThisMap((jobs) => jobs.edit(large, edit));
    if (edited) this.#source.edit(edited.text);
  }

  /**
   * Gives nothing if the question fails, which it shows, or if the map has changed in the meantime.
   * @template T
   * @param {Parameters<typeof askAboutMap<T>>[0]} question
   */
  async #askAboutThisMap(question) {
    const before = this.#source.map;
    try {
      const answer = await askAboutMap(question);
      return this.#source.map === before ? answer : undefined;
    } catch (error) {
      if (this.#source.map !== before) return undefined;
      clearPassingNotices();
      this.#takeError(error);
      return undefined;
    }
  }

  /**
   * @param {string} id
   * @param {number} line
   */
  #goToRoom(id, line) {
    if (line && !this.#source.large) this.#source.box.pointOut(line);
    else this.#canvas.say(line ? `Room ${id} is on line ${line}.` : `Room ${id} has no line of its own.`);
  }

  /** @param {ProblemView} problem */
  #goToProblem({ line, column, length }) {
    this.#showText(true);
    if (!this.#source.large) this.#source.box.select(line, column, length);
  }

  /**
   * On a phone, the text and the picture take turns.
   * @param {boolean} isShown
   */
  #showText(isShown) {
    this.element.classList.toggle("shows-text", isShown);
    this.#draw();
  }

  /**
   * Runs something that needs a whole map, or else says what is in the way.
   * @param {() => Promise<unknown>} use
   */
  async #withMap(use) {
    try {
      await use();
    } catch (error) {
      const first = error instanceof Refused ? error.problems?.listed.find((problem) => problem.isError) : undefined;
      if (!first) return notifyOfError(error);
      const { isBlank, lacksOnlyPair } = this.#verdict.report ?? {};
      if (isBlank) return notify({ text: "This map has no rooms yet." });
      if (lacksOnlyPair) return notify({ text: "This map needs a start and a dragon first." });
      notify({ text: `This map cannot be played yet: see the error at line ${first.line}.` });
      this.#goToProblem(first);
    }
  }

  #send() {
    const { text, large } = this.#source;
    this.#canvas.say("");
    // Each key edits the text as it was, so that comments which a cleared title has moved down come back.
    const retitle = (/** @type {string} */ title) =>
      this.#source.edit(editMap(text, { title }).text, { isTyped: true });
    return openSendDialog(() => this.#source.map, this.#canvas.picture?.title ?? "", large ? undefined : retitle);
  }

  #downloadDrawing() {
    const { picture, points } = this.#canvas.mapView;
    const title = this.#canvas.picture?.title;
    if (picture) download(fileName(title, ".svg"), svgFile(picture, points, title ?? "Dungeon"), "image/svg+xml");
  }

  #openMenu = () => {
    const { picture } = this.#verdict.report ?? {};
    const { map, large } = this.#source;
    openMenu(this.#app, [
      { label: "New map", run: () => this.load("") },
      { label: "Open a map", run: () => openMapDialog((map) => this.load(map)) },
      { label: "Tidy", run: () => this.#canvas.edit("tidy"), isOff: !picture?.positions.arePlaced || Boolean(large) },
      { label: "Download text", run: () => download(fileName(this.#canvas.picture?.title, ".txt"), map) },
      { label: "Download SVG", run: () => this.#downloadDrawing(), isOff: !picture },
    ]);
  };

  #commands() {
    const showsText = this.element.classList.contains("shows-text");
    const play = (/** @type {boolean} */ isHunt) => this.#withMap(() => this.#app.playMap(this.#source.map, isHunt));
    return {
      blank: { label: "New", run: () => this.load("") },
      open: { label: "Open", run: () => openMapDialog((map) => this.load(map)) },
      swap: { label: showsText ? "Picture" : "Text", run: () => this.#showText(!showsText) },
      send: {
        label: sendLabel(this.#verdict.hunt?.isPlayable !== false),
        run: () => this.#withMap(() => this.#send()),
      },
      hunt: { label: "Hunt this map", run: () => play(true) },
      explore: { label: "Play this map", run: () => play(false) },
    };
  }

  #showVerdict() {
    this.#canvas.mark(this.#verdict.marks);
    this.#draw();
  }

  #draw() {
    const { report, showsDetails } = this.#verdict;
    this.#canvas.mapView.element.classList.toggle("stale", !report?.picture && !report?.isBlank);
    this.element.classList.toggle("shows-details", showsDetails);
    const { progress } = this.#checker;
    const cancel = () => {
      this.#verdict.forget();
      this.#checker.cancel();
    };
    const parts = {
      source: this.#source,
      canvas: this.#canvas,
      verdict: this.#verdict,
      progress: progress && progressBar(progress, cancel),
      commands: this.#commands(),
      openMenu: this.#openMenu,
      goToProblem: (/** @type {ProblemView} */ problem) => this.#goToProblem(problem),
    };
    draw(editorLayout(parts), this.element);
  }
}
