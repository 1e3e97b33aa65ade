import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import auction from '../../fixtures/games/auction.ts';
import { gauntlet } from '../../support/gauntlet.ts';
import { httpAs, withKey } from '../../support/http.ts';
import { pathOf, play, sendMove } from '../../support/play.ts';
import {
  bid,
  codeOf,
  command,
  expectVerifiedReplay,
  namesIn,
  seat,
  signUpMany,
} from '../../support/seating.ts';
import { useServer } from '../../support/servers.ts';

const server = useServer({ games: [auction, gauntlet] });
let players, ada, bob, cleo, dan;
beforeEach(async () => {
  [ada, bob, cleo, dan] = players = await signUpMany(server, 4);
});
afterEach(() => vi.restoreAllMocks());

const open = (body = {}) => ada.create('/auction/matches', body);
const mottoOf = ({ name }) => ({ motto: `${name}'s motto` });
const listed = async ({ game, id }) =>
  (await dan.readAll(`/${game}/lobby`, 2)).find((row) => row.id === id);
const idsIn = async (player, list) =>
  (await player.readAll(`/players/me/${list}`)).map(({ id }) => id);

describe('opening', () => {
  test('a match waits for the most seats, shows its setup, and begins when they are full', async () => {
    expect(await open()).toMatchObject({
      status: 'waiting',
      setup: { lots: 5 },
      freeSeats: 4,
      turnSeconds: 259_200,
      view: null,
    });
    const match = await seat('auction', [ada, bob, cleo]);
    expect(match).toMatchObject({
      version: 2,
      status: 'active',
      yourSeats: [2],
      freeSeats: 0,
      setup: null,
    });
    expect(await codeOf(command(dan, match, 'join'))).toBe('seat-taken');
  });

  test('bots take their seats at once, and have moved by the time the match is answered', async () => {
    const match = await open({ seats: 3, bots: 2, seed: 'mine' });
    expect(match).toMatchObject({ status: 'active', toAct: [0], practice: true });
    expect(match.seats).toEqual([
      { player: ada.id, name: 'Ada' },
      { player: null, name: 'Bot' },
      { player: null, name: 'Bot 2' },
    ]);
    expect((await open({ bots: 2 })).freeSeats).toBe(2);
  });

  test("in hot seat the caller holds every seat but the bots', and names one to move or look from", async () => {
    const match = await open({ seats: 4, bots: 1, hotseat: true });
    expect(match).toMatchObject({ yourSeats: [0, 1, 2], viewer: 0 });
    const moves = `${pathOf(match)}/moves`;
    const bids = ({ view }) => view.players.map((player) => player.bid);
    expect(bids(await ada.create(moves, { move: bid(7), version: 0, seat: 2 }))).toEqual([
      null,
      null,
      7,
      null,
    ]);
    expect(await ada.create(moves, { move: bid(5), version: 0 })).toMatchObject({
      toAct: [1],
      viewer: 1,
    });
    expect(bids(await ada.read(`${pathOf(match)}?seat=0`))).toEqual([5, null, null, null]);
    expect(
      (await ada.readAll(`${pathOf(match)}/log?seat=2`)).flatMap((entry) => entry.moves),
    ).toEqual([{ seat: 2, move: bid(7) }]);
    for (const reply of [
      ada.get(`${pathOf(match)}?seat=3`),
      bob.get(`${pathOf(match)}/log?seat=0`),
      ada.post(moves, { move: bid(1), version: 2, seat: 3 }),
    ]) {
      expect(await codeOf(reply)).toBe('forbidden');
    }
  });

  test.each([
    [{ seats: 2 }, 'seats'],
    [{ seats: 3, bots: 3 }, 'bots'],
    [{ hotseat: true, listed: true }, 'listed'],
    [{ seats: 3, bots: 2, invited: ['0'.repeat(32)] }, 'invited'],
    [{ invited: ['Bob'] }, 'invited[0]'],
    [{ bots: 3, seed: 'mine' }, 'seed'],
    [{ turnSeconds: 0 }, 'turnSeconds'],
    [{ entry: {} }, 'entry'],
    [{ setup: { lots: 0 } }, 'setup.lots'],
  ])('%j is refused at %s, and nothing is stored', async (body, path) => {
    expect((await ada.post('/auction/matches', body)).body.errors).toMatchObject([{ path }]);
    expect(await idsIn(ada, 'matches')).toEqual([]);
  });
});

