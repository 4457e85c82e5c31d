// Setting the service worker to keep the game for offline play.

/**
 * The module is handed over through the worker's cache, or a host that forbids caching would send it again.
 * @param {Response} module A download that is known to be good.
 */
export async function keepOffline(module) {
  // Without HTTPS there is none.
  if (!navigator.serviceWorker) return;
  const scope = new URL('..', import.meta.url).href;
  const version = new URL('.', import.meta.url).href.slice(scope.length, -1);
  const address = new URL('game.wasm.gzip', import.meta.url);
  const cache = await caches.open(`solitario-y-damas ${scope} ${version}`);
  if (!(await cache.match(address))) await cache.put(address, new Response(await module.blob()));
  const registration = await navigator.serviceWorker.register('service-worker.js');
  // The browser may have deleted the cache since the worker was installed.
  registration.active?.postMessage({ started: version });
}
