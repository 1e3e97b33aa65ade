import { describe, expect, test } from 'vitest';
import { at, BLOCKED_BLOW, blow, exchange } from './fight.ts';

const swordsman = (durability) => at(0, 'warrior', { weapon: { id: 'sword', durability } });
const damageOf = (...attack) => exchange(...attack).first('attacked').damage;

describe('an attack', () => {
  test.each([
    ['player', 1],
    ['warrior', 1],
    ['mage', 2],
    ['archer', 3],
    ['crossbowman', 4],
  ])('of the %s reaches %i, and beyond that rolls nothing', (fighterClass, range) => {
    expect(exchange(at(0, fighterClass), at(range)).types).toContain('hit');
    expect(exchange(at(0, fighterClass), at(range + 1), []).types.at(-1)).toBe('out-of-range');
  });

  test('deals (attack + weapon) x roll, unrounded', () => {
    const { fighters } = exchange(at(0, 'warrior'), at(1), blow({ force: 0.125 }));
    expect(fighters[1].life).toBe(100 - 35 * 0.125);
  });

  test('is divided by the distance', () => {
    expect(damageOf(at(0, 'mage'), at(-2))).toBe((13 * 0.5) / 2);
  });

  test('takes life no lower than 0', () => {
    expect(exchange(at(0, 'warrior'), at(1, 'player', { life: 2 })).fighters[1].life).toBe(0);
  });
});

describe('a weapon', () => {
  test('wears by 10 x roll with each attack', () => {
    const { fighters } = exchange(swordsman(500), at(1), blow({ wear: 0.25 }));
    expect(fighters[0].weapon.durability).toBe(497.5);
  });

  test('never wears if it is the arm', () => {
    expect(exchange(at(0), at(1), blow({ wear: 0.9 })).fighters[0].weapon.durability).toBeNull();
  });

  test.each([
    ['knife', 90, 5],
    ['sword', 150, 25],
    ['axe', 240, 27],
  ])(
    'gives all its attack at exactly 30%%, and half just below: the %s at %i',
    (id, edge, attack) => {
      const holder = (durability) => at(0, 'warrior', { weapon: { id, durability } });
      expect(damageOf(holder(edge), at(1))).toBe((10 + attack) * 0.5);
      expect(damageOf(holder(edge - 0.001), at(1))).toBe((10 + attack / 2) * 0.5);
    },
  );

  test('wears before the blow, and gives nothing to the blow that breaks it', () => {
    const attacked = exchange(swordsman(3), at(1), blow({ wear: 0.5 })).first('attacked');
    expect(attacked).toMatchObject({ weapon: 'sword', durability: 0, damage: 10 * 0.5 });
  });
});

describe('on the same cell', () => {
  test('distance 0 counts as 1, and one blow does double damage', () => {
    const { all, fighters } = exchange(at(4, 'warrior'), at(4));
    expect(all('hit')).toHaveLength(1);
    expect(fighters[1].life).toBe(100 - 2 * 35 * 0.5);
  });

  test.each([
    ['is hit', blow()],
    ['blocks', BLOCKED_BLOW],
    ['dodges', blow({ dodge: 0.999 })],
  ])('an enemy who %s is thrown one cell right', (_answer, rolls) => {
    expect(exchange(at(-1), at(-1), rolls).fighters.map(({ position }) => position)).toEqual([
      -1, 0,
    ]);
  });
});

describe('the defender', () => {
  const answerTo = (defender, rolls) =>
    exchange(at(0, 'warrior'), defender, blow(rolls)).types.at(-1);

  test.each([
    ['player', 0.9],
    ['dwarf', 0.8],
  ])('blocks on a roll above (100 - luck) / 100: the %s above %f', (fighterClass, edge) => {
    expect(answerTo(at(1, fighterClass), { block: edge + 0.0001, dodge: [] })).toBe('blocked');
    expect(answerTo(at(1, fighterClass), { block: edge })).toBe('hit');
  });

  test.each([
    ['player', 0.92],
    ['warrior', 0.89],
    ['crossbowman', 0.77],
  ])(
    'dodges on a roll above (100 - agility - 3 x speed) / 100: the %s above %f',
    (fighterClass, edge) => {
      expect(answerTo(at(1, fighterClass), { dodge: edge + 0.0001 })).toBe('dodged');
      expect(answerTo(at(1, fighterClass), { dodge: edge })).toBe('hit');
    },
  );

  test.each([
    ['staff', 300, 282.5],
    ['staff', 5, 0],
    ['arm', null, null],
  ])('takes a blocked blow on its weapon: the %s goes from %s to %s', (id, before, after) => {
    const mage = at(1, 'mage', { weapon: { id, durability: before } });
    const { fighters } = exchange(at(0, 'warrior'), mage, BLOCKED_BLOW);
    expect(fighters[1]).toMatchObject({ life: 70, mana: 100, weapon: { durability: after } });
  });

  test('loses nothing to a dodged blow', () => {
    const { fighters } = exchange(at(0, 'warrior'), at(1, 'mage'), blow({ dodge: 0.999 }));
    expect(fighters[1]).toMatchObject({ life: 70, mana: 100, weapon: { durability: 300 } });
  });
});
