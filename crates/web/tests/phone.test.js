// The phone's layout, and a phone's habits.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';

import axe from 'axe-core';

import { PHONE, QUICK_LOSS, Tab, browser, host, until } from './rig.js';
import { tour } from './tour.js';

const SIZES = [{ width: 640, height: 360 }, { width: 390, height: 720 }, { width: 360, height: 640 }];
const SMALL = { ...PHONE, viewport: SIZES.at(-1) };
/** Their sentence is the reason why they exist, so it must not need scrolling. */
const EXPLAINING = ['peg-review', 'checkers-review', 'better-line', 'quiz'];

/** What is too small, cut off or out of view. A control in a list may be scrolled to; any other may not. */
function misfits(page) {
  return page.evaluate(() => [...document.querySelectorAll('#screen *')].filter((element) => {
    const { width, height, left, right, top, bottom } = element.getBoundingClientRect();
    if (!width || element.closest('#board, [role=img], [inert]')) return false;
    const isSmallText = !element.children.length && element.textContent && parseFloat(getComputedStyle(element).fontSize) < 14;
    if (!element.matches('button, label')) return isSmallText;
    const isOutside = left < 0 || right > innerWidth + 0.5 || (!element.closest('.scrolls') && (top < 0 || bottom > innerHeight + 0.5));
    const overflows = element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;
    return isOutside || overflows || Math.min(width, height) < 43.5;
  }).map((element) => element.ariaLabel ?? element.textContent));
}

async function resize(page, size) {
  await page.setViewportSize(size);
  await page.evaluate(() => dispatchEvent(new Event('resize')));
}

async function accessibilityFaults(page) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.replace(/ style="[^"]*"/g, '').slice(0, 160)}`);
}

for (const [language, theme, schemes] of [['en', 'System', ['dark', 'light']], ['es', 'Alto contraste', ['dark']]]) {
  test(`every screen fits a phone, keeps the board in its place and satisfies axe: ${language}, ${theme}`, async (t) => {
    const tab = await Tab.fresh(t, `?lang=${language}&seed=7`, { ...SMALL, reducedMotion: 'reduce' });
    const { page } = tab;
    await page.evaluate(axe.source);
    await page.keyboard.press('Control+,');
    await tab.press(theme, 'radio');
    await page.keyboard.press('Escape');
    const faults = [];
    const boards = new Map();
    await tour(tab, language, async (screen) => {
      for (const size of SIZES) {
        await resize(page, size);
        const note = (fault) => faults.push(`${screen} at ${size.width} × ${size.height}: ${fault}`);
        (await misfits(page)).forEach(note);
        const board = JSON.stringify(await page.locator('#board').boundingBox());
        if (!boards.has(size)) boards.set(size, board);
        if (boards.get(size) !== board) note('the board has moved');
        const cell = await page.locator('#board button').first().boundingBox();
        if (size.width < size.height && cell.width < 43.9) note(`a cell is ${cell.width} px wide`);
        if (EXPLAINING.includes(screen) && (await page.locator('[data-goes-on] [role=status]').count())) note('the reason is cut off');
      }
      for (const colorScheme of schemes) {
        await page.emulateMedia({ colorScheme });
        faults.push(...(await accessibilityFaults(page)).map((fault) => `${screen}, ${colorScheme}: ${fault}`));
      }
    });
    assert.deepEqual(faults, []);
  });
}

test('Back closes one thing, leaves from the plain game, and Forward and a reload do no harm', async (t) => {
  const tab = await Tab.fresh(t, '', SMALL);
  const { page } = tab;
  const isOn = (title, depth) => until(title, () => page.evaluate(([title, depth]) => document.title.startsWith(title) && history.state?.depth === depth, [title, depth]));
  const back = () => page.evaluate(() => history.back());
  await tab.play('d2-d4');
  await tab.press('Learn');
  await page.getByRole('button', { name: 'Checkers problems' }).tap();
  await isOn('Problem', 2);
  await tab.saved();
  await tab.reload();
  await isOn('Problem', 2);
  await back();
  await isOn('Learn', 1);
  await page.evaluate(() => history.forward());
  await isOn('Learn', 1);
  await page.touchscreen.tap(180, 12);
  await isOn('Peg solitaire', 0);

  await tab.press('More');
  await isOn('Peg solitaire', 1);
  await back();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.evaluate(() => void (location.hash = 'c2-d3'));
  await isOn('Replay', 1);
  await back();
  await isOn('Peg solitaire', 0);
  await tab.says('31 of 32 pegs', 'main');
  await back();
  await page.waitForURL('about:blank');
});

