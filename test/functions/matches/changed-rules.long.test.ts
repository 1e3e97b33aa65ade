// The rules change, or go, between two deployments. What is stored stays true.
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { defineGame } from '../../../core/index.ts';
import { expectVoid } from '../../support/failing-rules.ts';
import { httpAs, succeeded } from '../../support/http.ts';
import { eventually, listen, logUpTo, runOutOfTime, skipAhead } from '../../support/live.ts';
import { pathOf, play, sendMove } from '../../support/play.ts';
import { queueUp, ratingOf } from '../../support/rated.ts';
import { command, expectVerifiedReplay, seat, signUpMany } from '../../support/seating.ts';
import { startWatchedServer } from '../../support/servers.ts';
import { dumpTable } from '../../support/table-dump.ts';

const raceTo = (goal, more) =>
  defineGame({
    name: 'race',
    seats: 2,
    rated: { turnSeconds: 60 },
    schemas: { move: z.literal('run') },
    start: () => ({ state: { places: [0, 0], turn: 0 } }),
    toAct: ({ turn }) => [turn],
    legalMoves: () => ['run'],
    apply: ({ places }, seat) => ({
      state: { places: places.with(seat, places[seat] + 10), turn: 1 - seat },
    }),
    view: ({ places }) => places,
    outcome: ({ places }) =>
      Math.max(...places) < goal
        ? null
        : { reason: 'finish', ranks: places.map((place) => (place < goal ? 2 : 1)) },
    ...more,
  });

let server, finishes;
beforeEach(async () => {
  finishes = [];
  const hooks = { onFinish: (event) => finishes.push(event) };
  server = await startWatchedServer({ games: [raceTo(30)], hooks });
  onTestFinished(() => server.close());
});

/** Seat 0 has reached 20, and seat 1 is to act. */
async function threeMovesIn() {
  const queued = await signUpMany(server, 2);
  let match = await queueUp('race', queued);
  const players = match.seats.map(({ player }) => queued.find(({ id }) => id === player));
  for (const seat of [0, 1, 0]) match = await play(players[seat], match, 'run');
  return { players, match };
}

async function expectRatedOnce(players) {
  expect(await ratingOf(players[0], 'race')).toMatchObject({ rating: 1658, matches: 1 });
  await eventually(() => expect(finishes).toMatchObject([{ rated: true }]));
  for (const player of players) expect((await player.read('/race/queue')).status).toBe('idle');
}

test('a finished match stays finished when the race gets longer', async () => {
  await server.redeploy([raceTo(20)]);
  const { players, match } = await threeMovesIn();
  await server.redeploy([raceTo(30)]);
  expect(await players[0].read(pathOf(match))).toEqual(match);
  expect((await sendMove(players[1], match, 'run')).body.code).toBe('match-finished');
  expect((await command(players[1], match, 'leave')).body.code).toBe('match-finished');
  await expectRatedOnce(players);
});

describe('a running match that the new rules find finished', () => {
  test.each([
    ['a move', ({ players, match }) => sendMove(players[1], match, 'run')],
    ['a leave', ({ players, match }) => command(players[0], match, 'leave')],
    ['its clock', ({ players, match }) => runOutOfTime(server, players[0], match)],
    [
      'a wake-up in good time',
      ({ players, match }) => runOutOfTime(server, players[0], match, -9000),
    ],
  ])('reads as running until %s ends it in the usual way', async (_, prompt) => {
    const { players, match } = await threeMovesIn();
    await server.redeploy([raceTo(20)]);
    expect(await players[0].read(pathOf(match))).toEqual(match);
    const socket = await listen(players[1]);
    const reply = await prompt({ players, match });
    expect(reply.body?.code ?? reply.realigned).toBeOneOf(['match-finished', true]);
    expect((await socket.nth(1)).match).toMatchObject({
      version: match.version + 1,
      outcome: { reason: 'finish', ranks: [1, 2] },
    });
    await expectRatedOnce(players);
    await expectVerifiedReplay(raceTo(20), players[0], match);
  });
});

test('a move stands if the new rules give its seat the turn, and its repeat is known', async () => {
  const { players, match } = await threeMovesIn();
  await server.redeploy([raceTo(50, { toAct: () => [0] })]);
  const moved = await play(players[0], match, 'run');
  expect(moved).toMatchObject({ version: match.version + 2, view: [30, 10], toAct: [0] });
  expect(await play(players[0], match, 'run')).toEqual(moved);
});

