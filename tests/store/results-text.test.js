// The text of "Copy my results".

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { Browser, fillStorage, fixture, nextChange, stint } from "./browser.js";

const FROZEN = fixture("results-1/results.txt");
const FROZEN_STINTS = JSON.parse(fixture("results-1/stints.json"));

const paste = (tab, text) => tab.store.importResults(new Blob([text]));
const textOf = (content) => `Dragon Island results, format 1: ${deflateSync(content).toString("base64")} (end)`;
const wrapped = (text, width, lineEnd) => text.match(new RegExp(`.{1,${width}}`, "g")).join(lineEnd);

const JOURNEYS = {
  "as it is": FROZEN,
  "among other words": `Here you go: ${FROZEN.trim()}. See you (end of message)!`,
  "quoted twice in a mail": `On Monday, I wrote:\r\n> > ${wrapped(FROZEN, 72, "\r\n> > ")}\r\n\r\nThanks`,
  "broken even within its heading": wrapped(FROZEN, 9, "\n"),
  "with invisible places to break": wrapped(FROZEN.replaceAll(" ", "\u00A0"), 20, "\u200B\u00AD"),
  "pasted twice": FROZEN + FROZEN,
};
for (const [journey, text] of Object.entries(JOURNEYS)) {
  test(`the frozen text of format 1 opens whole, ${journey}`, async () => {
    const tab = await new Browser().open();
    assert.ok(tab.store.holdsResults(text));
    assert.equal(await paste(tab, text), 3);
    assert.deepEqual((await tab.reload()).store.allStints(), FROZEN_STINTS);
  });
}

test("results merge with those already there, once, with fields that this release does not know", async () => {
  const [own, sent] = [stint("2027-01-04"), stint("2027-01-05", { fromLater: ["é", 1] })];
  const browser = new Browser();
  const [tab, other] = [await browser.open(), await browser.open()];
  await Promise.all([nextChange(other.store.stintChanges), tab.store.saveStint(own)]);
  const text = await tab.store.packResults([own, sent]);
  const [maps] = await Promise.all([paste(tab, text), nextChange(other.store.stintChanges)]);
  assert.deepEqual([maps, await paste(tab, text)], [1, 0]);
  for (const { store } of [tab, other]) assert.deepEqual(store.allStints(), [own, sent]);
});

test("every text of several that are pasted together is merged", async () => {
  const tab = await new Browser().open();
  const sent = [stint("2027-01-04"), stint("2027-01-05")];
  const [second, third] = sent.map((one) => textOf(JSON.stringify([one])));
  assert.equal(await paste(tab, `Phone: ${FROZEN}\nLaptop:\n${second}${third}`), 5);
  assert.deepEqual(tab.store.allStints(), [...FROZEN_STINTS, ...sent]);
});

test("a text that is damaged, newer or too large is refused with the cause, and adds nothing", async () => {
  const tab = await new Browser().open();
  const good = JSON.stringify(stint("2027-01-04"));
  for (const [text, cause] of [
    [FROZEN.slice(0, -40), /cut short or changed/],
    [`${FROZEN.slice(0, -40)} (end)`, /cut short or changed/],
    [FROZEN.slice(0, 100) + FROZEN.slice(172), /cut short or changed/],
    [FROZEN.slice(0, 100) + (FROZEN[100] === "A" ? "B" : "A") + FROZEN.slice(101), /cut short or changed/],
    ["Dragon Island results, format 1: (end)", /cut short or changed/],
    [textOf("not JSON"), /cut short or changed/],
    [textOf(good), /cut short or changed/],
    [textOf(`[${good},null]`), /cut short or changed/],
    [FROZEN.replace("format 1", "format 2"), /from a newer Dragon Island/],
    [textOf(`[${good}${" ".repeat(2 ** 24)}]`), /too large/],
    [FROZEN + FROZEN.slice(0, -40), /cut short or changed/],
    [FROZEN + FROZEN.slice(10), /cut short or changed/],
    [FROZEN.slice(10) + FROZEN, /cut short or changed/],
    [FROZEN + FROZEN.replace("format 1", "format 2"), /from a newer Dragon Island/],
    [textOf(`[${" ".repeat(2 ** 23)}]`) + textOf(`[${good}${" ".repeat(2 ** 23)}]`), /too large/],
  ]) {
    await assert.rejects(paste(tab, text), cause);
  }
  assert.deepEqual((await tab.backup()).stints, []);
});

test("no text is made that would be too large to paste", async () => {
  const { store } = await new Browser().open();
  await assert.rejects(store.packResults([stint("2027-01-04", { game: "g".repeat(2 ** 24) })]), /too large/);
});

test("with storage full, a paste says that it has added nothing", async (t) => {
  const tab = await new Browser().open();
  fillStorage(t);
  await assert.rejects(paste(tab, FROZEN), /No results were added.*blocked or full/);
  assert.deepEqual(tab.store.allStints(), []);
});

test("a map or a save is not taken for results", async () => {
  const { store } = await new Browser().open();
  for (const text of ["# Dragon Island results\n1 (2)", fixture("format-2/daily-hunt.save.txt")]) {
    assert.equal(store.holdsResults(text), false);
  }
});
