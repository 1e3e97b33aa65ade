import { describe, expect, test } from 'vitest';
import {
  assassin,
  commoner,
  fight,
  knight,
  NO,
  soldier,
  trait,
  warrior,
  wielding,
  YES,
} from './fight.ts';

const skillsIn = ({ events }) =>
  events.filter(({ type }) => type === 'attacked').map(({ skill }) => skill?.kind ?? null);

describe('a skill', () => {
  describe.each([
    ['combo', (weapon) => [assassin(weapon), commoner()]],
    ['knockback', (weapon) => [knight(weapon), commoner()]],
    ['parry', (weapon) => [commoner(), warrior(weapon)]],
  ])('%s', (skill, pair) => {
    test('fires one time in four by default', () => {
      expect(skillsIn(fight(...pair(), { rolls: [0.2499] }))).toEqual([skill]);
      expect(skillsIn(fight(...pair(), { rolls: [0.25] }))).toEqual([null]);
    });

    test("follows the weapon's skillChance", () => {
      expect(skillsIn(fight(...pair({ skillChance: 1 }), { rolls: [NO] }))).toEqual([skill]);
      expect(skillsIn(fight(...pair({ skillChance: 0 }), { rolls: [YES] }))).toEqual([null]);
    });
  });

  test.each([
    ['assassin', 'medium'],
    ['knight', 'medium'],
    ['assassin', null],
    ['warrior', null],
    ['knight', null],
  ])('is never rolled for the %s whose weapon has length %s', (profession, length) => {
    const fighter = soldier(profession, { length });
    expect(skillsIn(fight(fighter, fighter, { turns: 2 }))).toEqual([null, null]);
  });

  test('of the attacker is not rolled after a parry', () => {
    expect(skillsIn(fight(assassin(), warrior(), { rolls: [YES] }))).toEqual(['parry']);
  });

  test('of the attacker is rolled once the parry has failed', () => {
    expect(skillsIn(fight(assassin(), warrior(), { rolls: [NO, YES] }))).toEqual(['combo']);
  });

  test.each([assassin(), knight()])('of the $profession is not rolled after a kill', (fighter) => {
    expect(skillsIn(fight(fighter, commoner({ life: 8 })))).toEqual([null]);
  });
});

describe('a combo', () => {
  test('is a second blow, and never a third', () => {
    expect(fight(assassin(), commoner(), { rolls: [YES] }).lives).toEqual([100, 84]);
  });

  test('rolls traits for its second blow', () => {
    const fighter = assassin({ traits: [trait('critical')] });
    expect(fight(fighter, commoner(), { rolls: [NO, YES, YES] }).chinese).toEqual([
      '刺客张三用兵器攻击了李四,李四受到了8点伤害,张三发动了连击,张三发动了全力一击,李四受到了24点伤害,李四剩余生命：68',
    ]);
  });

  test.each(['rooftop', 'alley'])(
    'in the %s earns one more attack, on a line of its own',
    (arena) => {
      const { chinese, view } = fight(assassin(), commoner(), { arena, rolls: [YES, NO] });
      expect(chinese[1]).toBe('刺客张三用兵器攻击了李四,李四受到了8点伤害,李四剩余生命：76');
      expect(view).toMatchObject({ turn: 1, next: 1 });
    },
  );

  test('in that further attack earns no other', () => {
    const duel = fight(assassin(), commoner(), { arena: 'alley', rolls: [YES, YES] });
    expect(skillsIn(duel)).toEqual(['combo', 'combo']);
    expect(duel.lives).toEqual([100, 68]);
  });

  test('leaves the further attack open to a parry', () => {
    const duel = fight(assassin(), warrior(), { arena: 'alley', rolls: [NO, YES, YES] });
    expect(skillsIn(duel)).toEqual(['combo', 'parry']);
  });

  test('that kills earns no further attack', () => {
    const { types } = fight(assassin(), commoner({ life: 16 }), { arena: 'alley', rolls: [YES] });
    expect(types).toEqual(['attacked', 'defeated']);
  });

  test("in another profession's arena earns nothing", () => {
    expect(skillsIn(fight(assassin(), commoner(), { arena: 'pass', rolls: [YES] }))).toEqual([
      'combo',
    ]);
  });
});

describe('a knockback', () => {
  test.each([
    [undefined, undefined, 1],
    [2, undefined, 2],
    [2, 'rooftop', 2],
    [1, 'battlefield', 2],
    [2, 'pass', 4],
  ])('of %s in the arena %s adds %i to the distance', (knockback, arena, added) => {
    const { view } = fight(knight({ knockback }), commoner(), { arena, distance: 2, rolls: [YES] });
    expect(view.distance).toBe(2 + added);
  });

  test('is told after the status', () => {
    const fighter = knight({ traits: [trait('stun')] });
    expect(fight(fighter, commoner(), { rolls: [YES, YES] }).chinese).toEqual([
      '骑士张三用兵器攻击了李四,李四受到了8点伤害,李四晕倒了,李四被击退了,李四剩余生命：92',
    ]);
  });
});

