// What one player can do to another without asking.
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../../harness/server.ts';
import auction from '../../fixtures/games/auction.ts';
import { atOnce, succeeded, untilAnswered, withKey } from '../../support/http.ts';
import { listen } from '../../support/live.ts';
import { example, pathOf, play } from '../../support/play.ts';
import {
  bid,
  codeOf,
  command,
  expectVerifiedReplay,
  idsIn,
  lobbyRowOf,
  signUpMany,
} from '../../support/seating.ts';
import { useWatchedServer } from '../../support/servers.ts';

const server = useWatchedServer({ games: [auction, 'cards'] });
let ada, bob, cleo, dan;
beforeEach(async () => {
  [ada, bob, cleo, dan] = await signUpMany(server, 4);
});

const invite = (host, guests, headers) =>
  host.post('/auction/matches', { invited: guests.map(({ id }) => id) }, headers);
const decline = (player, { id }) => player.send('DELETE', `/players/me/invitations/${id}`);

describe('an invitation', () => {
  test('can be declined, once, which the host alone is shown', async () => {
    const match = await ada.create('/auction/matches', {
      invited: [bob.id, cleo.id, dan.id],
      seats: 3,
      setup: { lots: 1 },
    });
    expect(match.invited).toEqual([bob.id, cleo.id, dan.id]);
    expect(await bob.read(pathOf(match))).not.toHaveProperty('invited');
    const [hosts, own] = [await listen(ada), await listen(bob)];

    expect((await atOnce(3, () => decline(bob, match))).map(({ status }) => status)).toEqual([
      204, 204, 204,
    ]);
    expect((await hosts.nth(1)).match).toMatchObject({ version: 1, invited: [cleo.id, dan.id] });
    expect(await own.nth(1)).toMatchObject({ type: 'changed', id: match.id });
    expect([await idsIn(bob, 'invitations'), await idsIn(cleo, 'invitations')]).toEqual([
      [],
      [match.id],
    ]);

    await cleo.create(`${pathOf(match)}/join`);
    for (const [player, id] of [
      [cleo, match.id],
      [ada, match.id],
      [dan, 'nothing'],
    ])
      expect((await decline(player, { id })).status).toBe(204);
    let begun = await bob.create(`${pathOf(match)}/join`);
    expect(begun).toMatchObject({ version: 3, status: 'active' });
    for (const player of [ada, bob, cleo]) begun = await play(player, begun, bid(1));
    const { items } = await expectVerifiedReplay(auction, ada, begun);
    expect(items[1].declined).toEqual({ player: bob.id });
  });

  test('is refused by name for an unknown or a deleted player, and for the host alone', async () => {
    succeeded(await cleo.send('DELETE', '/players/me'));
    const unknown = { id: 'f'.repeat(32) };
    expect((await invite(ada, [bob, unknown, cleo])).body.errors).toEqual([
      { path: 'invited[1]', message: expect.stringContaining(unknown.id) },
      { path: 'invited[2]', message: expect.stringContaining(cleo.id) },
    ]);
    expect((await invite(ada, [ada, ada])).body.detail).toBe(
      'invited: Names only you, so nobody could join.',
    );
    expect([await idsIn(ada, 'matches'), await idsIn(bob, 'invitations')]).toEqual([[], []]);
    expect((await invite(ada, [ada, bob])).body.invited).toEqual([bob.id]);
  });

  test('is one of at most five from its host, also if all are sent at once', async () => {
    const replies = await atOnce(9, (index) =>
      untilAnswered(() => invite(ada, [bob], withKey(`try ${index}`))),
    );
    const sent = replies.flatMap(({ status, body }, index) =>
      status === 201 ? { ...body, index } : [],
    );
    expect([sent.length, (await idsIn(bob, 'invitations')).length]).toEqual([5, 5]);
    const { status, body } = await invite(ada, [cleo, bob]);
    expect([status, body.code, body.detail.includes(bob.id)]).toEqual([
      409,
      'too-many-invitations',
      true,
    ]);
    expect(await idsIn(cleo, 'invitations')).toEqual([]);
    expect((await invite(ada, [bob], withKey(`try ${sent[0].index}`))).body.id).toBe(sent[0].id);
    expect([(await invite(ada, [cleo])).status, (await invite(cleo, [bob])).status]).toEqual([
      201, 201,
    ]);

    await decline(bob, sent[0]);
    await command(ada, sent[1], 'leave');
    await command(bob, sent[2], 'join');
    const statuses = [];
    for (let count = 0; count < 4; count++) statuses.push((await invite(ada, [bob])).status);
    expect(statuses).toEqual([201, 201, 201, 409]);
  });

  test('has another bound if `pendingInvitations` says so', async () => {
    const strict = await startServer({ games: [auction], pendingInvitations: 1 });
    onTestFinished(() => strict.close());
    const [host, guest] = await signUpMany(strict, 2);
    expect([(await invite(host, [guest])).status, (await invite(host, [guest])).status]).toEqual([
      201, 409,
    ]);
  });
});

test('a player who has left a waiting match three times cannot join it again', async () => {
  const match = await ada.create('/auction/matches', { listed: true });
  for (let visit = 0; visit < 3; visit++) {
    succeeded(await command(bob, match, 'join'));
    for (const _ of ['leave', 'repeat']) {
      expect(succeeded(await command(bob, match, 'leave')).mayJoin).toBe(visit < 2);
    }
  }
  expect((await bob.read(pathOf(match))).mayJoin).toBe(false);
  expect((await command(bob, match, 'join')).body).toMatchObject({
    code: 'forbidden',
    detail: expect.stringContaining('3 times'),
  });
  expect(await codeOf(command(cleo, match, 'join'))).toBeUndefined();
  expect((await ada.read(pathOf(match))).version).toBe(7);
});

test("the cards' lobby shows a starter deck's hero under its host's present name", async () => {
  const hero = await ada.create('/cards/heroes', { name: 'Marko' });
  const deck = await ada.create(`/cards/heroes/${hero.id}/decks`, example('cards/deck'));
  const open = (id) => ada.create('/cards/matches', { entry: { deck: id }, listed: true });
  const [starter, built] = [await open('wildfire'), await open(deck.id)];
  succeeded(await ada.send('PATCH', '/players/me', { body: { name: 'Guest' } }));
  const row = await lobbyRowOf(bob, starter);
  expect(row).toMatchObject({ host: { name: 'Guest' }, hero: 'Guest', title: 'Guest' });
  expect(JSON.stringify(row)).not.toContain('Ada');
  expect(await lobbyRowOf(bob, built)).toMatchObject({ host: { name: 'Guest' }, hero: 'Marko' });
});
