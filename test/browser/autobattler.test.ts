import { expect, test } from 'vitest';
import { expectSoundScreen } from './screens.ts';
import { button, expectText, goTo, narration, press, region, useSite } from './site.ts';

const site = useSite();

async function createHero(page, name, heroClass) {
  await page.getByLabel("Hero's name").fill(name);
  await region(page, 'A new hero').getByRole('radio', { name: heroClass }).check();
  await press(page, 'Create hero');
  await region(page, name).waitFor();
}

/** A new opponent each time, since a hero with no gold left cannot fight. */
async function trainUntilPromoted(autobattler, id) {
  for (let bout = 0; (await autobattler.getHero({ id })).points === 0; bout++) {
    const body = { name: `Squire ${bout + 1}`, class: bout % 2 ? 'mage' : 'hunter' };
    const opponent = await autobattler.createHero({ body });
    await autobattler.start({ body: { setup: { hero: id, opponent: opponent.id } } });
  }
}

test('heroes are created, fight from the ladder, and show in the pie charts', async () => {
  const page = await site.enter('Ada', 'autobattler/statistics', { motion: 'no-preference' });
  await expectText(region(page, 'By class'), 'No fights yet');
  await page.getByRole('link', { name: 'Heroes' }).click();
  await createHero(page, 'Wanda', 'Mage');
  await createHero(page, 'Jagna', 'Hunter');
  await press(page, 'Fight Wanda');
  await expectText(region(page, 'Result'), /(Wanda|Jagna) wins/);
  await button(page, 'Watch again').waitFor();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expectText(page.getByRole('list', { name: 'Fighters' }), /\+\d+ gold/);
  await expectSoundScreen(page, 'autobattler-fight');
  const english = await narration(page).innerText();
  await press(page, 'Polski');
  await expect.poll(() => narration(page).innerText()).not.toBe(english);

  await goTo(page, 'autobattler/statistics');
  await expectText(region(page, 'By pairing'), '100%');
  const isPainted = (canvas) =>
    canvas.getContext('2d').getImageData(canvas.width / 3, canvas.height / 3, 1, 1).data[3] > 0;
  const pie = page.getByRole('img', { name: 'Hunter against mage' });
  await expect.poll(() => pie.evaluate(isPainted)).toBe(true);
});

test('points show their effect before they are spent, and the server agrees', async () => {
  const page = await site.enter('Bo', 'autobattler');
  await createHero(page, 'Borys', 'Warrior');
  const { autobattler } = await site.clientOf(page);
  const [{ id }] = (await autobattler.listHeroes()).items;
  await trainUntilPromoted(autobattler, id);
  await page.reload();

  await press(page, 'More endurance');
  await press(page, 'More strength');
  await press(page, 'More strength');
  const figures = region(page, 'Borys').locator('.figures');
  await expectText(figures, /90 \+10[^]*80 \+20/);
  await expectSoundScreen(page, 'autobattler-heroes');
  await press(page, 'Spend points');
  await expectText(figures, /life\s+90\s+damage\s+80\s+gold/i);
  expect(await autobattler.getHero({ id })).toMatchObject({ life: 90, damage: 80 });

  await page.getByRole('link', { name: 'Statistics' }).click();
  await region(page, 'By class').waitFor();
  await expectSoundScreen(page, 'autobattler-statistics');
});
