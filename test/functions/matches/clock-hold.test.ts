// A move that arrives in time does not lose to the clock, however long its rules take.
import { expect, test } from 'vitest';
import * as z from 'zod';
import { defineGame, illegalMove } from '../../../core/index.ts';
import { isWrite } from '../../support/faults.ts';
import { logUpTo, skipAhead } from '../../support/live.ts';
import { play, sendMove } from '../../support/play.ts';
import { command, seat, signUpMany } from '../../support/seating.ts';
import { useWatchedServer } from '../../support/servers.ts';
import { wakeUpsOf } from '../../support/wake-ups.ts';

/** The first two seats move at once in each round, and the third only looks on. */
const rounds = defineGame({
  name: 'rounds',
  seats: 3,
  timeBank: { seconds: 100, increment: 0 },
  schemas: { move: z.enum(['on', 'illegal', 'broken']) },
  start: () => ({ state: { round: 0, toAct: [0, 1], left: null } }),
  phase: ({ round }) => round,
  toAct: ({ toAct }) => toAct,
  apply(state, mover, move) {
    if (move === 'illegal') throw illegalMove('illegal', 'That is not allowed.');
    if (move === 'broken') throw new TypeError('Oops.');
    const toAct = state.toAct.filter((other) => other !== mover);
    return {
      state:
        toAct.length > 0
          ? { ...state, toAct }
          : { ...state, round: state.round + 1, toAct: [0, 1] },
    };
  },
  onLeave: (state, left) => ({ state: { ...state, left } }),
  outcome: ({ left }) =>
    left === null || left === 2 ? null : { reason: 'left', ranks: [2 - left, 1 + left, 3] },
  view: (state) => state,
});

const server = useWatchedServer({ games: [rounds] });
const { wakeUps, withheld } = wakeUpsOf(server);

/** The first player has ten seconds less than the second. */
const begin = () =>
  withheld(async () => {
    const players = await signUpMany(server, 3);
    const opened = await seat('rounds', players);
    await play(players[1], opened, 'on');
    skipAhead(10_000);
    return { players, match: await play(players[0], opened, 'on') };
  });

/**
 * Sends a move just before its bank runs out. Its result is held up until the bank is empty, and
 * `rival` has either written something or looked twice for the move's note. Gives both results.
 */
async function race(player, match, move, rival) {
  let rivalling;
  let letGo;
  const isLetGo = new Promise((resolve) => (letGo = resolve));
  let looks = 0;
  const intercept = async (call, forward) => {
    const { operation, input } = call;
    const text = JSON.stringify(input);
    const isResult = isWrite(call) && text.includes(`#${match.id}`) && !input.Item?.until;
    if (isResult && !rivalling) {
      skipAhead(3000);
      rivalling = rival();
      await isLetGo;
    }
    const reply = await forward();
    if (isResult || (operation === 'Query' && text.includes('setbacks#') && ++looks > 1)) letGo();
    return reply;
  };
  skipAhead(Date.parse(match.deadline) - 3000 - Date.now());
  return server.proxy.during(intercept, async () => [
    await sendMove(player, match, move),
    await rivalling,
  ]);
}

test.each([
  ['on', 200, { moves: [{ seat: 0 }] }],
  ['broken', 500, { voided: { cause: 'rules-failed' } }],
  ['illegal', 422, { timedOut: { seat: 0 } }],
])('the timeout waits for the move `%s`', async (move, status, next) => {
  const { players, match } = await begin();
  const wakeUp = () => server.messages.deliver(wakeUps(match)[0]);
  const [reply] = await race(players[0], match, move, wakeUp);
  expect(reply.status).toBe(status);
  const log = await logUpTo(players[0], match, match.version + 1);
  expect(log[match.version + 1]).toMatchObject(next);
});

test.each([
  ["another player's move", (players, match) => sendMove(players[1], match, 'on')],
  ['a leave', (players, match) => command(players[2], match, 'leave')],
])('%s waits for it too, and both are stored', async (_name, send) => {
  const { players, match } = await begin();
  const replies = await race(players[0], match, 'on', () => send(players, match));
  expect(replies.map(({ status, body }) => [status, body.version])).toEqual([
    [200, match.version + 1],
    [200, match.version + 2],
  ]);
});
