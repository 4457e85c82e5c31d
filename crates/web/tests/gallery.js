// Pictures of every screen on a phone, to look at: `cargo xtask gallery`.

import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

import { PHONE, QUICK_LOSS, Tab, script } from './rig.js';

const SETS = [[360, 640, 'es'], [390, 844, 'en'], [640, 360, 'es'], [844, 390, 'en'], [800, 600, 'es']];
/** Red gives a man away. */
const CARELESS = 'c2-d3 d6-e5 d3-e4 f6-g5 a2-b3 c6-d5 e4xc6 b7xd5 b3-c4 d5xb3';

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
    await page.evaluate((game) => void (location.hash = encodeURIComponent(game)), CARELESS);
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

    const learn = async (subject) => {
      await tab.press(say('Learn', 'Aprender'));
      await shoot('learn');
      await page.getByRole('button', { name: subject }).tap();
    };
    await learn(say('Peg course', 'Curso de solitario'));
    for (let step = 1; step < 12; step++) {
      if ([1, 5, 10].includes(step)) await shoot(`course-${step}`);
      await tab.press(say('Skip to the next step', 'Ir al paso siguiente'));
    }
    await tab.play('d2-d4');
    await pause(1500);
    await shoot('course-plan');
    await learn(say('Checkers problems', 'Problemas de damas'));
    await shoot('problem');
    await learn(say('Your progress', 'Tu progreso'));
    await shoot('progress');
    await page.keyboard.press('Escape');
    for (const [theme, material] of [[say('Light', 'Claro'), say('Stone', 'Piedra')], [say('High contrast', 'Alto contraste'), say('Lacquer', 'Laca')]]) {
      await page.keyboard.press('Control+,');
      await tab.press(theme, 'radio');
      await tab.press(material, 'radio');
      await page.keyboard.press('Escape');
      await shoot(`theme-${material.toLowerCase()}`);
    }
  });
}
