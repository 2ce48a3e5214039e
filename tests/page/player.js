// The test fixture: the release build on a server of its own, and a player's ways of using it.
//
// Each of the player's steps returns only when its effect is there: the workers have answered, the screen is drawn and
// the writes are stored. Wrap any other action in `step`. Timers of over 200 ms fire only through `passTime`.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/site/serve.js";
import { shiftDate, watchWork } from "./watch.js";

export { expect };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
/** When every test begins, unless it sets a clock of its own. It is later than anything in the fixtures. */
const START = Date.parse("2027-03-01T12:00:00Z");

export const MS_DEAF = 500;
/** No pause in a race is longer. */
export const MS_RACE_PAUSE = 1650;

export const fixture = (path) => readFileSync(`tests/fixtures/${path}`, "utf8");
/** A case's map, without its moves. */
export const mapOf = (name) => fixture(`cases/dungeon/${name}.in`).match(/^[\s\S]*?^0 \(0\).*\n.*\n/m)[0];

const watching = new WeakMap();

/** Has every page of a context watched, from its next load on. */
function watch(context) {
  if (!watching.has(context)) watching.set(context, context.addInitScript(watchWork));
  return watching.get(context);
}

const prepare = (context) => Promise.all([context.addInitScript(shiftDate, START - Date.now()), watch(context)]);

export class Player {
  #isWatched;

  constructor(page, site) {
    this.#isWatched = watch(page.context());
    this.page = page;
    this.site = site;
    this.log = page.getByRole("log");
    this.notices = page.locator("#notices");
    this.unsaved = page.locator("#unsaved");
    this.dialog = page.getByRole("dialog");
    this.textBox = page.getByLabel("Map", { exact: true });
    this.card = page.locator(".say");
    /** The card's sentences as the eye reads them, with lairs by letter. */
    this.said = page.locator(".panel .said");
    this.verdict = page.getByRole("region", { name: "Verdict" });
    this.problems = page.locator(".problems");
  }

  /** Waits until the page has finished all that it has begun. */
  async settle() {
    await this.#isWatched;
    try {
      await this.page.evaluate(() => window.watched?.settle());
    } catch (error) {
      // The step has loaded another page, so that is the one to wait for.
      if (!error.message.includes("Execution context was destroyed")) throw error;
      await this.page.waitForLoadState();
      await this.settle();
    }
  }

  /** Does each action on a page that is at rest, and waits for its effect. */
  async step(...actions) {
    await this.settle();
    for (const action of actions) {
      await action();
      await this.settle();
    }
  }

  /** Fires the page's timers as if this much time had passed. */
  passTime(ms) {
    return this.page.evaluate((ms) => window.watched.passTime(ms), ms);
  }

  goto(address) {
    return this.step(() => this.page.goto(address));
  }

  reload() {
    return this.step(() => this.page.reload());
  }

  async visit(hash = "") {
    await this.goto(this.site + hash);
    await expect(this.page.locator(".screen h1")).toBeVisible();
    if (hash === "#/editor") await expect(this.verdict.getByRole("status")).toContainText(".");
  }

  /** Goes to the island from whichever screen is showing, and presses any buttons. */
  async onIsland(...names) {
    await this.clickOn(this.page.getByRole("link", { name: "Island", exact: true }));
    await this.press(...names);
  }

  /** Follows a link of the bar, or else of the menu, and presses any buttons. */
  async goToPlace(name, ...names) {
    const link = (host) => host.getByRole("link", { name, exact: true });
    const inBar = link(this.page.locator(".masthead"));
    await this.settle();
    const isInBar = await inBar.isVisible();
    if (!isInBar) await this.press("Menu");
    await this.clickOn(isInBar ? inBar : link(this.dialog));
    await this.press(...names);
  }

  back() {
    return this.clickOn(this.page.getByRole("link", { name: "Back", exact: true }));
  }

  /** Flips switches in Settings, and comes back. */
  async flip(...names) {
    await this.goToPlace("Settings");
    for (const name of names) await this.clickOn(this.page.getByRole("switch", { name }));
    await this.back();
  }

