// Whole games, by touch on a phone and by keys on a desktop.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { PHONE, Tab, cli, nativeAnswers, scratch, until } from './rig.js';

test('peg solitaire is won by taps and drags, and the command line validates its save', async (t) => {
  const tab = await Tab.fresh(t, '', { ...PHONE, deviceScaleFactor: 2 });
  assert.deepEqual([await tab.showsMarble('d2'), await tab.showsMarble('d4')], [true, false]);
  assert.equal(await tab.page.locator('canvas').evaluate((canvas) => canvas.width), 780);
  const { line } = JSON.parse(cli(['solve', '--json']));
  for (const [index, jump] of line.entries()) {
    if (index % 8) await tab.play(jump);
    else await tab.swipe(...(await Promise.all(jump.split('-').map((cell) => tab.centre(cell)))));
  }
  await tab.says('Number 1 in the records');
  await until('the last marble', async () => (await tab.showsMarble('d4')) && !(await tab.showsMarble('d2')));
  await tab.page.getByRole('textbox', { name: 'Record of' }).fill('<b>Begoña</b>');

  const stored = () => tab.page.evaluate(() => new Promise((resolve) => {
    indexedDB.open('solitario-y-damas').onsuccess = ({ target }) => {
      target.result.transaction('files').objectStore('files').get('peg.save').onsuccess = (got) => resolve([...got.target.result]);
    };
  }));
  await until('the name to be saved', async () => Buffer.from(await stored()).includes('Begoña'));
  const save = join(scratch(t), 'peg.save');
  writeFileSync(save, new Uint8Array(await stored()));
  cli(['validate', save]);
  const game = JSON.parse(cli(['show', save, '--json']));
  assert.deepEqual([game.moves, game.player, game.ranked], [line, '<b>Begoña</b>', true]);

  await tab.dismiss();
  await tab.press('Menu');
  await tab.press('Records');
  await tab.button('1. <b>Begoña</b>').waitFor();
  assert.equal(await tab.page.locator('#screen b').count(), 0);
});

test('checkers is played to its end by touch, then reviewed and exported', async (t) => {
  const tab = await Tab.fresh(t, '?game=checkers&seed=7', PHONE);
  await tab.page.getByRole('button', { name: 'Level:' }).tap();
  await tab.page.getByRole('radio', { name: 'Beginner' }).tap();
  const state = async () => JSON.parse(cli(['show', '-', '--json'], `[Variant "checkers-7x7"]\n${await tab.moves()} *`));
  for (let game = await state(); game.status === 'playing'; game = await state()) {
    await tab.play(JSON.parse(cli(['hint', '-', '--json'], `[Variant "checkers-7x7"]\n${game.moves.join(' ')} *`)).move);
    await until('the reply', async () => {
      const now = await state();
      return now.moves.length > game.moves.length && (now.turn !== 'black' || now.status !== 'playing');
    });
  }
  await tab.says('You win!');
  const moves = await tab.moves();
  await tab.press('Review');
  await tab.page.getByRole('button', { name: 'Better line' }).waitFor();
  await tab.press('More');
  await tab.press('Share…');
  const { name, buffer } = await tab.download('Export game');
  assert.match(name, /^checkers-.*\.pdn$/);
  assert.equal(JSON.parse(cli(['show', '-', '--json'], buffer)).moves.join(' '), moves);
});

test('keys and a screen reader play, a hint comes from the worker, and a doubled key loses nothing', async (t) => {
  const tab = await Tab.fresh(t);
  const { keyboard } = tab.page;
  assert.equal(await tab.page.getByRole('button', { name: /Exit/ }).count(), 0);
  await keyboard.type('d2d4');
  for (const cell of ['d5, peg', 'd3, empty']) await tab.page.getByRole('button', { name: cell }).evaluate((button) => button.click());
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter']) await keyboard.press(key);
  await tab.hasMoves('d2-d4 d5-d3 b4-d4');
  assert.equal(await tab.page.evaluate(() => document.activeElement.ariaLabel), 'd4, peg');

  await tab.page.getByRole('button', { name: 'Restart' }).focus();
  await tab.page.evaluate(() => [0, 1].forEach(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }))));
  await tab.says('Leave this game?', 'dialog');
  await keyboard.press('Escape');
  await keyboard.press('h');
  await tab.press('Practise');
  await tab.says('Hint: move the peg on');
  assert.equal(await tab.moves(), 'd2-d4 d5-d3 b4-d4');
});

test('a file opens in each documented encoding', async (t) => {
  const tab = await Tab.fresh(t);
  const files = [['Begoña', 'latin1', ''], ['Núñez', 'utf16le', '\ufeff'], ['Ольга', 'utf8', '']];
  for (const [name, encoding, mark] of files) {
    await tab.press('History');
    const buffer = Buffer.from(`${mark}[White "${name}"]\n1. c2-d3 *`, encoding);
    await tab.upload('Open a file…', { name: 'game.pdn', mimeType: 'text/plain', buffer });
    await tab.page.getByText(name).waitFor();
  }
});

test('the worker gives the moves that the native build gives for the same seed', async (t) => {
  const tab = await Tab.fresh(t, '?game=checkers&seed=11');
  const talk = await tab.playAgainstMachine(4);
  assert.deepEqual(talk.map(({ answer }) => answer), nativeAnswers(talk.map(({ task }) => task)));
});

test('a step of the course and the daily problem are solved by touch, and the progress outlives a reload', async (t) => {
  const tab = await Tab.fresh(t, '', PHONE);
  await tab.play('d2-d4');
  await tab.press('Learn');
  await tab.button('Peg course: 0 of 24').tap();
  await tab.says('Your turn');
  await tab.play('c4-e4');
  await tab.says('Well done');

  await tab.dismiss();
  await tab.press('Back to “Learn”');
  await tab.press('Daily problem');
  const { solution } = JSON.parse(cli(['tactic', '--json']));
  for (let ply = 0; ply < solution.length; ply += 2) {
    await until('the reply', async () => (await tab.page.getByRole('status').textContent()) === 'Your move.');
    await tab.play(solution[ply]);
  }
  await tab.says('Solved!');
  await tab.saved();
  await tab.reload();
  await tab.press('Back to “Learn”');
  await tab.button('Peg course: 1 of 24').waitFor();
  await tab.says('Your streak: 1 day.', 'dialog');
  await tab.hasMoves('d2-d4');
});

test('a branch and its typed comment outlive a reload', async (t) => {
  const tab = await Tab.fresh(t, `#${encodeURIComponent('1. d2-d4 (1. d6-d4) 2. d5-d3')}`);
  await tab.says('The line goes on');
  await tab.play('b4-d4');
  const field = tab.page.getByRole('textbox', { name: 'Comment' });
  await field.pressSequentially('a1  <b>h</b> ');
  assert.equal(await field.inputValue(), 'a1  <b>h</b> ');
  await tab.saved();
  await tab.reload();
  await tab.hasMoves('d2-d4 d6-d4 b4-d4 d5-d3');
  assert.equal(await field.inputValue(), 'a1 <b>h</b>');
});
