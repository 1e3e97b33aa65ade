import { generateKeyPair, SignJWT, UnsecuredJWT, decodeJwt } from 'jose';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../../harness/server.ts';
import { FAULTS, firstCalls, isWrite } from '../../support/faults.ts';
import { atOnce, httpAs, inParallel, signUp } from '../../support/http.ts';
import { startProvider } from '../../support/provider.ts';
import { useWatchedServer } from '../../support/servers.ts';
import { dumpTable } from '../../support/table-dump.ts';

const [provider, second, unlisted] = await atOnce(3, startProvider);
afterAll(() => Promise.all([provider, second, unlisted].map((one) => one.close())));
const server = useWatchedServer({
  games: ['duel'],
  signIn: [provider.config, second.config],
  authorizerCacheSeconds: 0,
  rejectOverlaps: true,
});
const signIn = (idToken, more, at = server) =>
  httpAs(at).post('/players/sign-in', { idToken, ...more });
const link = (player, idToken) => player.post('/players/me/identities', { idToken });
const countPlayers = async () =>
  (await dumpTable(server.directUrl)).filter(({ pk }) => pk.S.startsWith('player#')).length;

async function ownServer(options) {
  const own = await startServer({ games: ['duel'], signIn: [provider.config], ...options });
  onTestFinished(() => own.close());
  return own;
}

describe('signing in', () => {
  test('makes a player, and later gives the same one another token', async () => {
    const { body: first } = await signIn(await provider.idTokenOf('ada'), { name: 'Ada' });
    const { body: again } = await signIn(await provider.idTokenOf('ada'), { name: 'Someone else' });
    expect(again).toEqual({
      id: first.id,
      name: 'Ada',
      token: expect.not.stringMatching(first.token),
    });
    for (const { token } of [first, again]) {
      expect(await httpAs(server, token).read('/players/me')).toMatchObject({
        id: first.id,
        identities: [{ issuer: provider.url }],
      });
    }
    expect((await httpAs(server).read('/players/providers')).items).toEqual([
      provider.config,
      second.config,
    ]);
  });

  test("tells two providers' subjects apart, and publishes no name from the token", async () => {
    const replies = await Promise.all(
      [provider, second].map(
        async (one) => (await signIn(await one.sign({ sub: 'same', name: 'Real Name' }))).body,
      ),
    );
    expect(replies.map(({ name }) => name)).toEqual(['Player', 'Player']);
    expect(replies[0].id).not.toBe(replies[1].id);
  });

  test('many times at once for the first time makes one player, as does a write whose reply is lost', async () => {
    const before = await countPlayers();
    const idToken = await provider.idTokenOf('racer');
    const replies = await server.proxy.during(firstCalls(isWrite, FAULTS.lostReply.act, 3), () =>
      atOnce(8, () => signIn(idToken)),
    );
    expect(new Set(replies.map(({ status, body }) => `${status} ${body.id}`)).size).toBe(1);
    expect(await countPlayers()).toBe(before + 1);
    expect((await httpAs(server, replies[0].body.token).get('/players/me')).status).toBe(200);
  });

  test('again and again meets no limit, and revokes no token that was made another way', async () => {
    const ada = await signUp(server);
    const idToken = await provider.idTokenOf('often');
    await link(ada, idToken);
    await inParallel(18, 1, () => ada.create('/players/me/tokens'));
    const tokens = await inParallel(30, 1, async () => (await signIn(idToken)).body.token);
    const statuses = await Promise.all(
      tokens.map(async (token) => (await httpAs(server, token).get('/players/me')).status),
    );
    expect(statuses).toEqual([...Array(20).fill(403), ...Array(10).fill(200)]);
    expect((await ada.post('/players/me/tokens')).status).toBe(201);
    expect((await ada.post('/players/me/tokens')).body.code).toBe('too-many-tokens');
  });

  test.each([
    ['another audience', () => provider.idTokenOf('eve', 'other-app'), '"aud"'],
    ['an issuer that is not listed', () => unlisted.idTokenOf('eve'), 'issuer'],
    ["another provider's key", () => second.sign({ iss: provider.url }), 'key'],
    [
      'a wrong signature',
      async () => provider.sign({}, (await generateKeyPair('RS256')).privateKey),
      'signature',
    ],
    [
      'an expiry in the past',
      () => provider.sign({ exp: Math.floor(Date.now() / 1000) - 1 }),
      '"exp"',
    ],
    ['an issuer that is not text', () => provider.sign({ iss: { toString: 1 } }), 'no issuer'],
    ['no expiry', () => provider.sign({ exp: undefined }), '"exp"'],
    ['no audience', () => provider.sign({ aud: undefined }), '"aud"'],
    ['no subject', () => provider.sign({ sub: undefined }), '"sub"'],
    [
      "another party's among several audiences",
      () => provider.sign({ aud: ['turnkeep', 'other-app'], azp: 'other-app' }),
      'several',
    ],
    [
      'no signature',
      async () => new UnsecuredJWT(decodeJwt(await provider.sign({}))).encode(),
      'alg',
    ],
    [
      'a shared secret',
      async () =>
        new SignJWT(decodeJwt(await provider.sign({})))
          .setProtectedHeader({ alg: 'HS256' })
          .sign(Buffer.from('secret')),
      'alg',
    ],
    ['no shape at all', () => 'nonsense', 'JWT'],
  ])('refuses a token with %s', async (_, make, cause) => {
    const [idToken, before] = [await make(), await countPlayers()];
    unlisted.requests.length = 0;
    for (const reply of [await signIn(idToken), await link(await signUp(server), idToken)]) {
      expect(reply.body).toMatchObject({
        code: 'invalid-id-token',
        detail: expect.stringContaining(cause),
      });
    }
    expect([await countPlayers(), unlisted.requests]).toEqual([before + 1, []]);
  });

  test('follows a rotation of keys at once, and otherwise does not ask the provider', async () => {
    const old = await provider.idTokenOf('rotated');
    const { id } = (await signIn(old)).body;
    provider.requests.length = 0;
    await signIn(old);
    expect(provider.requests).toEqual([]);
    await provider.rotateKeys();
    expect((await signIn(await provider.idTokenOf('rotated'))).body.id).toBe(id);
    expect((await signIn(old)).status).toBe(403);
  });

  test('is a 503 while the provider is down, for its settings or for a new key', async () => {
    const own = await ownServer();
    for (let round = 0; round < 2; round++) {
      await provider.rotateKeys();
      const idToken = await provider.idTokenOf('patient');
      provider.isDown = true;
      const reply = await signIn(idToken, {}, own).finally(() => (provider.isDown = false));
      expect([reply.status, reply.body.code, reply.headers.get('retry-after')]).toEqual([
        503,
        'provider-unavailable',
        '1',
      ]);
      expect((await signIn(idToken, {}, own)).status).toBe(200);
    }
  });

  test('needs the sign-up code only for a new player', async () => {
    const own = await ownServer({ signUpCode: 'code' });
    const idToken = await provider.idTokenOf('invited');
    const statuses = await inParallel(
      3,
      1,
      async (index) =>
        (await signIn(idToken, index === 1 ? { signUpCode: 'code' } : {}, own)).status,
    );
    expect(statuses).toEqual([403, 200, 200]);
  });

  test.each(['http://example.com', 'https://example.com/?x', 'example.com', 'ftp://localhost'])(
    'cannot be set up with the issuer %s',
    async (issuer) => {
      await expect(ownServer({ signIn: [{ ...provider.config, issuer }] })).rejects.toThrow(
        'signIn[0].issuer',
      );
    },
  );
});

