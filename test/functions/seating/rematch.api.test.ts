import { beforeEach, describe, expect, test } from 'vitest';
import auction from '../../fixtures/games/auction.ts';
import { gauntlet, mottoOf } from '../../support/gauntlet.ts';
import { pathOf } from '../../support/play.ts';
import { codeOf, command, idsIn, namesIn, seat, signUpMany } from '../../support/seating.ts';
import { useServer } from '../../support/servers.ts';

const server = useServer({ games: [auction, gauntlet] });
let ada, bob, cleo;
beforeEach(async () => {
  [ada, bob, cleo] = await signUpMany(server, 3);
});

const open = (body = {}) => ada.create('/auction/matches', body);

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
