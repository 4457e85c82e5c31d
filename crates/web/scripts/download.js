// Downloading the game's module. It is stored gzipped, because a plain host would send it as it is.

import init from './game.js';

const PROGRESS_STEPS = 16;
/** How a module begins. A host may have had the browser unpack it already, as itch.io does. */
const FIRST_BYTE = 0;

/**
 * Compiles the module while it arrives, and starts it.
 * @param {Response} response
 * @param {HTMLProgressElement} bar Its `max` is the size of the unpacked module.
 */
export async function startModule(response, bar) {
  if (!response.ok || !response.body) throw new Error(`the module's download gave status ${response.status}`);
  const [start, whole] = response.body.tee();
  const reader = start.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(console.warn);
  const unpacked = value?.[0] === FIRST_BYTE ? whole : whole.pipeThrough(new DecompressionStream('gzip'));
  const counted = unpacked.pipeThrough(counter(bar));
  await init({ module_or_path: new Response(counted, { headers: { 'Content-Type': 'application/wasm' } }) });
}

/** @param {HTMLProgressElement} bar */
function counter(bar) {
  const step = bar.max / PROGRESS_STEPS;
  let received = 0;
  return new TransformStream({
    transform(chunk, onward) {
      received += chunk.length;
      // In steps, since each is a repaint, which a slow device pays for with the time to unpack and compile.
      if (received >= bar.value + step) bar.value = received;
      onward.enqueue(chunk);
    },
  });
}
