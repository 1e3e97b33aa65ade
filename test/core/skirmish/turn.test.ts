import { describe, expect, test } from 'vitest';
import { at, blow, fight } from './fight.ts';

const still = { stats: { speed: 0 } };

describe('the order of turns', () => {
  test("is the setup's, round after round", () => {
    const { all, view } = fight([at(0), at(50), at(99)], { turns: 4 });
    expect(all('moved').map(({ fighter }) => fighter)).toEqual([0, 1, 2, 0]);
    expect(all('round-started').map(({ round }) => round)).toEqual([1, 2]);
    expect(view).toMatchObject({ round: 2, turn: 4, next: 1 });
  });

  test('passes over the dead, and skips nobody else', () => {
    const fighters = [at(0), at(2, 'player', { life: 1 }), at(50), at(99)];
    const { all } = fight(fighters, { turns: 4, rolls: blow() });
    expect(all('moved').map(({ fighter }) => fighter)).toEqual([0, 2, 3, 0]);
  });

  test('skips nobody when a fighter listed earlier dies', () => {
    const fighters = [at(0, 'player', { life: 1, enemy: 2 }), at(1), at(50)];
    const { all } = fight(fighters, { turns: 4, rolls: blow() });
    expect(all('defeated')).toEqual([{ type: 'defeated', fighter: 0 }]);
    expect(all('out-of-range').map(({ fighter }) => fighter)).toEqual([0, 2, 1]);
    expect(all('round-started').map(({ round }) => round)).toEqual([1, 2]);
  });
});

describe('the end', () => {
  const lastTwo = [at(0, 'player', still), at(1, 'player', { life: 1 })];

  test('comes when one fighter is left', () => {
    const { outcome, types, view } = fight(lastTwo, { turns: 9, rolls: blow() });
    expect(outcome).toEqual({ reason: 'last-standing', winner: { side: 0, name: 'Ada' } });
    expect(types.slice(-2)).toEqual(['defeated', 'won']);
    expect(view).toMatchObject({ turn: 1, next: null, fighters: [{ enemy: null }, { life: 0 }] });
  });

  test('is a draw after the last turn of round 1,000, and no sooner', () => {
    const apart = [at(0, 'player', still), at(9, 'player', still)];
    expect(fight(apart, { round: 999, turns: 3 }).outcome).toBeNull();
    const { outcome, view, types } = fight(apart, { round: 999, turns: 500 });
    expect(outcome).toEqual({ reason: 'draw', winner: null });
    expect(view).toMatchObject({ round: 1000, turn: 4, next: null });
    expect(types.at(-1)).toBe('drawn');
  });

  test('is a win if the very last turn kills', () => {
    const fighters = [at(0, 'player', { ...still, life: 1 }), at(2)];
    expect(fight(fighters, { round: 1000, turns: 2, rolls: blow() }).outcome.winner.side).toBe(1);
  });
});

describe('the enemy', () => {
  const wounded = (position, life) => at(position, 'player', { life });

  test.each([
    ['the one with the least life, however far', [at(0), wounded(9, 50), wounded(90, 49)], 2],
    ['the nearest of those with equal life', [at(0), at(20), at(-10)], 2],
    ['the first listed of those equally near', [at(0), at(10), at(-10)], 1],
    ['never the fighter itself', [wounded(0, 1), at(10)], 1],
    ['never a dead fighter', [at(0), wounded(5, 0), at(10)], 2],
    ['chosen anew once it has died', [at(0, 'player', { enemy: 1 }), wounded(5, 0), at(10)], 2],
  ])('is %s', (_rule, fighters, enemy) => {
    expect(fight(fighters).first('enemy-chosen')).toEqual({
      type: 'enemy-chosen',
      fighter: 0,
      enemy,
    });
  });

  test('is kept while it lives, though another is weaker', () => {
    const { fighters, types } = fight([at(0, 'player', { enemy: 1 }), at(10), wounded(-10, 1)]);
    expect(fighters[0]).toMatchObject({ enemy: 1, position: 1 });
    expect(types).not.toContain('enemy-chosen');
  });
});

describe('a fighter moves', () => {
  test.each([
    [10, 2],
    [-10, -2],
  ])('by its speed towards an enemy at %i', (enemy, position) => {
    const moved = fight([at(0, 'warrior'), at(enemy)]).first('moved');
    expect(moved).toEqual({ type: 'moved', fighter: 0, from: 0, position });
  });

  test("at most onto the enemy's cell", () => {
    expect(fight([at(0, 'warrior'), at(1)], { rolls: blow() }).fighters[0].position).toBe(1);
  });

  test('on, though the enemy is already in range', () => {
    expect(fight([at(0, 'archer'), at(3)], { rolls: blow() }).fighters[0].position).toBe(1);
  });

  test.each([
    ['until the enemy is in range', 5, 2],
    ['not at all at exactly its range', 3, 0],
    ['never back from a nearer enemy', 1, 0],
  ])('with holdRange %s', (_rule, enemy, position) => {
    const archer = at(0, 'archer', { stats: { speed: 9 } });
    const { fighters } = fight([archer, at(enemy)], { holdRange: true, rolls: blow() });
    expect(fighters[0].position).toBe(position);
  });
});

describe('a broken weapon', () => {
  const holding = (fighterClass, id, durability) =>
    at(0, fighterClass, { weapon: { id, durability } });

  test.each([
    ['warrior', 'sword'],
    ['archer', 'bow'],
    ['mage', 'staff'],
    ['dwarf', 'axe'],
    ['crossbowman', 'long-bow'],
    ['demiurge', 'storm-staff'],
  ])("gives way to a new knife, if it is the %s's %s", (fighterClass, id) => {
    const { fighters } = fight([holding(fighterClass, id, 0), at(50)]);
    expect(fighters[0].weapon).toMatchObject({ name: 'knife', durability: 300 });
  });

  test('gives way to the arm, if it is a knife', () => {
    const { fighters } = fight([holding('mage', 'knife', 0), at(50)]);
    expect(fighters[0].weapon).toMatchObject({ name: 'arm', durability: null });
  });

  test('is one with no durability at all', () => {
    expect(fight([holding('mage', 'staff', 0.01), at(50)]).types).not.toContain('rearmed');
  });

  test("is replaced before the move, so the new weapon's range is the one held", () => {
    const { fighters, types } = fight([holding('archer', 'bow', 0), at(3)], { holdRange: true });
    expect(fighters[0].position).toBe(1);
    expect(types).toEqual(['round-started', 'rearmed', 'enemy-chosen', 'moved', 'out-of-range']);
  });
});
