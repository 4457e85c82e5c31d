// A player of the released page meets this one. `cargo xtask measure-web` runs it, since that has built the release.

import assert from 'node:assert/strict';

import { DESKTOP, QUICK_LOSS, Tab, script } from './rig.js';

await script(async (t) => {
  const tab = await Tab.fresh(t, '', DESKTOP, process.argv[2]);
  const { site, page, context } = tab;
  await tab.keeps(site.version);
  await page.getByRole('textbox').fill('Begoña');
  await tab.play(QUICK_LOSS);
  await tab.press('New game');
  await tab.play('d6-d4');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name: 'Level:' }).click();
  await tab.press('Share…');
  await tab.press('Copy a link');
  await tab.says('Copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await tab.press('Settings');
  await tab.press('Stone', 'radio');
  await tab.press('Close');
  await tab.saved();

  await site.publish(process.env.SOLITAIRE_SITE);
  await tab.reload();
  await tab.keeps(site.version);
  site.stop();
  await tab.reload();
  assert.ok((await page.content()).includes(site.version), 'the new version runs offline');
  assert.equal(await page.getByRole('alert').count(), 0, 'the chosen set is there offline');
  await tab.hasMoves('d6-d4');
  await tab.press('Records');
  await tab.button('1. Begoña, 26').waitFor();
  await page.keyboard.press('Escape');
  await tab.press('Checkers', 'tab');
  await tab.playAgainstMachine(1);
  await page.goto(link);
  await tab.hasMoves('d6-d4');
  console.log("The release's game, record, set, link and offline copy all carry on.");
});
