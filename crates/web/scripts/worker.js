// A Web Worker that answers tasks, one at a time. It posts progress as a number, and then the answer as a string.
// The bytes of a file get their text as the answer.

import init, { decode, think } from './engines.js';

const loaded = init();

onmessage = async ({ data }) => {
  try {
    await loaded;
    postMessage(typeof data === 'string' ? think(data) : decode(data));
  } catch (error) {
    console.error(error);
    postMessage('');
  }
};
