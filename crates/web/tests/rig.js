// A plain host for the site, Chromium, and the means to play the page as a person would.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { delimiter, extname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

import { chromium } from 'playwright-core';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1024, height: 720 } };
/** The quickest way to be blocked in the classic game. */
export const QUICK_LOSS = 'd2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5';
/** Generous, since the machine may be busy: no test measures time by it. */
const PATIENCE = 120_000;
const SUB_PATH = '/some/where/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };
/** The released page needs WebGL, which the processor may then draw. */
const FLAGS = ['--enable-unsafe-swiftshader', '--disable-background-networking'];

/**
 * Sends the files of `folder` as they are, under a sub-path and with no word on caching. `edit` may change one, or
 * withhold it by returning nothing, `headers` may add to its headers, and `send` may slow it. `asked` lists their names.
 */
export async function host(t, folder = process.env.SOLITAIRE_SITE) {
  const site = { asked: [], edit: (name, bytes) => bytes, headers: () => ({}), send: (response, bytes) => response.end(bytes) };
  site.publish = async (folder) => {
    site.folder = folder;
    [site.version] = (await readFile(join(folder, 'index.html'), 'utf8')).match(/v-\w{8}/);
  };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, site.url).pathname;
    const name = path.slice(SUB_PATH.length) || 'index.html';
    site.asked.push(name);
    const file = join(site.folder, name.replace('v-next', site.version));
    const found = path.startsWith(SUB_PATH) && (await readFile(file).catch(() => undefined));
    const bytes = found && site.edit(name, found);
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    response.writeHead(bytes ? 200 : 404, { 'Content-Type': type, ...site.headers(name) });
    site.send(response, bytes || '');
  });
  await site.publish(folder);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  t.after(site.stop);
  return site;
}

export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), 'solitaire-'));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

export function program(name) {
  return process.env.PATH.split(delimiter).map((folder) => join(folder, name)).find(existsSync);
}

/** A browser with a profile on disk, as a person's has. */
export async function browser(t, { profile, args = [], ...device } = DESKTOP) {
  const options = { executablePath: program('chromium'), args: [...FLAGS, ...args], locale: 'en', ...device };
  const context = await chromium.launchPersistentContext(profile ?? '', options);
  context.setDefaultTimeout(PATIENCE);
  t.after(() => context.close());
  return context;
}

export async function until(what, holds) {
  for (const began = Date.now(); !(await holds()); await pause(50)) {
    assert.ok(Date.now() - began < PATIENCE, `waited in vain for ${what}`);
  }
}

export function cli(args, input) {
  return execFileSync(process.env.SOLITAIRE_CLI, args, { input, encoding: 'utf8' });
}

export function nativeAnswers(tasks) {
  return execFileSync(process.env.SOLITAIRE_WORKER, { input: tasks.join('\n'), encoding: 'utf8' }).trim().split('\n');
}

/** A tab on the game. Any error on its page, or a request to another site, fails the test. */
export class Tab {
  static async open(t, context, url, device = DESKTOP) {
    const tab = Object.assign(new Tab(), { page: await context.newPage(), hasTouch: device.hasTouch });
    const faults = [];
    tab.page.on('pageerror', (error) => faults.push(error.stack));
    tab.page.on('request', (request) => request.url().includes(new URL(url).origin) || faults.push(request.url()));
    t.after(() => assert.deepEqual(faults, []));
    await tab.page.goto(url);
    await tab.ready();
    return tab;
  }

  /** A new host, browser and tab. */
  static async fresh(t, address = '', device = DESKTOP, folder = undefined) {
    const site = await host(t, folder);
    const context = await browser(t, device);
    return Object.assign(await Tab.open(t, context, site.url + address, device), { site, context });
  }