test.each(['http://auth.example.com', 'https://auth.example.com/token', 'auth.example.com'])(
  'the tokenOrigin %s is refused',
  async (tokenOrigin) => {
    await expect(ownServer({ signIn: [{ ...provider.config, tokenOrigin }] })).rejects.toThrow(
      'signIn[0].tokenOrigin',
    );
  },
);

describe('an identity', () => {
  test('that is linked brings a player back, who can then give up their last token', async () => {
    const ada = await signUp(server);
    const idToken = await provider.idTokenOf('linked');
    const [first, repeat] = [await link(ada, idToken), await link(ada, idToken)];
    expect(repeat.body).toEqual(first.body);
    expect((await ada.send('DELETE', `/players/me/tokens/${first.body.tokens[0].id}`)).status).toBe(
      204,
    );
    expect((await signIn(idToken)).body).toMatchObject({ id: ada.id, name: 'Ada' });
  });

  test('belongs to one player, however many claim it at once', async () => {
    const idToken = await provider.idTokenOf('contested');
    const replies = await Promise.all(
      (await atOnce(6, () => signUp(server))).map((player) => link(player, idToken)),
    );
    expect(replies.filter(({ body }) => body.code === 'identity-taken')).toHaveLength(5);
    expect((await signIn(idToken)).body.id).toBe(
      replies.find(({ status }) => status === 200).body.id,
    );
  });

  test('is one of at most ten, all of which go with their player', async () => {
    const ada = await signUp(server);
    const idTokens = await atOnce(11, (index) => provider.sign({ sub: `many ${index}` }));
    const replies = await inParallel(11, 3, (index) => link(ada, idTokens[index]));
    expect(replies.flatMap(({ body }) => body.code ?? [])).toEqual(['too-many-identities']);
    await ada.send('DELETE', '/players/me');
    for (const idToken of idTokens)
      expect((await signIn(idToken)).body.id).toMatch(new RegExp(`^(?!${ada.id})\\w{32}$`));
  });
});
