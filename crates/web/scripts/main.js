// Downloading and starting the game, and saying so where that fails.

import { Driver } from './driver.js';
import init, { Page, Shelf } from './game.js';
import { listen } from './input.js';
import { FOLDER } from './pictures.js';
import { Storage } from './storage.js';

const PROGRESS_STEPS = 16;
const cover = element('cover');

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Covers the game with one of the page's own sentences. The first stays, since the rest follow from it.
 * @param {'no-download' | 'no-graphics' | 'too-old' | 'crashed'} trouble
 */
function giveUp(trouble) {
  if (!cover.querySelector('[role=alert]:not([hidden])')) element(trouble).hidden = false;
  cover.hidden = false;
  element('screen').inert = true;
}

/** The module comes packed, because a plain host would send it as it is. It is compiled while it arrives. */
async function download() {
  const response = await fetch(new URL('game.wasm.gzip', import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the module's download gave status ${response.status}`);
  const bar = /** @type {HTMLProgressElement} */ (cover.querySelector('progress'));
  const size = Number(element('start').dataset.moduleSize);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      received += chunk.length;
      // In steps, since each is a repaint, which a slow device pays for with the time to unpack and compile.
      const share = Math.floor((PROGRESS_STEPS * received) / size) / PROGRESS_STEPS;
      if (share !== bar.value) bar.value = share;
      onward.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
  await init({ module_or_path: new Response(unpacked, { headers: { 'Content-Type': 'application/wasm' } }) });
}

async function start() {
  const parameters = new Map(new URLSearchParams(location.search));
  const spoken = [parameters.get('lang') ?? '', ...navigator.languages].map((tag) => tag.slice(0, 2).toLowerCase());
  document.documentElement.lang = spoken.find((code) => code === 'en' || code === 'es') ?? 'en';
  if (!('WebAssembly' in window && 'DecompressionStream' in window)) return giveUp('too-old');
  try {
    await download();
  } catch (error) {
    console.error(error);
    return giveUp(error instanceof WebAssembly.CompileError ? 'too-old' : 'no-download');
  }

  // A panic leaves the module in no state to go on.
  addEventListener('error', (event) => event.error instanceof WebAssembly.RuntimeError && giveUp('crashed'));
  addEventListener('unhandledrejection', (event) => event.reason instanceof WebAssembly.RuntimeError && giveUp('crashed'));
  const shelf = new Shelf();
  const storage = new Storage(shelf);
  await storage.visit();
  const hasCmdKey = /Mac|iPhone|iPad/.test(navigator.userAgent);
  const page = new Page(shelf, parameters, crypto.getRandomValues(new Uint32Array(1))[0], hasCmdKey, FOLDER);
  const driver = new Driver(page, storage, element('screen'), {
    shown: () => (cover.hidden = !element('screen').inert),
    noGraphics: () => giveUp('no-graphics'),
    noDownload: () => giveUp('no-download'),
  });
  listen(driver, element('screen'), hasCmdKey);
  await driver.start();
  // Offline play is a gain, and where it is refused the game goes on without it.
  navigator.serviceWorker?.register('service-worker.js').catch(console.warn);
}

start().catch((error) => {
  console.error(error);
  giveUp('crashed');
});
