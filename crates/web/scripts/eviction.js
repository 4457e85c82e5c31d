// A browser may delete a site's storage. This asks it not to, and otherwise has the game tell the player, once.

/** Each browser has to tell of itself, so this is no part of the game's own files. */
const TOLD = 'solitario-y-damas told of eviction';
const OFFERED = 'solitario-y-damas offered to restore';

/** @typedef {Event & {prompt: () => Promise<unknown>}} InstallPrompt */

/** @type {InstallPrompt | undefined} */
let installPrompt;
addEventListener('beforeinstallprompt', (event) => (installPrompt = /** @type {InstallPrompt} */ (event)));

/** Only iOS has this. It is true in an app on the Home Screen, and false in a browser. */
const standalone = /** @type {boolean | undefined} */ (Reflect.get(navigator, 'standalone'));

export const needsInstallGuide = standalone === false && navigator.maxTouchPoints > 0;

export function install() {
  installPrompt?.prompt().catch(console.warn);
  installPrompt = undefined;
}

/**
 * For the moment when the player first has something to lose. Firefox answers with a prompt of its own.
 * @param {(canInstall: boolean) => void} warn
 */
export async function protect(warn) {
  if (standalone || !isFirstTime(TOLD)) return;
  if (!(await navigator.storage?.persist?.())) warn(installPrompt !== undefined);
}

/**
 * For a start with nothing to lose. An app on the Home Screen has none of Safari's games.
 * @param {() => void} offerRestoring
 */
export async function welcome(offerRestoring) {
  if (standalone && isFirstTime(OFFERED)) offerRestoring();
}

/** @param {string} key */
function isFirstTime(key) {
  const isFirst = localStorage.getItem(key) === null;
  localStorage.setItem(key, '');
  return isFirst;
}
