// What a release's users hold, and what they can read, at the moment that its table is saved.
import { send } from './script.ts';
import { callerOf, pathOf } from './tour/cast.ts';

const OWN_LISTS = [
  '/players/me',
  '/players/me/invitations',
  '/dungeon/maps',
  '/autobattler/heroes',
  '/cards/heroes',
  '/cards/queue',
  '/race/queue',
];
const SHARED_LISTS = [
  '/autobattler/ladder',
  '/autobattler/statistics',
  '/cards/lobby',
  '/nim/lobby',
  '/bids/lobby',
  '/cards/ratings',
  '/race/ratings',
];

/** The clock stands still meanwhile, so that every read can be repeated at `now`. */
export async function takeSnapshot(url, players, exchanges) {
  const [reads, replays] = [[], []];
  const readInto = (list, { token }, path) =>
    callerOf(async (request) => {
      const { status, body } = await send(url, request);
      if (status !== 200) throw new Error(`${path} answered ${status}.`);
      list.push({ request, body });
      return body;
    }, token).get(path);

  const [first] = players;
  const seen = new Set();
  for (const player of players) {
    for (const path of OWN_LISTS) await readInto(reads, player, path);
    for (const row of (await readInto(reads, player, '/players/me/matches?limit=1000')).items) {
      const path = pathOf(row);
      const isOver = row.status === 'finished';
      // Each player has a view of their own, which matters most while the match goes on.
      if (!isOver || !seen.has(path)) await readInto(reads, player, path);
      if (seen.has(path)) continue;
      seen.add(path);
      await readInto(reads, player, `${path}/log?limit=1000`);
      if (isOver) await readInto(replays, player, `${path}/replay?limit=1000`);
    }
  }
  for (const path of SHARED_LISTS) await readInto(reads, first, path);
  for (const { id } of (await readInto(reads, first, '/cards/heroes')).items) {
    await readInto(reads, first, `/cards/heroes/${id}/decks`);
  }
  return {
    now: Date.now(),
    players: players.map(({ id, token }) => ({ id, token })),
    repeats: firstAnswersIn(exchanges),
    replays,
    reads,
  };
}

function firstAnswersIn(exchanges) {
  const first = new Map();
  for (const { request, reply } of exchanges) {
    const key = request.headers['idempotency-key'];
    if (!key || request.chance || reply.status >= 300 || first.has(request.path + key)) continue;
    first.set(request.path + key, { request, body: reply.body });
  }
  return [...first.values()];
}