describe('while its rules are not deployed', () => {
  const forgetful = raceTo(40, { rulesVersion: 2, schemas: { move: z.literal('walk') } });

  async function lockOut(player, match, rules = raceTo(30)) {
    await server.redeploy([forgetful]);
    expect((await player.get(pathOf(match))).status).toBe(503);
    await eventually(async () =>
      expect(JSON.stringify(await dumpTable(server.directUrl))).toContain('setbacks#race'),
    );
    await server.redeploy([rules]);
  }

  test('a match answers 503 and its clock waits, and then it goes on', async () => {
    const { players, match } = await threeMovesIn();
    await server.redeploy([forgetful]);
    for (const reply of [
      await players[1].get(pathOf(match)),
      await players[1].get(`${pathOf(match)}/log`),
      await sendMove(players[1], match, 'run'),
    ]) {
      expect([reply.status, reply.body.code]).toEqual([503, 'rules-unavailable']);
    }
    expect(await players[1].readAll('/players/me/matches?yourTurn=true')).toHaveLength(1);

    const wakeUps = () =>
      server.messages.about(match, 'send').filter(({ message }) => message.type === 'wake-up');
    skipAhead(Date.parse(match.deadline) - Date.now());
    await server.messages.deliver(wakeUps()[0]);
    await eventually(() => expect(wakeUps()).toHaveLength(2));
    await server.redeploy([raceTo(30)]);
    await server.messages.deliver(wakeUps()[1]);
    const log = await logUpTo(players[1], match, match.version + 1);
    expect(log.at(-1).extended).toEqual({ seats: [1], inFull: true });
    expect((await play(players[1], match, 'run')).view).toEqual([20, 20]);
  });

  test('for a part of a turn, the seat gets more time at its deadline', async () => {
    const { players, match } = await threeMovesIn();
    await lockOut(players[1], match);
    expect((await runOutOfTime(server, players[1], match)).extended).toMatchObject({ seats: [1] });
    const extended = await players[1].read(pathOf(match));
    expect((await runOutOfTime(server, players[1], extended)).timedOut).toEqual({ seat: 1 });
  });

  test.each([
    ['its limit', { turnSeconds: 600 }],
    ['its bank', { timeBank: { seconds: 600 } }],
  ])('a seat gets all of %s back, once, and the replay verifies', async (_, clock) => {
    const players = await signUpMany(server, 2);
    const match = await seat('race', players, clock);
    await lockOut(players[0], match);
    const { at } = await runOutOfTime(server, players[0], match);
    const extended = await players[0].read(pathOf(match));
    expect(Date.parse(extended.deadline) - Date.parse(at)).toBe(600_000);
    skipAhead(300_000);
    const answered = await play(players[1], await play(players[0], match, 'run'), 'run');
    expect((await runOutOfTime(server, players[0], answered)).timedOut).toEqual({ seat: 0 });
    await expectVerifiedReplay(raceTo(30), players[0], match);
  });

  test("a rival's offer does not cost a seat that time", async () => {
    const rules = raceTo(30, { draws: true });
    await server.redeploy([rules]);
    const players = await signUpMany(server, 2);
    const match = await seat('race', players, { turnSeconds: 600 });
    await lockOut(players[0], match, rules);
    const offer = { type: 'draw', version: match.version };
    succeeded(await players[1].post(`${pathOf(match)}/offer`, offer));
    const offered = await players[0].read(pathOf(match));
    const { extended } = await runOutOfTime(server, players[0], offered);
    expect(extended).toEqual({ seats: [0], inFull: true });
  });

  test('a bank is repaid for a move that comes before it is empty', async () => {
    const players = await signUpMany(server, 2);
    const match = await seat('race', players, { timeBank: { seconds: 600 } });
    await lockOut(players[0], match);
    skipAhead(500_000);
    const moved = await play(players[0], match, 'run');
    expect(moved).toMatchObject({ version: match.version + 2, timeLeft: [600_000, 600_000] });
    expect((await play(players[0], match, 'run')).version).toBe(moved.version);
    skipAhead(200_000);
    const answered = await play(players[1], moved, 'run');
    expect(answered.version).toBe(moved.version + 1);
    expect((await runOutOfTime(server, players[0], answered)).timedOut).toEqual({ seat: 0 });
    await expectVerifiedReplay(raceTo(30), players[0], match);
  });

  test('leaving makes it void', async () => {
    const { players, match } = await threeMovesIn();
    await server.redeploy([forgetful]);
    expect((await command(players[0], match, 'leave')).body).toMatchObject({ view: null });
    await expectVoid(players, match);
    expect((await players[1].readAll(`${pathOf(match)}/log`)).at(-1).voided).toEqual({
      cause: 'rules-missing',
    });
    await expectVerifiedReplay(raceTo(30), players[0], match);
  });

  test("a player's deletion makes it void, and so it does a match that waits", async () => {
    const { players, match } = await threeMovesIn();
    const waiting = await players[0].create('/race/matches', { listed: true });
    await server.redeploy([forgetful]);
    succeeded(await players[0].send('DELETE', '/players/me'));
    await eventually(async () => {
      await expectVoid([players[1]], match);
      expect((await players[1].get(pathOf(waiting))).status).toBe(404);
    });
    expect(server.lines().filter(({ action }) => action === 'players.sweeper')).toEqual([]);
  });
});

test('the newest rules say who may read the replay of an old match', async () => {
  const open = raceTo(20, { reveal: 'everyone' });
  await server.redeploy([open]);
  const { match } = await threeMovesIn();
  const status = async () => (await httpAs(server).get(`${pathOf(match)}/replay`)).status;
  expect(await status()).toBe(200);
  await server.redeploy([raceTo(30, { rulesVersion: 2, earlierRules: [open] })]);
  expect(await status()).toBe(403);
});
