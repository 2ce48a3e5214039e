// A hunt, a mend, a race and an offline start in Firefox or WebKit, whichever $ENGINE names. Playwright drives only its
// own builds of those, so this uses Selenium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { By, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { serve } from "../../scripts/site/serve.js";

const { program, options } = {
  firefox: { program: "geckodriver", options: { "moz:firefoxOptions": { args: ["-headless"] } } },
  webkit: { program: "WebKitWebDriver", options: {} },
}[process.env.ENGINE];

const site = await serve();
// Selenium's `Builder` does not know WebKitGTK, and would download a driver for Firefox.
const [hostname, port] = ["127.0.0.1", await findFreePort("127.0.0.1")];
const service = new DriverService(program, { hostname, port, args: [`--port=${port}`, `--host=${hostname}`] });
const executor = new Executor(new HttpClient(await service.start()));
const browser = WebDriver.createSession(
  executor,
  { timeouts: { implicit: 120_000, script: 120_000 }, ...options },
  () => service.kill(),
);
after(() => browser.quit().finally(site.close));

const capabilities = await browser.getCapabilities();
console.log(capabilities.getBrowserName(), capabilities.getBrowserVersion());
await browser.manage().window().setRect({ width: 1280, height: 860 });

const find = (xpath) => browser.findElement(By.xpath(xpath));

/** Runs in the page. Gives an element's centre once the camera has left it in one place for three frames. */
async function centreAtRest(element, done) {
  const centres = [];
  while (centres.length < 3 || new Set(centres.slice(-3).map(JSON.stringify)).size > 1) {
    await new Promise(requestAnimationFrame);
    const { x, y, width, height } = element.getBoundingClientRect();
    centres.push({ x: x + width / 2, y: y + height / 2 });
  }
  done(centres.at(-1));
}

/** The pointer's move to an element's centre. It goes by place, because the drivers refuse an SVG group as a target. */
async function centreOf(xpath) {
  const { x, y } = await browser.executeAsyncScript(centreAtRest, await find(xpath));
  return { x: Math.round(x), y: Math.round(y), duration: 0 };
}

async function click(xpath) {
  const centre = await centreOf(xpath);
  // A click in the empty corner comes first, or two in one place could make a double click.
  await browser.actions().move({ x: 2, y: 2, duration: 0 }).click().move(centre).click().perform();
}

const logSays = (words) => find(`//*[@role="log"][contains(., "${words}")]`);
// The drivers' own `getText` gives nothing for what is still fading in.
const textOf = (xpath) => find(xpath).getProperty("textContent");
const mapText = () => find('//*[@id="map"]').getProperty("value");
const reload = () => browser.navigate().refresh();

test("a hunt is won by clicking rooms, across a reload", async () => {
  await browser.get(site.url);
  for (const move of [2, 0, 3, 4]) {
    const target = move ? `//*[@data-room="${move}"][contains(@class, "exit")]` : '//button[.="Pick up"]';
    await click(target);
    await logSays(`> ${move}`);
    if (move === 0) await reload();
  }
  assert.equal(await textOf("//*[@class='ending won']//h2"), "Dragon slain, in par");
});

test("a mend changes only its own lines", async () => {
  const map = (second, third) => `1 (2)\n2 (1,3,4)${second}\n#  <b> &amp;\tup\n\n3 (2)${third}\n4 (2)\n1,4`;
  await browser.get(`${site.url}#/editor`);
  const box = await find("//textarea[not(@readonly)]");
  const write = (box, text) => Object.assign(box, { value: text }).dispatchEvent(new Event("input"));
  await browser.executeScript(write, box, map("", " sword"));
  await find('//*[@aria-label="Verdict"][contains(., "winning takes a guess")]');
  await click('//*[@role="status"]/button');
  await click('//button[.="Move the sword to room 2"]');
  await find('//*[@aria-label="Verdict"][contains(., "It is fair and easy")]');
  assert.equal(await mapText(), map(" sword", ""));
});

test("a room is drawn, and joined by a drag", async () => {
  await click('//button[.="New"]');
  await find('//*[@class="begin"]');
  const one = await centreOf('//*[@role="application"]');
  const two = { ...one, x: one.x + 130 };
  await browser.actions().move(one).click().move(two).click().move(one).press().move(two).release().perform();
  await find('//*[@class="next-step"][contains(., "joined both ways")]');
  assert.match(await mapText(), /^1 \(2\)\n2 \(1\)\n# @places/);
});

test("a race is won after a reload and a discard", async () => {
  await browser.get(`${site.url}#/riders?riders=1&rolls=4,5,6,0,1,2,3,4`);
  const roll = async (...outcomes) => {
    for (const outcome of outcomes) {
      await click('//button[.="Look for an item"]');
      await logSays(outcome);
    }
  };
  await roll("GOGGLES", "HELMET", "caught");
  await reload();
  await click('//button[@aria-label="Discard GOGGLES"][not(@aria-disabled)]');
  await logSays("GOGGLES to discard");
  await roll("BLANKET", "SADDLE", "JACKET", "HARNESS", "Congratulations");
  assert.equal(await textOf("//*[@class='meaning']//h2"), "You are the first dragon rider!");
});

test("with the server gone, the site opens with its game", async () => {
  await browser.executeAsyncScript((done) => navigator.serviceWorker.ready.then(() => done()));
  site.close();
  // Firefox's driver reloads as Shift does, past the service worker.
  for (const url of ["about:blank", `${site.url}#/riders`]) await browser.get(url);
  await logSays("Congratulations");
});

test("the single file plays from file://", async () => {
  await browser.get(pathToFileURL("dist/dragon-island.html").href);
  await click('//*[@data-room="2"][contains(@class, "exit")]');
  await logSays("> 2");
});
