import { beforeEach, describe, expect, test } from 'vitest';
import * as z from 'zod';
import { action, illegalMove, record, refusal } from '../../../core/index.ts';
import {
  atlases,
  bazaarWith,
  chests,
  coinsOf,
  earn,
  purses,
  read,
  sales,
  stalls,
  visits,
  withoutWrites,
  write,
} from '../../support/bazaar.ts';
import { FAULTS, firstCalls } from '../../support/faults.ts';
import { plansOf } from '../../support/games.ts';
import { atOnce, httpAs, untilAnswered, withKey } from '../../support/http.ts';
import { skipAhead } from '../../support/live.ts';
import { signUpMany } from '../../support/seating.ts';
import { useWatchedServer } from '../../support/servers.ts';

const search = z.object({
  top: z.int().default(3),
  isNew: z.boolean().optional(),
  word: z.string(),
  tier: z.literal([1, 2, true]).optional(),
});
const bazaar = bazaarWith({
  actions: {
    ...bazaarWith().actions,
    restock: action(
      'PUT /stalls/{id}',
      { body: z.object({ stock: z.int() }), status: 204, maxBodyBytes: 99 },
      ({ db, id, body }) => db.put(stalls, id, body),
    ),
    bet: action('POST /bets', { body: z.object({ coins: z.int() }) }, ({ db, dice, body }) =>
      db.put(stalls, 'bank', { stock: dice.integer(1, 6) + (body.coins > 10 ? 0.5 : 0) }),
    ),
    newest: action('GET /matches/newest', {}, () => 'none'),
    search: action('GET /search', { query: search, public: true }, ({ query, player }) => ({
      query,
      player,
    })),
  },
});
const server = useWatchedServer({ games: [bazaar] });
let ada;
let bob;
beforeEach(async () => {
  [ada, bob] = await signUpMany(server, 2);
});

const isTransaction = ({ operation }) => operation === 'TransactWriteItems';
const restock = (id, body) => bob.send('PUT', `/bazaar/stalls/${id}`, { body });

describe('a call is one transaction', () => {
  test('so calls that race lose no coin, and no count', async () => {
    const code = async (context) => {
      await earn(1)(context);
      context.db.count(sales, ada.id);
    };
    await atOnce(12, (index) => untilAnswered(() => write(ada, code, withKey(`k${index}`))));
    expect(await coinsOf(ada)).toBe(22);
    expect((await read(ada, ({ db }) => db.totals(sales))).body[ada.id]).toBe(12);
  });

  test.for([
    ['was changed', 1],
    ['was missing', undefined],
  ])('and runs again if a record that it only read %s', async ([, stock]) => {
    if (stock) await restock(ada.id, { stock });
    const found = [];
    await write(ada, async (context) => {
      found.push((await context.db.find(stalls, ada.id))?.stock);
      if (found.length === 1) await restock(ada.id, { stock: 5 });
      await earn(found.at(-1) ?? 0)(context);
    });
    expect([found, await coinsOf(ada)]).toEqual([[stock, 5], 15]);
  });

  test('which may look for several records whose ids no record can have', async () => {
    const reply = await write(ada, async (context) => {
      for (const word of ['café', 'naïve']) {
        await context.db.find(stalls, word);
        await context.db.find(chests, word);
      }
      await earn(1)(context);
    });
    expect([reply.status, await coinsOf(ada)]).toEqual([200, 11]);
  });

  test('and takes effect once if the reply to its write is lost, with no key too', async () => {
    const losing = firstCalls(isTransaction, async ({ input }, forward) => {
      // Without its token, the SDK's own repeat is judged afresh.
      await forward({ ...input, ClientRequestToken: undefined });
      return 'drop';
    });
    const reply = await server.proxy.during(losing, () =>
      write(ada, async (context) => (await earn(1)(context), context.dice.fraction())),
    );
    expect([reply.status, await coinsOf(ada)]).toEqual([200, 11]);
  });

  test('whose repeat gets the first reply, and writes nothing', async () => {
    const roll = ({ dice }) => dice.fraction();
    const { body } = await write(ada, roll, withKey('roll'));
    expect((await withoutWrites(server, () => write(ada, roll, withKey('roll')))).body).toBe(body);
    expect((await write(bob, roll, withKey('roll'))).body).not.toBe(body);
  });

  test('which an outage stops, even if the code takes it for a missing record', async () => {
    await write(ada, earn(90));
    const failing = (call) =>
      JSON.stringify(call.input).includes('purse') ? FAULTS.serverError.act() : undefined;
    const careless = async ({ db }) => {
      await db.get(purses, ada.id).catch(() => {});
      db.add(chests, { label: 'A gift for a newcomer' });
    };
    const reply = await server.proxy.during(failing, () =>
      withoutWrites(server, () => write(ada, careless)),
    );
    expect(reply.body.code).toBe('storage-unavailable');
  });
});

