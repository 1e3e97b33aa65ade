// The contract that all games share, tried on each.
import { createHash } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { verifyReplay } from '../../../core/play.ts';
import { GAMES } from '../../support/games.ts';
import { httpAs, signUp, withKey } from '../../support/http.ts';
import {
  goodMove,
  pathOf,
  play,
  playOut,
  sendMove,
  start,
  STARTS,
  transcriptOf,
} from '../../support/play.ts';
import { useServer } from '../../support/servers.ts';

const server = useServer();
let ada;
let bob;
beforeAll(async () => {
  [ada, bob] = [await signUp(server), await signUp(server, 'Bob')];
});

const otherMove = (match) =>
  match.legalMoves.find((move) => JSON.stringify(move) !== JSON.stringify(goodMove(match)));

describe.each(Object.keys(STARTS))('a %s match', (game) => {
  const slowMove = (match) =>
    goodMove(match).turns ? { type: 'advance', turns: 2 } : goodMove(match);

  test('reads back as it was answered, with an ETag that gives 304', async () => {
    const first = await start(ada, game);
    const { body, headers } = await ada.get(pathOf(first));
    expect(body).toEqual(first);
    expect(first).toMatchObject({
      game,
      version: 0,
      status: 'active',
      practice: false,
      outcome: null,
      dice: { seed: null },
    });
    const condition = { 'if-none-match': `"other", W/${headers.get('etag')}` };
    expect(await ada.get(pathOf(first), condition)).toMatchObject({ status: 304, text: '' });
    await play(ada, first, slowMove(first));
    expect((await ada.get(pathOf(first), condition)).body.version).toBe(1);
  });

  test('gives a repeated move its first answer at any later time, and any other move 409', async () => {
    const opened = await start(ada, game);
    const first = await play(ada, opened, slowMove(opened));
    const answer = await sendMove(ada, first, slowMove(first));
    const last = await playOut(ada, answer.body);

    const repeat = await sendMove(ada, first, slowMove(first));
    expect(repeat.text).toBe(answer.text);
    expect(answer.headers.has('current-version')).toBe(false);
    expect(repeat.headers.get('current-version')).toBe(String(last.version));
    const stale = { status: 409, body: { code: 'stale-version', currentVersion: last.version } };
    expect(await sendMove(ada, first, otherMove(first))).toMatchObject(stale);
    expect(
      await sendMove(ada, { ...last, version: last.version + 1 }, otherMove(first)),
    ).toMatchObject(stale);
    expect((await sendMove(ada, last, otherMove(first))).body.code).toBe('match-finished');
    expect(await ada.read(pathOf(last))).toEqual(last);
  });

  test('may be watched by another player, but not moved in', async () => {
    const match = await start(ada, game);
    expect(await bob.read(pathOf(match))).toMatchObject({ yourSeats: [], legalMoves: [] });
    expect(await sendMove(bob, match, goodMove(match))).toMatchObject({
      status: 403,
      body: { code: 'forbidden' },
    });
    await play(ada, match, slowMove(match));
    expect((await sendMove(bob, match, slowMove(match))).status).toBe(403);
  });

  test('is started once under one key; the key with another body is refused', async () => {
    const path = `/${game}/matches`;
    const body = STARTS[game];
    const first = await ada.post(path, body, withKey('key'));
    await play(ada, first.body, slowMove(first.body));
    const respelt = JSON.stringify({ seed: null, ...body }, null, 2);
    expect(await ada.post(path, respelt, withKey('key'))).toMatchObject({
      status: 201,
      text: first.text,
    });
    expect((await ada.post(path, { ...body, seed: 's' }, withKey('key'))).body.code).toBe(
      'key-reused',
    );
    expect((await bob.create(path, body, withKey('key'))).id).not.toBe(first.body.id);
  });

  test("repeats itself from a caller's seed, as practice", async () => {
    const run = async () => playOut(ada, await start(ada, game, undefined, { seed: '種 seed' }));
    const [first, second] = [await run(), await run()];
    expect(first).toMatchObject({ practice: true, dice: { seed: '種 seed' } });
    expect(await transcriptOf(ada, second)).toBe(await transcriptOf(ada, first));
  });

  test('has a log, a transcript in both languages, and at the end a public replay that verifies', async () => {
    const first = await start(ada, game);
    const anyone = httpAs(server);
    expect((await anyone.get(`${pathOf(first)}/replay`)).body.code).toBe('match-not-finished');
    const last = await playOut(ada, await play(ada, first, slowMove(first)));
    expect(last.dice.seed).toMatch(/^[0-9a-f]{64}$/);
    expect(createHash('sha256').update(last.dice.seed).digest('hex')).toBe(first.dice.commitment);

    const log = await ada.readAll(`${pathOf(last)}/log`, 2);
    expect(log.map(({ version }) => version)).toEqual([...Array(last.version + 1).keys()]);
    expect(log.at(-1).events).toEqual(last.events);
    expect(await ada.readAll(`${pathOf(last)}/log?after=0`, 3)).toEqual(log.slice(1));
    expect(await ada.read(`${pathOf(last)}/log?after=${last.version}`)).toEqual({
      items: [],
      next: null,
    });

    const lines = log.flatMap(({ events }) => events.flatMap(({ text }) => text ?? []));
    expect(await transcriptOf(ada, last)).toBe(`${lines.join('\n')}\n`);
    const [, language] = Object.keys(GAMES[game].narrators);
    expect(await transcriptOf(ada, last, `?lang=${language}`)).toMatch(/\p{Script=Cyrillic}|攻击/u);
    expect((await ada.get(`${pathOf(last)}?lang=fr`)).body.detail).toContain(`"${language}"`);

    const replay = await anyone.read(`${pathOf(last)}/replay`);
    const items = await anyone.readAll(`${pathOf(last)}/replay`, 2);
    expect(verifyReplay(GAMES[game], { ...replay, items })).toEqual({ verified: true });
  });

  test.each(['nothing', 'constructor', '__proto__', 'a%23b', 'x'.repeat(3000)])(
    'with the id %#, which no match has, is not found',
    async (id) => {
      expect((await ada.get(`/${game}/matches/${id}`)).body.code).toBe('not-found');
    },
  );
});

test("a match is not found under another game's routes", async () => {
  const { id } = await start(ada, 'duel');
  expect((await ada.get(`/skirmish/matches/${id}`)).status).toBe(404);
});

test('a transcript that is cut short links to its rest', async () => {
  const match = await playOut(ada, await start(ada, 'dungeon'));
  const path = `${pathOf(match)}/log`;
  const first = await ada.get(`${path}?limit=4&lang=ru`, { accept: 'text/plain' });
  const [, query] = /^<(.*)>; rel="next"$/.exec(first.headers.get('link'));
  expect(first.text + (await transcriptOf(ada, match, query))).toBe(
    await transcriptOf(ada, match, '?lang=ru'),
  );
  expect(await ada.read(path, { accept: 'application/json, text/plain, */*' })).toHaveProperty(
    'items',
  );
});

test.each(['/health', '/openapi.json', ...Object.keys(GAMES).map((game) => `/${game}/catalog`)])(
  '%s is public',
  async (path) => {
    expect((await httpAs(server).get(path)).status).toBe(200);
  },
);