  /** Goes back to the game that the dungeon holds. */
  backToGame() {
    return this.step(() => this.page.evaluate(() => location.assign("#/dungeon")));
  }

  /** Starts the first map of Explore. */
  async explore() {
    await this.visit();
    await this.startExploring(/^1\. First Steps/);
    await expect(this.dialog).toHaveCount(0);
    await expect(this.heading("First Steps")).toBeVisible();
  }

  /** Each is a button in the list of Explore's maps. */
  async startExploring(...names) {
    await this.goToPlace("Explore", "Menu", "Other maps", ...names);
  }

  /** Fills in "A map from a seed", by the fields' labels, and explores it. */
  async exploreSeed({ level = "normal", ...fields }) {
    await this.goToPlace("For a class");
    const card = this.page.getByRole("region", { name: "A map from a seed" });
    await card.getByLabel(level).check();
    for (const [label, value] of Object.entries(fields)) await card.getByLabel(label, { exact: true }).fill(value);
    await this.press("Explore it");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  press(...names) {
    return this.step(...names.map((name) => () => this.#clickOnceHeard(this.button(name))));
  }

  /** Lets the time pass for which a control is deaf, as someone who means to press it does. */
  async #clickOnceHeard(control) {
    while (await control.evaluate((element) => "deaf" in element.dataset)) await this.passTime(MS_DEAF);
    await control.click();
  }

  /** Clicks anything, with Playwright's options for a click. */
  clickOn(locator, options) {
    return this.step(() => locator.click(options));
  }

  /** A double click whose second half comes when the page has dealt with the first. */
  doubleClickSlowly(locator) {
    const { mouse } = this.page;
    return this.step(
      () => locator.click(),
      () => mouse.down({ clickCount: 2 }).then(() => mouse.up({ clickCount: 2 })),
    );
  }

  keys(...keys) {
    return this.step(...keys.map((key) => () => this.page.keyboard.press(key)));
  }

  /** Replaces the editor's text. */
  async write(text) {
    return this.step(async () => {
      // A phone shows the picture or the text.
      const isHidden = await this.button("Text").isVisible();
      if (isHidden) await this.press("Text");
      await this.textBox.fill(text);
      if (isHidden) await this.press("Picture");
    });
  }

  room(id) {
    return this.page.locator(`[data-room="${id}"]`);
  }

  heading(name) {
    return this.page.getByRole("heading", { name, exact: typeof name === "string" });
  }

  async isIn(id) {
    await expect(this.page.locator(".exits h2")).toHaveText(`Room ${id}`);
  }

  async playMap(text, button = "Play this map") {
    await this.visit("#/editor");
    await this.write(text);
    await this.press(button);
    await expect(this.log).toBeAttached();
  }

  huntCase(name) {
    return this.playMap(fixture(`cases/hunt/${name}.txt`), "Hunt this map");
  }

  async hasLairs(...ids) {
    const lairs = () =>
      this.page.locator("[data-lair]").evaluateAll((rooms) => rooms.map((room) => Number(room.dataset.room)));
    await expect.poll(async () => (await lairs()).toSorted((a, b) => a - b)).toEqual(ids);
  }

  /** Each move is a click on a room, or 0 for the item button. */
  click(...moves) {
    return this.#play(moves, (move) =>
      `${move}` === "0" ? this.#clickOnceHeard(this.button(/^(Pick up|Drop|Swap)$/)) : this.room(move).click(),
    );
  }

  type(...moves) {
    return this.#play(moves, async (move) => {
      const field = this.page.getByLabel(/^Move/);
      // A digit brings the field, wherever the numbers are off or a phone keeps it in a drawer.
      if (!(await field.isVisible())) await this.keys("0");
      await field.fill(`${move}`);
      await this.page.keyboard.press("Enter");
    });
  }

  async #play(moves, enter) {
    await this.settle();
    for (const move of moves) {
      await enter(move);
      await this.settle();
      await expect(this.log.locator(".typed").last()).toHaveText(`> ${move}`);
    }
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await download.path(), "utf8");
  }

  async chooseFile(name, content) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(name)]);
    await this.step(() => chooser.setFiles({ name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(content) }));
  }

  /** The transcript of the game on the screen. */
  async transcript() {
    const isRace = await this.page.locator(".race").isVisible();
    await this.goToPlace("For a class", isRace ? "Race transcript" : "Dungeon transcript");
    const text = await this.download("Download");
    await this.press("Close");
    await this.back();
    return text;
  }

  /** The share dialog's links. */
  async links() {
    await this.press("Menu", "Share this game");
    await expect(this.dialog).toBeVisible();
    const links = await this.dialog.locator("input").evaluateAll((inputs) => inputs.map((input) => input.value));
    await this.press("Close");
    return links;
  }

  async downloadFromMenu(name) {
    await this.press("Menu");
    return this.download(name);
  }

  /** The editor's link, as a hunt or for Explore. */
  async sentLink(mode = "hunt") {
    await this.press(/^Send this (hunt|map)$/);
    // A map that cannot be hunted has no choice.
    if (mode === "hunt" || (await this.heading("Send this hunt").isVisible()))
      await this.clickOn(this.dialog.getByLabel(mode));
    const link = await this.dialog.getByLabel("Link").inputValue();
    await this.press("Close");
    return link;
  }

  paste(field, text) {
    return this.step(() =>
      field.evaluate((element, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      }, text),
    );
  }

  /**
   * Holds back each job from its worker, which stands in for work that takes long. A worker that has had a job before
   * is taken for dead after 2 s, unless the clock is paused. Returns a step that hands the jobs over.
   */
  async stallWorkers() {
    const stall = await this.page.evaluateHandle(() => {
      const { postMessage } = Worker.prototype;
      const held = [];
      Worker.prototype.postMessage = function (job) {
        held.push([this, job]);
      };
      const end = () => {
        Worker.prototype.postMessage = postMessage;
        for (const [worker, job] of held) worker.postMessage(job);
      };
      return { end };
    });
    return () => this.step(() => stall.evaluate(({ end }) => end()));
  }

  /** Rolls, discards and waits for the bots until someone wins. It clicks from a script, as a race has many turns. */
  async finishRace() {
    await this.settle();
    await this.page.evaluate(async (ms) => {
      while (!document.querySelector(".hill.won")) {
        const next = document.querySelector(":is(.turn button, .discard):not([aria-disabled])");
        next?.click();
        await window.watched.passTime(next ? 0 : ms);
      }
    }, MS_RACE_PAUSE);
  }

  /** Opens the list from whichever screen is showing, and presses any of its buttons. */
  async yourGames(...names) {
    await this.press("Menu", "Your games");
    await expect(this.button("Export everything")).toBeVisible();
    await this.press(...names);
  }

  /** The games and drafts that are under way, newest first. */
  async listed() {
    await this.yourGames();
    const rows = await this.dialog.locator("ul:not(details *) .offer").allTextContents();
    await this.press("Close");
    return rows.map((row) => row.trim());
  }

  async backup() {
    await this.yourGames();
    const backup = JSON.parse(await this.download("Export everything"));
    await this.press("Close");
    return backup;
  }
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
    async ({}, use) => {
      const server = await serve();
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],

  context: async ({ context }, use) => {
    await prepare(context);
    await use(context);
  },

  /** Every test also fails on a console error, or on a request to another host. */
  complaints: [
    async ({ context }, use) => {
      const complaints = [];
      context.on("console", (line) => ["error", "warning"].includes(line.type()) && complaints.push(line.text()));
      context.on("weberror", (error) => complaints.push(error.error().stack));
      context.on(
        "request",
        (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && complaints.push(request.url()),
      );
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],

  player: ({ page, site }, use) => use(new Player(page, site)),
  /** Someone with a browser of their own. */
  stranger: async ({ browser, site }, use) => {
    const page = await browser.newPage();
    await prepare(page.context());
    await use(new Player(page, site));
    await page.close();
  },
  newTab: ({ context, site }, use) => use(async () => new Player(await context.newPage(), site)),
});
