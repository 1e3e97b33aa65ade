// A small request must not cause a huge read, write or log line.
import { createHash, randomBytes } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { defineGame } from '../../../core/index.ts';
import { openMatch, playMove, showMatch } from '../../../core/play.ts';
import { duel, makeDuelInput } from '../../../games/core.ts';
import { itemBytes } from '../../../harness/database/item-size.ts';
import { GAMES } from '../../support/games.ts';
import { inParallel, signUp } from '../../support/http.ts';
import { go } from '../../support/maps.ts';
import { pathOf, play, playOut, SETUPS, start } from '../../support/play.ts';
import { expectVerifiedReplay } from '../../support/seating.ts';
import { useWatchedServer } from '../../support/servers.ts';

const hoard = defineGame({
  name: 'hoard',
  schemas: { setup: z.strictObject({ packs: z.boolean() }), move: z.null() },
  start: ({ packs }) => ({
    state: { moves: 0, pile: packs ? 'x'.repeat(2e6) : randomBytes(50_000).toString('base64') },
  }),
  toAct: () => [0],
  apply: (state) => ({ state: { ...state, moves: state.moves + 1 } }),
  view: () => null,
  outcome: ({ moves }) => (moves < 45 ? null : { reason: 'done', ranks: [1] }),
});

const games = ['dungeon', 'duel', 'cards', 'autobattler', hoard];
const server = useWatchedServer({ games, authorizerCacheSeconds: 3600 });
let ada;
beforeAll(async () => {
  ada = await signUp(server);
});

describe('a seed of 64,000 characters', () => {
  const seed = randomBytes(48_000).toString('base64');
  const commitment = createHash('sha256').update(seed).digest('hex');

  test('is stored once: a move is still one read and one small write', async () => {
    let match = await start(ada, 'dungeon', undefined, { seed });
    match = await play(ada, match, go('porch'));
    const moving = await server.proxy.record(
      async () => (match = await play(ada, match, go('gate'))),
    );
    expect(moving.map(({ operation }) => operation)).toEqual(['Query', 'PutItem']);
    expect(match.dice).toEqual({ commitment, seed: null });

    const finishing = await server.proxy.record(async () => (match = await playOut(ada, match)));
    const written = [...moving, ...finishing]
      .flatMap(({ input }) => input.TransactItems?.map(({ Put }) => Put ?? {}) ?? input)
      .flatMap(({ Item }) => Item ?? []);
    expect(Math.max(...written.map(itemBytes))).toBeLessThanOrEqual(1024);
    expect(match.dice).toEqual({ commitment, seed });
    expect(await ada.read(pathOf(match))).toEqual(match);
    expect((await expectVerifiedReplay(GAMES.dungeon, ada, match)).seed).toBe(seed);
  });

  test('rolls what it rolls in memory', async () => {
    const move = { type: 'advance', turns: 2 };
    const seats = [{ player: 'ada', name: 'Ada' }];
    const input = makeDuelInput(SETUPS.duel);
    let revision = openMatch(duel, { input, seats, seed, practice: true, now: 0 });
    let match = await start(ada, 'duel', undefined, { seed });
    while (match.status === 'active') {
      revision = playMove(duel, revision, { player: 'ada', move, now: 0 });
      match = await play(ada, match, move);
      expect(match.events).toEqual(showMatch(duel, revision, { player: 'ada', now: 0 }).events);
    }
    expect(match.version).toBeGreaterThan(2);
  });

  test('is revealed by a leave, and lets a bot play', async () => {
    const match = await play(
      ada,
      await start(ada, 'cards', undefined, { seed }),
      ...Array(3).fill({ type: 'end-turn' }),
    );
    expect((await ada.create(`${pathOf(match)}/leave`)).dice).toEqual({ commitment, seed });
    await expectVerifiedReplay(GAMES.cards, ada, match);
  });
});

test.each([false, true])(
  'a page of history ends on what it has read (packs well: %s)',
  async (packs) => {
    const match = await play(ada, await start(ada, 'hoard', { packs }), ...Array(45).fill(null));
    for (const list of ['log', 'replay']) {
      const path = `${pathOf(match)}/${list}`;
      let page;
      const calls = await server.proxy.record(
        async () => (page = await ada.read(`${path}?limit=1000`)),
      );
      expect(page.items.length).toBeLessThan(20);
      expect(calls.filter(({ input }) => input.Limit > 1)).toHaveLength(1);
      expect((await ada.readAll(path)).map(({ version }) => version)).toEqual([
        ...Array(46).keys(),
      ]);
    }
  },
);

test('a page of a ranking asks its shards for little more than it shows', async () => {
  const heroes = await inParallel(300, 8, () =>
    ada.create('/autobattler/heroes', { name: 'A', class: 'mage' }),
  );
  const calls = await server.proxy.record(() => ada.read('/autobattler/ladder?limit=100'));
  expect(calls.reduce((rows, { input }) => rows + (input.Limit ?? 0), 0)).toBeLessThan(250);
  const ids = heroes.map(({ id }) => id).sort((a, b) => (a < b ? -1 : 1));
  for (const limit of [7, 1000]) {
    expect((await ada.readAll('/autobattler/ladder', limit)).map(({ id }) => id)).toEqual(ids);
  }
});

test('a long story is cut short in the log, which says where the rest is', async () => {
  const fighters = ['𠀀', '𠀁'].map((sign) => ({ name: sign.repeat(64), life: 9, attack: 0 }));
  const match = await play(ada, await start(ada, 'duel', { fighters }), {
    type: 'advance',
    turns: 500,
  });
  const [raw, ...more] = server.rawLines.filter((line) =>
    line.includes(`"${match.id}","version":1`),
  );
  expect([Buffer.byteLength(raw) < 10_000, more]).toEqual([true, []]);
  const { narration, rest } = JSON.parse(raw);
  expect(narration).toContain(`has ${match.events.length} lines. Read them all at GET ${rest}]`);
  expect((await ada.read(rest.replace('/v1', ''))).items[0].events).toEqual(match.events);
});
