// `entry` and `setup`: from what a player sends to what the rules get.
import { beforeEach, describe, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { illegalMove } from '../../../core/index.ts';
import {
  bazaarWith,
  chests,
  coinsOf,
  earn,
  purses,
  sales,
  withoutWrites,
  write,
} from '../../support/bazaar.ts';
import { highest } from '../../support/highest.ts';
import { atOnce, withKey } from '../../support/http.ts';
import { eventually } from '../../support/live.ts';
import { pathOf, play } from '../../support/play.ts';
import { matchedIn } from '../../support/rated.ts';
import { expectVerifiedReplay, seat, signUpMany } from '../../support/seating.ts';
import { useWatchedServer } from '../../support/servers.ts';

const GAME = {
  ...highest,
  name: 'bazaar',
  seats: 2,
  schemas: { ...highest.schemas, setup: z.object({ fee: z.int().default(0) }), entry: z.string() },
  start: (setup, { seats }) => ({
    state: seats.map(() => null),
    events: [{ type: 'seated', ...setup, entries: seats.map(({ entry }) => entry) }],
  }),
};

let whileLoading;
const PARTS = {
  entry: {
    // It cannot read its own result, so a rematch needs what was really sent.
    schema: z.object({ chest: z.string() }).transform(({ chest }) => chest),
    async load(chest, { db }) {
      const { label } = await db.get(chests, chest);
      await whileLoading?.(db);
      return label;
    },
  },
  setup: {
    schema: z.object({ stakes: z.enum(['low', 'high']).default('low') }),
    async load({ stakes }, context) {
      const fee = stakes === 'high' ? 4 : 1;
      const { coins } = await context.db.get(purses, context.player.id);
      if (coins < fee) throw illegalMove('too-poor', 'You cannot pay the fee.');
      await earn(-fee)(context);
      return { fee };
    },
  },
};
const server = useWatchedServer({ games: [bazaarWith(PARTS, GAME)] });

let ada;
let bob;
const equip = async (player, label) => {
  player.entry = { chest: (await write(player, ({ db }) => db.add(chests, { label }))).body };
};
const relabel = (player, label) =>
  write(player, ({ db }) => db.put(chests, player.entry.chest, { label }));
const open = (body) => seat('bazaar', [ada, bob], body, ({ entry }) => entry);
const finish = async (match) => play(bob, await play(ada, match, 1), 2);
const rematch = (player, match, body) => player.post(`${pathOf(match)}/rematch`, body);

beforeEach(async () => {
  whileLoading = undefined;
  await server.redeploy([bazaarWith(PARTS, GAME)]);
  [ada, bob] = await signUpMany(server, 2);
  await equip(ada, 'oak');
  await equip(bob, 'ash');
});

test('the rules get what was loaded, and the replay holds nothing else', async () => {
  const match = await open({ setup: { stakes: 'high' } });
  expect(match.events).toMatchObject([{ fee: 4, entries: ['oak', 'ash'] }]);
  await expectVerifiedReplay(GAME, ada, await finish(match));
  expect((await ada.get(`${pathOf(match)}/replay`)).text).not.toContain(ada.entry.chest);
});

test("a setup's writes are stored with the start, once, or not at all", async () => {
  const start = (more, key) =>
    ada.post(
      '/bazaar/matches',
      { entry: ada.entry, setup: { stakes: 'high' }, hotseat: true, ...more },
      key,
    );
  for (const _ of [1, 2]) await start({}, withKey('once'));
  expect((await withoutWrites(server, () => start({ move: 1, entries: [bob.entry] }))).status).toBe(
    403,
  );
  expect(await coinsOf(ada)).toBe(6);
  const replies = await Promise.all([start(), start(), start()]);
  expect(replies.map(({ body }) => String(body.rule ?? 'started')).sort()).toEqual([
    'started',
    'too-poor',
    'too-poor',
  ]);
  expect(await coinsOf(ada)).toBe(2);
});

test('a match that waits keeps its copy of an entry whose record is then removed', async () => {
  const waiting = await ada.create('/bazaar/matches', { entry: ada.entry });
  await write(ada, ({ db }) => db.remove(chests, ada.entry.chest));
  const begun = await bob.create(`${pathOf(waiting)}/join`, { entry: bob.entry });
  expect(begun.events).toMatchObject([{ entries: ['oak', 'ash'] }]);
});

describe("a setup's `refund`", () => {
  let isBroken;
  async function refund({ fee }, context) {
    await earn(fee)(context);
    if (isBroken) throw new Error('Not today.');
  }
  const leave = (player, match) => player.create(`${pathOf(match)}/leave`);
  const wait = () => ada.create('/bazaar/matches', { entry: ada.entry, setup: { stakes: 'high' } });
  beforeEach(async () => {
    isBroken = false;
    await server.redeploy([bazaarWith({ ...PARTS, setup: { ...PARTS.setup, refund } }, GAME)]);
  });

  test('takes effect once, with a withdrawal, and not with the end of a match that began', async () => {
    const match = await wait();
    await atOnce(3, () => leave(ada, match));
    expect(await coinsOf(ada)).toBe(10);
    await leave(ada, await open());
    expect(await coinsOf(ada)).toBe(9);
  });

  test('that fails holds up no withdrawal, and is tried again', async () => {
    isBroken = true;
    expect([(await leave(ada, await wait())).status, await coinsOf(ada)]).toEqual(['finished', 6]);
    isBroken = false;
    await eventually(async () => expect(await coinsOf(ada)).toBe(10));
  });
});

test('the queue loads entries and no setup, and its rematch loads both', async () => {
  for (const player of [ada, bob]) await player.create('/bazaar/queue', { entry: player.entry });
  const match = await matchedIn('bazaar', ada);
  expect([match.events[0].entries.sort(), match.events[0].fee, await coinsOf(ada)]).toEqual([
    ['ash', 'oak'],
    0,
    10,
  ]);
  await finish(match);
  await relabel(bob, 'elm');
  await rematch(ada, match);
  // The queue seats them by chance, and the rematch swaps that.
  const entries = match.seats[0].player === ada.id ? ['elm', 'oak'] : ['oak', 'elm'];
  expect((await rematch(bob, match)).body.events).toMatchObject([{ fee: 1, entries }]);
});

test.for(['/bazaar/matches', '/bazaar/queue', 'join'])(
  '%s loads again if a record changes meanwhile',
  async (way) => {
    const waiting = await ada.create('/bazaar/matches', { entry: ada.entry });
    whileLoading = async () => {
      whileLoading = undefined;
      await write(bob, ({ db }) => db.remove(chests, bob.entry.chest));
    };
    expect(
      (await bob.post(way === 'join' ? `${pathOf(waiting)}/join` : way, { entry: bob.entry }))
        .status,
    ).toBe(404);
  },
);

test("an entry's `load` cannot write, and must give what the rules take", async () => {
  const failure = async () =>
    (await withoutWrites(server, () => ada.post('/bazaar/matches', { entry: ada.entry }))).body
      .detail;
  await relabel(ada, 7);
  expect(await failure()).toContain("`entry.load` gave what the game's `schemas.entry` refuses");
  whileLoading = (db) => db.put(purses, ada.id, { coins: 99 });
  expect(await failure()).toContain('`entry.load` tried to write');
});

describe('a rematch', () => {
  test('loads what the host and the guest sent again, and so does its own', async () => {
    let match = await open({ setup: { stakes: 'high' } });
    for (const [label, ...names] of [
      ['elm', 'Bob', 'Ada'],
      ['yew', 'Ada', 'Bob'],
    ]) {
      await finish(match);
      for (const player of [ada, bob]) await relabel(player, label + player.name);
      await rematch(bob, match);
      match = (await rematch(ada, match)).body;
      expect(match.events).toMatchObject([{ fee: 4, entries: names.map((name) => label + name) }]);
    }
    expect([await coinsOf(ada), await coinsOf(bob)]).toEqual([6, 2]);
  });

  test('is refused once the entry is gone, until another is sent', async () => {
    const match = await finish(await open());
    await write(ada, ({ db }) => db.remove(chests, ada.entry.chest));
    expect((await withoutWrites(server, () => rematch(ada, match))).status).toBe(404);
    await equip(ada, 'fir');
    expect((await rematch(ada, match, { entry: ada.entry })).status).toBe(200);
  });

  test("loads each of a lone player's entries again", async () => {
    const first = ada.entry;
    await equip(ada, 'fir');
    const body = { entry: first, entries: [ada.entry], hotseat: true };
    const match = await play(ada, await ada.create('/bazaar/matches', body), 1, 2);
    await relabel(ada, 'elm');
    expect((await rematch(ada, match)).body.events[0].entries).toEqual(['oak', 'elm']);
  });

  test('of a match from before the metagame brings its copies', async () => {
    await server.redeploy([GAME]);
    const match = await finish(
      await seat('bazaar', [ada, bob], { setup: { fee: 3 } }, ({ name }) => name),
    );
    await server.redeploy([bazaarWith(PARTS, GAME)]);
    await rematch(ada, match);
    expect((await rematch(bob, match)).body.events).toMatchObject([
      { fee: 3, entries: ['Bob', 'Ada'] },
    ]);
  });
});

test('a start that is refused after the setup has rolled is a failure', async () => {
  const setup = { schema: z.object({}), load: (_, { dice }) => ({ fee: dice.integer(1, 6) }) };
  const start = ({ fee }) => {
    throw illegalMove('unlucky', `You rolled ${fee}.`);
  };
  await server.redeploy([bazaarWith({ ...PARTS, setup }, { ...GAME, start })]);
  const { body } = await ada.post('/bazaar/matches', { entry: ada.entry, hotseat: true });
  expect([body.status, body.detail]).toEqual([
    500,
    expect.stringContaining('`setup.load` rolled the dice'),
  ]);
});

test('a start rolls the same after a conflict, and refuses a move that is too early before it rolls', async () => {
  const rolls = [];
  async function load(sent, context) {
    await PARTS.setup.load(sent, context);
    if (rolls.push(context.dice.fraction()) === 1) await write(ada, earn(1));
    return {};
  }
  await server.redeploy([bazaarWith({ ...PARTS, setup: { ...PARTS.setup, load } }, GAME)]);
  expect((await ada.post('/bazaar/matches', { entry: ada.entry, move: 1 })).body.code).toBe(
    'not-your-turn',
  );
  await ada.create('/bazaar/matches', { entry: ada.entry });
  expect(rolls).toEqual([rolls[0], rolls[0]]);
});

describe('a start with a first move', () => {
  const apply = vi.fn(GAME.apply);
  const start = (more) => ada.post('/bazaar/matches', { entry: ada.entry, hotseat: true, ...more });
  const deploy = (effect) => {
    const load = async (_sent, context) => (await effect(context), {});
    const setup = { schema: z.object({}), load };
    return server.redeploy([bazaarWith({ ...PARTS, setup }, { ...GAME, apply })]);
  };

  test.each([
    ['writes', earn(-1)],
    ['counts', ({ db }) => db.count(sales, 'starts')],
    ['writes and catches the refusal', (context) => earn(-1)(context).catch(() => {})],
    ['writes for some rolls', (context) => context.dice.fraction() < 0.5 && earn(-1)(context)],
  ])('is refused before the rules see it, if the setup %s', async (_name, effect) => {
    await deploy(effect);
    apply.mockClear();
    expect(await withoutWrites(server, () => start({ move: 1 }))).toMatchObject({
      status: 422,
      body: { errors: [{ path: 'move' }] },
    });
    expect(apply).not.toHaveBeenCalled();
    expect((await start()).status).toBe(201);
  });

  test('is played if the setup only reads', async () => {
    await deploy(({ db, player }) => db.get(purses, player.id));
    expect((await start({ move: 1 })).status).toBe(201);
    expect(apply).toHaveBeenCalled();
  });
});
