// The figures of the published page: `cargo xtask measure-web`. docs/performance.md has the method.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

import { PHONE, QUICK_LOSS, Tab, browser, host, nativeAnswers, script, until } from './rig.js';

const DEVICE = { ...PHONE, deviceScaleFactor: 3 };
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
const seconds = (millis) => `${(millis / 1000).toFixed(2)} s`;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** One line that all downloads share. Chromium's own throttle gives only two thirds of its rate on a slow machine. */
function slowLine(bitsPerSecond, latency) {
  const PACKET = 16_384;
  let freeAt = 0;
  return async (response, bytes) => {
    await pause(latency);
    freeAt = Math.max(freeAt, performance.now());
    for (let sent = 0; sent < bytes.length; sent += PACKET) {
      const packet = bytes.subarray(sent, sent + PACKET);
      freeAt += (8000 * packet.length) / bitsPerSecond;
      await pause(freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  };
}

async function coldStart(t) {
  const [site, context] = [await host(t), await browser(t, DEVICE)];
  const tab = Object.assign(new Tab(), { page: await context.newPage(), hasTouch: true });
  // A player's browser is running already, and this one has yet to start the process that draws.
  await tab.page.screenshot();
  site.send = slowLine(10e6, 40);
  const sent = new Map();
  site.edit = (name, bytes) => (sent.set(name, bytes), bytes);
  const fetched = [];
  tab.page.on('request', (request) => fetched.push(request.url().slice(site.url.length) || 'index.html'));
  await tab.page.goto(site.url, { waitUntil: 'commit' });
  await tab.page.waitForFunction(() => document.getElementById('cover')?.hidden, null, { polling: 20 });
  await tab.play('d2-d4');
  await tab.hasMoves('d2-d4');
  const [picture, move, rate] = await tab.page.evaluate(() => {
    const [poster, paint] = [performance.getEntriesByName(document.querySelector('#cover img').src), performance.getEntriesByType('paint')];
    const module = performance.getEntriesByType('resource').find(({ name }) => name.endsWith('.gzip'));
    return [Math.max(poster[0].responseEnd, paint[0].startTime), performance.now(), (8 * module.encodedBodySize) / module.duration / 1000];
  });
  const size = (name) => (sent.has(name) ? Math.min(sent.get(name).length, gzipSync(sent.get(name)).length) : 0);
  await context.close();
  return { picture, move, rate, bytes: [...new Set(fetched)].map(size).reduce((a, b) => a + b) };
}

/** The memory that the tab's process does not share with others, its workers included. Linux only. */
async function memory({ context }) {
  const { processInfo } = await (await context.browser().newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const own = ({ id }) => 1024 * readFileSync(`/proc/${id}/status`, 'utf8').match(/RssAnon:\s+(\d+)/)[1];
  return Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(own));
}

/** The same tasks give the same answers after the same nodes, so the ratio of the times is that of the speeds. */
async function speed(tab, talk) {
  const tasks = talk.map(({ task }) => task);
  const inWorker = () => tab.page.evaluate(async ([tasks, version]) => {
    const worker = new Worker(`${version}/worker.js`, { type: 'module' });
    const ask = (task) => new Promise((resolve) => {
      worker.onmessage = ({ data }) => typeof data === 'string' && resolve();
      worker.postMessage(task);
    });
    await ask('nothing, so that the module has loaded');
    const began = performance.now();
    for (const task of tasks) await ask(task);
    worker.terminate();
    return performance.now() - began;
  }, [tasks, tab.site.version]);
  const natively = () => {
    const began = performance.now();
    assert.deepEqual(nativeAnswers(tasks), talk.map(({ answer }) => answer));
    return performance.now() - began;
  };
  const rounds = [];
  while (rounds.length < 3) rounds.push([await inWorker(), natively()]);
  return [0, 1].map((build) => median(rounds.map((round) => round[build])));
}

await script(async (t) => {
  const starts = [];
  while (starts.length < 3) starts.push(await coldStart(t));
  console.log(`Downloaded before the first move, gzipped: ${megabytes(starts[0].bytes)}`);
  const [picture, move] = ['picture', 'move'].map((what) => seconds(median(starts.map((start) => start[what]))));
  console.log(`At 10 Mbit/s, cold: the board's picture and the progress bar in ${picture}, the first move in ${move}`);
  console.log(`The module came at ${median(starts.map(({ rate }) => rate)).toFixed(1)} Mbit/s`);

  const tab = await Tab.fresh(t, '?game=checkers&seed=7', DEVICE);
  await tab.page.getByRole('button', { name: 'Level:' }).tap();
  await tab.page.getByRole('radio', { name: 'Master' }).tap();
  const talk = await tab.playAgainstMachine(3);
  await until('a still page', async () => (await tab.framesIn(1000)) === 0);
  console.log(`Frames drawn in 10 s by a still page whose clock runs: ${await tab.framesIn(10_000)}`);
  await tab.press('Peg solitaire', 'tab');
  await tab.play(QUICK_LOSS);
  await pause(5000);
  const playing = await memory(tab);
  await tab.press('Review');
  await tab.says('lost it');
  console.log(`Memory of the tab: ${megabytes(playing)} after both games, and ${megabytes((await memory(tab)) - playing)} more for a peg review`);

  await until('a still page', async () => (await tab.framesIn(1000)) === 0);
  const [wasm, native] = await speed(tab, talk);
  console.log(`${talk.length} moves of the master, the same in both builds: ${seconds(wasm)} in the worker and ${seconds(native)} natively`);
  console.log(`The worker's nodes a second are ${Math.round((100 * native) / wasm)}% of the native build's`);
});
