// A real textarea with line numbers, and selection by line and column.

import { html } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { create } from "../../ui/dom.js";
import { render } from "../../ui/render.js";
import { keyOf } from "../../ui/shortcuts.js";
import { difference } from "./difference.js";

/** A textarea lays out all of its text on every key. Past this length, typing starts to lag. */
export const LONGEST_TEXT = 200_000;
const BYTE_ORDER_MARK = "\ufeff";

export class TextBox {
  element = create("div", "text-box");
  #gutter = create("div", "gutter");
  #area = create("textarea");
  /**
   * Whether each line with a problem has an error.
   * @type {Map<number, boolean>}
   */
  #flags = new Map();
  #pointedOut = 0;
  /** A textarea holds only LF, so the text's own line end and byte order mark are kept beside it. */
  #lineEnd = "\n";
  #mark = "";

  /**
   * @param {object} listener
   * @param {(isPaste: boolean) => void} listener.onInput
   * @param {() => void} listener.undo
   * @param {() => void} listener.redo
   * @param {(pasted: string, whole: string) => boolean} listener.takesPaste whether it has dealt with a paste itself.
   *   `whole` is the text as the paste would leave it
   */
  constructor({ onInput, undo, redo, takesPaste }) {
    const area = this.#area;
    // It is read-only until its first text arrives, since anything typed before would be mixed with that text.
    Object.assign(area, {
      readOnly: true,
      id: "map",
      wrap: "off",
      spellcheck: false,
      autocapitalize: "off",
      autocomplete: "off",
    });
    area.placeholder = "Type or paste a map.\nGraphviz DOT and edge lists\nare converted.";
    this.#gutter.ariaHidden = "true";
    this.element.append(this.#gutter, area);
    // Text from a phone keyboard's clipboard arrives as an event for each line, which must count as one edit.
    let pendingEdit = 0;
    let events = 0;
    let isPaste = false;
    area.addEventListener("input", (event) => {
      const { inputType = "", data } = /** @type {InputEvent} */ (event);
      events++;
      isPaste ||= events > 2 || inputType.startsWith("insertFrom") || /\s.*\s/s.test(data ?? "");
      clearTimeout(pendingEdit);
      pendingEdit = window.setTimeout(() => {
        const wasPaste = isPaste;
        isPaste = false;
        events = this.#pointedOut = 0;
        this.#drawGutter();
        onInput(wasPaste);
      });
    });
    // The browser's own Undo knows nothing of what was drawn, so the editor's takes its place.
    /** @type {Record<string, (() => void) | undefined>} */
    const commands = { undo, redo, historyUndo: undo, historyRedo: redo };
    /** @type {(event: Event, command: (() => void) | undefined) => void} */
    const runInstead = (event, command) => {
      if (command) event.preventDefault();
      command?.();
    };
    area.addEventListener("keydown", (event) => runInstead(event, commands[keyOf(event)]));
    area.addEventListener("beforeinput", (event) => runInstead(event, commands[event.inputType]));
    area.addEventListener("scroll", () => this.#drawGutter());
    area.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      const [before, after] = [area.value.slice(0, area.selectionStart), area.value.slice(area.selectionEnd)];
      if (takesPaste(pasted, before + pasted + after)) event.preventDefault();
    });
    new ResizeObserver(() => this.#drawGutter()).observe(area);
  }

  get text() {
    return this.#mark + this.#area.value.replaceAll("\n", this.#lineEnd);
  }

  /** @param {string} text another draft's */
  open(text) {
    Object.assign(this.#area, { value: this.#withoutStyle(text, "\n"), readOnly: false });
    this.#area.scrollTo(0, 0);
    this.#pointedOut = 0;
    this.#drawGutter();
  }

  /**
   * Changes only the part that differs, and leaves the caret after it.
   * @param {string} text
   */
  rewrite(text) {
    const { start, removed, added } = difference(this.#area.value, this.#withoutStyle(text, this.#lineEnd));
    this.#area.setRangeText(added, start, start + removed.length, "end");
    this.#pointedOut = 0;
    this.#drawGutter();
  }

  /**
   * Notes how a text ends its lines and whether it has a byte order mark, and gives it as a textarea holds it.
   * @param {string} text
   * @param {string} lineEnd for a text of one line
   */
  #withoutStyle(text, lineEnd) {
    this.#mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    this.#lineEnd = text.match(/\r\n?|\n/)?.[0] ?? lineEnd;
    return text.slice(this.#mark.length).replace(/\r\n?/g, "\n");
  }

  /**
   * Scrolls to a line and marks it, but leaves the focus where it is.
   * @param {number} line
   */
  pointOut(line) {
    this.#pointedOut = line;
    this.#selectPart(line, 1, Infinity);
    this.#drawGutter();
  }

  /** @param {{ line: number, isError: boolean }[]} problems */
  flag(problems) {
    this.#flags = new Map();
    for (const { line, isError } of problems) this.#flags.set(line, isError || Boolean(this.#flags.get(line)));
    this.#drawGutter();
  }

  /**
   * Takes the focus, and selects part of a line. Columns count whole characters, as the map reader does.
   * @param {number} line
   * @param {number} column
   * @param {number} length
   */
  select(line, column, length) {
    this.#area.focus();
    this.#selectPart(line, column, length);
  }

  /**
   * @param {number} line
   * @param {number} column
   * @param {number} length
   */
  #selectPart(line, column, length) {
    const { start, text } = this.#line(line);
    const characters = [...text];
    const offset = (/** @type {number} */ end) => start + characters.slice(0, end).join("").length;
    // The reader does not count a byte order mark as a column.
    const first = column - 1 + Number(start === 0 && !this.#mark && text.startsWith(BYTE_ORDER_MARK));
    const area = this.#area;
    area.setSelectionRange(offset(first), offset(first + length));
    const left = (area.scrollWidth * first) / Math.max(1, characters.length);
    area.scrollTo(first > 30 ? left - area.clientWidth / 2 : 0, line * this.#lineHeight - area.clientHeight / 2);
  }

  /** Lines never wrap, so a line's place follows from its number. */
  get #lineHeight() {
    return Number.parseFloat(getComputedStyle(this.#area).lineHeight) || 1;
  }

  /** @param {number} number */
  #line(number) {
    const { value } = this.#area;
    const lines = value.split("\n");
    const start = lines.slice(0, number - 1).reduce((offset, line) => offset + line.length + 1, 0);
    return { start: Math.min(start, value.length), text: lines[number - 1] ?? "" };
  }

  #drawGutter() {
    const { scrollTop, clientHeight } = this.#area;
    const lineHeight = this.#lineHeight;
    const first = Math.floor(scrollTop / lineHeight) + 1;
    const last = Math.min(this.#area.value.split("\n").length, first + Math.ceil(clientHeight / lineHeight));
    const numbers = Array.from({ length: Math.max(0, last - first + 1) }, (_, nth) => first + nth).map((line) => {
      const flag = this.#flags.get(line);
      return html`<div class=${classMap({ error: flag === true, warning: flag === false, pointed: line === this.#pointedOut })}>${line}</div>`;
    });
    render(html`<div .style="margin-top:${-(scrollTop % lineHeight)}px">${numbers}</div>`, this.#gutter);
  }
}
