import fc from 'fast-check';
import { expect, test } from 'vitest';
import duel from '../../../games/duel/game.ts';
import { checkGame } from '../../../core/testing/index.ts';
import { arrangementsFrom } from '../arrangements.ts';
import { inputOf } from './fight.ts';

const catalog = duel.catalog();
const noneOr = (ids) => fc.constantFrom(...ids, null);

const fighters = fc.constantFrom(...catalog.professions).chain(({ id, weapons, armors }) =>
  fc.record({
    name: fc.constantFrom('Ada', '张三'),
    profession: fc.constant(id),
    life: fc.integer({ min: 1, max: 300 }),
    attack: fc.nat(12),
    weapon: noneOr(weapons),
    armor: noneOr(armors),
  }),
);

const setups = fc.record({
  arena: noneOr(catalog.arenas.map(({ id }) => id)),
  distance: fc.integer({ min: 1, max: 10 }),
  fighters: fc.tuple(fighters, fighters),
});

const arrangements = arrangementsFrom(setups.map(inputOf));

test('the duel keeps the laws of every game', async () => {
  await expect(checkGame(duel, { arrangements, matches: 60 })).resolves.toBeUndefined();
});
