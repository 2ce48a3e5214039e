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
  // Made anew, as a response that was redirected cannot answer a navigation.
  return text.includes(RELEASE.id) ? new Response(text, { headers: response.headers }) : undefined;
}

async function install() {
  // A first visit has only just downloaded all of this.
  const page = (await fetchPage(scope, "force-cache")) ?? (await fetchPage("index.html", "reload"));
  if (!page) throw new Error("The host has another release's page. The next visit tries again.");
  const cache = await caches.open(CACHE);
  await cache.addAll(
    RELEASE.files.map(({ name, integrity }) => new Request(name, { integrity, cache: "force-cache" })),
  );
  await cache.put(scope, page);
  await worker.skipWaiting();
}

/** The release before is kept, as a page of it may still be loading. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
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
};
