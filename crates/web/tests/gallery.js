// Pictures of every screen on a phone, to look at: `cargo xtask gallery`.

import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

import { PHONE, Tab, script } from './rig.js';
import { tour } from './tour.js';

const SETS = [[360, 640, 'es'], [390, 844, 'en'], [640, 360, 'es'], [844, 390, 'en'], [800, 600, 'es']];

for (const [width, height, language] of SETS) {
  const name = `page-${width}x${height}-${language}`;
  if (!name.includes(process.env.GALLERY_ONLY ?? '')) continue;
  await script(async (t) => {
    const isPhone = height < 600 || width < 600;
    const device = { ...PHONE, viewport: { width, height }, deviceScaleFactor: isPhone ? 1.5 : 1 };
    const tab = await Tab.fresh(t, `?lang=${language}&seed=7`, device);
    const say = (english, spanish) => (language === 'en' ? english : spanish);
    const shoot = async (screen) => {
      do await pause(100);
      while (await tab.framesIn(300));
      await tab.page.screenshot({ path: join(process.argv[2], name, `${screen}.png`) });
    };
    await tour(tab, language, shoot);
    for (const [theme, material] of [[say('Light', 'Claro'), say('Stone', 'Piedra')], [say('High contrast', 'Alto contraste'), say('Lacquer', 'Laca')]]) {
      await tab.page.keyboard.press('Control+,');
      await tab.press(theme, 'radio');
      await tab.press(material, 'radio');
      await tab.page.keyboard.press('Escape');
      await shoot(`theme-${material.toLowerCase()}`);
    }
  });
}
