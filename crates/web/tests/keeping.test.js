// The game is always there: after a reload, a kill, a second tab, and with storage that fails.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';

import { DESKTOP, QUICK_LOSS, Tab, browser, host, scratch, until } from './rig.js';

test('a game outlives a reload and a killed browser, and its clock stands while the tab is hidden', async (t) => {
  const [site, profile] = [await host(t), scratch(t)];
  const first = await browser(t, { ...DESKTOP, profile });
  let tab = await Tab.open(t, first, site.url);
  await tab.play('d2-d4 d5-d3');
  await tab.saved();
  await tab.reload();
  await tab.hasMoves('d2-d4 d5-d3');

  const clock = () => tab.page.getByText('Duration').locator('..').textContent();
  const hide = (value) => tab.page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
  await hide(true);
  const hidden = await clock();
  await pause(2500);
  await tab.page.keyboard.press('Escape');
  assert.equal(await clock(), hidden);
  await hide(false);
  await until('the clock to run', async () => (await clock()) !== hidden);

  await tab.play('b4-d4');
  await tab.saved();
  const { processInfo } = await (await first.browser().newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const closed = first.waitForEvent('close');
  processInfo.forEach(({ id }) => process.kill(id, 'SIGKILL'));
  await closed;
  const second = await browser(t, { ...DESKTOP, profile });
  tab = await Tab.open(t, second, site.url);
  await tab.hasMoves('d2-d4 d5-d3 b4-d4');
  await second.close();
});

test('two tabs follow each other, and where both move, both games are kept', async (t) => {
  const first = await Tab.fresh(t);
  const second = await Tab.open(t, first.context, first.site.url);
  await first.play('d2-d4');
  await second.hasMoves('d2-d4');
  await Promise.all([first, second].map((tab) => tab.page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}))));
  await first.play('d5-d3');
  await first.saved();
  await second.play('b3-d3');
  await second.says('has been kept', 'alert');
  await second.press('History');
  await second.page.getByRole('button', { name: /Unfinished/ }).click();
  await second.hasMoves('d2-d4 d5-d3');
  await second.press('Peg solitaire', 'tab');
  await second.saved();
  await pause(500);
  await first.reload();
  await first.hasMoves('d2-d4 b3-d3');
});

test('with storage full the player is told and plays on, and saving catches up', async (t) => {
  const tab = await Tab.fresh(t);
  // The write is made, and its transaction then fails, as it does at the quota.
  await tab.page.evaluate(() => {
    window.commit = IDBTransaction.prototype.commit;
    IDBTransaction.prototype.commit = function () {
      Object.defineProperty(this, 'error', { value: new DOMException('full', 'QuotaExceededError') });
      this.abort();
    };
  });
  await tab.play(QUICK_LOSS);
  await tab.says('the storage set aside for it is full', 'alert');
  await tab.press('New game');
  await tab.play('d6-d4');
  await tab.says('Not saved', 'main');
  assert.equal(await tab.page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true }))), false);
  await tab.page.evaluate(() => void (IDBTransaction.prototype.commit = window.commit));
  await tab.saved();
  await tab.reload();
  await tab.hasMoves('d6-d4');
  await tab.press('Records');
  await tab.button('1. , 26').waitFor();
});

test('with storage refused a backup still carries everything to another browser', async (t) => {
  const [site, context] = [await host(t), await browser(t)];
  await context.addInitScript(() => (indexedDB.open = () => { throw new DOMException('no', 'SecurityError'); }));
  const stranded = await Tab.open(t, context, site.url);
  await stranded.says('storage is refused', 'alert');
  await stranded.page.getByRole('textbox').fill('Luz');
  await stranded.play(QUICK_LOSS);
  await stranded.press('New game');
  await stranded.play('d6-d4');
  await stranded.press('Settings');
  const backup = await stranded.download('Back up');
  await context.close();

  const tab = await Tab.open(t, await browser(t), site.url);
  await tab.press('Settings');
  await tab.upload('Restore…', { ...backup, buffer: backup.buffer.subarray(0, -1) });
  await tab.says('damaged', 'alert');
  await tab.press('Settings');
  await tab.upload('Restore…', backup);
  await tab.says('has been merged', 'alert');
  await tab.saved();
  await tab.reload();
  await tab.hasMoves('d6-d4');
  await tab.press('Records');
  await tab.button('1. Luz, 26').waitFor();
});
