// Whether the inbox, the queue and one's own rank grow slower in a table with ten times as much.
import { BALANCE } from '../../games/cards/balance.ts';
import { makeDocumentClient } from '../../functions/platform/dynamodb-client.ts';
import { matchesOf } from '../../functions/matches/list-keys.ts';
import { ascending, randomId, timeOrder } from '../../functions/platform/keys.ts';
import { pack } from '../../functions/platform/packing.ts';
import { Table } from '../../functions/platform/table.ts';
import { makePlayer } from '../../functions/players/player-store.ts';
import { sortableRating, saveRating } from '../../functions/ratings/rating-store.ts';
import { queueOf, ticketKey } from '../../functions/ratings/tickets.ts';
import { ratingOf } from '../../core/engine/skill.ts';
import { clientFor, DEFAULT_TABLE } from '../../harness/connect.ts';
import { GAMES } from '../support/games.ts';
import { atOnce, signUp } from '../support/http.ts';
import { playOut, start } from '../support/play.ts';
import { startWatchedServer } from '../support/servers.ts';
import { comparison, interleaved, median } from './statistics.ts';

const SIZES = [10_000, 1000];
const [WARM_UP, ROUNDS] = [50, 150];
const ENTRY = { deck: 'wildfire' };

/** Written straight to the table, since players who joined the queue would match each other. */
function waitingTicket(player, rating) {
  const queuedAt = Date.now();
  return {
    ...ticketKey('cards', player),
    status: 'waiting',
    id: randomId(),
    listKey: queueOf('cards'),
    listOrder: `${ascending(sortableRating(rating))}#${timeOrder(queuedAt, player)}`,
    summary: { player, rating, queuedAt, expiresAt: queuedAt + 3_600_000 },
    rulesVersion: GAMES.cards.rulesVersion,
    data: pack({ entry: { hero: 'Hero', deck: BALANCE.starterDecks[0].cards } }),
  };
}

/** So many rated players who wait in the card game's queue, and one with so many past matches. */
async function populate(size) {
  const server = await startWatchedServer({ onLog: undefined });
  const ada = await signUp(server);
  await playOut(ada, await start(ada, 'dungeon'));
  const [finished] = await ada.readAll('/players/me/matches');
  await atOnce(5, () => start(ada, 'dungeon'));
  const client = clientFor(server.directUrl);
  const table = new Table(makeDocumentClient(client), DEFAULT_TABLE);

  const players = Array.from({ length: size }, (_, index) => makePlayer(`Player ${index}`, 0));
  const items = players.flatMap((player, index) => {
    // Best first, and around a new player's rating.
    const skill = { mu: 27 - (4 * index) / size, sigma: 1 };
    const id = randomId();
    return [
      player,
      saveRating('cards', player, undefined, skill, index).put.Item,
      waitingTicket(player.id, ratingOf(skill)),
      { pk: matchesOf(ada.id), sk: timeOrder(index, id), summary: { ...finished, id } },
    ];
  });
  await table.putMany(items);
  client.destroy();
  return { server, ada, players };
}

async function timed(request, isRight) {
  const startedAt = performance.now();
  const reply = await request();
  if (!isRight(reply)) throw new Error(`Unexpected: ${JSON.stringify(reply)}`);
  return performance.now() - startedAt;
}

const rankOf = (ada, player, expected) =>
  timed(
    () => ada.read(`/cards/ratings/${player.id}`),
    ({ rank }) => rank === expected,
  );

const MEASURES = {
  'The inbox, with five unfinished matches and 10,000 past ones': ({ ada }) =>
    timed(
      () => ada.read('/players/me/matches?status=active'),
      ({ items }) => items.length === 5,
    ),
  'The rank of the 500th of 10,000 players': ({ ada, players }) => rankOf(ada, players[499], 500),
  'The rank of the last of 10,000 players': ({ ada, players }) =>
    rankOf(ada, players.at(-1), players.length > 1000 ? null : players.length),
  // Last, since these matches run out of time and change the ranks.
  async 'Joining a queue of 10,000 and being matched'({ server }) {
    const newcomer = await signUp(server);
    return timed(
      () => newcomer.create('/cards/queue', { entry: ENTRY }),
      ({ status }) => status === 'matched',
    );
  },
};

export async function* benchPopulation() {
  const sites = [];
  for (const size of SIZES) sites.push(await populate(size));
  for (const [name, measure] of Object.entries(MEASURES)) {
    const samples = await interleaved(
      WARM_UP + ROUNDS,
      ...sites.map((site) => () => measure(site)),
    );
    const [ours, beside] = samples.map((times) => median(times.slice(WARM_UP)));
    yield comparison(name, 'With 1,000', { ours, beside, unit: 'ms', atMost: 1.2 });
  }
  for (const { server } of sites) await server.close();
}
