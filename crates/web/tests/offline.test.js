// Playing offline, and new versions.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Tab, browser, host } from './rig.js';

/** Has the host serve its files as another version, whose manifest has another name. */
function publishNext(site, withhold = () => false) {
  site.edit = (name, bytes) => {
    if (withhold(name)) return undefined;
    if (name === 'manifest.json') return String(bytes).replace('"Solitario"', '"Next"');
    return /\.html$|service-worker/.test(name) ? String(bytes).replaceAll(site.version, 'v-next') : bytes;
  };
}

function versionOf(tab) {
  return tab.page.evaluate(() => document.querySelector('script[src]').src.match(/\/(v-\w+)\//)[1]);
}

test('it plays offline, and a new version takes over whole, with its manifest', async (t) => {
  const site = await host(t);
  site.headers = (name) => (name === 'manifest.json' ? { 'Cache-Control': 'max-age=600' } : {});
  const tab = await Tab.open(t, await browser(t), `${site.url}?game=checkers`);
  const { page } = tab;
  await tab.keeps(site.version);
  const session = await page.context().newCDPSession(page);
  assert.deepEqual((await session.send('Page.getInstallabilityErrors')).installabilityErrors, []);

  publishNext(site);
  await tab.reload();
  await tab.keeps('v-next');
  site.stop();
  const versions = new Set();
  page.on('request', (request) => versions.add(request.url().match(/\/(v-\w+)\//)?.[1] ?? 'v-next'));
  await tab.reload();
  await tab.playAgainstMachine(1);
  assert.deepEqual([...versions], ['v-next']);
  assert.equal(await page.evaluate(async () => (await (await fetch('manifest.json')).json()).short_name), 'Next');
});

test('an update that is cut off leaves the old version, and a deleted cache is filled again', async (t) => {
  const tab = await Tab.fresh(t);
  const { site, page } = tab;
  await tab.keeps(site.version);
  publishNext(site, (name) => name.startsWith('v-next/'));
  await page.reload({ waitUntil: 'commit' });
  await tab.ready();
  assert.ok(site.asked.includes('v-next/main.js'));
  assert.equal(await versionOf(tab), site.version);

  site.edit = (name, bytes) => bytes;
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await tab.reload();
  await tab.keeps(site.version);
  site.stop();
  await tab.reload();
  await tab.play('d2-d4');
  await tab.hasMoves('d2-d4');
});
