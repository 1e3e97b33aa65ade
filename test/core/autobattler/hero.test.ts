import { expect, test } from 'vitest';
import { BALANCE_1 } from '../../../games/autobattler/balance.ts';
import {
  afterDefeat,
  afterVictory,
  makeHero,
  showHero,
  upgraded,
} from '../../../games/autobattler/hero.ts';
import { levelAt, nextLevelExp } from '../../../games/autobattler/levels.ts';
import { makeStatistics } from '../../../games/autobattler/statistics.ts';

const hero = (classId, more) => ({
  ...makeHero(BALANCE_1, { id: 'h', owner: 'ada', name: 'H', class: classId }),
  ...more,
});

test.each([
  ['warrior', 'sword', [6, 2, 1, 8, 3], 80, 60],
  ['hunter', 'bow', [1, 7, 2, 6, 4], 42, 84],
  ['mage', 'staff', [1, 1, 8, 4, 6], 20, 160],
])('a %s starts with a %s and the stats %j', (classId, weapon, stats, life, damage) => {
  const [strength, dexterity, intelligence, endurance, luck] = stats;
  expect(showHero(BALANCE_1, hero(classId))).toMatchObject({
    weapon,
    life,
    damage,
    stats: { strength, dexterity, intelligence, endurance, luck },
    level: 1,
    exp: 100,
    nextLevelExp: 120,
    gold: 500,
    points: 0,
  });
});

test('each level needs the exact product, rounded up', () => {
  [120, 156, 219, 328, 525, 892, 1604, 3048].forEach((threshold, index) => {
    expect([levelAt(BALANCE_1, threshold - 1), levelAt(BALANCE_1, threshold)]).toEqual([
      index + 1,
      index + 2,
    ]);
    expect(nextLevelExp(BALANCE_1, threshold - 1)).toBe(threshold);
  });
});

test('at the most exp there is no next level', () => {
  expect(nextLevelExp(BALANCE_1, Number.MAX_SAFE_INTEGER)).toBeNull();
});

test('a level gives 4 points, which keep; the loser keeps its exp', () => {
  const spoils = { gold: 30, exp: 56 };
  const before = hero('mage', { points: 1 });
  expect(afterVictory(BALANCE_1, before, spoils)).toMatchObject({
    points: 9,
    exp: 156,
    gold: 530,
    wins: 1,
  });
  expect(afterDefeat(before, spoils)).toMatchObject({ points: 1, exp: 100, gold: 470, losses: 1 });
});

test('points go to any stats, and change life and damage', () => {
  const after = showHero(
    BALANCE_1,
    upgraded(BALANCE_1, hero('warrior', { points: 5 }), { strength: 3, endurance: 1 }),
  );
  expect(after).toMatchObject({ points: 1, damage: 90, life: 90 });
});

test('luck goes to 100 and no further', () => {
  const rich = hero('mage', { points: 99 });
  expect(upgraded(BALANCE_1, rich, { luck: 94 }).stats.luck).toBe(100);
  expect(() => upgraded(BALANCE_1, rich, { luck: 95 })).toThrow('Luck stops at 100');
});

test('an upgrade spends at least one point, and no more than there are', () => {
  expect(() => upgraded(BALANCE_1, hero('mage', { points: 4 }), { luck: 0 })).toThrow(
    'at least 1 point',
  );
  expect(() => upgraded(BALANCE_1, hero('mage', { points: 4 }), { luck: 2, strength: 3 })).toThrow(
    'spends 5 points, and H has 4',
  );
});

test('statistics give rates from 0 to 1, and null without fights', () => {
  const victories = { 'warrior>mage': 3, 'mage>warrior': 1 };
  expect(makeStatistics((winner, loser) => victories[`${winner}>${loser}`] ?? 0)).toEqual({
    classes: {
      warrior: { wins: 3, losses: 1, rate: 0.75 },
      hunter: { wins: 0, losses: 0, rate: null },
      mage: { wins: 1, losses: 3, rate: 0.25 },
    },
    pairings: [
      { classes: ['warrior', 'mage'], wins: [3, 1], rates: [0.75, 0.25] },
      { classes: ['warrior', 'hunter'], wins: [0, 0], rates: [null, null] },
      { classes: ['hunter', 'mage'], wins: [0, 0], rates: [null, null] },
    ],
  });
});
