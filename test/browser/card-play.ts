// Playing at the card table, as a person would.
import { button, isOver, move, press } from './site.ts';

export const usable = (page) => page.locator('.board [data-role=usable]');
export const targets = (page) => page.locator('.board [data-role=target]');
export const handOf = (page) => page.locator('.hand .name').allInnerTexts();

/** By keyboard, aims everything at the first target, which is the enemy hero where that is legal. */
export async function playTurn(page) {
  while ((await usable(page).count()) > 0) {
    await move(page, async () => {
      const isAimed = await usable(page)
        .first()
        .evaluate((card) => {
          card.focus();
          return card.querySelector('.spell, .ready') !== null;
        });
      await page.keyboard.press('Enter');
      if (!isAimed) return;
      await page.locator('[data-role=target]:focus').waitFor();
      await page.keyboard.press('Enter');
      if (await button(page, 'Cast it').isVisible()) await button(page, 'Cast it').press('Enter');
    });
  }
  if (!(await isOver(page))) await move(page, () => press(page, 'End turn'));
}
