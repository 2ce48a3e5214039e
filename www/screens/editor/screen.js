// The map editor: it keeps the text, the picture and the verdict in step.

import { html, nothing } from "lit-html";
import { catalog, decodeMap, editMap, isSameMap } from "../../engine/core.js";
import { askAboutMap, Refused } from "../../engine/engine.js";
import { svgFile } from "../../map-view/export.js";
import { latestRow, rowsOf } from "../../store/rows.js";
import { create, draw } from "../../ui/dom.js";
import { bytesOf, download, fileName } from "../../ui/files.js";
import { progressBar } from "../../ui/loading.js";
import { clearPassingNotices, notify, notifyOfError } from "../../ui/notices.js";
import { recognise, recogniseFile } from "../../ui/pasted.js";
import { BARE_ROCK, Canvas } from "./canvas.js";
import { Checker } from "./checker.js";
import { editorLayout } from "./layout.js";
import { openMapDialog } from "./menus.js";
import { importNotes, NOT_KEPT } from "./report.js";
import { openSendDialog } from "./send.js";
import { Source } from "./source.js";
import { LONGEST_TEXT } from "./text-box.js";
import { Verdict } from "./verdict.js";

/** @import { Edit, MapReport, ProblemView } from "#core" */
/** @import { Row } from "../../store/database.js" */
/** @import { App } from "../app.js" */
/** @import { Cause } from "./source.js" */

