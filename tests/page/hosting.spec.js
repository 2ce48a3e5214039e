import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { serve } from "../../scripts/site/serve.js";
import { expect, Player, test } from "./player.js";

async function playEverything(player) {
  await player.explore();
  await player.click(2, 5, 0, 6, 7);
  await player.visit("#/editor");
  await player.visit("#/riders?riders=1&rolls=0,1,2,3,4,5");
  await player.finishRace();
  await expect(player.log).toContainText("you are the first dragon rider!");
}

test("the single file plays everything from file:// with no network", async ({ page, context }) => {
  const file = pathToFileURL("dist/dragon-island.html").href;
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await context.setOffline(true);
  await playEverything(new Player(page, file));
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([file]);
});

test("the site works under a sub-path, with the wasm served as the wrong type", async ({ page }) => {
  const server = await serve({ base: "/some/where/", wasmType: "text/plain" });
  await playEverything(new Player(page, server.url)).finally(server.close);
});

test("a first visit has not grown past 600 KB gzipped, and all but the page is named by its content", async ({
  player,
  page,
}) => {
  const names = new Set();
  page.on(
    "request",
    (request) => request.url().startsWith("http") && names.add(request.url().split("/").at(-1) || "index.html"),
  );
  await playEverything(player);
  const files = [...names].map((name) => [name, readFileSync(`dist/${name}`)]);
  const serviceWorker = gzipSync(readFileSync("dist/service-worker.js")).length;
  const bytes = files.reduce((sum, [, content]) => sum + gzipSync(content).length, serviceWorker);
  console.log(`A first visit downloads ${bytes} bytes, gzipped.`);
  // An alarm for something large that came in by mistake. The goal is a time, in benches/first-visit.js.
  expect(bytes).toBeLessThanOrEqual(600_000);
  expect(files).toHaveLength(3);
  for (const [name, content] of files.slice(1)) {
    expect(name).toContain(createHash("sha256").update(content).digest("hex").slice(0, 12));
  }
});

test("the site has a manifest with an icon, and a link preview", async ({ player, page, request }) => {
  await player.visit();
  const fetched = async (address) => {
    const response = await request.get(new URL(address, page.url()).href);
    expect(response.ok()).toBe(true);
    return response;
  };
  const pngSize = async (address) => {
    const png = await (await fetched(address)).body();
    return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  };
  const { name, icons } = await (await fetched(await page.locator("link[rel=manifest]").getAttribute("href"))).json();
  expect([name, await pngSize(icons[0].src)]).toEqual(["Dragon Island", icons[0].sizes]);
  const preview = (property) => page.locator(`meta[property="og:${property}"]`).getAttribute("content");
  expect(await preview("description")).toContain("dragon");
  expect(await pngSize((await preview("image")).split("/").at(-1))).toBe("1200x630");
});

test("the policy blocks any script but the page's own", async ({ player, page, complaints }) => {
  await player.visit();
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => complaints.join()).toContain("Content Security Policy");
  complaints.length = 0;
});

test("if the wasm fails to load, the page says so", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "not wasm" }));
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("The game could not load");
});

test("Back and Forward move between screens", async ({ player, page }) => {
  await player.visit();
  await player.goToPlace("Rider race");
  await player.clickOn(page.getByRole("link", { name: "Map editor" }));
  await expect(player.verdict).toContainText("It can be won");
  await player.press("Play this map");
  await player.isIn(6);
  for (const [go, title] of [
    ["goBack", "Map editor"],
    ["goBack", "Rider race"],
    ["goForward", "Map editor"],
  ]) {
    await player.step(() => page[go]());
    await expect(page.locator("main h1")).toHaveText(title);
  }
});

test("the docs' example drives the handles from someone else's page", async ({ page, site }) => {
  const [, example] = readFileSync("docs/api.md", "utf8").match(/```html\n(.*?)```/s);
  await page.route(`${site}mine.html`, (route) =>
    route.fulfill({ contentType: "text/html", body: `<link rel="icon" href="data:,">${example}` }),
  );
  await page.goto(`${site}mine.html`);
  await expect(page.locator("pre")).toContainText(/You win!.*Congrats, you now have a BLANKET\./s);
  expect(readdirSync("dist/api")).toContain("dragon-island.d.ts");
});

test("the help credits each icon's author, and links the notices of all that is shipped", async ({ player, page }) => {
  const expected = [
    "Carl Olsen: flame",
    "Delapouite: gold-stack",
    "idb 8",
    "d3-drag",
    "miniz_oxide",
    "wasm-bindgen",
    "Open Font License",
  ];
  await player.visit("#/help");
  await expect(page.locator("main")).toContainText(
    "Icons by Carl Olsen, Caro Asercion, Delapouite, Lorc, sbed and Skoll",
  );
  const href = await page.getByRole("link", { name: "Licences and notices" }).getAttribute("href");
  const notices = await (await page.request.get(player.site + href)).text();
  for (const words of expected) expect(notices).toContain(words);
  expect(notices).not.toMatch(/clap|esbuild|playwright/);

  await new Player(page, pathToFileURL("dist/dragon-island.html").href).visit("#/help");
  await player.press("Licences and notices");
  expect(await player.dialog.locator("pre").textContent()).toBe(notices);
});

test("an exported picture credits the authors of its own icons", async ({ player }) => {
  await player.visit("#/editor");
  await player.write("1 (2) rope\n2 (3) key\n3 ()\n1,3");
  await expect(player.verdict).toContainText("It needs a sword");
  const lines = (await player.downloadFromMenu("Download SVG")).matchAll(/<text class="credit"[^>]*>([^<]*)/g);
  expect([...lines].map(([, line]) => line).join(" ")).toContain("Icons by Delapouite and sbed, from game-icons.net");
});
