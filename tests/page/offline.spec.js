// The service worker: no network, installing, and the next release.

import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { chromiumOptions } from "../../scripts/site/chromium.js";
import { expect, Player, test } from "./player.js";

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const cacheNames = (page) => page.evaluate(() => caches.keys());
const releaseOf = (page) => page.locator("meta[name=release]").getAttribute("content");

const BASE = "/games/dragon/";

/** A static server. While `server.fault` is set, each request that it gives an answer for gets that answer. */
async function serveWithFaults(folder) {
  const files = sirv(folder, { dev: true });
  const http = createServer((request, response) => {
    const answer = server.fault?.(request);
    if (answer) return response.writeHead(answer.status, answer.headers).end(answer.body);
    request.url = request.url.replace(BASE, "/");
    files(request, response);
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  const server = {
    url: `http://127.0.0.1:${http.address().port}${BASE}`,
    close: () => http.close().closeAllConnections(),
  };
  return server;
}

/** A copy of the site under a sub-path, whose files a test may change, with a game under way. */
async function host(page) {
  const folder = test.info().outputPath("site");
  cpSync("dist", folder, { recursive: true });
  const server = await serveWithFaults(folder);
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
  await player.reload();
  await player.click(11);
  expect(sources).toEqual([true, true, true]);
  server.close();
  await player.goto(`${server.url}index.html?from=chat#/dungeon`);
  await player.click(3);
  await player.visit("#/riders");
  await expect(player.button("Look for an item")).toBeVisible();
});

test("a new release arrives whole or not at all, and the game carries over", async ({ page }) => {
  const { folder, server, player } = await host(page);
  const first = await releaseOf(page);
  publish(folder, "1", ["service-worker.js"]);
  expect(await update(page)).toBe("redundant");
  await player.reload();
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
  expect((await cacheNames(page)).map((name) => name.at(-1))).toEqual(["2", "3"]);
});

test.describe("when the host changes", () => {
  // The browser reports each failed request in its console, which is expected here.
  test.use({ complaints: [] });

  test("a release whose wasm was missing for a moment arrives at the next try", async ({ page }) => {
    const { folder, server } = await host(page);
    const before = await cacheNames(page);
    publish(folder, "1");
    server.fault = ({ url }) => url.endsWith(".wasm") && { status: 404, headers: { "Cache-Control": "max-age=600" } };
    expect(await update(page)).toBe("redundant");
    expect(await cacheNames(page)).toEqual(before);
    server.fault = undefined;
    expect(await update(page)).toBe("activated");
    server.close();
  });

  const OTHER_SITE = { status: 200, headers: { "Content-Type": "text/html" }, body: "<h1>Another site</h1>" };
  const SUCCESSORS = {
    "a 404": ({ url }) => (url === BASE ? OTHER_SITE : { status: 404 }),
    "a page of its own": () => OTHER_SITE,
  };
  for (const [answer, fault] of Object.entries(SUCCESSORS)) {
    test(`the game gives way to a site that answers the worker's script with ${answer}`, async ({ page }) => {
      const { server, player } = await host(page);
      server.fault = fault;
      await page.reload({ waitUntil: "commit" });
      await expect(player.heading("Another site")).toBeVisible();
      expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
      expect(await cacheNames(page)).toEqual([]);

      server.fault = undefined;
      await player.reload();
      await player.isIn(1);
      server.close();
    });
  }

  test("a host that is in trouble, or out of reach, does not make the game give way", async ({ page }) => {
    const { server, player } = await host(page);
    const checked = new Promise((resolve) => {
      server.fault = ({ url, headers }) => {
        // The browser's own look for an update has this header, and the worker's check does not.
        if (url.endsWith("service-worker.js") && !headers["service-worker"]) resolve();
        return { ...OTHER_SITE, status: 503 };
      };
    });
    await Promise.all([player.reload(), checked]);
    await player.click(11);
    server.close();
    for (const room of [3, 6]) {
      await player.reload();
      await player.click(room);
    }
    expect(await cacheNames(page)).toHaveLength(1);
  });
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
