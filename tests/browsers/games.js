// A hunt, a mend, a race and an offline start in Firefox or WebKit, whichever $ENGINE names. Playwright drives only its
// own builds of those, so this speaks WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { serve } from "../../scripts/site/serve.js";

const { program, options } = {
  firefox: { program: "geckodriver", options: { "moz:firefoxOptions": { args: ["-headless"] } } },
  webkit: { program: "WebKitWebDriver", options: {} },
}[process.env.ENGINE];

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const site = await serve();
const port = await freePort();
const address = `127.0.0.1:${port}`;
const driver = spawn(program, [`--port=${port}`, "--host=127.0.0.1"], { stdio: "ignore" });
process.on("exit", () => driver.kill());
// A driver says nothing when it is ready, so it is asked until it answers.
while (!(await fetch(`http://${address}/status`).catch(() => undefined))) {
  assert.equal(driver.exitCode, null, `${program} did not start`);
  await setTimeout(100);
}

async function send(path, body, method = "POST") {
  const response = await fetch(`http://${address}/session${path}`, {
    method,
    headers: { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

const { sessionId, capabilities } = await send("", {
  capabilities: { alwaysMatch: { timeouts: { implicit: 120_000, script: 120_000 }, ...options } },
});
console.log(capabilities.browserName, capabilities.browserVersion);
await send(`/${sessionId}/window/rect`, { width: 1280, height: 860 });
after(async () => {
  await send(`/${sessionId}`, undefined, "DELETE");
  driver.kill();
  site.close();
});

const locate = (xpath) => send(`/${sessionId}/element`, { using: "xpath", value: xpath });
const find = async (xpath) => `/${sessionId}/element/${Object.values(await locate(xpath))}`;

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

/** Clicks by place, because the drivers refuse an SVG group as a target. */
async function click(xpath) {
  const script = `(${centreAtRest})(...arguments)`;
  const centre = await send(`/${sessionId}/execute/async`, { script, args: [await locate(xpath)] });
  // A click in the empty corner comes first, or two in one place could make a double click.
  const actions = [{ x: 2, y: 2 }, centre].flatMap(({ x, y }) => [
    { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ]);
  await send(`/${sessionId}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
}

const logSays = (words) => find(`//*[@role="log"][contains(., "${words}")]`);
const textOf = async (xpath) => send(`${await find(xpath)}/text`, undefined, "GET");

const reload = () => send(`/${sessionId}/refresh`, {});

test("a hunt is won by clicking rooms, across a reload", async () => {
  await send(`/${sessionId}/url`, { url: site.url });
  for (const move of [2, 0, 3, 4]) {
    const target = move ? `//*[@data-room="${move}"][contains(@class, "exit")]` : '//button[.="Pick up"]';
    await click(target);
    await logSays(`> ${move}`);
    if (move === 0) await reload();
  }
  assert.equal(await textOf("//*[@class='ending']/h2"), "Dragon slain, in par");
});

test("a mend changes only its own lines", async () => {
  const map = (second, third) => `1 (2)\n2 (1,3,4)${second}\n#  <b> &amp;\tup\n\n3 (2)${third}\n4 (2)\n1,4`;
  const onBox = (script, ...args) =>
    send(`/${sessionId}/execute/sync`, { script: `const box = document.querySelector("#map"); ${script}`, args });
  await send(`/${sessionId}/url`, { url: `${site.url}#/editor` });
  await find("//textarea[not(@readonly)]");
  await onBox('box.value = arguments[0]; box.dispatchEvent(new Event("input"))', map("", " sword"));
  // The verdict on the map as a hunt comes last, and may move the button.
  await find('//*[@aria-label="Verdict"][contains(., "Not fair")][contains(., "a hunt")]');
  await click('//button[.="Move the sword to room 2"]');
  await find('//*[@aria-label="Verdict"][contains(., "Fair, easy")]');
  assert.equal(await onBox("return box.value"), map(" sword", ""));
});

test("a room is drawn, and joined by a drag", async () => {
  const centreOf = async (xpath) =>
    send(`/${sessionId}/execute/async`, { script: `(${centreAtRest})(...arguments)`, args: [await locate(xpath)] });
  const text = () =>
    send(`/${sessionId}/execute/sync`, { script: 'return document.querySelector("#map").value', args: [] });
  await click('//button[.="New"]');
  await find('//*[@class="begin"]');
  const first = await centreOf('//*[@role="application"]');
  const [one, two] = [0, 130].map((right) => ({
    type: "pointerMove",
    x: Math.round(first.x + right),
    y: Math.round(first.y),
  }));
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const actions = [one, down, up, two, down, up, one, down, two, up];
  await send(`/${sessionId}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
  await find('//*[@class="next-step"][contains(., "joined both ways")]');
  assert.match(await text(), /^1 \(2\)\n2 \(1\)\n# @places/);
});

test("a race is won after a reload and a discard", async () => {
  await send(`/${sessionId}/url`, { url: `${site.url}#/riders?riders=1&rolls=4,5,6,0,1,2,3,4` });
  await click('//button[.="Skip to my next choice"]');
  await logSays("caught");
  await reload();
  await click('//button[@aria-label="Discard GOGGLES"][not(@aria-disabled)]');
  await logSays("GOGGLES to discard");
  await click('//button[.="Skip to my next choice"]');
  await logSays("Congratulations");
  assert.equal(await textOf("//*[@class='finish']//h2"), "You are the first dragon rider!");
});

test("with the server gone, the site opens with its game", async () => {
  const script = "navigator.serviceWorker.ready.then(() => arguments[0]())";
  await send(`/${sessionId}/execute/async`, { script, args: [] });
  site.close();
  // Firefox's driver reloads as Shift does, past the service worker.
  for (const url of ["about:blank", `${site.url}#/riders`]) await send(`/${sessionId}/url`, { url });
  await logSays("Congratulations");
});
