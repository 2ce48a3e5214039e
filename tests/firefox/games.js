// One game of each kind in Firefox. Playwright drives only its own build of it, so this speaks WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { serve } from "../../scripts/site/serve.js";

const site = await serve();
const driver = spawn("geckodriver", ["--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
const [address] = String(await once(driver.stdout, "data")).match(/127\.0\.0\.1:\d+/);
driver.stdout.resume();
process.on("exit", () => driver.kill());

async function send(path, body, method = "POST") {
  const response = await fetch(`http://${address}/session${path}`, {
    method,
    headers: { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.message}`);
  return value;
}

const { sessionId } = await send("", {
  capabilities: { alwaysMatch: { timeouts: { implicit: 15_000 }, "moz:firefoxOptions": { args: ["-headless"] } } },
});
after(async () => {
  await send(`/${sessionId}`, undefined, "DELETE");
  driver.kill();
  site.close();
});

const locate = (xpath) => send(`/${sessionId}/element`, { using: "xpath", value: xpath });
const find = async (xpath) => `/${sessionId}/element/${Object.values(await locate(xpath))}`;

/** With the pointer, because WebDriver's own click refuses an SVG group. */
async function click(xpath) {
  const actions = [
    { type: "pointerMove", origin: await locate(xpath), x: 0, y: 0 },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  await send(`/${sessionId}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
}

const logSays = (words) => find(`//*[@role="log"][contains(., "${words}")]`);
const textOf = async (xpath) => send(`${await find(xpath)}/text`, undefined, "GET");

test("a hunt is won by clicking rooms", async () => {
  await send(`/${sessionId}/url`, { url: site.url });
  for (const move of [2, 0, 3, 4]) {
    const target = move ? `//*[@data-room="${move}"][contains(@class, "exit")]` : '//button[.="Pick up"]';
    await find(target);
    // WebDriver, unlike Playwright, does not wait for the camera to come to rest.
    await setTimeout(600);
    await click(target);
    await logSays(`> ${move}`);
  }
  assert.equal(await textOf("//*[@class='ending']/h2"), "Dragon slain, in par");
});

test("a race is won after a discard", async () => {
  await send(`/${sessionId}/url`, { url: `${site.url}#/riders?riders=1&rolls=4,5,6,0,1,2,3,4` });
  await click('//button[.="Skip to my next choice"]');
  await click('//button[@aria-label="Discard GOGGLES"]');
  await click('//button[.="Skip to my next choice"]');
  await logSays("Congratulations");
  assert.equal(await textOf("//*[@class='finish']//h2"), "You are the first dragon rider!");
});