export class EditorScreen {
  element = create("div", "screen editor");
  #app;
  #source = new Source(
    (cause) => this.#onChange(cause),
    (pasted, whole) => this.#takePaste(pasted, whole),
  );
  #canvas = new Canvas(this.#source, { redraw: () => this.#draw(), goToRoom: (id, line) => this.#goToRoom(id, line) });
  #verdict = new Verdict();
  #checker = new Checker({
    onReport: (report) => this.#take(report),
    onHuntReport: (report) => {
      Object.assign(this.#verdict, { hunt: report, isHuntStale: false });
      this.#showVerdict();
    },
    onMend: (mend, before) => {
      this.#verdict.offer = { mend, before };
      this.#draw();
    },
    onError: (error) => this.#takeError(error),
    onProgress: () => this.#draw(),
  });
  /**
   * A map that is too large for the textarea. While there is one, the draft in the textarea is hidden and left
   * untouched.
   * @type {Blob | undefined}
   */
  #large;
  /**
   * The file that the text was opened from. A graph is converted from its bytes, which may not be what the box shows.
   * @type {{ text: string, file: Blob } | undefined}
   */
  #opened;
  /**
   * What there is to say of the last import, for as long as `map` is not edited.
   * @type {{ map: string | Blob, notes: string[], makeTwoWay: (() => unknown) | undefined } | undefined}
   */
  #imported;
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
    // Another map may have been opened in the meantime, and stays in front.
    if (this.#source.hasText) return;
    const large = this.#large;
    if (row) this.#source.reopen(row);
    else this.#source.offer(catalog().examples[0].text);
    if (large) this.#checkAfresh(large);
  }

  /**
   * Starts a new draft from a text or a file. The old draft stays stored.
   * @param {string | Blob} map
   */
  async load(map) {
    if (map instanceof Blob && (await recogniseFile(map)).is !== "map") return this.#app.openFile(map);
    if ((map instanceof Blob ? map.size : map.length) > LONGEST_TEXT) return this.#checkAfresh(new Blob([map]));
    if (typeof map === "string") return this.#source.start(map);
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
    if (isIt(this.#source)) return this.#large && this.#checkAfresh(undefined);
    const row = (await rowsOf("draft")).find(isIt);
    return row ? this.reopen(row) : this.load(map);
  }

  /** @param {Row} row */
  reopen(row) {
    this.#source.reopen(row);
  }

  /**
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  actionFor(key, event) {
    if (key === "undo" || key === "redo") return this.#large ? undefined : this.#source[key];
    const isOnPicture = event.target instanceof Element && event.target.closest(".stage, .edit-tools");
    return isOnPicture ? this.#canvas.actionFor(key, event) : undefined;
  }

  get #map() {
    return this.#large ?? this.#source.text;
  }

  /**
   * Handles a paste that does not belong in the textarea, and returns whether it did. The draft stays as it is.
   * @param {string} pasted
   * @param {string} whole
   */
  #takePaste(pasted, whole) {
    const isGame = recognise(pasted).is !== "map";
    if (isGame) this.#app.openFile(new Blob([pasted])).catch(notifyOfError);
    else if (pasted.length > LONGEST_TEXT) this.#checkAfresh(new Blob([whole]));
    return isGame || pasted.length > LONGEST_TEXT;
  }

  /** @param {Cause} cause */
  #onChange(cause) {
    this.#imported = undefined;
    if (cause === "opened") {
      this.element.classList.remove("shows-verdict");
      return this.#checkAfresh(undefined);
    }
    clearPassingNotices();
    this.#lastCause = cause;
    if (cause !== "edited") this.#canvas.say("");
    this.#checker.check(this.#map, cause === "typed");
    this.#draw();
  }

  /** @param {Blob | undefined} large a map to check in place of the draft */
  #checkAfresh(large) {
    this.#large = large;
    this.#lastCause = "opened";
    this.#isNewMap = true;
    this.#verdict.forget(Boolean(large));
    this.#canvas.say("");
    this.#checker.check(this.#map);
    this.#showVerdict();
  }

  /** @param {MapReport} report */
  #take(report) {
    // A graph is about to become a map, so the error that it is none is never shown.
    if (report.isGraph && ["opened", "pasted"].includes(this.#lastCause)) return void this.#convert();
    const picture = report.isBlank ? BARE_ROCK : report.picture;
    this.#verdict.report = report;
    if (!report.verdict) this.#verdict.hunt = undefined;
    this.#verdict.isHuntStale = true;
    this.#source.box.flag(this.#large || report.isBlank || report.lacksOnlyPair ? [] : report.problems.listed);
    if (picture) {
      const options = { isNewMap: this.#isNewMap, isReadOnly: Boolean(this.#large) };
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

  /**
   * Puts a graph's map in place of the text.
   * @param {string | Blob} [graph]
   */
  async #convert(graph = this.#opened?.text === this.#map ? this.#opened.file : this.#map, isTwoWay = false) {
    const result = await this.#askAboutThisMap((jobs) => jobs.importGraph(graph, isTwoWay));
    if (!result) return;
    this.#isNewMap = true;
    if (this.#large || result.text.length > LONGEST_TEXT) await this.load(result.text);
    else this.#source.edit(result.text);
    const makeTwoWay = result.mayBeTwoWay ? () => this.#convert(graph, true) : undefined;
    this.#imported = { map: this.#map, notes: result.notes, makeTwoWay };
    // A phone's few lines of verdict would hide how the graph was read.
    this.element.classList.add("shows-verdict");
    this.#draw();
    this.element.querySelector(".report")?.scrollTo(0, 0);
  }

  /** @param {Edit} edit */
  async #edit(edit) {
    const large = this.#large;
    if (!large) return this.#canvas.edit(edit);
    const edited = await this.#askAboutThisMap((jobs) => jobs.edit(large, edit));
    if (edited) this.#checkAfresh(edited);
  }

  /**
   * Gives nothing if the question fails, which it shows, or if the map has changed in the meantime.
   * @template T
   * @param {Parameters<typeof askAboutMap<T>>[0]} question
   */
  async #askAboutThisMap(question) {
    const before = this.#map;
    try {
      const answer = await askAboutMap(question);
      return this.#map === before ? answer : undefined;
    } catch (error) {
      if (this.#map !== before) return undefined;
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
    if (line && !this.#large) this.#source.box.pointOut(line);
    else this.#canvas.say(line ? `Room ${id} is on line ${line}.` : `Room ${id} has no line of its own.`);
  }

  /** @param {ProblemView} problem */
  #goToProblem({ line, column, length }) {
    this.#showText(true);
    this.#source.box.select(line, column, length);
  }

  /**
   * On a phone, the text and the picture take turns.
   * @param {boolean} isShown
   */
  #showText(isShown) {
    this.element.classList.toggle("shows-text", isShown);
    this.#draw();
  }

  /** On a phone, the verdict has only a few lines until it is asked for. */
  #toggleVerdict() {
    this.element.classList.toggle("shows-verdict");
    this.#draw();
    this.#canvas.mapView.fit();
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

  async #send() {
    const { text } = this.#source;
    await askAboutMap((jobs) => jobs.pack(this.#map, false));
    // Each key edits the text as it was, so that comments which a cleared title has moved down come back.
    const retitle = (/** @type {string} */ title) => this.#source.edit(editMap(text, { title }).text, true);
    await openSendDialog(() => this.#map, this.#canvas.picture?.title ?? "", this.#large ? undefined : retitle);
  }

  #downloadDrawing() {
    const { picture, points } = this.#canvas.mapView;
    const title = this.#canvas.picture?.title;
    if (picture) download(fileName(title, ".svg"), svgFile(picture, points, title ?? "Dungeon"), "image/svg+xml");
  }

  #commands() {
    const { picture } = this.#verdict.report ?? {};
    const showsText = this.element.classList.contains("shows-text");
    const canTidy = picture?.positions.arePlaced && !this.#large;
    return {
      blank: { label: "New", run: () => this.load("") },
      open: { label: "Open", run: () => openMapDialog((map) => this.load(map), this.#app) },
      tidy: { label: "Tidy", run: () => this.#canvas.edit("tidy"), isOff: !canTidy },
      text: { label: "Download text", run: () => download(fileName(this.#canvas.picture?.title, ".txt"), this.#map) },
      svg: { label: "Download SVG", run: () => this.#downloadDrawing(), isOff: !picture },
      swap: { label: showsText ? "Picture" : "Text", run: () => this.#showText(!showsText) },
      read: {
        label: this.element.classList.contains("shows-verdict") ? "Draw" : "Read",
        run: () => this.#toggleVerdict(),
      },
      send: { label: "Send this hunt", run: () => this.#withMap(() => this.#send()) },
      hunt: { label: "Hunt this map", run: () => this.#withMap(() => this.#app.playMap(this.#map, true)) },
      explore: { label: "Play this map", run: () => this.#withMap(() => this.#app.playMap(this.#map, false)) },
    };
  }

  #showVerdict() {
    this.#canvas.mark(this.#verdict.marks);
    this.#draw();
  }

  #draw() {
    const { report, legend, hunt, isHuntStale } = this.#verdict;
    this.#canvas.mapView.element.classList.toggle("stale", !report?.picture && !report?.isBlank);
    const large = this.#large && { size: this.#large.size, close: () => this.#checkAfresh(undefined) };
    const parts = { source: this.#source, canvas: this.#canvas, commands: this.#commands(), large, legend };
    draw(
      editorLayout({ ...parts, verdict: this.#verdictParts(), isChecking: Boolean(hunt) && isHuntStale }),
      this.element,
    );
  }

  #verdictParts() {
    const { progress } = this.#checker;
    const cancel = () => {
      this.#verdict.forget(Boolean(this.#large));
      this.#checker.cancel();
    };
    const body = () =>
      this.#verdict.body(this.#map, {
        edit: (edit) => this.#edit(edit),
        mend: ({ text }) => (this.#large ? this.#checkAfresh(new Blob([text])) : this.#source.edit(text)),
        convert: () => this.#convert(),
        goTo: (problem) => this.#goToProblem(problem),
        onToggle: () => this.#showVerdict(),
      });
    const imported = this.#imported?.map === this.#map ? this.#imported : undefined;
    return html`<p class="row wrap" role="status">${progress ? nothing : this.#verdict.headline()}</p>
      ${imported ? importNotes(imported.notes, imported.makeTwoWay) : nothing}
      ${progress ? progressBar(progress, cancel) : body()}
      ${this.#large ? NOT_KEPT : nothing}`;
  }
}
