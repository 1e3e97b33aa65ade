import { advance, type Advance } from '../shared/advance.ts';
import type { Simulation } from 'turnkeep';
import { lineupFrom } from 'turnkeep/kit';
import type { Balance } from './balance.ts';
import { CLASS_IDS } from './classes.ts';
import { setupSchema } from './schemas.ts';
import { makeInput } from './setup.ts';
import type { SkirmishInput, SkirmishState } from './state.ts';

/** Beyond every weapon's range, so that bows and staves get their early shots. */
const STARTING_DISTANCE = 10;

export function simulationWith(
  balance: Balance,
): Simulation<SkirmishInput, SkirmishState, Advance> {
  return {
    lineup: lineupFrom(setupSchema, (setup) => ({
      input: makeInput(balance, setup),
      sides: setup.fighters.map(({ name }) => name),
    })),
    chooseMove: () => advance(),
    turnsTaken: ({ turn }) => turn,
    matrix: {
      contenders: CLASS_IDS,
      pairing: (first, second) => ({
        fighters: [
          { name: `First ${first}`, class: first, position: 0 },
          { name: `Second ${second}`, class: second, position: STARTING_DISTANCE },
        ],
      }),
    },
  };
}
