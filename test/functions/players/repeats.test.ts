import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createClient } from '../../../api/client.ts';
import { makeSecretKey } from '../../../api/secret-key.ts';
import { atOnce, httpAs, inParallel, signUp, withKey } from '../../support/http.ts';
import { startProvider } from '../../support/provider.ts';
import { useWatchedServer } from '../../support/servers.ts';
import { dumpTable } from '../../support/table-dump.ts';

const provider = await startProvider();
afterAll(() => provider.close());
const server = useWatchedServer({
  games: ['duel'],
  signIn: [provider.config],
  authorizerCacheSeconds: 0,
});
const tokensOf = async ({ token }) => (await httpAs(server, token).read('/players/me')).tokens;
const signUpWith = (key, name = 'Ada') => httpAs(server).post('/players', { name }, withKey(key));
const addToken = (player, key) => player.create('/players/me/tokens', undefined, withKey(key));
const signIn = (idToken, key) =>
  httpAs(server).create('/players/sign-in', { idToken }, withKey(key));

/** Sends several at once and one more afterwards, and gives their one answer. */
async function repeated(request) {
  const [first, ...others] = [...(await atOnce(4, request)), await request()];
  expect(others).toEqual(Array(4).fill(first));
  return first;
}

describe('a repeated sign-up', () => {
  test('gives the same player and token, and neither secret is stored or logged', async () => {
    const key = makeSecretKey();
    const ada = await repeated(async () => (await signUpWith(key)).body);
    expect(await tokensOf(ada)).toHaveLength(1);
    expect((await signUpWith(key, 'Eve')).body.code).toBe('key-reused');
    const kept = JSON.stringify([await dumpTable(server.directUrl), server.rawLines]);
    for (const secret of [key, ada.token]) expect(kept).not.toContain(secret.slice(-64));
  });

  test.each(['1', crypto.randomUUID(), 'ab'.repeat(32)])(
    'makes another player under a key that is not marked as secret (%#)',
    async (key) => {
      const [first, second] = await inParallel(2, 1, () => signUpWith(key));
      expect(second.status).toBe(201);
      expect(second.body.id).not.toBe(first.body.id);
    },
  );

  test('is refused once its token is revoked', async () => {
    const key = makeSecretKey();
    const { body } = await signUpWith(key);
    const [{ id }] = await tokensOf(body);
    const ada = httpAs(server, body.token);
    await addToken(ada, 'spare');
    await ada.send('DELETE', `/players/me/tokens/${id}`);
    expect((await signUpWith(key)).body.code).toBe('key-reused');
  });

  test('is refused after an hour', async () => {
    const key = makeSecretKey();
    await signUpWith(key);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000 });
    onTestFinished(() => vi.useRealTimers());
    expect((await signUpWith(key)).body.code).toBe('key-reused');
  });

  test('is not sent by the client under a key that the server ignores', async () => {
    const lost = vi.fn(() => Promise.reject(new TypeError('lost')));
    const { players } = createClient({ url: server.url, fetch: lost });
    await expect(players.signUp({ body: { name: 'Ada' }, idempotencyKey: '1' })).rejects.toThrow(
      'No reply',
    );
    expect(lost).toHaveBeenCalledOnce();
  });
});

describe('a repeated request for a token', () => {
  test('gives the same one, but only to the token that asked', async () => {
    const ada = await signUp(server);
    const added = await repeated(() => addToken(ada, 'key'));
    expect(await tokensOf(added)).toHaveLength(2);
    expect((await addToken(httpAs(server, added.token), 'key')).token).not.toBe(added.token);
  });

  test('does not bring a revoked one back', async () => {
    const ada = await signUp(server);
    const { id, token } = await addToken(ada, 'key');
    await ada.send('DELETE', `/players/me/tokens/${id}`);
    await addToken(ada, 'key');
    expect((await httpAs(server, token).get('/players/me')).status).toBe(403);
  });
});

describe('a repeated sign-in', () => {
  test('gives the same token, and pushes out no other', async () => {
    const idToken = await provider.sign({ sub: 'repeater' });
    const first = await repeated(() => signIn(idToken, 'first'));
    const second = await repeated(() => signIn(idToken, 'second'));
    expect(await tokensOf(first)).toHaveLength(2);
    await inParallel(8, 1, (index) => signIn(idToken, `more ${index}`));
    await repeated(() => signIn(idToken, 'eleventh'));
    expect(await tokensOf(second)).toHaveLength(10);
  });
});

test('`existingOnly` signs in a player, and makes none', async () => {
  const body = { idToken: await provider.sign({ sub: 'newcomer' }), existingOnly: true };
  expect((await httpAs(server).post('/players/sign-in', body)).body.code).toBe('not-found');
  const { id } = await signIn(body.idToken, 'key');
  expect((await httpAs(server).create('/players/sign-in', body)).id).toBe(id);
});
