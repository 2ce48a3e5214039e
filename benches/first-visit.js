// A first visit in Chromium, over a slow connection: node benches/first-visit.js

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/site/chromium.js";
import { serve } from "../scripts/site/serve.js";
import { median, printTable, timeRow } from "./common.js";

const server = await serve();
const browser = await chromium.launch(chromiumOptions());

async function firstVisit() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 90_000,
  });
  await page.goto(server.url, { waitUntil: "commit" });
  const rules = await page.waitForFunction(
    () =>
      document.querySelector(".rules li") &&
      performance.getEntriesByName("first-contentful-paint")[0] &&
      performance.now(),
  );
  const playable = await page.waitForFunction(() => document.querySelector(".room.exit") && performance.now());
  const times = { rules: Number(await rules.jsonValue()), playable: Number(await playable.jsonValue()) };
  await page.close();
  return times;
}

const visits = [await firstVisit(), await firstVisit(), await firstVisit()];
printTable(
  "A first visit, at 1.6 Mbit/s and 150 ms",
  ["What", "Measured", "Target"],
  [
    timeRow("Name and rules readable", median(visits.map(({ rules }) => rules)), 1000),
    timeRow("First playable frame", median(visits.map(({ playable }) => playable)), 3000),
  ],
);
await browser.close();
server.close();
