// Opening a match, and who is told of it.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import auction from '../../fixtures/games/auction.ts';
import { gauntlet, mottoOf } from '../../support/gauntlet.ts';
import { pathOf } from '../../support/play.ts';
import {
  bid,
  codeOf,
  command,
  idsIn,
  lobbyRowOf,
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
    ).toEqual([{ seat: 2, move: bid(7), eventsBefore: 0 }]);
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
    expect(await lobbyRowOf(dan, match)).toMatchObject({
      host: { player: ada.id, name: 'Ada' },
      setup: { lots: 2 },
      freeSeats: 2,
    });
    await command(bob, match, 'join');
    expect((await lobbyRowOf(dan, match)).freeSeats).toBe(1);
    await command(cleo, match, 'join');
    expect([await lobbyRowOf(dan, match), await lobbyRowOf(dan, await open())]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('drops a match after a day, which can still be joined by its id', async () => {
    const match = await open({ listed: true });
    const later = (hours) =>
      vi.spyOn(Date, 'now').mockReturnValue(Date.parse(match.createdAt) + hours * 3_600_000);
    later(23.9);
    expect(await lobbyRowOf(dan, match)).toBeDefined();
    later(24.1);
    expect((await command(bob, match, 'join')).status).toBe(200);
    expect(await lobbyRowOf(dan, match)).toBeUndefined();
  });

  test('leaves a long setup to the match itself', async () => {
    const setup = { course: 'x'.repeat(3000) };
    const match = await ada.create('/gauntlet/matches', {
      setup,
      listed: true,
      entry: mottoOf(ada),
    });
    expect([(await lobbyRowOf(dan, match)).setup, (await dan.read(pathOf(match))).setup]).toEqual([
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
