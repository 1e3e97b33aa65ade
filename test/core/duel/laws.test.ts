import fc from 'fast-check';
import { catalog } from '../../../core/duel/catalog.ts';
import { duel } from '../../../core/duel/game.ts';
import { advance } from '../../../core/engine/advance.ts';
import { describeGameLaws } from '../engine/game-laws.ts';
import { inputOf } from './fight.ts';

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

describeGameLaws(duel, {
  tables: setups.map((setup) => ({ input: inputOf(setup) })),
  strayMoves: fc.integer({ min: 1, max: 500 }).map(advance),
  runs: 60,
});
