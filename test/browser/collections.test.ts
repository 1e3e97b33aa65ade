import { expect, test } from 'vitest';
import { drainHero } from '../support/heroes.ts';
import { signUp } from '../support/http.ts';
import { example } from '../support/play.ts';
import { expectSoundScreen } from './screens.ts';
import { button, expectText, press, region, useSite } from './site.ts';

const site = useSite();

test('a deck can be saved over, and removed', async () => {
  const page = await site.enter('Ada', 'cards/decks');
  const { cards } = await site.clientOf(page);
  const { id: hero } = await cards.createHero({ body: { name: 'Marko' } });
  const { id, name } = await cards.createDeck({ id: hero, body: example('cards/deck') });
  const listed = async () => (await cards.listDecks({ id: hero })).items;
  await page.reload();

  await page.getByLabel('Start from').selectOption(id);
  await page.getByLabel("Deck's name").fill('Renamed');
  await expectSoundScreen(page, 'changing-a-deck');
  await press(page, `Save over ${name}`);
  await expectText(page.getByRole('status'), 'Renamed is ready');
  expect(await listed()).toMatchObject([{ id, name: 'Renamed' }]);

  await page.getByLabel('Start from').selectOption(id);
  await press(page, 'Remove that deck');
  await press(page, 'Really remove that deck?');
  await expect.poll(listed).toEqual([]);
});

test('a deck that another device has removed counts as removed', async () => {
  const page = await site.enter('Ada', 'cards/decks', { refusals: [404] });
  const { cards } = await site.clientOf(page);
  const { id: hero } = await cards.createHero({ body: { name: 'Marko' } });
  const { id, name } = await cards.createDeck({ id: hero, body: example('cards/deck') });
  await page.reload();
  await page.getByLabel('Start from').selectOption(id);
  await cards.removeDeck({ id });
  await press(page, 'Remove that deck');
  await press(page, 'Really remove that deck?');
  await expectText(page.getByRole('status'), `${name} is removed.`);
});

test('an uploaded map can be removed, and the built-in one cannot', async () => {
  const page = await site.enter('Ada', 'dungeon');
  const { dungeon } = await site.clientOf(page);
  await dungeon.uploadMap({ body: { ...example('dungeon/cellar'), name: 'Doomed' } });
  await page.reload();
  await page.getByText('Doomed').waitFor();
  expect(await button(page, 'Remove this map').count()).toBe(0);
  await page.getByRole('radio', { name: 'Doomed' }).check();
  await press(page, 'Remove this map');
  await press(page, 'Really remove this map?');
  await page.getByText('Doomed').waitFor({ state: 'detached' });
});

test('a hero without gold can claim its allowance', async () => {
  const page = await site.enter('Ada', 'autobattler');
  const { autobattler } = await site.clientOf(page);
  const { id } = await autobattler.createHero({ body: { name: 'Wanda', class: 'mage' } });
  await drainHero(site.server(), await signUp(site.server(), 'Bob'), id);
  await page.reload();
  await press(page, 'Claim 50 gold');
  await expectText(region(page, 'Past fights'), /Nobody\s+Allowance\s+\+50/);
  await expectSoundScreen(page, 'allowance');
});
