// What an earlier release stored must open, whole, and play on. A new format adds a dump; no dump
// is ever edited. The finished matches double as golden replays of the rules and the dice.
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { FORMAT } from '../../../functions/platform/formats.ts';
import { SWEEP_QUEUE } from '../../../functions/platform/queue-names.ts';
import arena from '../../../examples/templates/arena/metagame.ts';
import auction from '../../fixtures/games/auction.ts';
import brittle from '../../fixtures/games/brittle.ts';
import { turnkeep } from '../../support/command-line.ts';
import { GAME_NAMES, GAMES } from '../../support/games.ts';
import { httpAs, signUp, succeeded, withKey } from '../../support/http.ts';
import { eventually } from '../../support/live.ts';
import { go } from '../../support/maps.ts';
import { pathOf, play, playOut, start } from '../../support/play.ts';
import { queueUp, ratingOf } from '../../support/rated.ts';
import { bid, expectVerifiedReplay } from '../../support/seating.ts';
import { startWatchedServer } from '../../support/servers.ts';
import { finishSweeps } from '../../support/sweeps.ts';
import { dumpTable, restoreTable } from '../../support/table-dump.ts';

const dumpIn = (file) => JSON.parse(readFileSync(`test/fixtures/${file}`, 'utf8'));
const DUMPS = readdirSync('test/fixtures').filter((file) => file.startsWith('format-'));

test('the present format has a dump', () => {
  expect(DUMPS).toContain(`format-${FORMAT}.json`);
});

test("the present format's dump has every case, so that no test of it is left out", () => {
  expect(Object.keys(dumpIn(`format-${FORMAT}.json`))).toEqual(
    expect.arrayContaining(['openPhase', 'stuck', 'unsettled', 'voided', 'rated']),
  );
});

/** Examples of the kinds whose names an author chooses. */
const NAMED_BY_A_METAGAME = {
  'auction-${kind.name}': ['cards-deck', 'dungeon-best'],
  'auction-${listNameOf(kind)}': ['cards-decks', 'dungeon-bests'],
  'auction-removed-${listNameOf(kind)}': ['dungeon-removed-maps'],
  'auction-${rankingNameOf(kind)}': ['autobattler-ladder'],
  'auction-${name}': ['autobattler-ledger', 'autobattler-victories', 'dungeon-layout'],
};

