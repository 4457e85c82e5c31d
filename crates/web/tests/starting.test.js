// Links, the download, and what the player sees when the game cannot start.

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
  for (const [fragment, words] of [['%E0%A4%A', 'damaged'], ['d2-d4%20'.repeat(130_000), 'too long'], ['d2-d5', 'cannot be opened']]) {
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

test('it needs no WebGL, fetches little for its first move, and draws nothing while it is still', async (t) => {
  const tab = await Tab.fresh(t, '', { ...DESKTOP, args: ['--disable-3d-apis'], serviceWorkers: 'block' });
  await tab.play('d2-d4');
  await until('the board', async () => (await tab.showsMarble('d4')) && !(await tab.showsMarble('d2')));
  await until('two still seconds', async () => (await tab.framesIn(2000)) === 0);
  assert.deepEqual(tab.site.asked.filter((name) => /engines|\.otf|checkers|sprites\/(peg-board|marble)/.test(name)), []);

  await tab.page.getByRole('textbox').fill('Ольга');
  await until('the whole font', () => tab.site.asked.some((name) => name.endsWith('Regular.otf')));
});

test('drawing only what has changed leaves the picture that drawing everything does', async (t) => {
  const tab = await Tab.fresh(t);
  const picture = async () => {
    await until('a still page', async () => (await tab.framesIn(500)) === 0);
    return tab.page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  };
  // By now every picture has come, each of which has everything drawn.
  await tab.play('d2-d4 d5');
  await picture();
  await tab.play('d3 b4-d4 e4');
  const piecemeal = await picture();
  await tab.page.locator('canvas').evaluate((canvas) => {
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  });
  assert.ok((await picture()) === piecemeal);
});

for (const headers of [{ Vary: 'Origin' }, { 'Content-Encoding': 'gzip' }]) {
  test(`the module is downloaded once, and plays offline, from a host that sends ${JSON.stringify(headers)}`, async (t) => {
    const site = await host(t);
    site.headers = (name) => (name.endsWith('.gzip') || headers.Vary ? headers : {});
    const tab = await Tab.open(t, await browser(t), site.url);
    await tab.keeps(site.version);
    assert.equal(site.asked.filter((name) => name.endsWith('.gzip')).length, 1);
    site.stop();
    await tab.reload();
    await tab.play('d2-d4');
    await tab.page.keyboard.press('h');
    await tab.press('Practise');
    await tab.says('Hint: move the peg on');
  });
}

test('a download that fails gets a sentence, and trying again still opens the link', async (t) => {
  const site = await host(t);
  const context = await browser(t, { ...DESKTOP, locale: 'es', serviceWorkers: 'block' });
  const cut = (name, bytes) => (name.endsWith('.gzip') ? bytes.subarray(0, 100_000) : bytes);
  const replaced = (name, bytes) => (name.endsWith('.gzip') ? 'Sign in to this network' : bytes);
  const without = (missing) => (name, bytes) => (name.endsWith(missing) ? undefined : bytes);
  for (const edit of [cut, replaced, without('.gzip'), without('driver.js'), without('checkers-board.webp')]) {
    const tab = Object.assign(new Tab(), { page: await context.newPage() });
    site.edit = edit;
    await tab.page.goto(`${site.url}#c2-d3`);
    await tab.says('No se pudo descargar', 'alert');
    site.edit = (name, bytes) => bytes;
    await Promise.all([tab.page.waitForEvent('load'), tab.page.getByRole('button', { name: 'Reintentar', exact: true }).press('Enter')]);
    await tab.ready();
    await tab.hasMoves('c2-d3');
    await tab.page.close();
  }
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
