// A failure of a game's rules costs no player anything, and is of no use to one who is losing.
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import brittle from '../../fixtures/games/brittle.ts';
import {
  brittleBot,
  expectHarmless,
  expectHarmlessStart,
  expectVoid,
  failuresOf,
  underWay,
} from '../../support/failing-rules.ts';
import { succeeded } from '../../support/http.ts';
import { eventually, listen, runOutOfTime } from '../../support/live.ts';
import { pathOf, play, sendMove } from '../../support/play.ts';
import { ratingOf } from '../../support/rated.ts';
import { command } from '../../support/seating.ts';
import { useWatchedServer } from '../../support/servers.ts';
import { shortenEndlessLoops } from '../../support/short-loops.ts';

/** The steps that fail just now, as if a mistake had been deployed and then mended. */
const broken = new Set();
const failIfBroken = (step) => {
  while (broken.has(`${step} loop`));
  if (broken.has(step)) throw new TypeError('Broken for now.');
};
const whileBroken = (step, work) => (broken.add(step), work().finally(() => broken.delete(step)));
const breakable = {
  ...brittle,
  name: 'breakable',
  onLeave: 'forfeit',
  onTimeout: undefined,
  window: undefined,
  outOfTurn: undefined,
  schemas: {
    ...brittle.schemas,
    move: brittle.schemas.move.check(z.refine(() => (failIfBroken('schema'), true))),
  },
  legalMoves() {
    failIfBroken('legalMoves');
    return broken.has('empty list') ? [] : [{ step: broken.has('list') ? 'misspelt' : 'on' }];
  },
  view: (state, viewer) => (failIfBroken(`view ${viewer}`), state),
  narrators: { en: () => (failIfBroken('narrator'), null) },
  apply(state, seat, move) {
    failIfBroken('apply');
    const step = brittle.apply(state, seat, move);
    return broken.has('size') ? { state: { ...step.state, text: 'x'.repeat(5e6) } } : step;
  },
};
const unlisted = {
  ...breakable,
  name: 'unlisted',
  schemas: { ...brittle.schemas, move: z.looseObject({ step: z.string() }) },
  legalMoves: undefined,
};

const finishes = [];
const server = useWatchedServer({
  games: [brittle, brittleBot, breakable, unlisted],
  hooks: { onFinish: (event) => finishes.push(event) },
});
const ON = { step: 'on' };
const reasonAfterLeaving = async (player, match) =>
  (await command(player, match, 'leave')).body.outcome.reason;

test.for(failuresOf('throws', 'errs'))('if `%s` %s, a %s makes the match void', (failure) =>
  expectHarmless(server, () => finishes, failure),
);

test('if `apply` would use up all memory, a timeout makes the match void', () =>
  expectHarmless(server, () => finishes, ['apply', 'hoards', 'timeout']));

test.for(['throws', 'errs'])('if `start` %s, the players stay free to queue', (how) =>
  expectHarmlessStart(server, how),
);

describe('a player loses as usual', () => {
  test.each([
    ['a move that fails but is not listed', { step: 'unlisted' }, 500],
    ['a move that is refused', { step: 'illegal' }, 422],
  ])('after %s', async (_, move, status) => {
    for (const end of [
      (player, match) => command(player, match, 'leave'),
      (player, match) => runOutOfTime(server, player, match),
    ]) {
      const { players, match } = await underWay(server, undefined, 'breakable');
      expect((await sendMove(players[0], match, move)).status).toBe(status);
      await end(players[0], match);
      expect((await ratingOf(players[0], 'breakable')).rating).toBe(1342);
      expect((await ratingOf(players[1], 'breakable')).rating).toBe(1658);
    }
  });

  test('after a move with a number that JSON cannot store', async () => {
    const { players, match } = await underWay(server, undefined, 'unlisted', ON);
    const body = `{"version": ${match.version}, "move": {"step": "on", "size": 1e999}}`;
    const reply = await players[0].post(`${pathOf(match)}/moves`, body);
    expect(reply.body.errors).toMatchObject([{ path: 'move.size' }]);
    expect(await reasonAfterLeaving(players[0], match)).toBe('forfeit');
  });

  test('after a failure in an earlier turn, which made no move stale', async () => {
    const { players, match } = await underWay(server, undefined, 'breakable');
    await whileBroken('apply', () => sendMove(players[0], match, ON));
    await play(players[1], await play(players[0], match, ON), ON);
    expect(await reasonAfterLeaving(players[0], match)).toBe('forfeit');
  });

  test("after the opponent's failure, or a try out of turn", async () => {
    const { players, match } = await underWay(server, undefined, 'breakable');
    await whileBroken('apply', () => sendMove(players[0], match, ON));
    await whileBroken('schema', () => sendMove(players[1], match, ON));
    expect(await reasonAfterLeaving(players[1], match)).toBe('forfeit');
  });
});

describe('a match is void', () => {
  test.each(['apply', 'schema', 'schema loop', 'size'])(
    'after a failure of the %s, although that has been mended since',
    async (step) => {
      shortenEndlessLoops();
      const { players, match } = await underWay(server, undefined, 'breakable');
      expect((await whileBroken(step, () => sendMove(players[0], match, ON))).status).toBe(500);
      const socket = await listen(players[1]);
      expect(await runOutOfTime(server, players[0], match)).toMatchObject({
        voided: { cause: 'rules-failed' },
      });
      expect((await socket.nth(1)).match.outcome.reason).toBe('void');
      await expectVoid(players, match);
    },
  );

  test.each([
    ['list', { step: 'misspelt' }],
    ['empty list', { step: 'unlisted' }],
  ])('if the %s offers no move that works', async (step, move) => {
    const { players, match } = await underWay(server, undefined, 'breakable');
    expect((await whileBroken(step, () => sendMove(players[0], match, move))).status).toBe(500);
    expect(await reasonAfterLeaving(players[0], match)).toBe('void');
  });

  test('after any move that fails, in a game that lists none', async () => {
    const queued = await underWay(server, undefined, 'unlisted', ON);
    await sendMove(queued.players[0], queued.match, { step: 'unlisted' });
    expect(await reasonAfterLeaving(queued.players[0], queued.match)).toBe('void');
  });

  test.each(['view 0', 'legalMoves', 'narrator'])(
    'if a change to `%s` keeps the late player from seeing it',
    async (step) => {
      const { players, match } = await underWay(server, undefined, 'breakable');
      await whileBroken(step, async () => {
        expect((await players[0].get(pathOf(match))).status).toBe(500);
        await runOutOfTime(server, players[1], match);
        await expectVoid(players, match);
        expect(await players[0].readAll(`${pathOf(match)}/log`)).toHaveLength(4);
      });
    },
  );

  test('if its player is deleted and the bot that would take over fails', async () => {
    const { players, match } = await underWay(
      server,
      { rule: 'bot', how: 'throws' },
      'brittle-bot',
    );
    succeeded(await players[0].send('DELETE', '/players/me'));
    await eventually(() => expectVoid([players[1]], match));
  });
});
