import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import auction from '../../fixtures/games/auction.ts';
import { turnkeep } from '../../support/command-line.ts';
import { randomFaults, sparingHarness } from '../../support/faults.ts';
import { GAME_NAMES } from '../../support/games.ts';
import { makeHero } from '../../support/heroes.ts';
import { highest } from '../../support/highest.ts';
import { atOnce, httpAs, signUp } from '../../support/http.ts';
import { eventually, listen, skipAhead } from '../../support/live.ts';
import { accepted } from '../../support/message-proxy.ts';
import { example, pathOf, play, playOut, start } from '../../support/play.ts';
import { playRated, queueUp, ratingOf } from '../../support/rated.ts';
import { expectVerifiedReplay, namesIn, seat, signUpMany } from '../../support/seating.ts';
import { useWatchedServer } from '../../support/servers.ts';
import { finishSweeps } from '../../support/sweeps.ts';
import { dumpTable, restoreTable } from '../../support/table-dump.ts';

const OPTIONS = { games: [...GAME_NAMES, auction, highest], authorizerCacheSeconds: 3600 };
const LISTS = [
  '/highest/ratings',
  '/dungeon/maps/crypt/leaderboard',
  '/autobattler/ladder',
  '/auction/lobby',
  '/players/me/invitations',
];
const DECK = { entry: { deck: 'wildfire' } };

const operate = (server, ...args) => turnkeep([...args, '--dynamodb', server.directUrl]);
const listsWith = async (reader, text) => {
  const lists = await Promise.all(LISTS.map((path) => reader.readAll(path)));
  return LISTS.filter((_, index) => JSON.stringify(lists[index]).includes(text));
};

/** A player who is at the top of every ranking, and in every other list too. */
async function prominent(server) {
  const [ada, bob, cleo] = await signUpMany(server, 3);
  await playRated([ada, bob]);
  const run = await playOut(ada, await start(ada, 'dungeon'));
  const [hero, rival] = [await makeHero(ada, 'warrior'), await makeHero(bob, 'mage')];
  const fight = await start(ada, 'autobattler', { hero, opponent: rival });
  const hosted = await ada.create('/auction/matches', { listed: true, invited: [bob.id] });
  return { ada, bob, cleo, run, hero, rival, fight, hosted };
}

describe('a change of name', () => {
  const server = useWatchedServer(OPTIONS);

  test('shows at once in lists and new matches, and not in old ones', async () => {
    const { ada, bob, run, hero, rival } = await prominent(server);
    const reply = await ada.send('PATCH', '/players/me', { body: { name: 'Lovelace' } });
    expect(reply.body).toEqual({ ...(await ada.read('/players/me')), name: 'Lovelace' });
    expect(await listsWith(bob, 'Lovelace')).toEqual(LISTS);
    expect(await listsWith(bob, '"Ada"')).toEqual([]);
    const matches = [
      await start(ada, 'dungeon'),
      await seat('cards', [bob, ada], {}, () => DECK.entry),
      await start(bob, 'autobattler', { hero: rival, opponent: hero }),
      await queueUp('cards', [ada, bob], DECK),
    ];
    for (const match of matches) expect(namesIn(match)).toContain('Lovelace');
    expect(namesIn(await ada.read(pathOf(run)))).toEqual(['Ada']);
    expect((await ada.send('PATCH', '/players/me', { body: { name: '\u202e' } })).status).toBe(422);
  });

  test('can be made by an operator, who can also look the player up', async () => {
    const { ada, bob, hosted } = await prominent(server);
    expect((await operate(server, 'rename', ada.id, 'Guest 7')).stdout).toBe(
      `Ada (${ada.id}) is now called Guest 7.\n`,
    );
    expect((await ratingOf(ada, 'highest', bob)).name).toBe('Guest 7');
    expect((await operate(server, 'rename', ada.id, '\u001b[2J')).stderr).toContain('name');
    const { stdout } = await operate(server, 'player', ada.id);
    for (const part of [
      `Guest 7 (${ada.id})`,
      'Standing: active',
      'Tokens: 1',
      `auction ${hosted.id} waiting: Ada`,
    ])
      expect(stdout).toContain(part);
    const json = (await operate(server, 'player', ada.id, '--json')).stdout;
    expect(JSON.parse(json)).toMatchObject({ id: ada.id, standing: 'active', tokens: 1 });
    expect(json).not.toMatch(/[0-9a-f]{64}/);
    expect(await operate(server, 'player', 'nobody')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no player'),
    });
  });
});

