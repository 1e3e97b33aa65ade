import { beforeAll, describe, expect, test } from 'vitest';
import { makeDocumentClient } from '../../../functions/platform/dynamodb-client.ts';
import { Table } from '../../../functions/platform/table.ts';
import { makePlayer } from '../../../functions/players/player-store.ts';
import { saveRating } from '../../../functions/ratings/rating-store.ts';
import { clientFor, DEFAULT_TABLE } from '../../../harness/connect.ts';
import { makeHero } from '../../support/heroes.ts';
import { highest } from '../../support/highest.ts';
import { signUp } from '../../support/http.ts';
import { playOut, start } from '../../support/play.ts';
import { signUpMany } from '../../support/seating.ts';
import { useWatchedServer } from '../../support/servers.ts';

const server = useWatchedServer({ games: [highest, 'dungeon', 'autobattler'] });
const counting = (length) => Array.from({ length }, (_, index) => index + 1);

describe('among 3,000 rated players', () => {
  let ada;
  let ranking;
  beforeAll(async () => {
    const client = clientFor(server.directUrl);
    const players = counting(3000).map((number) => makePlayer(`Player ${number}`, 0));
    // With ties, and with ratings below zero.
    const ratings = players.map(
      (player, index) =>
        saveRating('highest', player, undefined, { mu: (index % 700) / 10 - 5, sigma: 1 }, 0).put
          .Item,
    );
    await new Table(makeDocumentClient(client), DEFAULT_TABLE).putMany([...players, ...ratings]);
    client.destroy();
    ada = await signUp(server);
    ranking = await ada.readAll('/highest/ratings', 700);
  });

  test('the pages give every rank once, best first', () => {
    expect(ranking.map(({ rank }) => rank)).toEqual(counting(3000));
    const ratings = ranking.map(({ rating }) => rating);
    expect(ratings).toEqual(ratings.toSorted((first, second) => second - first));
  });

  test("one's own rank is exact down to 1,000, and costs no more beyond that", async () => {
    for (const rank of [1, 2, 500, 999, 1000, 1001, 3000]) {
      const entry = ranking[rank - 1];
      const calls = await server.proxy.record(async () =>
        expect(await ada.read(`/highest/ratings/${entry.player}`)).toEqual({
          ...entry,
          rank: rank <= 1000 ? rank : null,
        }),
      );
      expect(calls.reduce((sum, { output }) => sum + (output.Count ?? 0), 0)).toBeLessThan(1500);
    }
  });
});

test("a leaderboard gives ranks, and one player's", async () => {
  const players = await signUpMany(server, 4);
  for (const player of players.slice(1)) await playOut(player, await start(player, 'dungeon'));
  const path = '/dungeon/maps/crypt/leaderboard';
  const rows = await players[0].readAll(path, 2);
  expect(rows.map(({ rank }) => rank)).toEqual([1, 2, 3]);
  for (const row of rows)
    expect(await players[0].readAll(`${path}?player=${row.player}`)).toEqual([row]);
  expect(await players[0].readAll(`${path}?player=${players[0].id}`)).toEqual([]);
});

test("the ladder gives ranks, and one hero's", async () => {
  const ada = await signUp(server);
  await start(ada, 'autobattler');
  await makeHero(ada, 'mage');
  const heroes = await ada.readAll('/autobattler/ladder', 2);
  expect(heroes.map(({ rank }) => rank)).toEqual([1, 2, 3]);
  for (const hero of heroes) expect(await ada.read(`/autobattler/ladder/${hero.id}`)).toEqual(hero);
});