describe('after a failure that follows a roll', () => {
  let rolls;
  const bet = (isBroken) => (context) => {
    rolls.push(context.dice.fraction());
    context.db.put(purses, context.player.id, { coins: isBroken ? 'none' : 1 });
  };
  const stake = (player, coins) => player.post('/bazaar/bets', { coins });
  beforeEach(() => void (rolls = []));

  test('the same request gets the same dice, until it is stored', async () => {
    const statuses = [];
    for (const isBroken of [true, true, false, false])
      statuses.push((await write(ada, bet(isBroken))).status);
    expect(statuses).toEqual([500, 500, 200, 200]);
    expect(rolls.map((roll) => roll === rolls[0])).toEqual([true, true, true, false]);
  });

  test('a request that was under way meanwhile is no further try', async () => {
    let failure;
    const racing = await write(ada, async (context) => {
      // Its own next try runs this broken code too.
      failure = await write(ada, bet(true));
      bet(false)(context);
    });
    expect([failure.status, racing.status, await coinsOf(ada)]).toEqual([500, 500, 10]);
    expect(rolls.map((roll) => roll === rolls[0])).toEqual([true, false, true]);
  });

  test("the player's other requests to that action must wait before they roll", async () => {
    expect((await stake(ada, 99)).body.detail).toContain('does not fit the schema');
    expect((await stake(ada, 1)).body.detail).toContain('failed after an earlier roll');
    expect([(await stake(bob, 1)).status, (await write(ada, bet(false))).status]).toEqual([
      200, 200,
    ]);
    skipAhead(10 * 60_000);
    expect((await stake(ada, 1)).status).toBe(200);
  });
});

describe('nothing is written', () => {
  const answerTo = (code) =>
    withoutWrites(server, () =>
      write(ada, async (context) => {
        await earn(1)(context);
        context.db.publish(atlases, { towns: ['Ur'] });
        return code(context);
      }),
    );
  const thrown = (error) => () => Promise.reject(error);
  /** The check has all that it needs long before the read that follows it is done. */
  const missingAwait =
    (check) =>
    async ({ db }) => {
      void check(db);
      await db.list(chests);
    };
  const assertRich = async (db) => {
    if ((await db.get(purses, ada.id)).coins < 99) throw illegalMove('too-poor', 'No.');
  };
  const addChests =
    (count, label) =>
    ({ db }) =>
      Array.from({ length: count }, () => db.add(chests, { label }));

  test.for([
    [422, 'No.', thrown(illegalMove('no', 'No.'))],
    [403, 'Not you.', thrown(refusal('forbidden', 'Not you.'))],
    [422, 'The id of a stall must be 1 to 64', ({ db }) => db.put(stalls, 'a b', { stock: 1 })],
    [422, 'The group of a visit must be', ({ db }) => db.put(visits.in('é'), ada.id, { times: 1 })],
  ])('after the refusal %i %s', async ([status, detail, code]) => {
    expect((await answerTo(code)).body).toMatchObject({
      status,
      detail: expect.stringContaining(detail),
    });
  });

  test.for([
    ['`write` threw an error', thrown(new Error('The secret is PIN.'))],
    ['does not fit the schema', ({ db }) => db.put(purses, ada.id, { coins: 'PIN' })],
    ['does not fit the schema', ({ db }) => db.put(purses, ada.id, { coins: 1, PIN: 1 })],
    ['is not plain JSON', ({ db }) => db.add(chests, { label: new Map() })],
    ['not listed in `records`', ({ db }) => db.add(record('stray', { schema: z.object({}) }), {})],
    ['with `.in(group)`', ({ db }) => db.get(visits, ada.id)],
    ['without an id', ({ db }) => db.get(purses)],
    ['`await` each one', ({ db }) => void db.get(chests, 'none')],
    ['`await` each one', missingAwait((db) => db.get(purses, bob.id))],
    ['`await` each one', missingAwait(assertRich)],
    [
      'rolled the dice, and the request was then refused',
      ({ dice, db }) => db.get(chests, `PIN${dice.integer(1, 6)}`),
    ],
    [
      'rolled the dice, and the request was then refused',
      ({ dice, db }) => db.remove(chests, `PIN${dice.integer(1, 6)}`),
    ],
    ['which JSON cannot hold', () => new Set()],
    ['must give a number from -10^14', ({ db }) => db.put(purses, ada.id, { coins: -1e15 })],
    ['to 2^53 - 1', ({ db }) => db.put(purses, ada.id, { coins: 2 ** 53 })],
    ['may use 48 items, and this one uses 49', addChests(24, 1)],
    ['where the limit is 350 KB', addChests(1, 'é'.repeat(180_000))],
    ['may write 3 MB', addChests(10, 'x'.repeat(340_000))],
    ['a reply of over 350 KB', () => 'x'.repeat(360_000)],
  ])('after a failure, which is named: %s', async ([mistake, code]) => {
    const { status, body } = await answerTo(code);
    expect([status, body.detail]).toEqual([500, expect.stringContaining(mistake)]);
    expect(body.detail).not.toContain('PIN');
  });

  test('but a call at the limits is stored', async () => {
    const noise = Array.from({ length: 9000 }, () => crypto.randomUUID()).join();
    expect((await write(ada, addChests(24, 1))).body).toHaveLength(24);
    expect((await write(ada, addChests(9, noise))).body).toHaveLength(9);
  });

  test.for([
    ['tried to write', earn(1)],
    ['tried to write', ({ db }) => db.asServer.count(sales, 'looks')],
    ['has no dice', ({ dice }) => dice.fraction()],
  ])('by a GET that %s', async ([mistake, code]) => {
    expect((await withoutWrites(server, () => read(ada, code))).body.detail).toContain(mistake);
  });

  test('for bad input', async () => {
    const codeFor = async (body) =>
      (await withoutWrites(server, () => restock('fish', body))).body.code;
    const bodies = ['{', { stock: 'many' }, { stock: 1, price: 2 }, { stock: ' '.repeat(99) }];
    const codes = [];
    for (const body of bodies) codes.push(await codeFor(body));
    expect(codes).toEqual(['invalid-json', 'invalid-input', 'invalid-input', 'too-large']);
  });
});