test('a list shows that it goes on, opens at the current item, and a scroll from a button presses nothing', async (t) => {
  const tab = await Tab.fresh(t, '', SMALL);
  const { page } = tab;
  const list = page.locator('[role=dialog] .scrolls');
  const openLevels = () => page.getByRole('button', { name: 'Level:' }).tap();
  await openLevels();
  await tab.press('More levels and puzzles');
  await until('the sign that it goes on', async () => (await list.getAttribute('data-goes-on')) === '');
  await tab.swipe([100, 400], [100, 200]);
  await until('the scroll', () => list.evaluate((list) => list.scrollTop > 50));
  await page.getByRole('radio', { name: 'Diamond' }).tap();
  await openLevels();
  const [outer, inner] = await Promise.all([list, page.getByRole('radio', { checked: true })].map((part) => part.boundingBox()));
  assert.ok(inner.y >= outer.y - 1 && inner.y + inner.height <= outer.y + outer.height + 1);

  await page.keyboard.press('F1');
  await tab.says('Instructions', 'dialog');
  assert.equal(await page.getByRole('heading', { name: 'Keys' }).count(), 0);
});

test('a link goes to the share sheet, and the screen stays on until the phone is put down', async (t) => {
  const [site, context] = [await host(t), await browser(t, SMALL)];
  await context.addInitScript(() => {
    navigator.share = async ({ url }) => void (window.shared = url);
    navigator.wakeLock.request = async () => ((window.isAwake = true), { release: () => (window.isAwake = false) });
    const set = setTimeout;
    window.setTimeout = (work, millis) => (millis === 5 * 60_000 ? void (window.putDown = work) : set(work, millis));
  });
  const tab = await Tab.open(t, context, site.url, SMALL);
  const { page } = tab;
  await tab.play('d2-d4');
  await page.waitForFunction(() => window.isAwake);
  await page.evaluate(() => window.putDown());
  await page.waitForFunction(() => !window.isAwake);

  await page.getByRole('button', { name: 'Level:' }).tap();
  await tab.press('Share…');
  await tab.press('Send a link…');
  assert.match(decodeURIComponent(await page.evaluate(() => window.shared)), /#.*d2-d4/s);
});

test('inside another site\'s frame a game is copied, or else shown to be copied', async (t) => {
  const [site, context] = [await host(t), await browser(t)];
  const outer = createServer((request, response) => response.end(`<!doctype html><iframe width="1000" height="700" src="${site.url}"></iframe>`));
  await once(outer.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    outer.close();
    outer.closeAllConnections();
  });
  const page = await context.newPage();
  await page.goto(`http://127.0.0.1:${outer.address().port}/`);
  const frame = page.frameLocator('iframe');
  const copy = async () => {
    for (const name of ['Level:', 'Share…', 'Copy the position']) await frame.getByRole('button', { name }).click();
  };
  await copy();
  await frame.getByText('Copied.').waitFor();
  await context.grantPermissions(['clipboard-read']);
  const position = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(position, /ooo\.ooo/);

  await page.frames()[1].evaluate(() => void (document.execCommand = () => false));
  await copy();
  assert.equal(await frame.getByRole('textbox', { name: 'Copy this text' }).inputValue(), position);
});

test('storage is asked to last once there is something to lose, and Safari\'s games are led to the Home Screen', async (t) => {
  const site = await host(t);
  const iPhone = async (isInstalled) => {
    const context = await browser(t, SMALL);
    await context.addInitScript((isInstalled) => {
      navigator.standalone = isInstalled;
      navigator.storage.persist = async () => !(window.hasAsked = true);
    }, isInstalled);
    return Tab.open(t, context, site.url, SMALL);
  };
  const safari = await iPhone(false);
  await safari.play(QUICK_LOSS.slice(0, 5));
  assert.equal(await safari.page.evaluate(() => window.hasAsked), undefined);
  await safari.play(QUICK_LOSS.slice(5));
  await safari.says('after a week without a visit', 'alert');
  await safari.press('Add to the Home Screen');
  const backup = await safari.download('Back up');
  await safari.saved();
  await safari.reload();
  assert.deepEqual(await safari.page.evaluate(() => [window.hasAsked, document.body.innerText.includes('a week')]), [undefined, false]);

  const app = await iPhone(true);
  await app.upload('Restore…', backup);
  await app.says('has been merged', 'alert');
  await app.dismiss();
  await app.press('Menu');
  await app.press('Records');
  await app.button('1. , 26').waitFor();
});
