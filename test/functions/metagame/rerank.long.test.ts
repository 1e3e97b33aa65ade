// A ranking follows a change of the metagame's code.
import { cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { record } from '../../../core/index.ts';
import { startServer } from '../../../harness/server.ts';
import { loadProject, projectOf } from '../../../infra/project/project.ts';
import { ARENA_FOLDER } from '../../support/arena.ts';
import { bazaarWith, read, write } from '../../support/bazaar.ts';
import { turnkeep } from '../../support/command-line.ts';
import { isWrite } from '../../support/faults.ts';
import { highest } from '../../support/highest.ts';
import { httpAs, succeeded } from '../../support/http.ts';
import { eventually, skipAhead } from '../../support/live.ts';
import { accepted } from '../../support/message-proxy.ts';
import { configOf, edited, NIM, scratchProject, writeFiles } from '../../support/project.ts';
import { finishReranking } from '../../support/rankings.ts';
import { signUpMany } from '../../support/seating.ts';
import { startWatchedServer } from '../../support/servers.ts';

const web = 'test/fixtures/blank-site';
const schema = z.object({ wins: z.int(), losses: z.int() });
const byWins = { rankBy: ({ wins }) => wins };
const byLosses = { rankBy: ({ losses }) => losses };
const VALUES = [
  { wins: 3, losses: 1 },
  { wins: 2, losses: 5 },
  { wins: 1, losses: 1 },
];

const talliesWith = (options, name = 'tally') =>
  record(name, { per: 'player', schema, ...options });

/** Ada, Bob and Cleo each have a tally, which code with these options wrote. */
async function serveTallies(options, narrow = (kind) => kind) {
  let kind = talliesWith(options);
  const server = await startWatchedServer({ web, games: [bazaarWith({ records: [kind] })] });
  onTestFinished(() => server.close());
  const players = await signUpMany(server, 3);
  const put = async (player, value, as = kind) =>
    succeeded(await write(player, ({ db }) => db.put(narrow(as), player.id, value)));
  for (const [index, player] of players.entries()) await put(player, VALUES[index]);

  const look = async (code) => succeeded(await read(players[2], ({ db }) => code(db, kind)));
  async function deploy(changed) {
    kind = changed;
    await server.redeploy([bazaarWith({ records: [kind] })]);
  }
  return {
    server,
    players,
    put,
    look,
    deploy,
    change: (changed) => deploy(talliesWith(changed)),
    ladder: async (group) => {
      const { items } = await look((db) => db.top(group ? kind.in(group) : kind));
      return items.map(({ name, score }) => `${name} ${score}`);
    },
  };
}

/** As the schedule does. It returns once the sweeper has looked for rankings, and gone on. */
const wakeSweeper = ({ proxy, messages }) =>
  proxy.record(async () => {
    await messages.deliver({ queue: 'sweeps', message: {} });
    await eventually(() => expect(JSON.stringify(proxy.calls)).toContain('unsettled'));
  });

test.for([
  ['a new `rankBy`', {}, byWins, ['Ada 3', 'Bob 2', 'Cleo 1']],
  [
    'another `rankBy`',
    byWins,
    { rankBy: ({ wins, losses }) => wins - losses / 2 },
    ['Ada 2.5', 'Cleo 0.5', 'Bob -0.5'],
  ],
  [
    'another `thenBy`',
    { ...byLosses, thenBy: ({ wins }) => [9 - wins] },
    { ...byLosses, thenBy: ({ wins }) => [wins] },
    ['Bob 5', 'Cleo 1', 'Ada 1'],
  ],
  ['another name', byWins, { ...byWins, ranking: 'ladder' }, ['Ada 3', 'Bob 2', 'Cleo 1']],
])('a ranking follows %s', async ([, before, after, expected]) => {
  const { change, ladder } = await serveTallies(before);
  await change(after);
  expect(await ladder()).toEqual(expected);
});

test('records move to the groups of a new `rankWithin`, and back', async () => {
  const { change, ladder } = await serveTallies(byWins);
  await change({ ...byWins, rankWithin: ({ losses }) => (losses > 1 ? 'bold' : 'careful') });
  expect([await ladder('bold'), await ladder('careful')]).toEqual([['Bob 2'], ['Ada 3', 'Cleo 1']]);
  await change(byWins);
  expect(await ladder()).toEqual(['Ada 3', 'Bob 2', 'Cleo 1']);
});

test('a grouped record stays in its group', async () => {
  const { change, ladder } = await serveTallies({ grouped: true }, (kind) => kind.in('monday'));
  await change({ ...byWins, grouped: true });
  expect(await ladder('monday')).toEqual(['Ada 3', 'Bob 2', 'Cleo 1']);
});

test('a value is ranked as its `upgrade` gives it, and a rollback can still read it', async () => {
  const { change, ladder } = await serveTallies(byWins);
  await change({
    schema: z.object({ points: z.int() }),
    upgrade: ({ wins, losses }) => ({ points: wins + losses }),
    rankBy: ({ points }) => points,
  });
  expect(await ladder()).toEqual(['Bob 7', 'Ada 4', 'Cleo 2']);
  await change(byWins);
  expect(await ladder()).toEqual(['Ada 3', 'Bob 2', 'Cleo 1']);
});

test("a kind that takes over a ranking's name does not inherit its rows", async () => {
  const { deploy, change, ladder } = await serveTallies(byWins);
  await deploy(talliesWith({ ...byWins, ranking: 'tallyRanking' }, 'season'));
  expect(await ladder()).toEqual([]);
  await change(byWins);
  expect(await ladder()).toHaveLength(3);
});

test('a player who was blocked before there was a ranking enters it only when let back in', async () => {
  const { server, players, change, look, ladder } = await serveTallies({});
  const block = (...more) =>
    turnkeep(['block', players[0].id, '--dynamodb', server.directUrl, ...more]);
  await block();
  await change(byWins);
  expect((await look((db, kind) => db.rank(kind, players[1].id))).rank).toBe(1);
  await block('--undo');
  await eventually(async () => expect(await ladder()).toEqual(['Ada 3', 'Bob 2', 'Cleo 1']));
});

test('a change that moves no record writes none', async () => {
  const { server, change } = await serveTallies(byWins);
  const calls = await server.proxy.record(() => change(byWins));
  expect(calls.map(({ operation }) => operation)).toContain('Scan');
  expect(JSON.stringify(calls.filter(isWrite))).not.toContain('bazaar-tally');
});

test('a write that lands between the scan and its own is kept', async () => {
  const { server, players, put, change, ladder } = await serveTallies(byWins);
  let isFirst = true;
  const overtaking = async ({ operation }, forward) => {
    const reply = await forward();
    if (operation === 'Scan' && isFirst) {
      isFirst = false;
      await put(players[0], { wins: 3, losses: 9 });
    }
    return reply;
  };
  await server.proxy.during(overtaking, () => change(byLosses));
  expect(await ladder()).toEqual(['Ada 9', 'Bob 5', 'Cleo 1']);
});

test.for([
  [() => undefined.toFixed(), 'TypeError'],
  [() => 0 / 0, 'must give a number'],
])(
  'a record that cannot be ranked keeps its place, is reported, and holds up no other (%#)',
  async ([fail, reason]) => {
    const { server, players, change, ladder } = await serveTallies(byWins);
    await change({ rankBy: ({ wins }) => (wins === 2 ? fail() : wins * 10) });
    expect(await ladder()).toEqual(['Ada 30', 'Cleo 10', 'Bob 2']);
    await eventually(() =>
      expect(server.lines().filter(({ type }) => type === 'mishap')).toMatchObject([
        {
          step: 'rank',
          faultyGame: 'bazaar',
          error: expect.stringMatching(`${players[1].id}[^]*${String(reason)}`),
        },
      ]),
    );
  },
);

test('a `rankBy` that never stops is tried once, and its fix is applied', async () => {
  const { server, change, ladder } = await serveTallies(byWins);
  let calls = 0;
  await change({
    rankBy() {
      for (calls++; ;);
    },
  });
  expect([calls, await ladder()]).toEqual([1, ['Ada 3', 'Bob 2', 'Cleo 1']]);
  await eventually(() => expect(server.rawLines.join()).toContain('`rankBy` never stops'));
  await change({ rankBy: ({ wins }) => -wins });
  expect(await ladder()).toEqual(['Cleo -1', 'Bob -2', 'Ada -3']);
});

test('what earlier code writes during a deployment is ranked again, once it has stopped', async () => {
  const { server, players, put, change, ladder } = await serveTallies(byWins);
  const kind = talliesWith(byWins);
  const games = [bazaarWith({ records: [kind] })];
  const earlier = await startServer({ web, games, dynamodb: server.directUrl });
  onTestFinished(() => earlier.close());
  await finishReranking(server.directUrl, ['bazaar']);
  await change(byLosses);
  const straggler = { ...httpAs(earlier, players[0].token), id: players[0].id };

  await put(straggler, { wins: 8, losses: 2 }, kind);
  server.messages.calls.length = 0;
  await wakeSweeper(server);
  // The earlier code still trusts its look at the note.
  skipAhead(29_000);
  await put(straggler, { wins: 9, losses: 2 }, kind);
  await wakeSweeper(server);
  expect(server.messages.calls).toEqual([]);
  expect(await ladder()).toEqual(['Ada 9', 'Bob 5', 'Cleo 1']);

  skipAhead(30_000);
  await wakeSweeper(server);
  await finishReranking(server.directUrl, ['bazaar']);
  expect(await ladder()).toEqual(['Bob 5', 'Ada 2', 'Cleo 1']);
});

test('a reload waits for a call that the earlier code is still running', async () => {
  const { server, players, ladder } = await serveTallies(byWins);
  const [ada] = players;
  let finish;
  const slow = write(ada, async ({ db }) => {
    await new Promise((resolve) => (finish = resolve));
    db.put(talliesWith(byWins), ada.id, { wins: 9, losses: 2 });
  });
  await eventually(() => expect(finish).toBeDefined());
  await server.reload(projectOf([bazaarWith({ records: [talliesWith(byLosses)] })]));
  await wakeSweeper(server);
  finish();
  succeeded(await slow);
  await finishReranking(server.directUrl, ['bazaar']);
  expect(await ladder()).toEqual(['Bob 5', 'Ada 2', 'Cleo 1']);
});

test("a scan that is still writing does not undo the next code's", async () => {
  const { server, ladder } = await serveTallies(byWins);
  const reload = (options) =>
    server.reload(projectOf([bazaarWith({ records: [talliesWith(options)] })]));
  const held = [];
  const holding = (call, forward) =>
    held.length < 3 && isWrite(call) && JSON.stringify(call.input).includes('bazaar-tally#')
      ? new Promise((resolve) => held.push(() => resolve(forward())))
      : undefined;
  await server.proxy.during(holding, async () => {
    await reload({ rankBy: ({ wins }) => -wins });
    await eventually(() => expect(held).toHaveLength(3));
    await reload(byWins);
    await wakeSweeper(server);
  });
  for (const release of held) release();
  await finishReranking(server.directUrl, ['bazaar']);
  expect(await ladder()).toEqual(['Ada 3', 'Bob 2', 'Cleo 1']);
});

test('of two that find the note out of date, the later does not replace it again', async () => {
  const { server, players, put, change, ladder } = await serveTallies(byWins);
  let writing;
  const isNote = (call) => call.input.Item?.pk.S === 'ranking#bazaar';
  const ids = new Set();
  const overtaking = async (call, forward) => {
    if (isNote(call) && !writing) await (writing = put(players[0], { wins: 3, losses: 9 }));
    const reply = await forward();
    if (isNote(call) && call.input.Item.dueAt && reply.status === 200)
      ids.add(call.input.Item.id.S);
    return reply;
  };
  await server.proxy.during(overtaking, () => change(byLosses));
  expect([ids.size, await ladder()]).toEqual([1, ['Ada 9', 'Bob 5', 'Cleo 1']]);
});

test('a slow `rankBy` gets through a page in several slices', async () => {
  const { server, change, ladder } = await serveTallies(byWins);
  await change({ rankBy: ({ losses }) => (skipAhead(9000), losses), thenBy: ({ wins }) => [wins] });
  expect(await ladder()).toEqual(['Bob 5', 'Cleo 1', 'Ada 1']);
  expect(server.messages.calls.filter(({ message }) => message.rerank)).toHaveLength(3);
});

test('the scan goes on in slices, and after one whose message was lost', async () => {
  const { server, players, deploy, look } = await serveTallies({});
  const stalls = (options) => record('stall', { per: 'game', schema, ...options });
  const [unranked, ranked] = [stalls({}), stalls(byWins)];
  await deploy(unranked);
  for (let batch = 0; batch < 24; batch++) {
    const adding = ({ db }) => {
      for (let wins = 0; wins < 45; wins++) db.add(unranked, { wins, losses: 0 });
    };
    succeeded(await write(players[0], adding));
  }
  const starts = [];
  const slowScans = ({ operation, input }) => {
    if (operation !== 'Scan') return;
    starts.push(input.ExclusiveStartKey?.pk.S);
    skipAhead(9000);
  };
  const losing = (call) => (call.message?.rerank ? accepted(call) : undefined);
  const count = async () => {
    const { items, next } = await look((db) => db.top(ranked, { limit: 1000 }));
    const rest = next && (await look((db) => db.top(ranked, { cursor: next })));
    return items.length + (rest?.items.length ?? 0);
  };

  await server.proxy.during(slowScans, async () => {
    await server.messages.during(losing, async () => {
      await server.reload(projectOf([bazaarWith({ records: [ranked] })]));
      await eventually(() => expect(server.messages.calls.at(-1)?.message.rerank).toBeDefined());
    });
    expect(await count()).toBeLessThanOrEqual(500);
    skipAhead(60_000);
    await server.messages.deliver({ queue: 'sweeps', message: {} });
    await finishReranking(server.directUrl, ['bazaar']);
  });
  expect([await count(), new Set(starts).size]).toEqual([24 * 45, starts.length]);
});

test('no scan is ordered for built-in games, or for a metagame without a ranking', async () => {
  const server = await startWatchedServer({ web, games: [highest] });
  onTestFinished(() => server.close());
  await server.redeploy(['dungeon', 'autobattler', bazaarWith({ records: [talliesWith({})] })]);
  skipAhead(60_000);
  await wakeSweeper(server);
  expect(server.messages.calls).toEqual([]);
});

describe("a metagame's code", () => {
  const digestOf = (folder) =>
    loadProject(join(folder, 'turnkeep.config.ts')).games[0].metagame.sourceDigest;
  function makeArena() {
    const metagame = readFileSync(join(ARENA_FOLDER, 'metagame.ts'), 'utf8');
    const folder = scratchProject({ 'turnkeep.config.ts': configOf('./arena', './games/nim.ts') });
    cpSync(ARENA_FOLDER, join(folder, 'arena'), { recursive: true });
    return writeFiles(folder, {
      'arena/metagame.ts': `import { WIN } from '../points.ts';\n${edited(metagame, '=> wins,', '=> wins * WIN,')}`,
      'points.ts': 'export const WIN = 1;\n',
    });
  }

  test('has changed when a file that it imports has', () => {
    const folder = makeArena();
    const before = digestOf(folder);
    expect(digestOf(writeFiles(folder, { 'points.ts': 'export const WIN = 3;\n' }))).not.toBe(
      before,
    );
  });

  test('counts when it lies among the built-in games, as in a clone', () => {
    const digestAt = (path) =>
      digestOf(scratchProject({ 'turnkeep.config.ts': configOf(resolve(path)) }));
    expect(digestAt('games/dungeon')).not.toBe(digestAt('games/autobattler'));
  });

  test('is the same in another folder, and beside another game', () => {
    const nim = `${NIM}\nexport const other = 1;\n`;
    expect(digestOf(writeFiles(makeArena(), { 'games/nim.ts': nim }))).toBe(digestOf(makeArena()));
  });
});
