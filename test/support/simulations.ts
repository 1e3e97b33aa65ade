import { rulesOf } from '../../core/engine/rules.ts';
import { simulate } from '../../core/engine/simulation.ts';
import { parseInput } from '../../core/engine/validation/parse-input.ts';

export const lineupOf = (game, file) => parseInput(game.simulation().lineup, file);

export const tallyOf = (game, file, matches, seed) =>
  simulate(rulesOf(game), game.simulation(), lineupOf(game, file), { seed, from: 0, to: matches });