test('a query is read from its text, and a public action needs no token', async () => {
  const anyone = httpAs(server);
  expect(await anyone.read('/bazaar/search?word=12&isNew=true')).toEqual({
    query: { top: 3, isNew: true, word: '12' },
    player: null,
  });
  expect((await anyone.read('/bazaar/search?word=a&top=7&limit=5')).query).toEqual({
    top: 7,
    word: 'a',
  });
  for (const tier of [2, true])
    expect((await anyone.read(`/bazaar/search?word=a&tier=${tier}`)).query.tier).toBe(tier);
  expect((await anyone.get('/bazaar/search')).body.errors).toMatchObject([{ path: 'word' }]);
  expect((await anyone.get('/bazaar/read')).status).toBe(401);
});

test("a fixed segment of a route goes before another's `{id}`", async () => {
  expect(await ada.read('/bazaar/matches/newest')).toBe('none');
});

test("each action is a function of its own, and a GET's can only read", () => {
  const own = plansOf([bazaar]).filter(({ module }) => module.folder === 'metagame');
  const writing = ({ table }) => table.some((operation) => !/Get|Query/.test(operation));
  expect(own.map((plan) => [plan.name, writing(plan)])).toEqual([
    ['bazaar.write', true],
    ['bazaar.read', false],
    ['bazaar.restock', true],
    ['bazaar.bet', true],
    ['bazaar.newest', false],
    ['bazaar.search', false],
  ]);
});

test('code may catch the refusal of one of several reads, and go on without the others', async () => {
  const { body } = await write(ada, ({ db }) =>
    Promise.all([db.get(purses, ada.id), db.get(chests, 'none')]).catch(() => ({ isCaught: true })),
  );
  expect(body).toEqual({ isCaught: true });
});

test('a reply is cut to its schema, also for a repeat, and one that does not fit stores nothing', async () => {
  const options = { body: z.object({ coins: z.unknown() }), reply: z.object({ coins: z.int() }) };
  const pay = action('POST /pay', options, async (context) => {
    await earn(1)(context);
    return { ...context.body, secret: 'x' };
  });
  await server.redeploy([bazaarWith({ actions: { pay } })]);
  for (const _ of [1, 2]) {
    expect((await ada.post('/bazaar/pay', { coins: 1 }, withKey('1'))).body).toEqual({ coins: 1 });
  }
  const misfit = await withoutWrites(server, () => ada.post('/bazaar/pay', { coins: 'one' }));
  expect(misfit.status).toBe(500);
});

test('a public action refuses a key that is too short to be random', async () => {
  const roll = action('POST /roll', { public: true }, ({ dice }) => dice.fraction());
  await server.redeploy([bazaarWith({ actions: { roll } })]);
  const send = (headers) => httpAs(server).post('/bazaar/roll', undefined, headers);
  expect(await send(withKey('1'.repeat(19)))).toMatchObject({
    status: 422,
    body: { errors: [{ path: 'Idempotency-Key' }] },
  });
  const key = withKey(crypto.randomUUID().slice(0, 20));
  const { body } = await send(key);
  expect(await send(key)).toMatchObject({ status: 200, body });
  expect((await send()).status).toBe(200);
});
