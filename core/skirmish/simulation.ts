import { advance } from '../engine/advance.ts';
import type { Simulation } from '../engine/simulation.ts';
import { CLASS_IDS } from './classes.ts';
import { skirmish, type SkirmishTypes } from './game.ts';
import { setupSchema, type Setup } from './schemas.ts';
import { makeInput } from './setup.ts';

/** Beyond every weapon's range, so that bows and staves get their early shots. */
const STARTING_DISTANCE = 10;

export const skirmishSimulation: Simulation<SkirmishTypes, Setup> = {
  game: skirmish,
  setupSchema,
  contenders: CLASS_IDS,
  pairing: (first, second) => ({
    fighters: [
      { name: `First ${first}`, class: first, position: 0 },
      { name: `Second ${second}`, class: second, position: STARTING_DISTANCE },
    ],
  }),
  input: makeInput,
  sides: ({ fighters }) => fighters.map(({ name }) => name),
  chooseMove: () => advance(),
  turnsTaken: ({ turn }) => turn,
};
