import { describe, expect, test } from 'vitest';
import { assassin, commoner, fight, knight, NO, trait, warrior, wielding, YES } from './fight.ts';

const inEnglish = (first, second, script) =>
  fight({ ...first, name: 'Ada' }, { ...second, name: 'Bo' }, script).english;

describe('the English transcript', () => {
  test('gives a fighter with no profession no title', () => {
    expect(inEnglish(commoner(), commoner({ profession: 'commoner', life: 5 }))).toEqual([
      'Ada attacks Bo the commoner: Bo takes 8 damage. Bo has -3 life left.',
      'Bo is defeated.',
    ]);
  });

  test('tells a combo with the trait of each blow', () => {
    const ada = assassin({ name: 'Sting', traits: [trait('freeze'), trait('critical')] });
    expect(inEnglish(ada, commoner(), { rolls: [YES, YES, NO, YES] })).toEqual([
      'Ada the assassin attacks Bo with Sting: Bo takes 8 damage and is frozen. Ada follows with a combo: Bo takes 24 critical damage. Bo has 68 life left.',
    ]);
  });

  test('tells a charge and a knockback', () => {
    expect(inEnglish(knight({ name: 'Pike' }), commoner(), { distance: 4, rolls: [YES] })).toEqual([
      'Ada closes in to distance 2.',
      'Ada the knight attacks Bo with Pike: Bo takes 8 damage. Bo is knocked back to distance 3. Bo has 92 life left.',
    ]);
  });

  test.each([
    ['pass', 'Ada is out of reach. Bo has 92 life left, and Ada has 100.'],
    [
      'avenue',
      'Ada is out of reach, so Bo steps closer; then Ada takes 8 damage. Bo has 92 life left, and Ada has 92.',
    ],
  ])('tells a parry in the %s', (arena, ending) => {
    const [line] = inEnglish(knight(), warrior(), { arena, distance: 2, rolls: [YES] });
    expect(line).toContain(`Bo parries and counters: ${ending}`);
  });

  test.each([
    [trait('poison', { damage: 2, times: 1 }), 'Bo takes 2 poison damage and has 90 life left.'],
    [trait('stun'), 'Bo is stunned and loses the turn, with 1 turn of stun left.'],
    [trait('freeze'), 'Bo shivers with cold and loses the turn.'],
  ])('tells what $kind does', (status, line) => {
    expect(inEnglish(wielding(status), commoner(), { turns: 6, rolls: [YES, NO, NO] })).toContain(
      line,
    );
  });
});

test('a ready weapon has a name in each language', () => {
  const { chinese, english } = fight({ ...wielding(), weapon: 'club' }, commoner());
  expect(chinese[0]).toContain('用优质木棒攻击了');
  expect(english[0]).toContain('with Club:');
});

test("a knight's approach takes a line of its own in Chinese", () => {
  expect(fight(knight(), commoner(), { distance: 3, rolls: [NO] }).chinese).toEqual([
    '张三靠近了李四',
    '骑士张三用兵器攻击了李四,李四受到了8点伤害,李四剩余生命：92',
  ]);
});
