import { describe, expect, test } from 'vitest';
import { at, BLOCKED_BLOW, blow, exchange, fight } from './fight.ts';

/** With its arm and the usual roll, it deals 12. */
const brawler = at(0, 'player', { stats: { attack: 23, speed: 0 } });
const afterHit = (defender, rolls) => exchange(brawler, defender, blow(rolls)).fighters[1];

describe.each([
  ['archer', 15, 3],
  ['crossbowman', 23, 4],
])('the %s', (fighterClass, attack, range) => {
  const damageAt = (distance, now) =>
    exchange(at(0, fighterClass, now), at(distance)).first('attacked').damage;

  test.each([1, 2, 3])('deals (attack + weapon) x roll x distance / range, at %i', (distance) => {
    expect(damageAt(distance)).toBe((attack * 0.5 * distance) / range);
  });

  test('counts distance 0 as 1, and then doubles the blow', () => {
    expect(damageAt(0)).toBe(2 * damageAt(1));
  });

  test('goes by the range of the weapon in hand', () => {
    const withKnife = { stats: { attack: 7 }, weapon: { id: 'knife', durability: 300 } };
    expect(damageAt(1, withKnife)).toBe((7 + 5) * 0.5);
  });
});

describe('the demiurge', () => {
  const strike = (mana, surge) => exchange(at(0, 'demiurge', { mana }), at(1), blow({ surge }));

  test('deals 1.5 times the damage on a roll above 0.6, at no cost in mana', () => {
    const { first, fighters } = strike(1, 0.6001);
    expect(first('attacked')).toMatchObject({ damage: 12, abilities: ['surge'] });
    expect(fighters[0].mana).toBe(1);
  });

  test('deals the usual damage on a roll of exactly 0.6', () => {
    expect(strike(120, 0.6).first('attacked')).toMatchObject({ damage: 8, abilities: [] });
  });

  test('does not roll for more without mana', () => {
    expect(strike(0, []).first('attacked').damage).toBe(8);
  });
});

describe.each([
  ['warrior', 60],
  ['dwarf', 65],
])('the %s, whose half life is %i,', (fighterClass, half) => {
  const life = half - 1;
  const wounded = (more) => at(1, fighterClass, { life, ...more });

  test('below it takes a hit out of mana on a roll above 0.8', () => {
    expect(afterHit(wounded(), { shield: 0.8001 })).toMatchObject({ life, mana: 8 });
  });

  test('takes the hit out of life on a roll of exactly 0.8', () => {
    expect(afterHit(wounded(), { shield: 0.8 })).toMatchObject({ life: life - 12, mana: 20 });
  });

  test('does not roll at exactly half life', () => {
    expect(afterHit(wounded({ life: half }))).toMatchObject({ life: half - 12, mana: 20 });
  });

  test('may spend the last of its mana', () => {
    expect(afterHit(wounded({ mana: 12 }), { shield: 0.9 })).toMatchObject({ life, mana: 0 });
  });

  test('does not roll without mana for the whole hit', () => {
    expect(afterHit(wounded({ mana: 11.9 }))).toMatchObject({ life: life - 12, mana: 11.9 });
  });

  test('measures against the life that stats gave it', () => {
    const giant = wounded({ stats: { life: 1000 }, life: 499 });
    expect(afterHit(giant, { shield: 0.9 })).toMatchObject({ life: 499, mana: 8 });
  });
});

describe('the dwarf', () => {
  /** The damage of each hit that lands on a fighter too far away and too slow to strike back. */
  function hitsOn(fighterClass, blows) {
    const mage = at(0, 'mage', { stats: { attack: 8, speed: 0 } });
    const target = at(2, fighterClass, { stats: { speed: 0 } });
    const { all } = fight([mage, target], { turns: 2 * blows.length, rolls: blows.flat() });
    return all('hit').map(({ damage }) => damage);
  }
  const landed = (length) => Array.from({ length }, () => blow());

  test('takes half of every sixth hit', () => {
    expect(hitsOn('dwarf', landed(12))).toEqual([4, 4, 4, 4, 4, 2, 4, 4, 4, 4, 4, 2]);
  });

  test('does not count blows that it blocks or dodges', () => {
    const blows = [BLOCKED_BLOW, blow({ dodge: 0.999 }), ...landed(6)];
    expect(hitsOn('dwarf', blows)).toEqual([4, 4, 4, 4, 4, 2]);
  });

  test('does not share this with the warrior', () => {
    expect(hitsOn('warrior', landed(6))).toEqual([4, 4, 4, 4, 4, 4]);
  });

  test('halves a hit before asking whether its mana covers it', () => {
    const dwarf = at(1, 'dwarf', { life: 10, mana: 7, hitsTaken: 5 });
    expect(afterHit(dwarf, { shield: 0.9 })).toMatchObject({ life: 10, mana: 1 });
  });
});

describe.each([
  ['mage', 50, 70],
  ['demiurge', 60, 80],
])('the %s, whose half mana is %i,', (fighterClass, half, life) => {
  test('above it takes damage / 1.5, and loses 12 mana', () => {
    const caster = at(1, fighterClass, { mana: half + 1 });
    expect(afterHit(caster)).toMatchObject({ life: life - 8, mana: half - 11 });
  });

  test('takes the whole hit at exactly half mana', () => {
    expect(afterHit(at(1, fighterClass, { mana: half }))).toMatchObject({
      life: life - 12,
      mana: half,
    });
  });

  test('measures against the mana that stats gave it, and stops at 0', () => {
    const novice = at(1, fighterClass, { stats: { mana: 10 } });
    expect(afterHit(novice)).toMatchObject({ life: life - 8, mana: 0 });
  });
});

test.each(['player', 'archer', 'crossbowman'])('the %s takes every hit in full', (fighterClass) => {
  expect(afterHit(at(1, fighterClass, { life: 20, hitsTaken: 5 })).life).toBe(8);
});
