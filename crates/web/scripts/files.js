// The player's own files, through the browser's chooser and its downloads.

import { Page } from './game.js';

/** Some browsers forget a field that nothing refers to while its chooser is open. */
const chooser = Object.assign(document.createElement('input'), { type: 'file' });

/** @param {(file: File | undefined) => void} chosen */
export function chooseFile(chosen) {
  chooser.value = '';
  chooser.onchange = () => chosen(chooser.files?.[0]);
  chooser.click();
}

/**
 * Enough of a file to open it or to refuse it; nothing if it cannot be read.
 * @param {File} file
 */
export function read(file) {
  return file.slice(0, Page.most_bytes()).arrayBuffer().then((buffer) => new Uint8Array(buffer), () => undefined);
}

/**
 * The text in a file, from a worker of its own; nothing if that fails.
 * @param {Uint8Array} bytes
 * @returns {Promise<string | undefined>}
 */
export async function decode(bytes) {
  const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  const text = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(undefined);
    worker.postMessage(bytes);
  });
  worker.terminate();
  return text;
}

/**
 * @param {string} name
 * @param {number[]} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
