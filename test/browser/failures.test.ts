// What a player and a spectator see of a match whose rules have failed.
import { expect, test } from 'vitest';
import nim from '../../examples/starter/games/nim.ts';
import { expectSoundScreen } from './screens.ts';
import { button, click, expectText, goTo, press, region, useSite } from './site.ts';

const broken = { ...nim, publicMoves: false, apply: () => null.state };
const site = useSite({ games: [broken] });

test('a failed move is explained, and the void match keeps its seed from a spectator', async () => {
  const page = await site.enter('Ada', '', { refusals: [500] });
  const game = (await site.clientOf(page)).game('nim');
  const { id } = await game.start({ body: { hotseat: true } });
  await goTo(page, `nim/matches/${id}`);
  await press(page, 'Take 1');
  await expectText(page.getByRole('alert'), 'its `apply` threw an error');

  await game.leave({ id, body: {} });
  await page.reload();
  await expectText(region(page, 'Result'), /Void\s+This match could not go on/);
  await expectSoundScreen(page, 'void');

  const spectator = await site.enter('Bob', `nim/matches/${id}`);
  for (const viewer of [page, spectator]) await click(viewer.getByText('Check the dice'));
  await press(page, 'Verify the dice');
  await expectText(page.getByText('turnkeep verify'), new RegExp(`/${id} --token TOKEN$`));
  await spectator.getByText('This game does not show you its seed.').waitFor();
  expect(await button(spectator, 'Verify the dice').count()).toBe(0);
});