/** What a partition's name can begin with. Every one is made by `keyOf` or `partitionOf`. */
function kindsInTheCode() {
  const sources = ['functions', 'harness'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => readFileSync(`${folder}/${file}`, 'utf8')),
  );
  const calls = sources.join('').matchAll(/\b(?:keyOf|partitionOf)\(\s*['`](.+?)['`]/g);
  const kinds = [...calls].map(([, kind]) => kind.replace('${game}', 'auction'));
  return kinds.flatMap((kind) => (kind.includes('${') ? NAMED_BY_A_METAGAME[kind] : kind));
}

test("the present format's dump has every kind of item that the code writes", () => {
  const { items } = dumpIn(`format-${FORMAT}.json`);
  const partitions = items.flatMap(({ pk, listKey }) => [pk.S, listKey?.S ?? pk.S]);
  const dumped = new Set(partitions.map((partition) => partition.split('#')[0]));
  const written = kindsInTheCode();
  expect(written).toEqual(expect.arrayContaining(['match', 'auction-listing', 'local']));
  // These are written only for a player of an earlier format, as in test/release/deletion.test.ts.
  // Format 2's dump has an example of the second.
  const missing = new Set(written.filter((kind) => !dumped.has(kind)));
  expect(missing).toEqual(new Set(['migration', 'unfinished-filling']));
});

/** An allowance's line in a ledger once had the fields of a drawn fight too. */
function withoutPosedFights(body) {
  const plain = ({ match: _match, opponent: _opponent, result: _result, ...line }) => line;
  const items = body.items?.map((item) => (item.kind === 'allowance' ? plain(item) : item));
  return items ? { ...body, items } : body;
}

describe.each(DUMPS)('%s', (file) => {
  const dump = dumpIn(file);
  let server;
  let ada;

  beforeAll(async () => {
    // A lobby lists a match for a day.
    if (dump.at) vi.setSystemTime(dump.at);
    server = await startWatchedServer({
      games: [...GAME_NAMES, auction, brittle, arena],
      ...dump.settings,
    });
    ada = httpAs(server, dump.token);
    // The sweeper wakes as the server starts, and must not find its work before the matches.
    const isWork = ({ pk }) => ['voids', 'unsettled', 'sweeps'].includes(pk.S);
    await restoreTable(
      server.directUrl,
      dump.items.filter((item) => !isWork(item)),
    );
    await restoreTable(server.directUrl, dump.items.filter(isWork));
  });
  afterAll(() => {
    vi.useRealTimers();
    return server.close();
  });

  test('reads as it did when it was stored', async () => {
    for (const [path, body] of Object.entries(dump.reads))
      expect(await ada.read(path), path).toMatchObject(withoutPosedFights(body));
  });

  test('gives repeated requests their first answers', async () => {
    for (const { path, body, key, answer } of dump.repeats) {
      expect(await ada.create(path, body, withKey(key)), path).toMatchObject(answer);
    }
  });

  test('has a finished match of each game that replays', async () => {
    expect(dump.finished.map(({ game }) => game)).toEqual(GAME_NAMES);
    for (const match of dump.finished) await expectVerifiedReplay(GAMES[match.game], ada, match);
  });

  test('has matches in progress that play on to their end', async () => {
    for (const match of dump.inProgress) {
      const last = await playOut(ada, await ada.read(pathOf(match)));
      await expectVerifiedReplay(GAMES[match.game], ada, last);
    }
  });

  // Format 1 has no phases.
  test.for(dump.openPhase ? [dump.openPhase] : [])(
    'has a private match whose phase is still open',
    async (match) => {
      expect((await play(ada, match, bid(30))).outcome.ranks).toEqual([1, 2, 3]);
      await expectVerifiedReplay(auction, ada, match);
      expect((await httpAs(server).get(`${pathOf(match)}/replay`)).status).toBe(403);
    },
  );

  // Before format 3, no failed try was noted.
  test.for(dump.stuck ? [dump.stuck] : [])(
    'has a failed try that voids its match',
    async (match) => {
      expect((await ada.create(`${pathOf(match)}/leave`)).outcome.reason).toBe('void');
    },
  );

  test.for(dump.unsettled ? [dump.unsettled] : [])(
    'has a match that is yet to be settled',
    async (game) => {
      await server.messages.deliver({ queue: SWEEP_QUEUE, message: { isUrgent: true } });
      await eventually(async () => expect((await ada.read(`/${game}/profile`)).wins).toBe(1));
    },
  );

  test.for(dump.voided ? [dump.voided] : [])('has an order to make a match void', async (match) => {
    await server.messages.deliver({ queue: SWEEP_QUEUE, message: {} });
    await eventually(async () =>
      expect((await ada.read(pathOf(match))).outcome?.reason).toBe('void'),
    );
  });

  test('has a map, heroes, a deck and a waiting match that can still be used', async () => {
    const run = await play(ada, await ada.read(pathOf(dump.runOnMap)), go('stairs'));
    expect((await ada.read(`${pathOf(run)}/score`)).shortestRoute).toEqual([
      'gate',
      'hall',
      'stairs',
    ]);
    const { view } = await start(ada, 'autobattler', dump.heroes);
    expect(view.heroes.map(({ name }) => name)).toEqual(['Borys', 'Wanda']);
    expect(
      await ada.create(`${pathOf(dump.waiting)}/join`, { entry: { deck: dump.deck } }),
    ).toMatchObject({
      status: 'active',
    });
    expect(await ada.readAll('/cards/lobby')).toEqual([]);
  });

  // Format 1 has none of these.
  describe.for(dump.rated ? [dump] : [])('has', () => {
    const partitions = async () => (await dumpTable(server.directUrl)).map(({ pk }) => pk.S);

    test('a rated match whose end frees its ticket and gives a rating', async () => {
      await play(ada, await ada.read(pathOf(dump.rated)), { type: 'concede' });
      expect((await ada.read('/cards/queue')).status).toBe('idle');
      const me = await ada.read('/players/me');
      expect(await ratingOf(me, 'cards', ada)).toMatchObject({ matches: 1 });
    });

    test('a ticket that a newcomer is matched with', async () => {
      const match = await queueUp('cards', [await signUp(server)], { entry: { deck: 'wildfire' } });
      expect(match.seats.map(({ player }) => player)).toContain(dump.queued);
    });

    test("a count that has reached the day's limit", async () => {
      expect((await ada.post('/dungeon/entity-sets', {})).body.code).toBe('daily-limit');
    });

    test('sweeps that are taken up again and finished', async () => {
      expect(await partitions()).toContain('sweeps');
      await finishSweeps(server);
    });

    test("a blocked player's rating that is listed again once they are let in", async () => {
      await turnkeep(['block', dump.blocked, '--undo', '--dynamodb', server.directUrl]);
      const listed = async () => (await ada.readAll('/cards/ratings')).map(({ player }) => player);
      await eventually(async () => expect(await listed()).toContain(dump.blocked));
    });

    test('an identity that goes when its player is deleted', async () => {
      const identities = async () =>
        (await partitions()).filter((name) => name.startsWith('identity#'));
      expect(await identities()).toHaveLength(1);
      succeeded(await ada.send('DELETE', '/players/me'));
      expect(await identities()).toEqual([]);
    });
  });
});
