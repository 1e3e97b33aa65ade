import { describe, expect, test } from 'vitest';
import skirmish from '../../../games/skirmish/game.ts';
import { catalogSchema } from '../../../games/skirmish/schemas.ts';
import { at, fight, inputOf } from './fight.ts';

const players = (length) =>
  Array.from({ length }, (_, side) => ({ name: `Player ${side}`, class: 'player', position: 0 }));
const withFirst = (more) => ({ fighters: players(2).with(0, { ...players(1)[0], ...more }) });
const refusalAt = (...paths) =>
  expect.objectContaining({
    code: 'invalid-input',
    faults: paths.map((path) => expect.objectContaining({ path })),
  });

describe('the catalog', () => {
  const catalog = skirmish.catalog();

  test.each([
    ['player', 100, 20, 1, 10, 5, 10, 'arm'],
    ['warrior', 120, 20, 2, 10, 5, 10, 'sword'],
    ['archer', 80, 35, 1, 5, 10, 10, 'bow'],
    ['mage', 70, 100, 1, 5, 8, 10, 'staff'],
    ['dwarf', 130, 20, 2, 15, 5, 20, 'axe'],
    ['crossbowman', 85, 35, 1, 8, 20, 15, 'long bow'],
    ['demiurge', 80, 120, 1, 6, 8, 12, 'storm staff'],
  ])(
    'the %s starts with life %i, mana %i, speed %i, attack %i, agility %i, luck %i and the %s',
    (id, life, mana, speed, attack, agility, luck, name) => {
      const stats = { life, mana, speed, attack, agility, luck };
      expect(catalog.classes.find((listed) => listed.id === id).stats).toEqual(stats);
      expect(fight([at(0), at(50, id)]).fighters[1]).toMatchObject({
        life,
        mana,
        stats,
        weapon: { name },
      });
    },
  );

  test.each([
    ['arm', 1, null, 1],
    ['knife', 5, 300, 1],
    ['sword', 25, 500, 1],
    ['bow', 10, 200, 3],
    ['staff', 8, 300, 2],
    ['axe', 27, 800, 1],
    ['long bow', 15, 200, 4],
    ['storm staff', 10, 300, 3],
  ])('the %s has attack %i, durability %s and range %i', (name, attack, durability, range) => {
    expect(catalog.weapons).toContainEqual({
      id: name.replace(' ', '-'),
      name,
      attack,
      durability,
      range,
    });
  });

  test('is plain JSON that fits its schema', () => {
    expect(JSON.parse(JSON.stringify(catalog))).toStrictEqual(catalogSchema.parse(catalog));
  });
});

describe('a setup', () => {
  test('has 2 to 32 fighters', () => {
    expect(inputOf({ fighters: players(32) }).fighters).toHaveLength(32);
    expect(() => inputOf({ fighters: players(1) })).toThrow(refusalAt('fighters'));
    expect(() => inputOf({ fighters: players(33) })).toThrow(refusalAt('fighters'));
  });

  test('is refused at every name that is used again', () => {
    const fighters = [...players(2), ...players(2)];
    expect(() => inputOf({ fighters })).toThrow(refusalAt('fighters[2].name', 'fighters[3].name'));
  });

  test('overrides only the stats that it gives, 0 included', () => {
    const { fighters } = inputOf(
      withFirst({ class: ' Mage', stats: { luck: 0, life: 7, mana: null } }),
    );
    expect(fighters[0].stats).toEqual({
      life: 7,
      mana: 100,
      speed: 1,
      attack: 5,
      agility: 8,
      luck: 0,
    });
  });

  test('does not hold range unless it says so', () => {
    expect(inputOf({ fighters: players(2) }).holdRange).toBe(false);
  });

  test.each([
    ['life', 1, 1_000_000],
    ['mana', 0, 1_000_000],
    ['speed', 0, 100],
    ['attack', 0, 10_000],
    ['agility', 0, 100],
    ['luck', 0, 100],
  ])('takes a whole %s from %i to %i', (stat, min, max) => {
    const statOf = (value) =>
      inputOf(withFirst({ stats: { [stat]: value } })).fighters[0].stats[stat];
    expect([min, max].map(statOf)).toEqual([min, max]);
    for (const value of [min - 1, min + 0.5, max + 1]) {
      expect(() => statOf(value)).toThrow(refusalAt(`fighters[0].stats.${stat}`));
    }
  });

  test.each([0.5, 1_000_001, -1_000_001])('cannot place a fighter at %d', (position) => {
    expect(() => inputOf(withFirst({ position }))).toThrow(refusalAt('fighters[0].position'));
  });

  test('is refused at a stat that does not exist', () => {
    expect(() => inputOf(withFirst({ stats: { magic: 5 } }))).toThrow(
      refusalAt('fighters[0].stats.magic'),
    );
  });
});
