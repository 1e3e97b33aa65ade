import { describe, expect, test } from 'vitest';
import { httpAs, signUp } from '../../support/http.ts';
import { playOut, start } from '../../support/play.ts';
import { useServer } from '../../support/servers.ts';

const server = useServer({ authorizerCacheSeconds: 0 });

test('signing up gives a token that names the player', async () => {
  const ada = await signUp(server, 'Ада');
  expect(await ada.read('/players/me')).toMatchObject({
    id: ada.id,
    name: 'Ада',
    tokens: [{ current: true }],
  });
});

test("no token and a bad one get the gateway's own refusals", async () => {
  const { token } = await signUp(server);
  const forged = token.slice(0, -1) + (token.endsWith('0') ? '1' : '0');
  expect(await httpAs(server).get('/players/me')).toMatchObject({
    status: 401,
    body: { message: 'Unauthorized' },
  });
  for (const bad of [forged, 'nonsense', `tk_${'0'.repeat(32)}_${'0'.repeat(64)}`]) {
    expect(await httpAs(server, bad).get('/players/me')).toMatchObject({
      status: 403,
      body: { message: 'Forbidden' },
    });
  }
});

describe('tokens', () => {
  test('can be added and revoked, but never the last', async () => {
    const ada = await signUp(server);
    const second = await ada.create('/players/me/tokens');
    const phone = httpAs(server, second.token);
    const { tokens } = await phone.read('/players/me');
    const first = tokens.find(({ current }) => !current);

    expect((await phone.send('DELETE', `/players/me/tokens/${first.id}`)).status).toBe(204);
    expect((await ada.get('/players/me')).status).toBe(403);
    expect((await phone.send('DELETE', `/players/me/tokens/${second.id}`)).body.code).toBe(
      'last-token',
    );
    expect((await phone.send('DELETE', '/players/me/tokens/constructor')).status).toBe(404);
    expect((await phone.read('/players/me')).tokens).toMatchObject([{ id: second.id }]);
  });

  test('stop at 20', async () => {
    const ada = await signUp(server);
    for (let count = 1; count < 20; count++) await ada.create('/players/me/tokens');
    expect((await ada.post('/players/me/tokens')).body.code).toBe('too-many-tokens');
  });
});

describe("a player's matches", () => {
  test('come newest first, by game and by page, with their status', async () => {
    const ada = await signUp(server);
    const ids = [];
    for (const game of ['duel', 'dungeon', 'duel', 'cards', 'dungeon'])
      ids.unshift((await start(ada, game)).id);
    const finished = await playOut(ada, await start(ada, 'dungeon'));
    ids.unshift(finished.id);

    const all = await ada.readAll('/players/me/matches', 2);
    expect(all.map(({ id }) => id)).toEqual(ids);
    expect(all.slice(0, 2)).toMatchObject([
      { status: 'finished', outcome: finished.outcome },
      { status: 'active' },
    ]);
    const duels = await ada.readAll('/players/me/matches?game=duel', 1);
    expect(duels.map(({ id }) => id)).toEqual([ids[3], ids[5]]);
    expect((await ada.read('/players/me/matches?limit=6')).next).toBeNull();
    expect((await ada.read('/players/me/matches?game=duel&limit=2')).next).toBeNull();
    expect((await ada.get('/players/me/matches?game=chess')).body.detail).toContain('"chess"');
  });

  test("open to no other list's or player's cursor", async () => {
    const [ada, bob] = [await signUp(server), await signUp(server, 'Bob')];
    const [match] = [await start(ada, 'duel'), await start(ada, 'duel')];
    const { next } = await ada.read('/players/me/matches?limit=1');
    for (const [player, path] of [
      [bob, '/players/me/matches?'],
      [ada, '/players/me/matches?game=duel&'],
      [ada, '/dungeon/maps?'],
      [ada, '/autobattler/ladder?'],
      [ada, `/duel/matches/${match.id}/log?`],
    ]) {
      const { status, body } = await player.get(`${path}cursor=${next}`);
      expect([status, body.errors[0].path]).toEqual([422, 'cursor']);
    }
  });
});

describe('with a sign-up code', () => {
  const guarded = useServer({ signUpCode: 'open sesame' });

  test('only those who give it can sign up', async () => {
    for (const signUpCode of [undefined, '', 'Open sesame']) {
      expect((await httpAs(guarded).post('/players', { name: 'Eve', signUpCode })).body.code).toBe(
        'forbidden',
      );
    }
    expect((await signUp(guarded, 'Ada', { signUpCode: 'open sesame' })).name).toBe('Ada');
  });
});
