// Playing offline. Each version's files lie in a folder of their own, so two versions can never mix.

const VERSION = '__VERSION__';
const FILES = '__FILES__'.split(' ');
/** On a connection slower than this, the version at hand is better than a newer one. */
const PATIENCE = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const prefix = `solitario-y-damas ${scope} `;

/** `addAll` is all or nothing, so a cache that has the page has everything. The page may have put some there. */
async function install() {
  const cache = await caches.open(prefix + VERSION);
  const kept = (await cache.keys()).map(({ url }) => url);
  await cache.addAll(FILES.filter((name) => !kept.includes(scope + name)));
  await worker.skipWaiting();
}

/** The version before this one stays, for the tabs that are still running it. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + VERSION);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The host's page, which names the newest version; failing that, this version's.
 * @param {Request} request
 */
async function page(request) {
  const kept = await caches.match(`${VERSION}/page.html`);
  const fresh = fetch(request, { cache: 'no-cache' });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  // A host may send a redirected copy, which a navigation refuses.
  return response instanceof Response && response.status < 400 ? response : new Response(kept.body, kept);
}

/**
 * Another set of boards and pieces is fetched only when it is chosen, and kept from then on.
 * @param {Request} request
 */
async function file(request) {
  const kept = await caches.match(request);
  if (kept) return kept;
  const response = await fetch(request);
  // The first visit to a new version comes through the worker of the old one.
  const [version, folder] = request.url.slice(scope.length).split('/');
  const isSprite = response.ok && request.url.startsWith(scope) && folder === 'sprites';
  if (isSprite) await (await caches.open(prefix + version)).put(request, response.clone()).catch(console.warn);
  return response;
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if ([scope, `${scope}index.html`].includes(origin + pathname)) event.respondWith(page(request));
  else if (request.method === 'GET') event.respondWith(file(request));
});