describe('a block', () => {
  const server = useWatchedServer(OPTIONS);

  test('unlists a player and forfeits their shared matches, and `--undo` restores the rankings', async () => {
    const { ada, bob, cleo, hero, rival, hosted } = await prominent(server);
    const rated = await play(ada, await queueUp('highest', [ada, cleo]), 1);
    const guestOf = await bob.create('/auction/matches', {});
    await ada.create(`${pathOf(guestOf)}/join`);
    const alone = await start(ada, 'duel');
    await ada.create('/cards/queue', DECK);
    const socket = await listen(cleo);

    await operate(server, 'block', ada.id);
    expect(await listsWith(bob, ada.id)).toEqual([]);
    expect((await bob.create('/cards/queue', DECK)).status).toBe('waiting');
    expect(
      (await bob.post('/autobattler/matches', { setup: { hero: rival, opponent: hero } })).status,
    ).toBe(404);
    expect((await ada.post('/auction/matches', {})).body.detail).toBe('This player is blocked.');
    expect((await socket.nth(1)).match).toMatchObject({
      id: rated.id,
      outcome: { reason: 'forfeit', winner: { name: 'Cleo' } },
    });
    await finishSweeps(server);
    expect(
      await Promise.all([hosted, guestOf, alone].map((match) => bob.read(pathOf(match)))),
    ).toMatchObject([
      { outcome: { reason: 'withdrawn' } },
      { status: 'waiting', seats: [{ name: 'Bob' }] },
      { status: 'active' },
    ]);
    const ranks = async () =>
      (await Promise.all([cleo, bob].map((player) => ratingOf(player)))).map(({ rank }) => rank);
    expect([await ranks(), (await bob.read(`/autobattler/ladder/${rival}`)).rank]).toEqual([
      [1, 2],
      1,
    ]);
    expect((await bob.get(`/highest/ratings/${ada.id}`)).status).toBe(404);

    await operate(server, 'block', ada.id, '--undo');
    await eventually(async () => expect(await listsWith(bob, ada.id)).toEqual(LISTS.slice(0, 3)));
    expect([await ranks(), await ratingOf(ada)]).toMatchObject([[1, 3], { matches: 2, rank: 2 }]);
  });

  test('gets through any number of heroes, a slice at a time', async () => {
    const eve = await signUp(server, 'Eve');
    const heroes = await atOnce(4, () => makeHero(eve, 'mage'));
    const slowly = ({ input }) => {
      if (input.Key?.pk.S.startsWith('autobattler-hero#')) skipAhead(10_001);
    };
    await server.proxy.during(slowly, () =>
      operate(server, 'block', eve.id).then(() => finishSweeps(server)),
    );
    const items = (await dumpTable(server.directUrl)).filter(({ summary }) =>
      heroes.includes(summary?.M?.id?.S),
    );
    expect(items.map(({ listKey }) => listKey)).toEqual(Array(4).fill(undefined));
  });

  test('is swept again for what the player did before the gateway forgot them', async () => {
    const dan = await signUp(server, 'Dan');
    const run = await start(dan, 'dungeon');
    await operate(server, 'block', dan.id);
    await eventually(() =>
      expect(
        server.messages.calls.some(
          ({ message, input }) => message.player === dan.id && input.DelaySeconds > 30,
        ),
      ).toBe(true),
    );
    await playOut(dan, run);
    const listed = async () =>
      (await dumpTable(server.directUrl)).filter(
        ({ pk, listKey }) => listKey && pk.S.includes(dan.id),
      );
    expect(await listed()).toHaveLength(1);
    await finishSweeps(server);
    expect(await listed()).toEqual([]);
  });
});

/** The kinds of item that name the player, or any of these things of theirs. */
async function kindsLeft(server, ...ids) {
  const items = (await dumpTable(server.directUrl)).filter(
    ({ pk }) => !pk.S.startsWith('local#') && ids.some((id) => pk.S.includes(id)),
  );
  return [...new Set(items.map(({ pk }) => pk.S.split('#')[0]))].sort((first, second) =>
    first.localeCompare(second),
  );
}

