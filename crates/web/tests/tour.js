// A walk through every screen by touch, which the gallery photographs and the phone's test measures.

import { QUICK_LOSS } from './rig.js';

/** Red gives a man away. */
const CARELESS = 'c2-d3 d6-e5 d3-e4 f6-g5 a2-b3 c6-d5 e4xc6 b7xd5 b3-c4 d5xb3';
/** The move that does it. */
const QUIZ_MISTAKE = 'b3-c4';
const ANNOTATED = '1. c2-d3 {A solid start.} d6-e5 (1... a6-b5 2. a2-b3!? (2. g2-f3 {Or this.} b5-a4) 2... b5-c4) 2. d3-e4?';

/** The line that makes par in the first challenge. */
const FIRST_CHALLENGE = 'c5-a5 d3-b3 b3-b5 a5-c5 c5-c7';

/** Calls `look` with the name of each screen, while that is shown. */
export async function tour(tab, language, look) {
  const { page } = tab;
  const say = (english, spanish) => (language === 'en' ? english : spanish);
  const close = () => page.keyboard.press('Escape');
  /** Follows a link, once the history is back at the plain game: a step back that is under way would undo it. */
  const follow = async (game) => {
    await page.waitForFunction(() => history.state?.depth === 0);
    await page.evaluate((game) => void (location.hash = encodeURIComponent(game)), game);
  };
  const answered = () => page.getByRole('progressbar').waitFor({ state: 'detached' });
  const openLevels = () => page.getByRole('button', { name: say('Level:', 'Nivel:') }).tap();
  /** Presses a control, which a phone may keep behind the button named `holder`. */
  const press = async (name, holder = say('More', 'Más')) => {
    if (!(await page.getByRole('button', { name, exact: true }).count())) await tab.press(holder);
    await tab.press(name);
  };
  const visit = async (screen, entry) => {
    await press(entry, say('Menu', 'Menú'));
    await look(screen);
    await close();
  };

  await look('peg-start');
  await openLevels();
  await look('peg-levels');
  await tab.press(say('More levels and puzzles', 'Más niveles y retos'));
  await look('peg-levels-more');
  await tab.press(say('Daily puzzle', 'Reto del día'));
  await look('daily-puzzle');
  await close();
  await tab.play(QUICK_LOSS);
  await page.getByRole('textbox', { name: say('Record of', 'Récord de') }).fill('María de los Ángeles Begoña Núñez');
  await tab.says(say('may delete', 'puede borrar'), 'alert');
  await look('eviction');
  await tab.press(say('Dismiss', 'Cerrar aviso'));
  await look('peg-end');
  await tab.press(say('Review', 'Analizar'));
  await answered();
  await look('peg-review');
  await tab.press(say('Try again from here', 'Reintentar desde aquí'));
  await tab.play('d7');
  await look('peg-practice');
  if (await page.getByRole('button', { name: say('More', 'Más'), exact: true }).count()) {
    await visit('sheet', say('More', 'Más'));
  }
  await tab.press(say('Restart', 'Reiniciar'));
  await look('ask-restart');
  await close();
  await visit('records', say('Records', 'Récords'));
  await visit('history', say('History', 'Historial'));
  await visit('settings', say('Settings', 'Ajustes'));

  await tab.press(say('Checkers', 'Damas'), 'tab');
  await tab.play('c2-d3');
  await page.getByRole('button', { name: /^[a-g]5, .*(black|negr)/ }).waitFor();
  await look('checkers');
  await openLevels();
  await look('checkers-levels');
  await close();
  await visit('instructions', say('Instructions', 'Instrucciones'));
  await tab.press(say('Restart', 'Reiniciar'));
  await look('ask-resign');
  await tab.press(say('Resign', 'Abandonar'));
  await page.getByRole('button', { name: say('New game', 'Nueva partida') }).waitFor();
  await look('checkers-end');

  await follow(CARELESS);
  await page.getByRole('slider').waitFor();
  await look('replay');
  await tab.press(say('Review', 'Analizar'));
  await answered();
  await look('checkers-review');
  await tab.press(say('Better line', 'Mejor jugada'));
  await page.getByRole('button', { name: /^[a-g][1-7][-x]/ }).first().waitFor();
  await look('better-line');
  await close();
  await press(say('Learn from your mistakes', 'Aprende de tus errores'));
  await tab.play(QUIZ_MISTAKE);
  await tab.says(say('is no better', 'no es mejor'));
  await look('quiz-refuted');
  await tab.press(say('Show me', 'Muéstramelo'));
  await look('quiz');
  await close();
  await close();

  await follow(ANNOTATED);
  await tab.press(say('Play the next move', 'Jugada siguiente'));
  await look('tree');
  if (await page.getByRole('button', { name: say('More', 'Más'), exact: true }).count()) {
    await visit('tree-sheet', say('More', 'Más'));
  }
  await close();
  await close();

  await follow('W:WKa1,Kb1:BKf7,Kg7');
  await page.getByRole('button', { name: /^a1, .*(king|dama)/ }).waitFor();
  await look('king-ending');
  await press(say('Offer draw', 'Ofrecer tablas'));
  await look('ask-draw');
  await close();

  await openLevels();
  await tab.press(say('Two people', 'Dos personas'), 'radio');
  await press(say('Turn board', 'Girar'));
  await tab.play('c2-d3 a6');
  await look('two-people');
  for (const [screen, game] of [['editor-checkers', say('Checkers', 'Damas')], ['editor-peg', say('Peg solitaire', 'Solitario')]]) {
    await tab.press(game, 'tab');
    await openLevels();
    await tab.press(say('Set up…', 'Preparar…'));
    await page.getByRole('radio').nth(1).tap();
    await tab.play('c2');
    await look(screen);
    await visit('share', say('Share…', 'Compartir…'));
    await close();
  }

  const choose = (subject) => page.getByRole('button', { name: subject }).tap();
  await tab.press(say('Learn', 'Aprender'));
  await look('learn');
  await choose(say('Peg course', 'Curso de solitario'));
  for (let step = 1; step <= 16; step++) {
    if ([1, 3, 16].includes(step)) await look(`course-${step}`);
    await tab.press(say('Skip to the next step', 'Ir al paso siguiente'));
  }
  await close();
  await choose(say('Peg challenges', 'Desafíos del solitario'));
  await look('challenges');
  await tab.press(say('Play challenge 1', 'Jugar el desafío 1'));
  await look('challenge');
  await tab.play(FIRST_CHALLENGE);
  await tab.says(say('Par!', '¡Par!'));
  await look('challenge-end');
  await close();
  await close();
  await choose(say('Checkers problems', 'Problemas de damas'));
  await look('problem');
  if (await page.getByRole('button', { name: say('Other goals', 'Otros objetivos') }).count()) {
    await visit('problem-goals', say('Other goals', 'Otros objetivos'));
  }
  await close();
  await choose(say('Your progress', 'Tu progreso'));
  await page.getByRole('radio').first().waitFor();
  await look('progress');
  await close();
  await close();
}
