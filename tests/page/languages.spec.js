// People who read the page through a translator, or type on another layout.

import { expect, fixture, test } from "./player.js";

/** The ways in which translators put `translated` in place of a text node. Each runs in the page. */
const METHODS = {
  "replaces each text": (node, translated) => node.replaceWith(translated),
  "inserts and then removes": (node, translated) => {
    node.before(translated);
    node.remove();
  },
};

/** Marks every text that is not marked yet with «», in elements of its own, as a browser's translator does. */
function translate(method) {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const node of texts) {
    if (!node.data.trim() || node.parentElement.closest("font, script, svg, textarea")) continue;
    const font = document.createElement("font");
    font.append(Object.assign(document.createElement("font"), { textContent: `«${node.data}»` }));
    method(node, font);
  }
}

const ACTS = {
  "a hunt": async (player) => [
    await player.huntCase("easy"),
    () => player.room(2).click(),
    () => player.room(5).click(),
    () => player.page.keyboard.press("Escape"),
    () => player.passTime(500).then(() => player.page.keyboard.press("h")),
    () => player.passTime(500).then(() => player.page.keyboard.press("h")),
    ...[1, 11, 3, 6, 10].map((id) => () => player.room(id).click()),
    () => player.page.keyboard.press("p"),
    ...[7, 4, 8].map((id) => () => player.room(id).click()),
    () => player.page.keyboard.press("u"),
  ],
  "a race": async (player) => [
    await player.visit("#/riders?riders=1&rolls=4,6,0,1,2,3,4,5"),
    ...[..."004000000"].map((key) => () => player.passTime(500).then(() => player.page.keyboard.press(key))),
  ],
  "the editor": async (player) => [
    await player.visit("#/editor"),
    ...["1 (2\n", fixture("cases/hunt/easy.txt"), "", "1 (2) sword\n2 ()\n"].map(
      (text) => () => player.page.locator("textarea").fill(text),
    ),
    () => player.page.locator(".summary > .primary").click(),
    () => player.page.locator(".finding > button").click(),
  ],
  "the island and the help": async (player) => [
    await player.visit("#/island"),
    ...["help", "island", "hunt?island=1", "island"].map((route) => () => player.page.goto(`${player.site}#/${route}`)),
  ],
};

for (const [method, replace] of Object.entries(METHODS)) {
  for (const [name, actsOf] of Object.entries(ACTS)) {
    test(`when a translator ${method}, ${name} says what it would have, and can be translated again`, async ({
      player,
      stranger,
    }) => {
      const words = ({ page }) => page.locator("main").evaluate((main) => main.textContent.replace(/\s+/g, " "));
      const runTranslator = () => player.page.evaluate(`(${translate})(${replace})`);
      const [[, ...acts], [, ...plainActs]] = [await actsOf(player), await actsOf(stranger)];
      for (const [nth, act] of acts.entries()) {
        await runTranslator();
        await Promise.all([player.step(act), stranger.step(plainActs[nth])]);
        expect((await words(player)).replace(/[«»]/g, ""), `step ${nth}`).toBe(await words(stranger));
      }
      await expect(player.page.locator("main font").first()).toBeAttached();
    });
  }
}

test("when the translator shows the original again, so does the page", async ({ player, page }) => {
  await player.huntCase("easy");
  const before = await page.locator("main").textContent();
  await page.evaluate(`(${translate})(${METHODS["replaces each text"]})`);
  await page.evaluate(() => {
    for (const font of document.querySelectorAll(":not(font) > font")) font.replaceWith(font.textContent.slice(1, -1));
  });
  expect(await page.locator("main").textContent()).toBe(before);
  await player.click(2);
  await expect(page.locator(".score b")).toHaveText("1 move");
});

test("shortcuts go by the key's place on a Russian layout, and Ctrl+Z undoes a move", async ({ player, page }) => {
  const press = (key, code, more) =>
    player.step(() => page.locator("body").dispatchEvent("keydown", { key, code, ...more }));
  await player.huntCase("easy");
  await player.click(2, 1, 11);
  await press("г", "KeyU");
  await player.isIn(1);
  await press("я", "KeyZ", { ctrlKey: true });
  await player.isIn(2);
  await page.getByLabel("Move").focus();
  await player.keys("ControlOrMeta+z");
  await player.isIn(9);
  await player.keys("ControlOrMeta+Shift+z");
  await player.isIn(2);
});

test("the Move field takes full-width, Arabic and Persian digits", async ({ player, page }) => {
  await player.huntCase("easy");
  for (const [typed, room] of Object.entries({ "２": 2, "١": 1, "۱۱": 11 })) {
    await page.getByLabel("Move").fill(typed);
    await player.keys("Enter");
    await player.isIn(room);
  }
});
