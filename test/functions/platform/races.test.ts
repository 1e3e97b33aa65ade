import { describe, expect, test } from 'vitest';
import { spawnServer } from '../../support/command-line.ts';
import { atOnce, httpAs, signUp, untilAnswered, withKey } from '../../support/http.ts';
import { eventually } from '../../support/live.ts';
import { CROSSROADS, go } from '../../support/maps.ts';
import { pathOf, play, sendMove, start, startCards } from '../../support/play.ts';
import { scratchFolder, useWatchedServer } from '../../support/servers.ts';

const DOORS = CROSSROADS.rooms[0].doors;
const race = (count, request) => atOnce(count, (index) => untilAnswered(() => request(index)));

async function atCrossroads(server) {
  const ada = await signUp(server);
  const { id: map } = await ada.create('/dungeon/maps', CROSSROADS);
  return { ada, map, match: await start(ada, 'dungeon', { map }) };
}

test('of 50 moves at once one applies; its repeats get its answer, also later and after a restart', async () => {
  const server = await spawnServer(scratchFolder());
  const { ada, match } = await atCrossroads(server);
  const sendAll = () => atOnce(50, (index) => sendMove(ada, match, go(DOORS[index % 4])));
  const replies = await sendAll();
  const winner = replies.find(({ status }) => status === 200);
  const expectVerdicts = (all, currentVersion) =>
    all.forEach((reply, index) => {
      const isWinner = DOORS[index % 4] === winner.body.view.room;
      const stale = { status: 409, body: { code: 'stale-version', currentVersion } };
      expect(reply).toMatchObject(isWinner ? { status: 200, text: winner.text } : stale);
    });
  expectVerdicts(replies, 1);

  const later = await play(ada, winner.body, go('middle'), go('north'));
  expectVerdicts(await sendAll(), 3);
  await server.restart();
  expectVerdicts(await sendAll(), 3);
  expect(await ada.read(pathOf(match))).toEqual(later);
  expect((await play(ada, later, go('out'))).outcome.score).toBe(later.view.score);
});

describe.each([false, true])('with overlapping transactions rejected: %s', (rejectOverlaps) => {
  const server = useWatchedServer({ rejectOverlaps });

  test('50 starts at once under one key make one match, logged once', async () => {
    const ada = await signUp(server);
    const replies = await atOnce(50, () =>
      ada.post('/dungeon/matches', { setup: { map: 'crypt' } }, withKey('key')),
    );
    expect(new Set(replies.map(({ status, text }) => `${status} ${text}`))).toEqual(
      new Set([`201 ${replies[0].text}`]),
    );
    expect(await ada.readAll('/players/me/matches')).toHaveLength(1);
    expect(server.lines().filter(({ match }) => match === replies[0].body.id)).toHaveLength(1);
  });

  test('20 players joining at once seat one, and the match leaves the lobby', async () => {
    const ada = await signUp(server);
    const match = await startCards(ada, { entry: { deck: 'wildfire' }, listed: true });
    const players = await atOnce(20, (index) => signUp(server, `Player ${index}`));
    const replies = await atOnce(20, (index) =>
      players[index].post(`${pathOf(match)}/join`, { entry: { deck: 'wildfire' } }),
    );

    expect(replies.filter(({ body }) => body.code === 'seat-taken')).toHaveLength(19);
    const seated = players[replies.findIndex(({ status }) => status === 200)];
    expect((await ada.read(pathOf(match))).seats.map(({ player }) => player)).toEqual([
      ada.id,
      seated.id,
    ]);
    expect(await ada.readAll('/cards/lobby')).toEqual([]);
    for (const player of [ada, ...players]) {
      const expected =
        player === ada || player === seated ? [{ id: match.id, status: 'active' }] : [];
      expect(await player.readAll('/players/me/matches')).toMatchObject(expected);
    }
  });

  test("runs that finish at once leave the player's best on the leaderboard", async () => {
    const { ada, map } = await atCrossroads(server);
    const runs = await atOnce(10, () => start(ada, 'dungeon', { map }, { move: go('north') }));
    const replies = await race(10, (index) => sendMove(ada, runs[index], go('out')));
    const score = Math.max(...replies.map(({ body }) => body.outcome.score));
    // A run that keeps losing the race for the record ends first, and is settled a moment later.
    await eventually(async () =>
      expect(await ada.readAll(`/dungeon/maps/${map}/leaderboard`)).toMatchObject([{ score }]),
    );
  });

  test('six tokens that each revoke themselves at once leave one', async () => {
    const ada = await signUp(server);
    const [first] = (await ada.read('/players/me')).tokens;
    const tokens = [
      { ...first, token: ada.token },
      ...(await atOnce(5, () => ada.create('/players/me/tokens'))),
    ];
    const replies = await race(6, (index) =>
      httpAs(server, tokens[index].token).send('DELETE', `/players/me/tokens/${tokens[index].id}`),
    );
    expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([
      204, 204, 204, 204, 204, 409,
    ]);
  });

  test('a revoked token that the gateway still remembers cannot add or revoke others', async () => {
    const ada = await signUp(server);
    const { id, token } = await ada.create('/players/me/tokens');
    const thief = httpAs(server, token);
    await thief.read('/players/me');
    await ada.send('DELETE', `/players/me/tokens/${id}`);
    expect((await thief.post('/players/me/tokens')).body.code).toBe('forbidden');
    const spare = await ada.create('/players/me/tokens');
    expect((await thief.send('DELETE', `/players/me/tokens/${spare.id}`)).body.code).toBe(
      'forbidden',
    );
  });
});
