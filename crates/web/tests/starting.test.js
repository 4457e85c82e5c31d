// Links, offline play, new versions, and what the player sees when the game cannot start.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { DESKTOP, Tab, browser, host, until } from './rig.js';

const PUZZLE = '.../.../......./..oo.o./......./.../...';

test('a link opens a game or a position, and a bad one gets a message and harms nothing', async (t) => {
  const tab = await Tab.fresh(t, `?seed=many#${encodeURIComponent('[White "<img src=x>"]\n1. c2-d3 a6-b5')}`);
  await tab.says('seed=many', 'alert');
  await tab.hasMoves('c2-d3 a6-b5');
  await tab.page.getByText('<img src=x>').waitFor();
  await tab.press('Back to the game');
  await tab.play('d2-d4');

  const follow = (fragment) => tab.page.evaluate((fragment) => void (location.hash = fragment), fragment);
  for (const [fragment, words] of [['%E0%A4%A', 'damaged'], ['d2-d4%20'.repeat(20_000), 'too long'], ['d2-d5', 'cannot be opened']]) {
    await follow(fragment);
    await tab.says(words, 'alert');
  }
  await follow(encodeURIComponent(PUZZLE));
  await tab.says('Leave this game?', 'dialog');
  await tab.press('Cancel');
  await tab.saved();
  await tab.reload();
  await tab.hasMoves('d2-d4');
  await follow(encodeURIComponent(PUZZLE));
  await tab.press('New game');
  await tab.play('c4-e4 f4-d4');
  await tab.says('Perfect!', 'alert');

  await tab.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await tab.page.getByRole('button', { name: 'Level:' }).click();
  await tab.press('Share…');
  await tab.press('Copy a link');
  await tab.says('Copied.');
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  await tab.page.evaluate(() => navigator.clipboard.writeText('b2-c3 a6-b5'));
  await tab.page.keyboard.press('ControlOrMeta+v');
  await tab.hasMoves('b2-c3 a6-b5');
  await tab.page.goto(link);
  await tab.hasMoves('c4-e4 f4-d4');
});

test('it plays offline, and a new version takes over whole at the next visit', async (t) => {
  const tab = await Tab.fresh(t, '?game=checkers');
  const { site, page } = tab;
  const isKept = (version) => page.evaluate(async (version) => {
    const { active, installing, waiting } = await navigator.serviceWorker.ready;
    return active.state === 'activated' && !installing && !waiting && Boolean(await caches.match(`${version}/page.html`));
  }, version);
  await until('the service worker', () => isKept(site.version));
  const session = await tab.context.newCDPSession(page);
  assert.deepEqual((await session.send('Page.getInstallabilityErrors')).installabilityErrors, []);

  site.edit = (name, bytes) => (/\.html$|service-worker/.test(name) ? String(bytes).replaceAll(site.version, 'v-next') : bytes);
  const versions = new Set();
  page.on('request', (request) => versions.add(request.url().match(/\/(v-\w+)\//)?.[1] ?? 'v-next'));
  await tab.reload();
  await until('the next service worker', () => isKept('v-next'));
  site.stop();
  await tab.reload();
  await tab.playAgainstMachine(1);
  assert.deepEqual([...versions], ['v-next']);
});

test('a lost graphics context is replaced, and a still page draws nothing', async (t) => {
  const tab = await Tab.fresh(t);
  await tab.page.locator('canvas').evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await tab.play('d2-d4');
  await until('the board', async () => (await tab.showsMarble('d4')) && !(await tab.showsMarble('d2')));
  await until('two still seconds', async () => (await tab.framesIn(2000)) === 0);
});

test('without WebGL 2, or with a download that fails, there is a sentence', async (t) => {
  const [site, context] = [await host(t), await browser(t, { ...DESKTOP, locale: 'es', args: ['--disable-webgl2'] })];
  const page = await context.newPage();
  const cut = (name, bytes) => (name.endsWith('.gzip') ? bytes.subarray(0, 100_000) : bytes);
  const without = (missing) => (name, bytes) => (name.endsWith(missing) ? undefined : bytes);
  const troubles = [[cut, 'No se pudo descargar'], [without('.gzip'), 'No se pudo descargar'], [without('driver.js'), 'be downloaded'], [without('nothing'), 'necesita WebGL 2']];
  for (const [edit, words] of troubles) {
    site.edit = edit;
    await page.goto(site.url);
    await page.getByRole('alert').getByText(words).waitFor();
  }
  await Promise.all([page.waitForEvent('load'), page.getByRole('link').press('Enter')]);
});

test('a set of pieces is fetched only when chosen, says so if that fails, and then stays for offline play', async (t) => {
  const [site, context, asked] = [await host(t), await browser(t), new Set()];
  let isWithheld = true;
  site.edit = (name, bytes) => (asked.add(name.split('/')[2]), isWithheld && name.includes('/stone/') ? undefined : bytes);
  const tab = await Tab.open(t, context, site.url);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.ok(!asked.has('stone') && !asked.has('lacquer') && (await tab.showsMarble('d2')));
  const board = () => tab.page.locator('#board').screenshot();
  const wood = await board();
  const choose = async () => {
    await tab.press('Settings');
    await tab.press('Stone', 'radio');
  };
  await choose();
  await tab.says('could not be downloaded', 'alert');
  await tab.press('Dismiss');
  isWithheld = false;
  await choose();
  await tab.press('Close');
  await until('the stone board', async () => !(await board()).equals(wood));
  await tab.saved();
  site.stop();
  await tab.reload();
  await until('the stone board, offline', async () => !(await board()).equals(wood));
  assert.ok(!asked.has('lacquer') && (await tab.page.getByRole('alert').count()) === 0);
});
