// Joining, leaving, kicking and beginning, while a match waits for its players.
import { beforeEach, describe, expect, test } from 'vitest';
import auction from '../../fixtures/games/auction.ts';
import { gauntlet, mottoOf } from '../../support/gauntlet.ts';
import { withKey } from '../../support/http.ts';
import { pathOf } from '../../support/play.ts';
import {
  codeOf,
  command,
  expectVerifiedReplay,
  idsIn,
  lobbyRowOf,
  namesIn,
  seat,
  signUpMany,
} from '../../support/seating.ts';
import { useServer } from '../../support/servers.ts';

const server = useServer({ games: [auction, gauntlet] });
let ada, bob, cleo, dan;
beforeEach(async () => {
  [ada, bob, cleo, dan] = await signUpMany(server, 4);
});

const open = (body = {}) => ada.create('/auction/matches', body);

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

  test('it tells each reader whether they may join', async () => {
    const match = await open({ invited: [bob.id, cleo.id] });
    const mayJoin = () =>
      Promise.all(
        [ada, bob, cleo, dan].map(async (reader) => (await reader.read(pathOf(match))).mayJoin),
      );
    expect(await mayJoin()).toEqual([false, true, true, false]);
    await command(bob, match, 'join');
    await command(ada, match, 'kick', { player: cleo.id });
    expect(await mayJoin()).toEqual([false, false, false, false]);
    await command(ada, match, 'begin', { fillWithBots: true });
    expect(await mayJoin()).toEqual([undefined, undefined, undefined, undefined]);
  });

  test('its row in the lobby tells each reader whether they are seated', async () => {
    const match = await seat('auction', [ada, bob, cleo], { seats: 4, listed: true });
    await command(cleo, match, 'leave');
    const rows = await Promise.all(
      [ada, bob, cleo, dan].map((reader) => lobbyRowOf(reader, match)),
    );
    expect(rows.map(({ isSeated }) => isSeated)).toEqual([true, true, false, false]);
    expect(JSON.stringify(rows)).not.toContain(bob.id);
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
    expect(withdrawn.body.outcome).toEqual({ reason: 'withdrawn', winner: null, winners: [] });
    expect((await command(ada, match, 'leave')).text).toBe(withdrawn.text);
    expect(await lobbyRowOf(dan, match)).toBeUndefined();
    expect(await bob.readAll('/players/me/matches')).toMatchObject([{ status: 'finished' }]);
    for (const [player, name] of [
      [cleo, 'join'],
      [bob, 'leave'],
      [ada, 'begin'],
      [ada, 'rematch'],
    ]) {
      expect(await codeOf(command(player, match, name))).toBe('match-finished');
    }
    await expectVerifiedReplay(auction, ada, match);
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