describe('a parry', () => {
  const guarded = warrior({ defense: 3 }, { armor: { defense: 1 } });

  test("adds the weapon's defense to armour, and strikes back", () => {
    expect(fight(commoner(), guarded, { rolls: [YES] }).lives).toEqual([92, 96]);
  });

  test("is the only time that the weapon's defense counts", () => {
    expect(fight(commoner(), guarded, { rolls: [NO] }).lives).toEqual([100, 93]);
  });

  test('has a defense of 0 by default', () => {
    expect(fight(commoner(), warrior(), { rolls: [YES] }).lives).toEqual([92, 92]);
  });

  test('counts before a critical blow is tripled', () => {
    expect(fight(wielding(trait('critical')), guarded, { rolls: [YES, YES] }).lives[1]).toBe(88);
  });

  test.each(['stun', 'freeze'])('still counters when the blow brings %s', (kind) => {
    const { lives, statuses } = fight(wielding(trait(kind)), warrior(), { rolls: [YES, YES] });
    expect(statuses[1].kind).toBe(kind);
    expect(lives[0]).toBe(92);
  });

  test('is not rolled for a stunned warrior, until the stun has ended', () => {
    const rolls = [NO, YES, NO, YES, NO];
    const duel = fight(wielding(trait('stun')), warrior(), { turns: 5, rolls });
    expect(skillsIn(duel)).toEqual([null, null, 'parry']);
  });

  test('is rolled for a frozen warrior', () => {
    const duel = fight(wielding(trait('freeze')), warrior(), {
      turns: 3,
      rolls: [NO, YES, YES, NO],
    });
    expect(skillsIn(duel).at(-1)).toBe('parry');
  });

  test('has a counter that rolls traits, and cannot itself be parried', () => {
    const defender = warrior({ traits: [trait('poison', { damage: 1, times: 1 })] });
    expect(fight(warrior(), defender, { rolls: [YES, YES] }).chinese).toEqual([
      '战士张三用兵器攻击了战士李四,李四受到了8点伤害,李四发动了隔挡反击,张三受到了8点伤害,张三中毒了.李四剩余生命：92,张三剩余生命：92',
    ]);
  });

  test('has a counter that can kill', () => {
    const { outcome, chinese } = fight(commoner({ life: 8 }), warrior(), { rolls: [YES] });
    expect(outcome.winner).toEqual({ side: 1, name: '李四' });
    expect(chinese.at(-1)).toBe('张三被打败了.');
  });

  test('gives a warrior killed by the blow no counter, and an ordinary line', () => {
    expect(fight(commoner(), { ...guarded, life: 4 }, { rolls: [YES] }).chinese).toEqual([
      '张三攻击了战士李四,李四受到了4点伤害,李四剩余生命：0',
      '李四被打败了.',
    ]);
  });

  test.each([undefined, 'battlefield'])('out of reach takes no step in the arena %s', (arena) => {
    const { events, view } = fight(knight(), warrior(), { arena, distance: 2, rolls: [YES] });
    expect(events[0].skill.counters).toEqual([{ kind: 'out-of-reach' }]);
    expect(view.distance).toBe(2);
  });

  test.each(['courtyard', 'avenue'])('in the %s counters twice', (arena) => {
    expect(fight(commoner(), warrior(), { arena, rolls: [YES] }).chinese).toEqual([
      '张三攻击了战士李四,李四受到了8点伤害,李四发动了隔挡反击,张三受到了8点伤害,张三受到了8点伤害.李四剩余生命：92,张三剩余生命：84',
    ]);
  });

  test('at home turns a counter that is out of reach into a step', () => {
    const { chinese, view } = fight(knight(), warrior(), {
      arena: 'avenue',
      distance: 2,
      rolls: [YES],
    });
    expect(chinese).toEqual([
      '骑士张三用兵器攻击了战士李四,李四受到了8点伤害,李四发动了隔挡反击,张三不在攻击范围内,李四靠近了张三,张三受到了8点伤害.李四剩余生命：92,张三剩余生命：92',
    ]);
    expect(view.distance).toBe(1);
  });

  test('at home has no second counter once the first has killed', () => {
    const { lives } = fight(commoner({ life: 8 }), warrior(), { arena: 'avenue', rolls: [YES] });
    expect(lives).toEqual([0, 92]);
  });
});
