import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advance } from '../../../core/engine/advance.ts';
import { simulate } from '../../../core/engine/simulation.ts';
import { CLASS_IDS } from '../../../core/skirmish/classes.ts';
import { skirmish } from '../../../core/skirmish/game.ts';
import { skirmishSimulation } from '../../../core/skirmish/simulation.ts';
import { describeGameLaws } from '../engine/game-laws.ts';
import { inputOf } from './fight.ts';

const named = (fighters) => fighters.map((fighter, side) => ({ name: `Боец ${side}`, ...fighter }));

const fighters = fc.record({
  class: fc.constantFrom(...CLASS_IDS),
  position: fc.integer({ min: -8, max: 8 }),
  stats: fc.record(
    { life: fc.integer({ min: 1, max: 400 }), luck: fc.nat(70) },
    { requiredKeys: [] },
  ),
});

const setups = fc.record({
  fighters: fc.array(fighters, { minLength: 2, maxLength: 6 }).map(named),
  holdRange: fc.boolean(),
});

describeGameLaws(skirmish, {
  tables: setups.map((setup) => ({ input: inputOf(setup) })),
  strayMoves: fc.integer({ min: 1, max: 500 }).map(advance),
});

const tallyOf = (entrants, matches) =>
  simulate(
    skirmishSimulation,
    { fighters: named(entrants), holdRange: false },
    { seed: 'whole', from: 0, to: matches },
  );

test('a skirmish of 32 fighters ends with a winner', () => {
  const crowd = Array.from({ length: 32 }, (_, side) => ({
    class: CLASS_IDS[side % CLASS_IDS.length],
    position: 3 * side,
  }));
  expect(tallyOf(crowd, 10)).toMatchObject({ matches: 10, draws: 0 });
});

test('two fighters who block every blow draw after 1,000 rounds', () => {
  const lucky = { class: 'warrior', position: 0, stats: { luck: 100 } };
  expect(tallyOf([lucky, lucky], 1)).toEqual({ matches: 1, draws: 1, turns: 2000, wins: [0, 0] });
});
