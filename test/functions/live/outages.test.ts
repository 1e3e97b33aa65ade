// A timeout that the server could not store in time gives the seat more time instead.
import { describe, expect, test } from 'vitest';
import auction from '../../fixtures/games/auction.ts';
import { FAULTS, isWrite } from '../../support/faults.ts';
import { gauntlet } from '../../support/gauntlet.ts';
import { eventually, listen, logUpTo, runOutOfTime, skipAhead } from '../../support/live.ts';
import { pathOf, play, sendMove } from '../../support/play.ts';
import { bid, command, expectVerifiedReplay, seat, signUpMany } from '../../support/seating.ts';
import { useWatchedServer } from '../../support/servers.ts';

const server = useWatchedServer({ games: [auction, gauntlet] });
const REST = { trip: null };

async function race(turnSeconds) {
  const players = await signUpMany(server, 2);
  const match = await seat('gauntlet', players, { turnSeconds }, () => ({ motto: '' }));
  return { players, match };
}

test.each([
  [30, 30],
  [600, 60],
])('a limit of %i seconds is extended by %i, which makes no move stale', async (limit, more) => {
  const { players, match } = await race(limit);
  const socket = await listen(players[0]);
  const extension = await runOutOfTime(server, players[0], match, 10_500);
  expect(extension).toMatchObject({ extended: { seats: [0] }, moves: [], events: [] });
  const { deadline, status } = (await socket.nth(1)).match;
  expect([status, Date.parse(deadline)]).toEqual([
    'active',
    Date.parse(extension.at) + more * 1000,
  ]);

  const moved = await play(players[0], match, REST);
  expect(moved.version).toBe(match.version + 2);
  expect(await play(players[0], match, REST)).toEqual(moved);
  await command(players[1], match, 'leave');
  await expectVerifiedReplay(gauntlet, players[0], match);
});

test('a timeout that is only a little late is stored', async () => {
  const { players, match } = await race(30);
  expect((await runOutOfTime(server, players[0], match, 4000)).timedOut).toEqual({ seat: 0 });
});

test('a turn is extended once, and the next turn may be again', async () => {
  const { players, match } = await race(30);
  const afterOutage = async () =>
    runOutOfTime(server, players[0], await players[0].read(pathOf(match)), 11_000);
  expect((await afterOutage()).extended).toEqual({ seats: [0] });
  await play(players[1], await play(players[0], match, REST), REST);
  expect((await afterOutage()).extended).toEqual({ seats: [0] });
  expect((await afterOutage()).timedOut).toEqual({ seat: 0 });
});

test('all who are late in a phase get more time, and their moves stand', async () => {
  const players = await signUpMany(server, 3);
  const match = await seat('auction', players, { turnSeconds: 30 });
  const bidden = await play(players[1], match, bid(1));
  expect((await runOutOfTime(server, players[0], bidden, 11_000)).extended).toEqual({
    seats: [0, 2],
  });
  for (const player of [players[0], players[2]]) await play(player, match, bid(2));
});

test.each([
  [100, { timedOut: { seat: 0 } }],
  [121, { extended: { seats: [0] } }],
])('a wake-up through the scheduler that is %i seconds late gives %j', async (seconds, entry) => {
  const { players, match } = await race(3600);
  skipAhead(900_000);
  await server.messages.deliver(server.messages.about(match, 'send')[0]);
  const schedule = await eventually(() => server.messages.about(match, 'schedule')[0].forward);
  skipAhead(Date.parse(match.deadline) + seconds * 1000 - Date.now());
  await schedule({ ScheduleExpression: 'at(2020-01-01T00:00:00)' });
  expect((await logUpTo(players[0], match, 2))[2]).toMatchObject(entry);
});

test('a player whose tries all failed for want of storage is not timed out', async () => {
  const { players, match } = await race(30);
  const isOfMatch = ({ input }) =>
    JSON.stringify(input.Item ?? input.TransactItems ?? '').includes(match.id);
  const full = (call) =>
    isOfMatch(call) && !call.input.Item?.queue ? FAULTS.serverError.act(call) : undefined;
  await server.proxy.during(full, async () => {
    expect((await sendMove(players[0], match, REST)).status).toBe(503);
    skipAhead(30_000);
    await server.messages.deliver(server.messages.about(match, 'send')[0]);
    const failure = { type: 'failure', action: 'gauntlet.worker', match: match.id };
    await eventually(() => expect(server.lines()).toContainEqual(expect.objectContaining(failure)));
    skipAhead(11_000);
  });
  expect((await logUpTo(players[0], match, 2))[2].extended).toEqual({ seats: [0] });
  expect((await play(players[0], match, REST)).toAct).toEqual([1]);
});

describe('a move whose function dies just before the deadline', () => {
  /** Only its note is stored, and it is never removed. */
  async function dieIn(player, match) {
    skipAhead(Date.parse(match.deadline) - 2000 - Date.now());
    const dying = (call) =>
      isWrite(call) && JSON.stringify(call.input).includes(match.id) && !call.input.Item?.until
        ? FAULTS.serverError.act(call)
        : undefined;
    const { status } = await server.proxy.during(dying, () => sendMove(player, match, REST));
    expect(status).toBe(503);
  }

  test('counts as an outage, once in a turn', async () => {
    const { players, match } = await race(30);
    await dieIn(players[0], match);
    expect((await runOutOfTime(server, players[0], match, 8000)).extended).toEqual({ seats: [0] });
    const extended = await players[0].read(pathOf(match));
    expect((await runOutOfTime(server, players[0], extended)).timedOut).toEqual({ seat: 0 });
  });

  test('earns nothing in a later turn', async () => {
    const { players, match } = await race(30);
    await dieIn(players[0], match);
    const later = await play(players[1], await play(players[0], match, REST), REST);
    expect((await runOutOfTime(server, players[0], later)).timedOut).toEqual({ seat: 0 });
  });
});
