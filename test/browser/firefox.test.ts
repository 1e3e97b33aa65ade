// The main journeys, in a second engine.
import { expect, test } from 'vitest';
import nim from '../../examples/starter/games/nim.ts';
import { playTurn } from './card-play.ts';
import { holdEventTime } from './event-time.ts';
import {
  button,
  doubleClick,
  expectText,
  goTo,
  isOver,
  move,
  narration,
  press,
  region,
  untilVersion,
  useSite,
  versionOf,
} from './site.ts';

const site = useSite({ games: [nim, 'dungeon', 'duel', 'cards'] }, 'firefox');

test('two players meet in the lobby, play to the end, and step back through it', async () => {
  const host = await site.enter('Ada', 'nim');
  const guest = await site.enter('Bo', 'nim');
  expect(await host.evaluate(() => navigator.userAgent)).toContain('Firefox');
  await host.getByLabel('Stones').press('Control+a');
  await host.keyboard.type('5');
  await host.getByRole('radio', { name: 'Another player' }).check();
  await press(host, 'Open a table');
  await press(guest, 'Join Ada');
  const pages = [host, guest];
  for (const page of pages) await untilVersion(page, 1);
  if (await button(guest, 'Take 1').isVisible()) pages.reverse();
  await press(pages[0], 'Take 3');
  await press(pages[1], 'Take 2');
  await expectText(region(pages[0], 'Result'), 'wins');
  await press(host, 'Step back');
  await expectText(host.locator('.data'), /stones\s+2/i);
  await host.reload();
  await expectText(narration(host), 'takes 2.');
});

test('cards are played against the bot, and a double click ends one turn', async () => {
  const page = await site.enter('Cy', 'cards');
  await press(page, 'Begin the match');
  await page.locator('.board').waitFor();
  const version = await versionOf(page);
  await holdEventTime(page);
  await doubleClick(button(page, 'End turn'));
  await untilVersion(page, version + 1);
  await page.reload();
  await untilVersion(page, version + 1);
  for (let turn = 0; turn < 2; turn++) await playTurn(page);
  await press(page, 'Concede');
  await press(page, 'Really concede?');
  await expectText(region(page, 'Result'), 'Bot wins by concession');
});

test('a dungeon is walked by key, and a duel is fought and its dice verified', async () => {
  const page = await site.enter('Di', 'dungeon');
  await press(page, 'Enter the dungeon');
  await untilVersion(page, 0);
  await move(page, () => page.keyboard.press('1'));
  expect(await isOver(page)).toBe(false);

  await goTo(page, 'duel');
  await press(page, 'Begin the duel');
  await press(page, 'Skip to the end');
  await region(page, 'Result').waitFor();
  await page.getByText('Check the dice').click();
  await press(page, 'Verify the dice');
  await expectText(page.locator('.success'), 'every roll and the result are the same');
});
