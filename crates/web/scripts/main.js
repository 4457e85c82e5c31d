// Downloading and starting the game, and saying so where that fails.

import { startModule } from './download.js';
import { Driver } from './driver.js';
import { needsInstallGuide } from './eviction.js';
import { BrowserStore, Page } from './game.js';
import { listen } from './input.js';
import { keepOffline } from './offline.js';
import { FOLDER } from './pictures.js';
import { Storage } from './storage.js';

const cover = element('cover');

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Covers the game with one of the page's own sentences. The first stays, since the rest follow from it.
 * @param {'no-download' | 'too-old' | 'crashed'} trouble
 */
function giveUp(trouble) {
  if (!cover.querySelector('[role=alert]:not([hidden])')) {
    element(trouble).hidden = false;
    dispatchEvent(new Event(trouble));
  }
  cover.hidden = false;
  element('screen').inert = true;
}

/** Starts the module, whose download the page has begun, and gives a copy of that. */
async function download() {
  const response = await /** @type {Promise<Response>} */ (Reflect.get(window, 'moduleDownload'));
  const copy = response.clone();
  await startModule(response, /** @type {HTMLProgressElement} */ (cover.querySelector('progress')));
  return copy;
}

async function start() {
  if (!('WebAssembly' in window && 'DecompressionStream' in window)) return giveUp('too-old');
  let module;
  try {
    module = await download();
  } catch (error) {
    console.error(error);
    return giveUp(error instanceof WebAssembly.CompileError ? 'too-old' : 'no-download');
  }

  // A panic leaves the module in no state to go on.
  addEventListener('error', (event) => event.error instanceof WebAssembly.RuntimeError && giveUp('crashed'));
  addEventListener('unhandledrejection', (event) => event.reason instanceof WebAssembly.RuntimeError && giveUp('crashed'));
  const store = new BrowserStore();
  const storage = new Storage(store);
  await storage.visit();
  const parameters = new Map(new URLSearchParams(location.search));
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const hasCmdKey = /Mac|iPhone|iPad/.test(navigator.userAgent);
  const isTouchOnly = matchMedia('(hover: none) and (pointer: coarse)').matches;
  const device = { hasCmdKey, isTouchOnly, hasShareSheet: isTouchOnly && 'share' in navigator, needsInstallGuide };
  const page = new Page(store, parameters, seed, document.documentElement.lang, JSON.stringify(device), FOLDER);
  const driver = new Driver(page, storage, element('screen'), { noDownload: () => giveUp('no-download') });
  listen(driver, element('screen'), hasCmdKey);
  await driver.start();
  cover.hidden = !element('screen').inert;
  // Offline play is a gain, and where it is refused the game goes on without it.
  keepOffline(module).catch(console.warn);
}

start().catch((error) => {
  console.error(error);
  giveUp('crashed');
});