describe('the lobby', () => {
  test('lists a match with its free seats for as long as it waits', async () => {
    const match = await open({ seats: 3, listed: true, setup: { lots: 2 } });
    expect(await listed(match)).toMatchObject({
      host: { player: ada.id, name: 'Ada' },
      setup: { lots: 2 },
      freeSeats: 2,
    });
    await command(bob, match, 'join');
    expect((await listed(match)).freeSeats).toBe(1);
    await command(cleo, match, 'join');
    expect([await listed(match), await listed(await open())]).toEqual([undefined, undefined]);
  });

  test('drops a match after a day, which can still be joined by its id', async () => {
    const match = await open({ listed: true });
    const later = (hours) =>
      vi.spyOn(Date, 'now').mockReturnValue(Date.parse(match.createdAt) + hours * 3_600_000);
    later(23.9);
    expect(await listed(match)).toBeDefined();
    later(24.1);
    expect((await command(bob, match, 'join')).status).toBe(200);
    expect(await listed(match)).toBeUndefined();
  });

  test('leaves a long setup to the match itself', async () => {
    const setup = { course: 'x'.repeat(3000) };
    const match = await ada.create('/gauntlet/matches', {
      setup,
      listed: true,
      entry: mottoOf(ada),
    });
    expect([(await listed(match)).setup, (await dan.read(pathOf(match))).setup]).toEqual([
      null,
      setup,
    ]);
  });
});

test('only the invited may join, and each is told until they join, are removed or it begins', async () => {
  const match = await open({ bots: 1, invited: [bob.id, cleo.id, dan.id, bob.id, ada.id] });
  const [eve] = await signUpMany(server, 1);
  const invitations = () => Promise.all(players.map((player) => idsIn(player, 'invitations')));
  expect(await bob.readAll('/players/me/invitations')).toMatchObject([
    { id: match.id, game: 'auction', host: { name: 'Ada' } },
  ]);
  expect(await codeOf(command(eve, match, 'join'))).toBe('forbidden');
  await command(bob, match, 'join');
  await command(ada, match, 'kick', { player: cleo.id });
  expect(await invitations()).toEqual([[], [], [], [match.id]]);
  await command(ada, match, 'begin');
  expect(await invitations()).toEqual([[], [], [], []]);
});

describe('before a match begins', () => {
  test("a guest's leave frees the seat, moves later guests up with their entries, and is safe to repeat", async () => {
    const match = await seat('gauntlet', [ada, bob, cleo], { seats: 4 }, mottoOf);
    const left = await command(bob, match, 'leave');
    expect(left.body).toMatchObject({ version: 3, freeSeats: 2, yourSeats: [] });
    expect(await idsIn(bob, 'matches')).toEqual([]);
    await command(ada, match, 'begin');
    expect((await command(bob, match, 'leave')).text).toBe(left.text);
    expect(await cleo.read(pathOf(match))).toMatchObject({ yourSeats: [1], view: mottoOf(cleo) });
    expect(await codeOf(command(dan, match, 'leave'))).toBe('forbidden');
    expect(await dan.readAll(`${pathOf(match)}/log?after=1`)).toMatchObject([
      { joined: { player: cleo.id, name: 'Cleo' } },
      { left: { player: bob.id } },
      { began: { bots: 0 } },
    ]);
  });

  test('under a key, a late repeat of a join does not undo a leave, nor the reverse', async () => {
    const match = await open();
    const joined = await command(bob, match, 'join', {}, withKey('in'));
    const left = await command(bob, match, 'leave', {}, withKey('out'));
    expect((await command(bob, match, 'join', {}, withKey('in'))).text).toBe(joined.text);
    expect(namesIn(await ada.read(pathOf(match)))).toEqual(['Ada']);
    await command(bob, match, 'join');
    expect((await command(bob, match, 'leave', {}, withKey('out'))).text).toBe(left.text);
    expect(await codeOf(command(bob, match, 'leave', { ifWaiting: true }, withKey('out')))).toBe(
      'key-reused',
    );
    expect(await ada.read(pathOf(match))).toMatchObject({ version: 3, freeSeats: 3 });
  });

  test("the host's leave withdraws it, for everyone", async () => {
    const match = await seat('auction', [ada, bob], { seats: 3, listed: true });
    const withdrawn = await command(ada, match, 'leave');
    expect(withdrawn.body.outcome).toEqual({ reason: 'withdrawn', winner: null });
    expect((await command(ada, match, 'leave')).text).toBe(withdrawn.text);
    expect(await listed(match)).toBeUndefined();
    expect(await bob.readAll('/players/me/matches')).toMatchObject([{ status: 'finished' }]);
    for (const [player, name] of [
      [cleo, 'join'],
      [bob, 'leave'],
      [ada, 'begin'],
      [ada, 'rematch'],
    ]) {
      expect(await codeOf(command(player, match, name))).toBe('match-finished');
    }
    await expectVerifiedReplay(auction, dan, match);
  });

  test('the host alone may kick, for good, and a repeat is answered after the match has begun', async () => {
    const match = await seat('auction', [ada, bob, cleo], { seats: 5 });
    const kick = (host, { id }) => command(host, match, 'kick', { player: id });
    expect([await codeOf(kick(cleo, bob)), await codeOf(kick(ada, ada))]).toEqual([
      'forbidden',
      'invalid-input',
    ]);
    const kicked = await kick(ada, bob);
    expect(namesIn(kicked.body)).toEqual(['Ada', 'Cleo']);
    expect(await idsIn(bob, 'matches')).toEqual([]);
    expect(await codeOf(command(bob, match, 'join'))).toBe('forbidden');
    await command(ada, match, 'begin', { fillWithBots: true });
    expect((await kick(ada, bob)).text).toBe(kicked.text);
    expect(await codeOf(kick(ada, cleo))).toBe('match-started');
  });

  test('the host alone may begin, with enough seats filled or with bots in the rest', async () => {
    const match = await seat('auction', [ada, bob], { seats: 4 });
    expect(await codeOf(command(bob, match, 'begin', { fillWithBots: true }))).toBe('forbidden');
    expect(await codeOf(command(ada, match, 'begin'))).toBe('too-few-players');
    const begun = await command(ada, match, 'begin', { fillWithBots: true });
    expect([namesIn(begun.body), begun.body.toAct]).toEqual([
      ['Ada', 'Bob', 'Bot', 'Bot 2'],
      [0, 1],
    ]);
    expect((await command(ada, match, 'begin')).text).toBe(begun.text);
    expect(await codeOf(command(bob, match, 'leave', { ifWaiting: true }))).toBe('match-started');
    expect(
      server.lines().filter((line) => line.match === match.id && line.MatchesStarted),
    ).toMatchObject([{ type: 'begin' }]);
  });
});

