import { expect, test } from 'vitest';
import { expectSoundScreen } from './screens.ts';
import {
  button,
  expectText,
  move,
  narration,
  press,
  region,
  untilVersion,
  useSite,
} from './site.ts';

const site = useSite();

const fighter = (page, number) => page.getByRole('group', { name: `Fighter ${number}` });

async function step(page, turns) {
  for (let turn = 0; turn < turns; turn++) await move(page, () => press(page, 'Step'));
}

test('a duel is set up from the catalog, stepped, and skipped to its end', async () => {
  const page = await site.enter('Ada', 'duel');
  await fighter(page, 1).getByLabel('Profession').selectOption('Assassin');
  await fighter(page, 1).getByLabel('Weapon').selectOption('Venom Dagger');
  await fighter(page, 1).getByLabel('Life').fill('300');
  await fighter(page, 2).getByLabel('Life').fill('300');
  await expectSoundScreen(page, 'duel-setup');
  await page.getByText('Practise with your own dice').click();
  await page.getByLabel('Seed').fill('venom');
  await press(page, 'Begin the duel');
  const roster = page.getByRole('list', { name: 'Fighters' });
  await expectText(roster, 'Venom Dagger');
  while (!/Poisoned|Stunned/.test(await roster.innerText())) await step(page, 1);
  await expectSoundScreen(page, 'duel');

  await press(page, 'Skip to the end');
  await expectText(region(page, 'Result'), /(Mulan|Roland) wins/);
  await press(page, '中文');
  await expectText(narration(page), '被打败了');
});

test('a duel plays itself to its end, while a link lets a newcomer watch', async () => {
  const page = await site.enter('Bo', 'duel', { motion: 'no-preference' });
  await press(page, 'Fistfight');
  await press(page, 'Begin the duel');
  await step(page, 1);
  const watcher = await site.enter('Cy', page.url());
  await expectText(watcher.locator('.match-heading'), 'Watching');
  expect(await button(watcher, 'Step').count()).toBe(0);
  await press(page, 'Play');
  await expectText(region(page, 'Result'), '李四 wins');
  await expectText(region(watcher, 'Result'), '李四 wins');
  expect(await narration(watcher).innerText()).toBe(await narration(page).innerText());
});

test('a move on a stale version is not played, and the screen catches up', async () => {
  const page = await site.enter('Di', 'duel', { refusals: [409] });
  await press(page, 'Begin the duel');
  await untilVersion(page, 0);
  const { duel } = await site.clientOf(page);
  const id = page.url().split('/').at(-1);
  await duel.move({ id, body: { move: { type: 'advance', turns: 3 }, version: 0 } });
  await press(page, 'Step');
  await expectText(page.getByRole('alert'), 'moved on');
  await expectText(page.locator('.caption'), 'Turn 3');
});

test('a skirmish refuses twins, and is fought to the last fighter', async () => {
  const page = await site.enter('Eve', 'skirmish', { refusals: [422] });
  await press(page, 'Add a fighter');
  await fighter(page, 7).getByLabel('Position').fill('');
  await fighter(page, 7).getByLabel('Position').pressSequentially('-4');
  expect(await fighter(page, 7).getByLabel('Position').inputValue()).toBe('-4');
  await fighter(page, 7).getByLabel('Name').fill('Ilya');
  await press(page, 'Begin the skirmish');
  await expectText(page.getByRole('alert'), /^Fighter 7, name: .* but fighter 1 is/);
  await expectSoundScreen(page, 'skirmish-setup');
  await fighter(page, 7).getByRole('button', { name: 'Remove' }).click();
  await press(page, 'Begin the skirmish');
  await step(page, 14);
  expect(await page.getByRole('meter', { name: 'Life' }).count()).toBe(6);
  await expectSoundScreen(page, 'skirmish');

  await press(page, 'Skip to the end');
  await expectText(region(page, 'Result'), /wins|A draw/);
  await expectSoundScreen(page, 'skirmish-end');
  await press(page, 'Русский');
  await expectText(narration(page), /[а-я]{4}/);
});
