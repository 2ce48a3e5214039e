// Serves the site from this device. Each release has a cache of its own, filled whole before it is used, so a page
// never gets another release's parts. Games are stored elsewhere, and are not touched.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Several copies of the site may share an origin, and so its caches. */
const PREFIX = `dragon-island ${scope} `;
const CACHE = PREFIX + RELEASE.id;

/**
 * The page, if it is this release's. Its text is not compared whole, as some hosts add to it.
 * @param {string} address
 * @param {RequestCache} cache
 */
async function fetchPage(address, cache) {
  const response = await fetch(address, { cache });
  const text = await response.text();
  // The response is made anew, as one that was redirected cannot answer a navigation.
  return text.includes(RELEASE.id) ? new Response(text, { headers: response.headers }) : undefined;
}

/**
 * A first visit has only just downloaded the file, so the browser's cache is tried first. But that may hold an error
 * from the moment of an upload, which fails the integrity check.
 * @param {(typeof RELEASE.files)[number]} file
 */
const fetchFile = ({ name, integrity }) =>
  fetch(name, { integrity, cache: "force-cache" }).catch(() => fetch(name, { integrity, cache: "reload" }));

async function install() {
  const page = (await fetchPage(scope, "force-cache")) ?? (await fetchPage("index.html", "reload"));
  if (!page) throw new Error("The host has another release's page. The next visit tries again.");
  // The cache is made only once all is here, or `activate` could later keep an empty one as the release before.
  const files = await Promise.all(RELEASE.files.map(fetchFile));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((response, nth) => cache.put(RELEASE.files[nth].name, response)));
  await cache.put(scope, page);
  await worker.skipWaiting();
}

/** The release before is kept, as a page of it may still be loading. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Whether the host now serves something else. It then says that this script is missing, or answers every address
 * with a page of its own. Having no network, or a host in trouble, proves nothing.
 */
async function isScriptGone() {
  const response = await fetch(worker.location.href, { cache: "no-store" }).catch(() => undefined);
  if (!response) return false;
  if (response.ok) return !/(java|ecma)script/i.test(response.headers.get("Content-Type") ?? "");
  return [404, 410].includes(response.status);
}

/**
 * A browser keeps a worker whose script has gone, and so would show this game at that address for good.
 * @param {FetchEvent} visit it has been answered with the game, and is loaded again from the host
 */
async function giveWayIfGone(visit) {
  if (!(await isScriptGone())) return;
  await worker.registration.unregister();
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(ours.map((name) => caches.delete(name)));
  // The page reloads itself, as Chromium ignores `navigate` on a tab that has only just begun to load.
  const tab = await worker.clients.get(visit.resultingClientId);
  tab?.postMessage("gave-way");
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(activate());
worker.onfetch = (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const isPage = address === scope || address === `${scope}index.html`;
  const isNamedByContent = /-[\da-f]{12}\.(wasm|woff2)$/.test(address);
  if (request.method !== "GET" || !(isPage || isNamedByContent)) return;
  const kept = isPage
    ? caches.match(scope, { cacheName: CACHE, ignoreVary: true })
    : caches.match(address, { ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(request)));
  if (request.mode === "navigate") event.waitUntil(giveWayIfGone(event));
};
