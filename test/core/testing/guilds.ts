// A metagame that uses every kind of collection, around a game in which the higher stake wins.
import * as z from 'zod';
import {
  action,
  counters,
  defineGame,
  defineMetagame,
  illegalMove,
  ledger,
  pages,
  record,
} from '../../../core/index.ts';

export const purses = record('purse', {
  per: 'player',
  schema: z.object({ coins: z.int().min(0), spent: z.int() }),
  initial: { coins: 10, spent: 0 },
  rankBy: ({ coins }) => coins,
  thenBy: ({ spent }) => [spent],
  public: ({ spent }) => ({ spent }),
});
export const guilds = record('guild', { schema: z.object({ title: z.string() }) });
const members = record('member', { parent: guilds, schema: z.object({ title: z.string() }) });
const laps = record('lap', {
  per: 'player',
  grouped: true,
  schema: z.object({ seconds: z.number() }),
  rankBy: ({ seconds }) => -seconds,
});
const payments = ledger('payments', { parent: purses, schema: z.object({ coins: z.int() }) });
export const played = counters('played');
const songs = pages('song', { words: { schema: z.string(), size: 2 } });

const stakes = defineGame({
  name: 'stakes',
  seats: 2,
  rated: true,
  schemas: {
    setup: z.object({ prize: z.int().default(1) }),
    entry: z.object({ stake: z.int() }),
    move: z.object({ type: z.literal('show') }),
  },
  start: ({ prize }, { seats }) => ({
    state: { prize, stakes: seats.map(({ entry }) => entry.stake), shown: 0 },
  }),
  toAct: ({ shown }) => [shown],
  apply: (state) => ({ state: { ...state, shown: state.shown + 1 } }),
  view: ({ shown }) => ({ shown }),
  outcome: ({ shown, stakes: [first, second] }) =>
    shown < 2 ? null : { reason: 'shown', ranks: first > second ? [1, 2] : [2, 1] },
  bot: () => ({ type: 'show' }),
});

async function pay(db, player, coins) {
  const purse = await db.get(purses, player);
  if (purse.coins + coins < 0) throw illegalMove('too-poor', 'You have too few coins.');
  db.put(purses, player, { coins: purse.coins + coins, spent: purse.spent + Math.max(0, -coins) });
  db.append(payments.of(player), { coins });
}

const titled = { body: z.object({ title: z.string() }) };

export default defineMetagame(stakes, {
  records: [purses, guilds, members, laps, payments, played, songs],
  actions: {
    getPurse: action('GET /purse', {}, ({ db, player }) => db.get(purses, player.id)),
    getPayments: action('GET /payments', {}, ({ db, page }) => db.lines(payments, page)),
    getLadder: action('GET /ladder', { public: true }, ({ db, page }) => db.top(purses, page)),
    getRank: action('GET /ladder/{id}', {}, ({ db, id }) => db.rank(purses, id)),
    getTotals: action('GET /totals', {}, ({ db }) => db.totals(played)),
    getResult: action('GET /results/{id}', {}, async ({ db, id }) => (await db.match(id)).state),
    give: action(
      'POST /gifts/{id}',
      { body: z.object({ coins: z.int().min(1).default(1) }) },
      async ({ db, player, id, body }) => {
        await pay(db, player.id, -body.coins);
        await pay(db.asServer, id, body.coins);
      },
    ),
    found: action('POST /guilds', titled, ({ db, body }) => ({ id: db.add(guilds, body) })),
    listGuilds: action('GET /guilds', {}, ({ db, page }) =>
      db.list(guilds, page, { first: [{ id: 'crown' }] }),
    ),
    getGuild: action('GET /guilds/{id}', {}, ({ db, id }) => db.get(guilds, id)),
    disband: action('DELETE /guilds/{id}', { status: 204 }, ({ db, id }) => db.remove(guilds, id)),
    retire: action('POST /guilds/{id}/retire', {}, ({ db, id }) => db.archive(guilds, id)),
    enlist: action('POST /guilds/{id}/members', titled, ({ db, id, body }) => ({
      id: db.add(members.of(id), body),
    })),
    listMembers: action('GET /guilds/{id}/members', {}, ({ db, id }) => db.list(members.of(id))),
    runLap: action(
      'PUT /tracks/{id}',
      { query: z.object({ seconds: z.number() }) },
      ({ db, player, id, query }) => db.put(laps.in(id), player.id, query),
    ),
    getTrack: action('GET /tracks/{id}', {}, ({ db, id }) => db.top(laps.in(id))),
    sing: action('POST /songs', { body: z.array(z.string()) }, ({ db, body }) =>
      db.publish(songs, { words: body }),
    ),
    getWord: action(
      'GET /songs/{id}',
      { query: z.object({ index: z.int().default(0) }) },
      async ({ db, id, query }) => [
        await db.item(songs, id, 'words', query.index),
        await db.items(songs, id, 'words'),
      ],
    ),
  },
  entry: {
    schema: z.object({ percent: z.int().default(50) }),
    async load({ percent }, { db, player }) {
      if (percent > 100) throw illegalMove('too-bold', 'You cannot stake more than you have.');
      return { stake: Math.floor(((await db.get(purses, player.id)).coins * percent) / 100) };
    },
  },
  setup: {
    schema: z.object({ fee: z.int().default(0) }),
    async load({ fee }, { db, player }) {
      if (fee > 0) await pay(db, player.id, -fee);
      return { prize: fee * 2 };
    },
  },
  async settle({ seats, outcome, rated, practice, state }, { db }) {
    db.count(played, rated ? 'rated' : practice ? 'practice' : 'friendly');
    const winner = outcome.winner && seats[outcome.winner.side].player;
    if (winner) await pay(db, winner, state.prize);
  },
});
