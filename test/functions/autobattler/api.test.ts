import { beforeAll, expect, test } from 'vitest';
import { signUp, withKey } from '../../support/http.ts';
import { pathOf, start, transcriptOf, twoHeroes } from '../../support/play.ts';
import { useServer } from '../../support/servers.ts';

const server = useServer();
let ada;
let bob;
beforeAll(async () => {
  [ada, bob] = [await signUp(server), await signUp(server, 'Bob')];
});

const heroPath = (id) => `/autobattler/heroes/${id}`;
const ownerOf = ({ owner }) => (owner === ada.id ? 'Ada' : 'Bob');
const readBoth = ({ hero, opponent }) =>
  Promise.all([hero, opponent].map((id) => ada.read(heroPath(id))));
const upgrade = (player, id, points, headers) =>
  player.post(`${heroPath(id)}/upgrades`, points, headers);

/** Fights new opponents until the hero is as wanted. A hero that runs out of gold is replaced. */
async function trainHero(isReady) {
  const create = (hero) => ada.create('/autobattler/heroes', hero);
  let hero;
  while (!hero || !isReady(hero)) {
    if (!hero?.gold) hero = await create({ name: 'Borys', class: 'warrior' });
    await start(ada, 'autobattler', {
      hero: hero.id,
      opponent: (await create({ name: 'Sparring', class: 'hunter' })).id,
    });
    hero = await ada.read(heroPath(hero.id));
  }
  return hero;
}

async function expectRefusal(setup, request, status, detail) {
  const before = [
    await readBoth(setup),
    await ada.readAll('/players/me/matches'),
    await ada.read('/autobattler/statistics'),
  ];
  const reply = await request();
  expect([reply.status, reply.body.detail]).toEqual([status, expect.stringContaining(detail)]);
  expect([
    await readBoth(setup),
    await ada.readAll('/players/me/matches'),
    await ada.read('/autobattler/statistics'),
  ]).toEqual(before);
}

test('a fight moves gold, gives exp, and shows in both ledgers, both lists and the statistics', async () => {
  const setup = await twoHeroes(ada, bob);
  const match = await start(ada, 'autobattler', setup);
  const { winner, gold, exp } = match.view.spoils;
  expect(match).toMatchObject({
    version: 0,
    status: 'finished',
    yourSeats: [0],
    outcome: { winner: { side: winner } },
  });
  expect(match.seats.map(({ name }) => name)).toEqual(['Ada', 'Bob']);

  const heroes = await readBoth(setup);
  const [won, lost] = [heroes[winner], heroes[1 - winner]];
  expect(won).toMatchObject({ gold: 500 + gold, exp: 100 + exp, wins: 1, losses: 0 });
  expect(lost).toMatchObject({ gold: 500 - gold, exp: 100, wins: 0, losses: 1 });
  expect(await bob.readAll(`${heroPath(lost.id)}/matches`)).toMatchObject([
    {
      match: match.id,
      result: 'loss',
      goldChange: -gold,
      gold: lost.gold,
      opponent: { id: won.id },
    },
  ]);
  for (const player of [ada, bob])
    expect(await player.readAll('/players/me/matches')).toMatchObject([{ id: match.id }]);
  expect(await bob.readAll('/autobattler/ladder', 1)).toEqual([
    { ...won, ownerName: ownerOf(won), rank: 1 },
    { ...lost, ownerName: ownerOf(lost), rank: 2 },
  ]);
  expect(await bob.readAll('/autobattler/heroes')).toEqual([heroes[1]]);
  expect((await bob.read('/autobattler/statistics')).classes[won.class]).toEqual({
    wins: 1,
    losses: 0,
    rate: 1,
  });
  expect(await transcriptOf(bob, match, '?lang=pl')).toContain(`zdobywa ${gold} szt. złota`);
  expect((await ada.post(`${pathOf(match)}/moves`, {})).body).toEqual({ message: 'Not Found' });
});

test('a fight within one class stays out of the statistics', async () => {
  const before = await ada.read('/autobattler/statistics');
  const create = async () =>
    (await ada.create('/autobattler/heroes', { name: 'Twin', class: ' MAGE' })).id;
  expect(
    (await start(ada, 'autobattler', { hero: await create(), opponent: await create() })).yourSeats,
  ).toEqual([0, 1]);
  expect(await ada.read('/autobattler/statistics')).toEqual(before);
});

