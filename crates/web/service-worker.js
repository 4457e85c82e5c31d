// Playing offline. Each version's files lie in a folder of their own, so two versions can never mix.

const VERSION = '__VERSION__';
const FILES = '__FILES__'.split(' ');
/** On a connection slower than this, the version at hand is better than a newer one. */
const PATIENCE = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const prefix = `solitario-y-damas ${scope} `;

/** Whether the next page is to be this version's, whatever the host has. */
let hasUpdateFailed = false;

/** A host's `Vary` describes its own caches. Here a file is the same whoever asks. */
const ANY_HEADERS = { ignoreVary: true };

/** `addAll` is all or nothing, so a cache that has the page has everything. The page may have put some there. */
async function fill() {
  const cache = await caches.open(prefix + VERSION);
  const kept = (await cache.keys()).map(({ url }) => url);
  const missing = FILES.filter((name) => !kept.includes(scope + name));
  // The manifest and the icons keep their names, so the browser's own cache may have an earlier version's.
  await cache.addAll(missing.map((name) => new Request(name, { cache: name.includes('/') ? 'default' : 'no-cache' })));
}

/** The version before this one stays, for the tabs that are still running it. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + VERSION);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

function ownPage() {
  return caches.match(`${VERSION}/page.html`, ANY_HEADERS);
}

/**
 * The host's page, which names the newest version; failing that, this version's.
 * @param {Request} request
 */
async function page(request) {
  const own = await ownPage();
  if (!own) return fetch(request, { cache: 'no-cache' });
  // A host may send a redirected copy, which a navigation refuses.
  const kept = new Response(own.body, own);
  if (hasUpdateFailed) {
    hasUpdateFailed = false;
    return kept;
  }
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const fresh = await Promise.race([fetch(request, { cache: 'no-cache' }).catch(() => undefined), late]);
  return fresh instanceof Response && fresh.status < 400 ? fresh : kept;
}

/**
 * A page has started, or says which version it could not download. It is told to reload if this one can stand in.
 * @param {ExtendableMessageEvent} message
 */
async function hear({ data, source }) {
  if (data.started === VERSION) await fill();
  if (data.failed && data.failed !== VERSION && (await ownPage())) {
    hasUpdateFailed = true;
    source?.postMessage('reload');
  }
}

/**
 * Another set of boards and pieces is fetched only when it is chosen, and kept from then on.
 * @param {Request} request
 */
async function file(request) {
  // This version's first, since each has a manifest and icons of the same names.
  const own = await caches.match(request, { ...ANY_HEADERS, cacheName: prefix + VERSION });
  const kept = own ?? (await caches.match(request, ANY_HEADERS));
  if (kept) return kept;
  const response = await fetch(request);
  // The first visit to a new version comes through the worker of the old one.
  const [version, folder] = request.url.slice(scope.length).split('/');
  const isSprite = response.ok && request.url.startsWith(scope) && folder === 'sprites';
  if (isSprite) await (await caches.open(prefix + version)).put(request, response.clone()).catch(console.warn);
  return response;
}

worker.addEventListener('install', (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener('message', (event) => event.waitUntil(hear(event).catch(console.warn)));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if ([scope, `${scope}index.html`].includes(origin + pathname)) event.respondWith(page(request));
  else if (request.method === 'GET') event.respondWith(file(request));
});
