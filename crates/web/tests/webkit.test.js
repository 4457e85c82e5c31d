// The page in Safari's engine, driven through WebDriver.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test } from 'node:test';

import { host, scratch, until } from './rig.js';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKit on a display of its own, and gives the function that sends its session a command. */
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
  return (command, body) => post(`/session/${sessionId}/${command}`, body);
}

test('WebKit downloads the module once, draws the board, and gets the reply of the machine', async (t) => {
  const send = await webkit(t);
  const site = await host(t);
  const run = (script) => send('execute/sync', { script, args: [] });
  await send('url', { url: `${site.url}?game=checkers&lang=en` });
  await until('the board', () => run('return document.getElementById("cover").hidden'));
  const [red, , blue] = await run(`
    const canvas = document.querySelector('canvas');
    const board = canvas.getBoundingClientRect();
    const cell = document.querySelector('[aria-label^="c2,"]').getBoundingClientRect();
    const [x, y] = [cell.x + cell.width / 2 - board.x, cell.y + cell.height / 2 - board.y].map((at) => at * devicePixelRatio);
    return [...canvas.getContext('2d').getImageData(x, y, 1, 1).data];`);
  assert.ok(red > 2.5 * blue, `c2 has no red disc: ${red}, ${blue}`);

  await run('for (const key of "c2d3") dispatchEvent(new KeyboardEvent("keydown", { key }))');
  await until('the reply', () => run('return document.querySelectorAll("[role=listitem]").length === 2'));
  await until('the service worker', () => run('return Boolean(navigator.serviceWorker.controller)'));
  assert.equal(site.asked.filter((name) => name.endsWith('.gzip')).length, 1);
});