test('a repeated key creates, fights and spends once, and gets its first answer', async () => {
  const born = { name: 'Once', class: 'mage' };
  const opponent = await ada.create('/autobattler/heroes', born, withKey('key'));
  const hero = await trainHero(({ points, gold }) => points >= 4 && gold > 0);
  const setup = { hero: hero.id, opponent: opponent.id };
  const spent = await upgrade(ada, hero.id, { strength: hero.points - 1, luck: 1 }, withKey('key'));
  expect(spent.body).toMatchObject({ points: 0, damage: hero.damage + 10 * (hero.points - 1) });
  const fought = await ada.create('/autobattler/matches', { setup }, withKey('key'));
  const after = await readBoth(setup);

  expect(await ada.create('/autobattler/heroes', born, withKey('key'))).toEqual(opponent);
  expect(await ada.create('/autobattler/matches', { setup }, withKey('key'))).toEqual(fought);
  expect(
    (await upgrade(ada, hero.id, { luck: 1, strength: hero.points - 1 }, withKey('key'))).text,
  ).toBe(spent.text);
  expect(
    (await upgrade(ada, opponent.id, { strength: hero.points - 1, luck: 1 }, withKey('key'))).body
      .code,
  ).toBe('key-reused');
  expect(await readBoth(setup)).toEqual(after);
});

test('what the rules forbid is refused with the reason, and changes nothing', async () => {
  const setup = await twoHeroes(ada, bob);
  const { hero, opponent } = setup;
  const fight = (body) => () => ada.post('/autobattler/matches', body);
  await expectRefusal(
    setup,
    fight({ setup: { hero, opponent: hero } }),
    422,
    'cannot fight itself',
  );
  await expectRefusal(
    setup,
    fight({ setup: { hero: opponent, opponent: hero } }),
    403,
    "That hero is another player's",
  );
  await expectRefusal(
    setup,
    fight({ setup: { hero, opponent: 'constructor' } }),
    404,
    '"constructor"',
  );
  await expectRefusal(setup, fight({ setup, seed: 'lucky' }), 422, 'another player is at stake');
  await expectRefusal(
    setup,
    fight({ setup, move: { type: 'advance' } }),
    422,
    'A fight has no moves',
  );
  await expectRefusal(
    setup,
    () => upgrade(ada, opponent, { luck: 1 }),
    403,
    "That hero is another player's",
  );
  await expectRefusal(
    setup,
    () => upgrade(ada, hero, { luck: 1 }),
    422,
    'spends 1 point, and Borys has 0',
  );
  await expectRefusal(setup, () => upgrade(ada, hero, { luck: 98 }), 422, 'Luck stops at 100');
  await expectRefusal(
    setup,
    () => upgrade(ada, hero, { luck: -1, strength: 1 }),
    422,
    'luck: Must be at least 0',
  );
});

test('a hero that has lost all its gold can neither attack nor be attacked', async () => {
  const hero = (await trainHero(({ points }) => points >= 4)).id;
  const { id: opponent } = await ada.create('/autobattler/heroes', {
    name: 'Pauper',
    class: 'mage',
  });
  const setup = { hero, opponent };
  for (
    let heroes = await readBoth(setup);
    heroes.every(({ gold }) => gold > 0);
    heroes = await readBoth(setup)
  ) {
    if (heroes[0].points > 0) await upgrade(ada, hero, { endurance: heroes[0].points });
    await start(ada, 'autobattler', setup);
  }
  for (const sides of [setup, { hero: opponent, opponent: hero }]) {
    await expectRefusal(
      setup,
      () => ada.post('/autobattler/matches', { setup: sides }),
      422,
      'has no gold',
    );
  }
});

test("heroes of one name differ by their times, and on the ladder by their owners' present names", async () => {
  const cleo = await signUp(server, 'Cleo');
  const before = new Date().toISOString();
  const create = (player) => player.create('/autobattler/heroes', { name: 'Twin', class: 'mage' });
  const [own, other] = [await create(cleo), await create(bob)];
  expect([before <= own.createdAt, own.createdAt <= other.createdAt]).toEqual([true, true]);
  await start(cleo, 'autobattler', { hero: own.id, opponent: other.id });
  await cleo.send('PATCH', '/players/me', { body: { name: 'Clea' } });

  const ladder = await ada.readAll('/autobattler/ladder');
  for (const [{ id, createdAt }, ownerName] of [
    [own, 'Clea'],
    [other, 'Bob'],
  ]) {
    const row = expect.objectContaining({ id, createdAt, ownerName });
    expect(ladder).toContainEqual(row);
    expect(await ada.read(`/autobattler/ladder/${id}`)).toEqual(row);
  }
});
