import { describe, expect, test } from 'vitest';
import duel from '../../../games/duel/game.ts';
import { advance } from '../../../games/shared/advance.ts';
import { scriptedContext } from '../../support/scripted-dice.ts';
import {
  assassin,
  commoner,
  fight,
  inputOf,
  knight,
  NO,
  setupOf,
  soldier,
  trait,
  warrior,
  wielding,
  YES,
} from './fight.ts';

describe('a blow', () => {
  const armored = (defense) => commoner({ profession: 'knight', armor: { defense } });

  test("deals attack plus the weapon's attack, less armour", () => {
    expect(fight(wielding(), armored(3)).lives).toEqual([100, 95]);
  });

  test('deals 0, and never heals, against armour above its attack', () => {
    expect(fight(commoner(), armored(9)).events[0].blow).toEqual({
      damage: 0,
      trait: null,
      life: 100,
    });
  });

  test('is tripled after defence by a critical trait', () => {
    expect(fight(wielding(trait('critical')), armored(3), { rolls: [YES] }).lives).toEqual([
      100, 85,
    ]);
  });
});

describe('the end', () => {
  test('the first fighter begins, and the two take turns', () => {
    const { events, view } = fight(commoner(), commoner(), { turns: 3 });
    expect(events.map(({ attacker }) => attacker)).toEqual([0, 1, 0]);
    expect(view).toMatchObject({ turn: 3, next: 1 });
  });

  test.each([
    [8, 0],
    [5, -3],
  ])('a fighter with %i life falls at once, at %i', (life, left) => {
    const { lives, outcome, view } = fight(commoner(), commoner({ life }), { turns: 10 });
    expect(lives).toEqual([100, left]);
    expect(outcome).toEqual({ reason: 'defeat', winner: { side: 0, name: '张三' } });
    expect(view).toMatchObject({ turn: 1, next: null });
  });

  test('a fighter with 1 life left fights on', () => {
    expect(fight(commoner(), commoner({ life: 9 }), { turns: 2 }).lives).toEqual([92, 1]);
  });

  function playAllTurns(first, second) {
    const context = scriptedContext();
    const start = duel.start(inputOf(setupOf(first, second)), context);
    const half = duel.apply(start.state, 0, advance(500), context);
    return duel.apply(half.state, 0, advance(500), context);
  }

  test('two fighters who cannot hurt each other draw after 1,000 turns', () => {
    const { state, events } = playAllTurns(commoner({ attack: 0 }), commoner({ attack: 0 }));
    const view = duel.view(state, null);
    expect(view.turn).toBe(1000);
    expect(duel.outcome(state)).toEqual({ reason: 'draw', winner: null });
    expect(duel.narrators.zh(events.at(-1), view)).toBe('平局.');
    expect(duel.narrators.en(events.at(-1), view)).toBe('The duel is a draw.');
  });

  test('a fall in turn 1,000 is a defeat, not a draw', () => {
    const { state, events } = playAllTurns(
      commoner({ life: 500, attack: 0 }),
      commoner({ attack: 1 }),
    );
    expect(state.turn).toBe(1000);
    expect(duel.outcome(state).winner).toEqual({ side: 1, name: '李四' });
    expect(events.at(-1)).toEqual({ type: 'defeated', fighter: 0 });
  });
});

describe('the approach', () => {
  test.each([
    ['a commoner', 1, commoner()],
    ['a warrior', 1, warrior()],
    ['an assassin', 2, assassin()],
    ['a knight', 2, knight()],
  ])('%s covers %i a turn', (_who, steps, fighter) => {
    expect(fight(fighter, commoner(), { distance: 10 }).events).toEqual([
      { type: 'approached', fighter: 0, distance: 10 - steps },
    ]);
  });

  test.each([
    ['no', commoner()],
    ['a plain', wielding()],
    ['a short', assassin()],
    ['a medium', warrior()],
  ])('with %s weapon reach is 1, and stepping into it ends the turn', (_kind, fighter) => {
    expect(fight(fighter, commoner(), { distance: 2 }).events).toEqual([
      { type: 'approached', fighter: 0, distance: 1 },
    ]);
  });

  test.each([1, 2])('a long weapon strikes from distance %i without a step', (distance) => {
    const { types, view } = fight(knight(), commoner(), { distance, rolls: [NO] });
    expect(types).toEqual(['attacked']);
    expect(view.distance).toBe(distance);
  });

  test.each([3, 4])(
    'a knight at distance %i stops at its reach and attacks at once',
    (distance) => {
      const { types, view } = fight(knight(), commoner(), { distance, rolls: [NO] });
      expect(types).toEqual(['approached', 'attacked']);
      expect(view.distance).toBe(2);
    },
  );

  test('a knight charges with a medium weapon too', () => {
    const { types } = fight(soldier('knight', { length: 'medium' }), commoner(), { distance: 3 });
    expect(types).toEqual(['approached', 'attacked']);
  });

  test('a knight who is still out of reach does not attack', () => {
    expect(fight(knight(), commoner(), { distance: 5 }).types).toEqual(['approached']);
  });
});
