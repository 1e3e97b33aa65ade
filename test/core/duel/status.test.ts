import { describe, expect, test } from 'vitest';
import { commoner, fight, knight, NO, trait, wielding, YES } from './fight.ts';

const poison = trait('poison', { damage: 2, times: 3 });

/** Whether 李四 acted in each of his turns. */
const turnsOfLiSi = ({ events }) =>
  events.flatMap(({ type, attacker }) => {
    if (type === 'turn-lost') return ['lost'];
    return attacker === 1 ? ['free'] : [];
  });

describe("a weapon's traits", () => {
  test.each([
    [0.4999, 'critical'],
    [0.5, null],
  ])('a chance of 0.5 with a roll of %f gives %s', (roll, fired) => {
    const { events } = fight(wielding(trait('critical')), commoner(), { rolls: [roll] });
    expect(events[0].blow.trait).toBe(fired);
  });

  test('are rolled in order, and none after the first success', () => {
    const fighter = wielding(trait('stun'), poison, trait('critical'));
    const { events } = fight(fighter, commoner(), { rolls: [NO, YES] });
    expect(events[0].blow).toEqual({ damage: 8, trait: 'poison', life: 92 });
  });

  test('may be of one kind, each with its own numbers', () => {
    const fighter = wielding(
      trait('fire', { damage: 2, times: 3 }),
      trait('fire', { damage: 5, times: 2 }),
    );
    const { statuses } = fight(fighter, commoner(), { rolls: [NO, YES] });
    expect(statuses[1]).toEqual({ kind: 'fire', damage: 5, times: 2 });
  });

  test('fire even on a blow that armour stops', () => {
    const armored = commoner({ profession: 'knight', armor: { defense: 50 } });
    expect(fight(wielding(poison), armored, { rolls: [YES] }).statuses[1].kind).toBe('poison');
  });

  test('leave no status with a killing blow', () => {
    const { statuses, chinese } = fight(wielding(poison), commoner({ life: 8 }), { rolls: [YES] });
    expect(statuses[1]).toBeNull();
    expect(chinese[0]).toBe('战士张三用兵器攻击了李四,李四受到了8点伤害,李四剩余生命：0');
  });
});

describe.each(['poison', 'fire'])('%s', (kind) => {
  const fighter = wielding(trait(kind, { damage: 3, times: 2 }));

  test('hurts before the victim acts, and ignores armour', () => {
    const armored = commoner({ profession: 'knight', armor: { defense: 50 } });
    const { events, types } = fight(fighter, armored, { turns: 2, rolls: [YES] });
    expect(types).toEqual(['attacked', 'status-damage', 'attacked']);
    expect(events[1]).toEqual({
      type: 'status-damage',
      fighter: 1,
      status: kind,
      damage: 3,
      life: 97,
    });
  });

  test('ends once it has fired its times', () => {
    const { types, statuses } = fight(fighter, commoner(), { turns: 6, rolls: [YES, NO, NO] });
    expect(types.filter((type) => type === 'status-damage')).toHaveLength(2);
    expect(statuses[1]).toBeNull();
  });

  test('adds both damage and times to itself', () => {
    const { statuses } = fight(fighter, commoner(), { turns: 3, rolls: [YES, YES] });
    expect(statuses[1]).toEqual({ kind, damage: 6, times: 3 });
  });

  test('starts afresh once it has ended', () => {
    const { statuses } = fight(fighter, commoner(), { turns: 5, rolls: [YES, NO, YES] });
    expect(statuses[1]).toEqual({ kind, damage: 3, times: 2 });
  });

  test('can kill a fighter before it acts', () => {
    const { types, lives, outcome } = fight(fighter, commoner({ life: 11 }), {
      turns: 9,
      rolls: [YES],
    });
    expect(types).toEqual(['attacked', 'status-damage', 'defeated']);
    expect(lives).toEqual([100, 0]);
    expect(outcome.winner.side).toBe(0);
  });
});

describe('freeze', () => {
  const freezing = (times, rolls) =>
    fight(wielding(trait('freeze', { times })), commoner(), { turns: 2 * rolls.length, rolls });

  test('costs one turn by default', () => {
    const duel = freezing(undefined, [YES, NO, NO, NO, NO, NO]);
    expect(turnsOfLiSi(duel)).toEqual(['free', 'free', 'lost', 'free', 'free', 'free']);
  });

  test('costs every third turn, and only a lost turn uses up one of its times', () => {
    const duel = freezing(2, [YES, NO, NO, NO, NO, NO]);
    expect(turnsOfLiSi(duel)).toEqual(['free', 'free', 'lost', 'free', 'free', 'lost']);
    expect(duel.statuses[1]).toBeNull();
  });

  test('adds its times to itself, and keeps its rhythm', () => {
    const duel = freezing(1, [YES, NO, YES, NO, NO, NO]);
    expect(turnsOfLiSi(duel)).toEqual(['free', 'free', 'lost', 'free', 'free', 'lost']);
  });
});

describe('stun', () => {
  test.each([
    ['two turns by default', undefined, ['lost', 'lost', 'free', 'free']],
    ['as many turns as its times', 3, ['lost', 'lost', 'lost', 'free']],
  ])('costs %s', (_rule, times, turns) => {
    const fighter = wielding(trait('stun', { times }));
    expect(turnsOfLiSi(fight(fighter, commoner(), { turns: 8, rolls: [YES, NO, NO, NO] }))).toEqual(
      turns,
    );
  });

  test('adds its times to itself', () => {
    const { statuses } = fight(wielding(trait('stun')), commoner(), {
      turns: 3,
      rolls: [YES, YES],
    });
    expect(statuses[1]).toEqual({ kind: 'stun', times: 3 });
  });

  test('allows no movement in a lost turn', () => {
    const fighter = knight({ traits: [trait('stun')] });
    const { types, view } = fight(fighter, commoner(), { distance: 2, turns: 2, rolls: [YES, NO] });
    expect(types).toEqual(['attacked', 'turn-lost']);
    expect(view.distance).toBe(2);
  });
});

describe('a fighter has one status at most', () => {
  const afterPoison = (second) =>
    fight(wielding(poison, second), commoner(), { turns: 3, rolls: [YES, NO, YES] }).statuses[1];

  test.each([
    ['fire', { damage: 5, times: 1 }, { damage: 5, times: 1 }],
    ['freeze', {}, { times: 1, freeTurns: 2 }],
    ['stun', {}, { times: 2 }],
  ])('%s replaces poison, and takes nothing from it', (kind, fields, status) => {
    expect(afterPoison(trait(kind, fields))).toEqual({ kind, ...status });
  });

  test('a critical blow leaves the status alone', () => {
    expect(afterPoison(trait('critical'))).toEqual({ kind: 'poison', damage: 2, times: 2 });
  });
});
