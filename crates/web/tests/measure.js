// The figures of this page beside the release's: `cargo xtask measure-web`. docs/performance.md has the method.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

import { PHONE, QUICK_LOSS, Tab, browser, host, nativeAnswers, script, until } from './rig.js';

const DEVICE = { ...PHONE, deviceScaleFactor: 3 };
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
const seconds = (millis) => `${(millis / 1000).toFixed(2)} s`;
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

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

async function coldStart(t, folder) {
  const site = await host(t, folder);
  const context = await browser(t, DEVICE);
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
  const move = await tab.page.evaluate(() => performance.now());
  const size = (name) => (sent.has(name) ? Math.min(sent.get(name).length, gzipSync(sent.get(name)).length) : 0);
  await context.close();
  return { move, bytes: [...new Set(fetched)].map(size).reduce((a, b) => a + b) };
}

/** The memory that the tab's process does not share with others, its workers included. Linux only. */
async function memory({ context }) {
  const { processInfo } = await (await context.browser().newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const own = ({ id }) => 1024 * readFileSync(`/proc/${id}/status`, 'utf8').match(/RssAnon:\s+(\d+)/)[1];
  return Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(own));
}

/** The times between the display's frames while `act` runs. */
async function frameTimes({ page }, act) {
  await page.evaluate(() => {
    window.frameStarts = [];
    const note = (time) => window.frameStarts && window.frameStarts.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  await act();
  const starts = await page.evaluate(() => window.frameStarts);
  await page.evaluate(() => delete window.frameStarts);
  return starts.slice(1).map((start, index) => start - starts[index]);
}

/** The first three jumps of a game are tapped, and the rest dragged. */
async function motion(tab) {
  // Looking a cell up holds the page for longer than a frame, so that is done beforehand.
  const jumps = [];
  for (const jump of QUICK_LOSS.split(' ')) jumps.push(await Promise.all(jump.split('-').map((cell) => tab.centre(cell))));
  const session = await tab.context.newCDPSession(tab.page);
  const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const moving = await frameTimes(tab, async () => {
    for (const [from, to] of jumps.slice(0, 3)) {
      await tab.page.touchscreen.tap(...from);
      await pause(300);
      await tab.page.touchscreen.tap(...to);
      await pause(1000);
    }
  });
  const dragged = await frameTimes(tab, async () => {
    for (const [[x0, y0], [x1, y1]] of jumps.slice(3)) {
      for (let step = 0; step <= 30; step++) {
        await touch(step ? 'touchMove' : 'touchStart', [{ x: x0 + (step / 30) * (x1 - x0), y: y0 + (step / 30) * (y1 - y0) }]);
      }
      await touch('touchEnd', []);
      await pause(1000);
    }
  });
  return { moving, dragged };
}

function describeFrames(times) {
  // One missed frame of a 60 Hz display makes 33⅓ ms.
  const late = times.filter((time) => time > 34).length;
  return `worst ${Math.max(...times).toFixed(0)} ms, ${late} of ${times.length} over 33 ms`;
}

function timeInWorker(tab, tasks) {
  return tab.page.evaluate(async ([tasks, version]) => {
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
}

function timeNatively(talk) {
  const began = performance.now();
  assert.deepEqual(nativeAnswers(talk.map(({ task }) => task)), talk.map(({ answer }) => answer));
  return performance.now() - began;
}

/** Gives the page's figures by their names, and its tab, left still after three moves against the master. */
async function measure(t, folder) {
  const starts = [];
  while (starts.length < 3) starts.push(await coldStart(t, folder));

  const tab = await Tab.fresh(t, '?game=checkers&seed=7', DEVICE, folder);
  await tab.page.getByRole('button', { name: 'Level:' }).tap();
  await tab.page.getByRole('radio', { name: 'Master' }).tap();
  const talk = await tab.playAgainstMachine(3);
  const beStill = () => until('a still page', async () => (await tab.framesIn(1000)) === 0);
  await beStill();
  const idleFrames = await tab.framesIn(3000);
  await tab.press('Peg solitaire', 'tab');
  await beStill();
  const { moving, dragged } = await motion(tab);
  await tab.hasMoves(QUICK_LOSS);
  await pause(5000);
  const playing = await memory(tab);
  await tab.press('Review');
  await tab.says('lost it');
  const reviewing = await memory(tab);
  await beStill();
  const figures = {
    'Downloaded before the first move, gzipped': megabytes(starts[0].bytes),
    'The first move, cold, at 10 Mbit/s': seconds(median(starts.map(({ move }) => move))),
    'Frames while a piece moves': describeFrames(moving),
    'Frames while a piece is dragged': describeFrames(dragged),
    'Frames of a still page in 3 s': String(idleFrames),
    'Memory after both games': megabytes(playing),
    'More for a peg review': megabytes(reviewing - playing),
  };
  return { figures, tab, talk };
}

await script(async (t) => {
  const pages = { release: await measure(t, process.argv[2]), now: await measure(t, process.env.SOLITAIRE_SITE) };

  const rounds = [];
  while (rounds.length < 3) {
    const round = { native: timeNatively(pages.now.talk) };
    for (const [name, { tab, talk }] of Object.entries(pages)) round[name] = await timeInWorker(tab, talk.map(({ task }) => task));
    rounds.push(round);
  }
  for (const [name, { figures }] of Object.entries(pages)) {
    figures['Three moves of the master'] = seconds(median(rounds.map((round) => round[name])));
  }
  // The native build searches the same nodes as this page, but not as the release's, whose machine may differ.
  const speed = median(rounds.map((round) => round.native / round.now));
  pages.now.figures["The machine's speed against the native build's"] = `${Math.round(100 * speed)}%`;

  const rows = Object.keys(pages.now.figures).map((what) => [what, { release: pages.release.figures[what], now: pages.now.figures[what] }]);
  console.table(Object.fromEntries(rows));
});