describe('entries', () => {
  const everythingFor = async (player, match) => {
    const paths = [
      pathOf(match),
      `${pathOf(match)}?version=1`,
      `${pathOf(match)}/log`,
      `${pathOf(match)}/replay`,
    ];
    const replies = await Promise.all(
      [...paths, '/gauntlet/lobby', '/players/me/matches'].map((path) => player.get(path)),
    );
    return [...replies.map(({ text }) => text), ...server.rawLines].join();
  };

  test('are required where the schema has no default', async () => {
    expect((await ada.post('/gauntlet/matches', {})).body.detail).toBe('entry: Is required.');
    const match = await seat('gauntlet', [ada], { seats: 2 }, mottoOf);
    expect((await command(bob, match, 'join')).body.detail).toBe('entry: Is required.');
    expect((await command(bob, match, 'join', { entry: { motto: 5 } })).body.errors).toMatchObject([
      { path: 'entry.motto' },
    ]);
  });

  test('stay secret until the end, when the replay holds those that were played', async () => {
    const match = await seat('gauntlet', [ada, bob, cleo], { seats: 4, listed: true }, mottoOf);
    expect(await everythingFor(dan, match)).not.toContain('motto');
    await command(bob, match, 'leave');
    const begun = (await command(ada, match, 'begin', { fillWithBots: true })).body;
    expect(begun.events).toEqual([{ type: 'reminded', ...mottoOf(ada) }]);
    expect((await everythingFor(cleo, match)).match(/\w+(?='s motto)|beep/g)).toEqual([
      'Cleo',
      'Cleo',
      'Cleo',
    ]);
    await command(cleo, begun, 'leave');
    const replay = JSON.stringify(await expectVerifiedReplay(gauntlet, httpAs(server), match));
    expect(new Set(replay.match(/\w+(?='s motto)|beep/g))).toEqual(
      new Set(['Ada', 'Cleo', 'beep']),
    );
  });

  test('of a match that never began are never given up', async () => {
    const match = await seat('gauntlet', [ada, bob], { seats: 4 }, mottoOf);
    await command(ada, match, 'leave');
    await expectVerifiedReplay(gauntlet, dan, match);
    expect(await everythingFor(dan, match)).not.toContain('motto');
  });
});

describe('a rematch', () => {
  test('is made by its first caller, invites the others, and keeps setup, bots and entries', async () => {
    const old = await seat(
      'gauntlet',
      [ada, bob],
      { seats: 3, bots: 1, setup: { course: 'bog' } },
      mottoOf,
    );
    expect(await codeOf(command(bob, old, 'rematch'))).toBe('match-not-finished');
    const { version } = (await command(bob, old, 'leave')).body;
    expect(await codeOf(command(cleo, old, 'rematch'))).toBe('forbidden');

    const made = await command(bob, old, 'rematch');
    expect(made.body).toMatchObject({
      status: 'waiting',
      version: 0,
      setup: { course: 'bog' },
      freeSeats: 1,
    });
    expect(made.body.dice.commitment).not.toBe(old.dice.commitment);
    expect(await idsIn(ada, 'invitations')).toEqual([made.body.id]);
    expect(await codeOf(command(cleo, made.body, 'join', { entry: mottoOf(cleo) }))).toBe(
      'forbidden',
    );

    const entry = { motto: 'new' };
    const joined = await command(ada, old, 'rematch', { entry });
    expect(joined.body).toMatchObject({ id: made.body.id, status: 'active', view: entry });
    expect(namesIn(joined.body)).toEqual(['Bob', 'Bot', 'Ada']);
    expect((await bob.read(pathOf(made.body))).view).toMatchObject(mottoOf(bob));
    expect((await command(bob, old, 'rematch')).text).toBe(made.text);
    expect((await command(ada, old, 'rematch', { entry })).text).toBe(joined.text);
    expect(await codeOf(command(ada, old, 'rematch', { entry: mottoOf(ada) }))).toBe('seat-taken');
    expect((await ada.read(pathOf(old))).version).toBe(version);
  });

  test('of a seeded match in hot seat begins at once, and is no practice', async () => {
    const old = await open({ seats: 4, bots: 1, hotseat: true, seed: 'mine' });
    await command(ada, old, 'leave');
    expect((await command(ada, old, 'rematch')).body).toMatchObject({
      status: 'active',
      yourSeats: [0, 1, 2],
      practice: false,
    });
  });
});

describe('a private match', () => {
  const statusesFor = (player, match) =>
    Promise.all(
      ['', '?version=0', '/log', '/replay'].map(
        async (rest) => (await player.get(pathOf(match) + rest)).status,
      ),
    );

  test('that is listed shows its setup only if anyone may join', async () => {
    const setupListed = async (more) => {
      const { id } = await open({ spectators: false, listed: true, ...more });
      return (await dan.readAll('/auction/lobby')).find((row) => row.id === id).setup;
    };
    expect([await setupListed(), await setupListed({ invited: [bob.id] })]).toEqual([
      { lots: 5 },
      null,
    ]);
  });

  test('can be read while it waits by those who may join, and later by its players alone', async () => {
    const match = await open({ seats: 3, bots: 1, spectators: false, invited: [bob.id, cleo.id] });
    expect([await statusesFor(cleo, match), await statusesFor(dan, match)]).toEqual([
      [200, 200, 200, 409],
      [403, 403, 403, 403],
    ]);
    await command(bob, match, 'join');
    await command(bob, match, 'leave');
    await command(ada, match, 'leave');
    expect([await statusesFor(bob, match), await statusesFor(cleo, match)]).toEqual([
      [200, 200, 200, 200],
      [403, 403, 403, 403],
    ]);
    for (const stranger of [httpAs(server), httpAs(server, `${ada.token.slice(0, -8)}00000000`)]) {
      expect(await codeOf(stranger.get(`${pathOf(match)}/replay`))).toBe('forbidden');
    }
    const rematch = (await command(ada, match, 'rematch')).body;
    expect(await statusesFor(cleo, rematch)).toEqual([403, 403, 403, 403]);
  });
});

test('an earlier version reads as the caller could see it then', async () => {
  const begun = await seat('auction', [ada, bob, cleo], { setup: { lots: 1 } });
  const first = await play(bob, begun, bid(4));
  await sendMove(ada, begun, bid(1));
  const last = await play(cleo, begun, bid(2));
  const at = (player, version) => player.get(`${pathOf(begun)}?version=${version}`);
  expect((await at(bob, first.version)).body).toEqual(first);
  expect((await at(cleo, last.version)).body).toEqual(last);
  expect((await at(cleo, 1)).body).toMatchObject({
    status: 'waiting',
    yourSeats: [],
    dice: { seed: null },
  });
  expect((await at(ada, last.version + 1)).body).toMatchObject({
    code: 'not-found',
    currentVersion: last.version,
  });
  expect(last.outcome).toEqual({
    reason: 'sold-out',
    ranks: [2, 1, 2],
    winner: { side: 1, name: 'Bob' },
  });
});
