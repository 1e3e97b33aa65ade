// The ratings, queues, bars and clocks of release 0.2.0 carry on from where they were stored.
// The data folder has the same items as the table, and is quicker to open.
import { expect, test, vi } from 'vitest';
import { pathOf, play } from '../support/play.ts';
import { expectVerifiedReplay } from '../support/seating.ts';
import { reopen } from './reopen.ts';

test('a rated match is rated once, a ticket is matched, and a kicked player stays out', async () => {
  const { players, matches, holderOf } = await reopen('release-0.2.0', 'data folder');
  const [ada, bob, cleo] = players;
  const ratingOf = ({ id }) => ada.read(`/race/ratings/${id}`);
  const before = [await ratingOf(ada), await ratingOf(bob)];
  let match = await ada.read(`/race/matches/${(await ada.read('/race/queue')).match}`);
  while (match.status === 'active') {
    match = await play(holderOf(match, match.toAct[0]), match, { type: 'roll' });
  }
  const winner = holderOf(match, match.outcome.winner.side);
  for (const [index, player] of [ada, bob].entries()) {
    const { rating, matches: count } = await ratingOf(player);
    expect([Math.sign(rating - before[index].rating), count]).toEqual([
      player === winner ? 1 : -1,
      before[index].matches + 1,
    ]);
  }

  // The longer a ticket waits, the wider the gap in ratings that it accepts.
  vi.setSystemTime(Date.now() + 60_000);
  const { match: next } = await ada.create('/race/queue');
  expect(await cleo.read('/race/queue')).toMatchObject({ status: 'matched', match: next });

  const [barring] = await bob.readAll('/bids/lobby');
  expect(matches.map(({ id }) => id)).toContain(barring.id);
  const refusal = await cleo.post(`${pathOf(barring)}/join`, { entry: { motto: 'Again' } });
  expect(refusal.status).toBe(403);
});

test('a timed match still runs out of time, and verifies', async () => {
  const { players, matches, games } = await reopen('release-0.2.0', 'data folder');
  const [ada] = players;
  const row = matches.find(({ game, status }) => game === 'nim' && status === 'active');
  const { toAct } = await ada.read(pathOf(row));
  // A read wakes the worker of a match that is overdue.
  const { outcome } = await vi.waitFor(async () => {
    const match = await ada.read(pathOf(row));
    if (match.deadline) vi.setSystemTime(Math.max(Date.now(), Date.parse(match.deadline)) + 15_000);
    expect(match.status).toBe('finished');
    return match;
  }, 20_000);
  expect(outcome).toMatchObject({ reason: 'forfeit', winner: { side: 1 - toAct[0] } });
  await expectVerifiedReplay(games.nim, ada, row);
});
