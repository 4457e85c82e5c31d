// A Web Worker that answers tasks, one at a time. It posts progress as a number, and then the answer as a string.

import init, { think } from './engines.js';

const loaded = init();

onmessage = async ({ data }) => {
  try {
    await loaded;
    postMessage(think(data));
  } catch (error) {
    console.error(error);
    postMessage('');
  }
};
