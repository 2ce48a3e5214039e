// The service worker: no network, installing, and the next release.

import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/site/chromium.js";
import { serve } from "../../scripts/site/serve.js";
import { expect, Player, test } from "./player.js";

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const releaseOf = (page) => page.locator("meta[name=release]").getAttribute("content");

/** A copy of the site under a sub-path, whose files a test may change. */
async function host(page) {
  const folder = test.info().outputPath("site");
  cpSync("dist", folder, { recursive: true });
  const server = await serve({ base: "/games/dragon/", folder });
  const player = new Player(page, server.url);
  await player.huntCase("easy");
  await player.click(2, 1);
  await isKept(page);
  return { folder, server, player };
}

/** Gives the named files another release's id and another name for the wasm, as a new build would. */
function publish(folder, digit, files = ["index.html", "service-worker.js"]) {
  const [, id] = readFileSync("dist/index.html", "utf8").match(/name="release" content="(\w+)"/);
  const wasmIn = (place) => readdirSync(place).find((name) => name.endsWith(".wasm"));
  const wasm = `core-${digit.repeat(12)}.wasm`;
  renameSync(`${folder}/${wasmIn(folder)}`, `${folder}/${wasm}`);
  for (const name of files) {
    const text = readFileSync(`dist/${name}`, "utf8");
    writeFileSync(`${folder}/${name}`, text.replace(id, digit.repeat(16)).replace(wasmIn("dist"), wasm));
  }
}

/** The state that the next worker ends in. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const { installing } = await registration.update();
    while (!["activated", "redundant"].includes(installing.state))
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });

test("after one visit the site opens with its server gone, and waits for no download", async ({ page }) => {
  const { server, player } = await host(page);
  const sources = [];
  page.on("response", (response) => response.url().startsWith("http") && sources.push(response.fromServiceWorker()));
  await page.reload();
  await player.click(11);
  expect(sources).toEqual([true, true, true]);
  server.close();
  await page.goto(`${server.url}index.html?from=chat#/dungeon`);
  await player.click(3);
  await player.visit("#/riders");
  await expect(player.button("Look for an item")).toBeVisible();
});

test("a new release arrives whole or not at all, and the game carries over", async ({ page }) => {
  const { folder, server, player } = await host(page);
  const first = await releaseOf(page);
  publish(folder, "1", ["service-worker.js"]);
  expect(await update(page)).toBe("redundant");
  await page.reload();
  await player.click(11);
  expect(await releaseOf(page)).toBe(first);

  for (const digit of ["2", "3"]) {
    publish(folder, digit);
    expect(await update(page)).toBe("activated");
  }
  await expect(player.notices).toContainText("A new version is ready");
  server.close();
  await player.click(3);
  await Promise.all([page.waitForEvent("load"), player.press("Reload")]);
  await player.isIn(3);
  expect(await releaseOf(page)).toBe("3".repeat(16));
  expect(await page.evaluate(async () => (await caches.keys()).map((name) => name.at(-1)))).toEqual(["2", "3"]);
});

test("Chromium finds nothing in the way of installing it", async ({ site }) => {
  const context = await chromium.launchPersistentContext(test.info().outputPath("profile"), chromiumOptions());
  const page = await context.newPage();
  await page.goto(site);
  await isKept(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  const { url } = await devtools.send("Page.getAppManifest");
  await context.close();
  expect([installabilityErrors, url.endsWith(".webmanifest")]).toEqual([[], true]);
});
