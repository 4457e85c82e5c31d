// The page in Safari's engine, driven through WebDriver, and in Firefox.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test } from 'node:test';

import puppeteer from 'puppeteer-core';

import { QUICK_LOSS, host, program, scratch, until } from './rig.js';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKit on a display of its own. */
async function webkit(t) {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const display = `:${String(await once(screen.stdout, 'data')).trim()}`;
  const port = await freePort();
  const env = { PATH: process.env.PATH, DISPLAY: display, HOME: scratch(t) };
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore', detached: true });
  t.after(() => {
    process.kill(-driver.pid);
    screen.kill();
  });
  const address = `http://127.0.0.1:${port}`;
  const post = async (path, body) => {
    const response = await fetch(address + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  await until('the driver', () => fetch(`${address}/status`).then(({ ok }) => ok, () => false));
  const { sessionId } = await post('/session', { capabilities: {} });
  const send = (command, body = {}) => post(`/session/${sessionId}/${command}`, body);
  return {
    open: (url) => send('url', { url }),
    reload: () => send('refresh'),
    run: (script) => send('execute/sync', { script, args: [] }),
  };
}

async function firefox(t, extraPrefsFirefox = {}) {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: program('firefox'), extraPrefsFirefox, timeout: 120_000 });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.setViewport({ width: 1024, height: 720 });
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script) => page.evaluate(`(() => { ${script} })()`),
  };
}

/** The means to play in either. */
function player({ run }) {
  const holds = (what, script) => until(what, () => run(`return Boolean(${script})`));
  return {
    holds,
    ready: () => holds('the board', 'document.getElementById("cover").hidden'),
    type: (keys) => run(`for (const key of "${keys}") dispatchEvent(new KeyboardEvent("keydown", { key }))`),
    click: (name) => run(`document.querySelector('[aria-label="${name}"]').click()`),
    hasMoves: (count) => holds(`${count} moves`, `document.querySelectorAll("[role=listitem]").length === ${count}`),
    says: (words) => holds(words, `document.body.innerText.includes("${words}")`),
    saved: () => holds('the save', 'dispatchEvent(new Event("beforeunload", { cancelable: true }))'),
  };
}

for (const [name, launch] of [['WebKit', webkit], ['Firefox', firefox]]) {
  test(`${name} downloads the module once, plays both games, reloads and goes Back`, async (t) => {
    const browser = await launch(t);
    const site = await host(t);
    const { holds, ready, type, click, hasMoves, says, saved } = player(browser);
    await browser.open(`${site.url}?lang=en`);
    await ready();
    await type(QUICK_LOSS.replace(/[ -]/g, ''));
    await says('Number 1 in the records');

    await click('Checkers');
    await until('a red disc on c2', async () => {
      const [red, , blue] = await browser.run(`
        const canvas = document.querySelector('canvas');
        const board = canvas.getBoundingClientRect();
        const cell = document.querySelector('[aria-label^="c2,"]').getBoundingClientRect();
        const [x, y] = [cell.x + cell.width / 2 - board.x, cell.y + cell.height / 2 - board.y].map((at) => at * devicePixelRatio);
        return [...canvas.getContext('2d').getImageData(x, y, 1, 1).data];`);
      return red > 2.5 * blue;
    });
    await type('c2d3');
    await hasMoves(2);
    await holds('the service worker', 'navigator.serviceWorker.controller');
    await saved();
    await browser.reload();
    await ready();
    await hasMoves(2);

    await click('Learn');
    await says('Peg course');
    await browser.run('history.back()');
    await holds('the game', 'document.title.startsWith("Checkers")');
    assert.equal(site.asked.filter((name) => name.endsWith('.gzip')).length, 1);
  });
}

test('Firefox with all cookies blocked plays without storage, and says so', async (t) => {
  const browser = await firefox(t, { 'network.cookie.cookieBehavior': 2 });
  const { ready, type, hasMoves, says } = player(browser);
  await browser.open(`${(await host(t)).url}?lang=en`);
  await ready();
  await says('storage is refused');
  await type('d2d4');
  await hasMoves(1);
});
