// The matches of release 0.1.0 gain what later releases added.
import { expect, test } from 'vitest';
import { pathOf } from '../support/play.ts';
import { expectVerifiedReplay } from '../support/seating.ts';
import { reopen } from './reopen.ts';

test('a listed match stays in the lobby after the new ones, until it is left', async () => {
  const [ada, bob] = (await reopen('release-0.1.0', 'table')).players;
  const fresh = await bob.create('/cards/matches', { entry: { deck: 'wildfire' }, listed: true });
  const [first, old, ...rest] = await bob.readAll('/cards/lobby', 1);
  expect([first.id, rest]).toEqual([fresh.id, []]);
  expect(old).toMatchObject({ hero: 'Ada', freeSeats: 1, setup: { turnSeconds: 10 } });
  expect(JSON.stringify(await bob.read(pathOf(old)))).not.toContain('ember-moth');
  await ada.create(`${pathOf(old)}/leave`);
  expect(await bob.readAll('/cards/lobby')).toEqual([first]);
});

test('a finished match gains ranks, and a rematch with the same decks and no limit to claim', async () => {
  const { games, matches, players } = await reopen('release-0.1.0', 'table');
  const [ada, bob] = players;
  const row = matches.find(({ outcome }) => outcome?.reason === 'timed-out');
  expect(row.outcome).toEqual((await ada.read(pathOf(row))).outcome);
  expect(row.outcome.ranks[row.outcome.winner.side]).toBe(1);
  await ada.create(`${pathOf(row)}/rematch`);
  const rematch = await bob.create(`${pathOf(row)}/rematch`);
  await bob.create(`${pathOf(rematch)}/leave`);
  const decksIn = ({ input, items }) => [input.sides, items[1].joined.entrant];
  const first = await ada.read(`${pathOf(row)}/replay`);
  const second = await expectVerifiedReplay(games.cards, ada, rematch);
  expect(decksIn(second)).toEqual(decksIn(first));
  expect([first.input.turnSeconds, second.input.turnSeconds]).toEqual([10, null]);
});
