import { expect, test } from 'vitest';
import { handOf, playTurn, targets } from './card-play.ts';
import { expectSoundScreen } from './screens.ts';
import { button, expectText, isOver, narration, press, region, useSite } from './site.ts';

const site = useSite();

async function useSeed(page, seed) {
  await page.getByText('Practise with your own dice').click();
  await page.getByLabel('Seed').fill(seed);
}

test('a hero builds a deck, and plays it against the bot to the end', async () => {
  const page = await site.enter('Ada', 'cards/decks');
  await page.getByLabel("Hero's name").fill('Rada');
  await press(page, 'Create hero');
  const add = (name) => page.getByRole('button', { name: `Add ${name}` });
  for (let copy = 0; copy < 3; copy++) await add('Barn Cat').click();
  expect(await add('Barn Cat').isDisabled()).toBe(true);
  expect(await button(page, 'Save deck').isDisabled()).toBe(true);
  await page.getByRole('img', { name: 'Mana curve: 3 cards at 1' }).waitFor();
  await page.getByLabel('Start from').selectOption('wildfire');
  await page.getByLabel("Deck's name").fill('Embers');
  await expectSoundScreen(page, 'cards-decks');
  await press(page, 'Save deck');
  await expectText(page.getByRole('status'), 'Embers is ready');

  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.getByLabel('Your deck').selectOption('Embers (Rada)');
  await press(page, 'Deal the cards');
  await page.locator('.board').waitFor();
  while (!(await isOver(page))) await playTurn(page);
  await expectText(region(page, 'Result'), /(Rada|Bot) wins/);
  await expectSoundScreen(page, 'cards-end');
  await press(page, 'Български');
  await expectText(narration(page), /[а-я]{4}/);
});

test('at one screen, a curtain hides each hand until its player lifts it', async () => {
  const page = await site.enter('Eve', 'cards');
  await page.getByRole('radio', { name: 'Hot seat' }).check();
  await useSeed(page, 'curtain');
  await press(page, 'Deal the cards');
  await region(page, 'Pass the screen').waitFor();
  await expectSoundScreen(page, 'cards-curtain');

  for (const dealt of [4, 5]) {
    await region(page, 'Pass the screen').waitFor();
    expect(await page.locator('.card, [data-event]').count()).toBe(0);
    await press(page, 'Show my hand');
    await expect.poll(() => handOf(page)).toHaveLength(dealt);
    const draws = await narration(page).locator('[data-event=card-drawn]').allInnerTexts();
    const named = draws.flatMap((line) => /draws ([A-Z].*)\./.exec(line)?.[1] ?? []);
    expect(named).toEqual(await handOf(page));
    await playTurn(page);
  }

  await press(page, 'Show my hand');
  await press(page, 'Concede');
  await press(page, 'Really concede?');
  await expectText(region(page, 'Result'), 'Eve (2) wins by concession');
});

test('a chosen creature lights up its legal targets, and Escape puts it back', async () => {
  const page = await site.enter('Ada', 'cards');
  await page.getByLabel('Your deck').selectOption('deep-winter');
  await page.getByLabel('Their deck').selectOption('old-mountain');
  await useSeed(page, 'ash');
  await press(page, 'Deal the cards');
  await page.locator('.board').waitFor();
  for (let turn = 0; turn < 5; turn++) await playTurn(page);
  await page.locator('.rank [data-role=usable]').first().click();
  const enemies = page.getByRole('group', { name: "Bot's creatures" }).getByRole('button');
  await expect.poll(() => targets(page).count()).toBe((await enemies.count()) + 1);
  await expectSoundScreen(page, 'cards-board');
  await page.keyboard.press('Escape');
  await expect.poll(() => targets(page).count()).toBe(0);
});
