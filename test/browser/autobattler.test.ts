import { expect, test } from 'vitest';
import { expectSoundScreen, PHONE } from './screens.ts';
import {
  button,
  click,
  doubleClick,
  expectInWindow,
  expectText,
  goTo,
  loseReplies,
  narration,
  press,
  region,
  useSite,
} from './site.ts';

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
  const pie = page.getByRole('img', { name: 'Hunter against mage' });
  expect(await pie.evaluate((chart) => getComputedStyle(chart).backgroundImage)).toMatch(
    /^conic-gradient\(rgb.*360deg\)$/,
  );
});

test('points show their effect before they are spent, and the server agrees', async () => {
  const page = await site.enter('Bo', 'autobattler');
  await createHero(page, 'Borys', 'Warrior');
  const { autobattler } = await site.clientOf(page);
  const [{ id }] = (await autobattler.listHeroes()).items;
  await trainUntilPromoted(autobattler, id);
  await page.reload();

  await press(page, 'More endurance');
  await doubleClick(button(page, 'More strength'));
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

test('with replies lost, pressing again acts once, and after a reload it acts anew', async () => {
  const page = await site.enter('Cy', 'autobattler', { refusals: ['ERR_CONNECTION_RESET'] });
  await page.setViewportSize(PHONE);
  const { autobattler } = await site.clientOf(page);
  /** The page learns nothing of what the press did, until the function that this gives is called. */
  async function pressInVain(control, url) {
    await control.waitFor();
    let letRead;
    const mayRead = new Promise((resolve) => (letRead = resolve));
    await page.route('**/autobattler/heroes', (route) =>
      route.request().method() === 'GET' ? mayRead.then(() => route.fallback()) : route.fallback(),
    );
    const restore = await loseReplies(page, 'POST', url);
    await click(control);
    await expectText(page.getByRole('alert'), 'does not answer');
    await expectInWindow(page.getByRole('alert'));
    await restore();
    return letRead;
  }

  await page.getByLabel("Hero's name").fill('Celina');
  let letRead = await pressInVain(button(page, 'Create hero'), '**/heroes');
  letRead();
  await region(page, 'Celina').waitFor();
  await press(page, 'Create hero');
  await expect.poll(() => page.getByLabel("Hero's name").inputValue()).toBe('');
  const { items: heroes } = await autobattler.listHeroes();
  expect(heroes).toHaveLength(1);

  const [{ id }] = heroes;
  await trainUntilPromoted(autobattler, id);
  const trained = await autobattler.getHero({ id });
  const spend = button(page, 'Spend points');
  const expectSpent = async (points) => {
    await page.locator('.stats .gain').waitFor({ state: 'detached' });
    expect((await autobattler.getHero({ id })).points).toBe(trained.points - points);
  };
  await page.reload();
  await press(page, 'More luck');
  letRead = await pressInVain(spend, '**/upgrades');
  await Promise.all([page.waitForResponse('**/upgrades'), click(spend)]);
  letRead();
  await expectSpent(1);

  await press(page, 'More luck');
  letRead = await pressInVain(spend, '**/upgrades');
  letRead();
  await expectSpent(2);
  await page.reload();
  await press(page, 'More luck');
  await click(spend);
  await expectSpent(3);

  const fight = page.getByRole('button', { name: /^Fight / }).first();
  const expectFought = async (fights) => {
    await click(fight);
    await region(page, 'Result').waitFor();
    const { wins, losses } = await autobattler.getHero({ id });
    expect(wins + losses).toBe(trained.wins + trained.losses + fights);
  };
  letRead = await pressInVain(fight, '**/autobattler/matches');
  letRead();
  await expectFought(1);
  await page.goBack();
  letRead = await pressInVain(fight, '**/autobattler/matches');
  letRead();
  await page.reload();
  await expectFought(3);
});

test('the ladder shows experience on a phone, and "Show more" misses no hero who moved up', async () => {
  const page = await site.enter('Di', 'autobattler/statistics');
  await page.setViewportSize(PHONE);
  const { autobattler } = await site.clientOf(page);
  for (let count = 1; count <= 12; count++) {
    await autobattler.createHero({ body: { name: `Page ${count}`, class: 'mage' } });
  }
  await goTo(page, 'autobattler');
  const ladder = region(page, 'The ladder');
  await button(ladder, 'Show more').waitFor();

  // Whichever wins this passes heroes who are on the screen.
  const readLadder = async () => (await autobattler.getLadder({ query: { limit: 100 } })).items;
  const unseen = (await readLadder()).slice(10).filter(({ name }) => name.startsWith('Page'));
  const setup = { hero: unseen.at(-1).id, opponent: unseen.at(-2).id };
  await autobattler.start({ body: { setup } });
  await press(ladder, 'Show more');
  const expected = (await readLadder()).slice(0, 20);
  const shown = () => ladder.locator('tbody tr').allInnerTexts();
  await expect
    .poll(shown)
    .toEqual(expected.map(({ name, exp }) => expect.stringMatching(`${name}\\b[^]*\\t${exp}\\t`)));
});
