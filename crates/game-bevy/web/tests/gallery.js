// Pictures of every screen on a phone, to look at: `cargo xtask gallery`.

import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

import { PHONE, QUICK_LOSS, Tab, script } from './rig.js';

const SETS = [[360, 640, 'es'], [390, 844, 'en'], [640, 360, 'es'], [844, 390, 'en'], [800, 600, 'es']];

for (const [width, height, language] of SETS) {
  const name = `page-${width}x${height}-${language}`;
  if (!name.includes(process.env.GALLERY_ONLY ?? '')) continue;
  await script(async (t) => {
    const isPhone = height < 600 || width < 600;
    const device = { ...PHONE, viewport: { width, height }, deviceScaleFactor: isPhone ? 1.5 : 1 };
    const tab = await Tab.fresh(t, `?lang=${language}&seed=7`, device);
    const { page } = tab;
    const say = (english, spanish) => (language === 'en' ? english : spanish);
    const shoot = async (screen) => {
      do await pause(300);
      while (await tab.framesIn(500));
      await page.screenshot({ path: join(process.argv[2], name, `${screen}.png`) });
    };
    const visit = async (screen, entry) => {
      if (isPhone) await tab.press(say('Menu', 'Menú'));
      await tab.press(entry);
      await shoot(screen);
      await page.keyboard.press('Escape');
    };
    const levels = async (screen) => {
      await page.getByRole('button', { name: say('Level:', 'Nivel:') }).tap();
      await shoot(screen);
      await page.keyboard.press('Escape');
    };

    await shoot('peg-start');
    await page.getByRole('textbox').fill('María de los Ángeles Begoña Núñez');
    await levels('peg-levels');
    await tab.play(QUICK_LOSS);
    await shoot('peg-end');
    await tab.press(say('Review', 'Analizar'));
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
    await shoot('peg-review');
    await page.keyboard.press('t');
    await tab.play('d7');
    await shoot('peg-practice');
    await tab.press(say('Restart', 'Reiniciar'));
    await shoot('ask-restart');
    await page.keyboard.press('Escape');
    await visit('records', say('Records', 'Récords'));
    await visit('past-games', say('History', 'Historial'));
    await visit('settings', say('Settings', 'Ajustes'));
    await tab.press(say('Checkers', 'Damas'), 'tab');
    await tab.playAgainstMachine(5);
    await shoot('checkers');
    await levels('checkers-levels');
    await visit('instructions', say('Instructions', 'Instrucciones'));
    await tab.press(say('Restart', 'Reiniciar'));
    await shoot('ask-resign');
    await tab.press(say('Resign', 'Abandonar'));
    await shoot('checkers-end');
    await tab.press(say('Review', 'Analizar'));
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
    await shoot('checkers-review');
    await tab.press(say('Learn from your mistakes', 'Aprende de tus errores'));
    await shoot('quiz');
    await page.keyboard.press('Escape');
    await tab.press(say('Analyse', 'Explorar'));
    await pause(3000);
    await shoot('analysis');
    await tab.press(say('Checkers', 'Damas'), 'tab');
    await page.getByRole('button', { name: say('Level:', 'Nivel:') }).tap();
    await tab.press(say('Two people', 'Dos personas'), 'radio');
    await page.getByRole('textbox').last().fill('Luis');
    await tab.press(say('Turn board', 'Girar'));
    await tab.play('c2-d3 a6');
    await shoot('two-people');
    for (const game of [say('Checkers', 'Damas'), say('Peg solitaire', 'Solitario')]) {
      await tab.press(game, 'tab');
      await page.getByRole('button', { name: say('Level:', 'Nivel:') }).tap();
      await tab.press(say('Set up…', 'Preparar…'));
      await page.getByRole('radio').nth(2).tap();
      await page.keyboard.type('b2');
      await shoot(`editor-${game.toLowerCase()}`);
    }
    await tab.press(say('Share…', 'Compartir…'));
    await shoot('share');
    await page.evaluate(() => void (location.hash = 'd2-d5'));
    await shoot('warning');
  });
}
