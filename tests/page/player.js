// The test fixture: the release build on a server of its own, and a player's ways of using it.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/site/serve.js";

export { expect };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

export const fixture = (path) => readFileSync(`tests/fixtures/${path}`, "utf8");
/** A case's map, without its moves. */
export const mapOf = (name) => fixture(`cases/dungeon/${name}.in`).match(/^[\s\S]*?^0 \(0\).*\n.*\n/m)[0];

export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.log = page.getByRole("log");
    this.notices = page.locator("#notices");
    this.unsaved = page.locator("#unsaved");
    this.dialog = page.getByRole("dialog");
    this.textBox = page.getByLabel("Map", { exact: true });
    this.card = page.locator(".say");
    this.verdict = page.getByRole("region", { name: "Verdict" });
  }

  async visit(hash = "") {
    await this.page.goto(this.site + hash);
    await expect(this.page.locator("main h1")).toBeVisible();
    if (hash === "#/editor") await expect(this.verdict).toContainText(/won|error/);
  }

  /** Starts the campaign's first map, under fog. */
  async explore() {
    await this.visit();
    await this.press("New dungeon", /^Explore/, /^1\. First Steps/);
    await expect(this.dialog).toHaveCount(0);
    await expect(this.heading("First Steps")).toBeVisible();
  }

  /** Each is a button of the Explore dialog. */
  async startExploring(...names) {
    await this.press("New dungeon", /^Explore/, ...names);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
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
    await this.textBox.fill(text);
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
  async click(...moves) {
    for (const move of moves) {
      await (move === 0 ? this.button(/^(Pick up|Drop|Swap)$/) : this.room(move)).click();
      await expect(this.log.locator(".typed").last()).toHaveText(`> ${move}`);
    }
  }

  async type(...moves) {
    for (const move of moves) {
      // An ending has neither the field nor the drawer, and may still be on its way out.
      await expect(this.page.getByLabel(/^Move/)).toBeAttached();
      if (await this.page.locator("[aria-expanded=false]").isVisible()) await this.press("Log");
      await this.page.getByLabel(/^Move/).fill(`${move}`);
      await this.page.keyboard.press("Enter");
      await expect(this.log.locator(".typed").last()).toHaveText(`> ${move}`);
    }
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await download.path(), "utf8");
  }

  async chooseFile(name, content) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(name)]);
    await chooser.setFiles({ name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async transcript() {
    await this.press("Menu", "Transcript");
    const text = await this.download("Download");
    await this.press("Close");
    return text;
  }

  /** The share dialog's links. */
  async links() {
    await this.press("Share");
    await expect(this.dialog).toBeVisible();
    const links = await this.dialog.locator("input").evaluateAll((inputs) => inputs.map((input) => input.value));
    await this.press("Close");
    return links;
  }

  async paste(field, text) {
    await field.evaluate((element, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  /** Skips and discards until someone wins. */
  async finishRace() {
    const next = this.button(/^(Skip to|Discard|Rematch)/).first();
    while ((await next.textContent()) !== "Rematch") {
      const before = await this.log.textContent();
      await next.click();
      await expect(this.log).not.toHaveText(before);
    }
  }

  /** Opens the list from whichever screen is showing, and presses any of its buttons. */
  async yourGames(...names) {
    await this.press(/^(New dungeon|New race|Open)$/);
    await this.dialog.getByRole("button", { name: /^Your games/ }).click();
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
    await use(new Player(page, site));
    await page.close();
  },
  newTab: ({ context, site }, use) => use(async () => new Player(await context.newPage(), site)),
});