  ready() {
    return this.page.locator('#cover').waitFor({ state: 'hidden' });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Waits until this version's service worker has taken over, and has all that it needs offline. */
  keeps(version) {
    return until(`the service worker of ${version}`, () => this.page.evaluate(async (version) => {
      const { active, installing, waiting } = await navigator.serviceWorker.ready;
      return active.state === 'activated' && !installing && !waiting && Boolean(await caches.match(`${version}/page.html`));
    }, version));
  }

  /** The button whose name or description begins so. */
  button(beginning) {
    return this.page.locator(`button:is([aria-label^="${beginning}"], [aria-description^="${beginning}"])`);
  }

  cell(name) {
    return this.page.getByRole('button', { name: new RegExp(`^${name}, `) });
  }

  async centre(name) {
    const { x, y, width, height } = await this.cell(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  press(name, role = 'button') {
    const control = this.page.getByRole(role, { name, exact: true });
    return this.hasTouch ? control.tap() : control.click();
  }

  /** Closes a banner. On a phone the menu is then in its place, and a tap there at once would be half a double tap. */
  async dismiss() {
    await this.press('Dismiss');
    await pause(600);
  }

  /** Taps or clicks each cell of these moves. */
  async play(moves) {
    for (const name of moves.match(/[a-g][1-7]/g)) {
      const at = await this.centre(name);
      await (this.hasTouch ? this.page.touchscreen.tap(...at) : this.page.mouse.click(...at));
    }
  }

  async swipe([x0, y0], [x1, y1]) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints) => this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
    for (const share of [0, 0.25, 0.5, 0.75, 1]) {
      await touch(share ? 'touchMove' : 'touchStart', [{ x: x0 + share * (x1 - x0), y: y0 + share * (y1 - y0) }]);
    }
    await touch('touchEnd', []);
  }

  /** The moves of the game on the board, from its list. */
  async moves() {
    const texts = await this.page.locator('[role=listitem]').allTextContents();
    const items = texts.map((text) => text.replace(/^\d+[.…]/, ''));
    // A jump that goes on with a sweep shows only its landing.
    return items.map((item, index) => (item.startsWith('-') ? items[index - 1].match(/.*(-..)/)[1].slice(1) + item : item)).join(' ');
  }

  hasMoves(moves) {
    return until(moves, async () => (await this.moves()) === moves);
  }

  says(words, role = 'status') {
    return this.page.getByRole(role).filter({ hasText: words }).waitFor();
  }

  /** Waits until closing the tab would raise no question. */
  saved() {
    return until('the save', () => this.page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true }))));
  }

  /** Whether the board's picture has a marble's blue in the middle of a cell. */
  async showsMarble(name) {
    const [x, y] = await this.centre(name);
    const png = await this.page.screenshot({ clip: { x: x - 14, y: y - 14, width: 28, height: 28 } });
    return this.page.evaluate(async (bytes) => {
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 1, 1);
      const [red, , blue] = pen.getImageData(0, 0, 1, 1).data;
      return blue > red + 25;
    }, [...png]);
  }

  /** Plays so many moves of checkers, and gives each task that the worker got, with its answer. */
  async playAgainstMachine(count) {
    await this.page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      window.talk = [];
      Worker.prototype.postMessage = function (task) {
        this.addEventListener('message', ({ data }) => window.talk.push({ task, answer: data }), { once: true });
        post.call(this, task);
      };
    });
    for (let played = 1; played <= count; played++) {
      await this.play(JSON.parse(cli(['show', '-', '--json'], `[Variant "checkers-7x7"]\n${await this.moves()} *`)).legal[0]);
      await until('the reply', async () => (await this.moves()).split(' ').length === 2 * played);
    }
    return this.page.evaluate(() => window.talk);
  }

  /** How many animation frames the page asks for in so many milliseconds. */
  framesIn(millis) {
    return this.page.evaluate(async (millis) => {
      const [ask, asked] = [requestAnimationFrame, []];
      window.requestAnimationFrame = (draw) => (asked.push(draw), ask(draw));
      await new Promise((resolve) => setTimeout(resolve, millis));
      window.requestAnimationFrame = ask;
      return asked.length;
    }, millis);
  }

  async download(control) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(control)]);
    return { name: download.suggestedFilename(), buffer: await readFile(await download.path()), mimeType: 'text/plain' };
  }

  async upload(control, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.press(control)]);
    await chooser.setFiles(file);
  }
}

/** Runs a script that is no test, and then ends what it has started. */
export async function script(work) {
  const endings = [];
  try {
    await work({ after: (end) => endings.unshift(end) });
  } finally {
    for (const end of endings) await end();
  }
}
