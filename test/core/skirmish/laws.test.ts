import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASS_IDS } from '../../../games/skirmish/classes.ts';
import skirmish from '../../../games/skirmish/game.ts';
import { checkGame } from '../../../core/testing/index.ts';
import { tallyOf } from '../../support/simulations.ts';
import { arrangementsFrom } from '../arrangements.ts';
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

const arrangements = arrangementsFrom(setups.map(inputOf));

test('the skirmish keeps the laws of every game', async () => {
  await expect(checkGame(skirmish, { arrangements })).resolves.toBeUndefined();
});

const tallyAmong = (entrants, matches) =>
  tallyOf(skirmish, { fighters: named(entrants) }, matches, 'whole');

test('a skirmish of 32 fighters ends with a winner', () => {
  const crowd = Array.from({ length: 32 }, (_, side) => ({
    class: CLASS_IDS[side % CLASS_IDS.length],
    position: 3 * side,
  }));
  expect(tallyAmong(crowd, 10)).toMatchObject({ matches: 10, draws: 0 });
});

test('two fighters who block every blow draw after 1,000 rounds', () => {
  const lucky = { class: 'warrior', position: 0, stats: { luck: 100 } };
  expect(tallyAmong([lucky, lucky], 1)).toEqual({
    matches: 1,
    draws: 1,
    turns: 2000,
    wins: [0, 0],
  });
});
