// What a player has earned outlasts a second tab, cleared storage, a slow start and a new release.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

import { QUICK_LOSS, Tab, browser, host } from './rig.js';

const RELEASE_2 = fileURLToPath(new URL('../../solitaire-core/tests/store/golden/2', import.meta.url));

async function seconds(tab) {
  const [, minutes, rest] = (await tab.page.getByText('Duration').locator('..').textContent()).match(/(\d+):(\d\d)/);
  return 60 * Number(minutes) + Number(rest);
}

test("release 2's database opens with its games, score and strength", async (t) => {
  const [site, context] = [await host(t), await browser(t)];
  const names = readdirSync(RELEASE_2, { recursive: true }).filter((name) => statSync(join(RELEASE_2, name)).isFile());
  const files = names.map((name) => [name.replaceAll(sep, '/'), [...readFileSync(join(RELEASE_2, name))]]);
  const page = await context.newPage();
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${site.url}blank`);
  await page.evaluate((files) => new Promise((resolve) => {
    const request = indexedDB.open('solitario-y-damas', 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('files');
      for (const [name, bytes] of files) store.put(new Uint8Array(bytes), name);
      request.result.createObjectStore('stamp').put(0.5, 'stamp');
    };
    request.onsuccess = () => resolve(request.result.close());
  }), files);

  const tab = await Tab.open(t, context, site.url);
  await tab.saved();
  await tab.reload();
  await tab.hasMoves('c2-d3');
  await tab.page.getByText('Score 2 – 0').waitFor();
  await tab.page.getByRole('button', { name: 'Level:' }).click();
  await tab.page.getByText('Now at 1 of 20').waitFor();
});

test('a tab puts its history back when the site is cleared, and says so', async (t) => {
  const tab = await Tab.fresh(t);
  await tab.play(QUICK_LOSS);
  await tab.press('New game');
  await tab.saved();
  await tab.reload();
  await tab.play('d2-d4');
  await tab.saved();
  const session = await tab.context.newCDPSession(tab.page);
  await session.send('Storage.clearDataForOrigin', { origin: new URL(tab.site.url).origin, storageTypes: 'indexeddb' });
  await tab.play('d5-d3');
  await tab.says('was cleared', 'alert');
  await tab.saved();
  await tab.reload();
  await tab.hasMoves('d2-d4 d5-d3');
  await tab.press('History');
  await tab.page.getByRole('dialog').getByRole('button', { name: /26 pegs/ }).click();
  await tab.hasMoves(QUICK_LOSS);
});

test('the clock stands behind the loading screen', async (t) => {
  const [site, context] = [await host(t), await browser(t, { serviceWorkers: 'block' })];
  const tab = await Tab.open(t, context, site.url);
  await tab.play('d2-d4');
  await tab.saved();
  const stored = () => tab.page.evaluate(() => new Promise((resolve) => {
    const request = indexedDB.open('solitario-y-damas');
    request.onsuccess = () => {
      const read = request.result.transaction('files').objectStore('files').get('peg.save');
      read.onsuccess = () => resolve([...read.result].join());
    };
  }));

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route(/\.(webp|png)$/, (route) => held.then(() => route.continue()));
  await tab.page.reload({ waitUntil: 'commit' });
  await tab.page.getByText('Duration').waitFor({ state: 'attached' });
  const [save, shown] = [await stored(), await seconds(tab)];
  // A running clock is saved every five seconds.
  await pause(7000);
  assert.deepEqual([await stored(), await seconds(tab)], [save, shown]);
  release();
  await tab.ready();
});

test('a link with a long comment opens', async (t) => {
  const tab = await Tab.fresh(t, `#${encodeURIComponent(`1. c2-d3 {${'ñ '.repeat(17_000)}} a6-b5`)}`);
  await tab.hasMoves('c2-d3 a6-b5');
});