describe.each([
  ['as it should', () => undefined],
  [
    'although its message is lost and its writes keep failing',
    randomFaults('sweep', { lostReply: 0.1, conflict: 0.02, unprocessed: 0.5 }),
  ],
])('a deletion goes through %s', (_, faults) => {
  const server = useWatchedServer({ ...OPTIONS, matchesPerDay: 100 });

  test('and takes all but the matches that were shared', async () => {
    const { ada, bob, cleo, run, hero, fight, hosted } = await prominent(server);
    const cardsHero = await ada.create('/cards/heroes', { name: 'Hero' });
    const deck = await ada.create(`/cards/heroes/${cardsHero.id}/decks`, example('cards/deck'));
    const [map, removedMap] = [
      await ada.create('/dungeon/maps', example('dungeon/cellar')),
      await ada.create('/dungeon/maps', example('dungeon/mine')),
    ];
    await ada.send('DELETE', `/dungeon/maps/${removedMap.id}`);
    const bobsRun = await start(bob, 'dungeon', { map: map.id });
    let long = await start(ada, 'dungeon');
    for (let moves = 0; moves < 60; moves++)
      long = await play(
        ada,
        long,
        long.legalMoves.find(({ room }) => /porch|gate/.test(room)) ?? long.legalMoves[0],
      );
    const rated = await play(ada, await queueUp('highest', [ada, cleo]), 1);
    await bob.create('/auction/matches', { invited: [ada.id] });
    await ada.create('/cards/queue', DECK);
    await ada.read('/players/me/matches?yourTurn=true');

    const remove = () => ada.send('DELETE', '/players/me');
    expect(
      (await server.messages.during(faults.struck ? accepted : undefined, remove)).status,
    ).toBe(204);
    expect([(await remove()).status, (await ada.get('/players/me')).status]).toEqual([204, 403]);
    expect(await listsWith(bob, ada.id)).toEqual([]);
    await server.proxy.during(sparingHarness(faults), () => finishSweeps(server));

    expect(
      await kindsLeft(
        server,
        ...[run, long, hosted, cardsHero, deck, map, removedMap].map(({ id }) => id),
        hero,
      ),
    ).toEqual([]);
    expect(await kindsLeft(server, ada.id)).toEqual(['matches', 'player']);
    expect(
      JSON.stringify(
        (await dumpTable(server.directUrl)).find(({ pk }) => pk.S === `player#${ada.id}`),
      ),
    ).not.toContain('Ada');
    expect((await expectVerifiedReplay(highest, cleo, rated)).outcome.winner.name).toBe('Cleo');
    expect(await ratingOf(cleo)).toMatchObject({ matches: 1, rank: 1 });
    expect(namesIn(await bob.read(pathOf(fight)))).toEqual(['Ada', 'Bob']);
    expect((await play(bob, bobsRun, bobsRun.legalMoves[0])).version).toBe(1);
    expect((await operate(server, 'block', ada.id, '--undo')).stderr).toContain('has been deleted');
  });
});

describe('a deletion of a player from release 0.1.0', () => {
  const server = useWatchedServer(OPTIONS);

  test('is done in slices, and leaves as little', async () => {
    const dump = JSON.parse(readFileSync('test/fixtures/format-1.json', 'utf8'));
    await restoreTable(server.directUrl, dump.items);
    const { id } = dump.reads['/players/me'];
    const solo = dump.reads['/players/me/matches'].items.filter(({ seats }) =>
      seats.every(({ player }) => (player ?? id) === id),
    );
    const things = [
      ...solo.map((match) => match.id),
      dump.deck,
      dump.heroes.hero,
      dump.reads['/dungeon/maps'].items[1].id,
    ];
    expect(await kindsLeft(server, id)).toContain('dungeon-best');

    // Every removal seems to take longer than a slice may.
    const slowly = (call) => {
      if (call.operation === 'BatchWriteItem') skipAhead(10_001);
    };
    await server.proxy.during(slowly, async () => {
      await httpAs(server, dump.token).send('DELETE', '/players/me');
      await eventually(async () => expect(await kindsLeft(server, ...things)).toEqual([]));
    });
    await finishSweeps(server);
    expect(
      server.messages.calls.filter(({ message }) => message.player === id).length,
    ).toBeGreaterThan(solo.length);
    expect(await kindsLeft(server, id)).toEqual(['matches', 'player']);
  });
});
