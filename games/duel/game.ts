import { advancing } from '../shared/advance.ts';
import { defineGame } from 'turnkeep';
import { withBalances } from '../shared/balances.ts';
import { titleOfSides } from '../shared/titles.ts';
import { BALANCES, type Balance } from './balance.ts';
import { catalogOf } from './catalog.ts';
import { narrateInChinese } from './narrate-chinese.ts';
import { narrateInEnglish } from './narrate-english.ts';
import {
  catalogSchema,
  eventSchema,
  moveSchema,
  setupSchema,
  viewSchema,
  type Setup,
  type ShownEvent,
} from './schemas.ts';
import { makeInput } from './setup.ts';
import { simulationWith } from './simulation.ts';
import { outcomeOf, startingState, type DuelState } from './state.ts';
import { takeTurn } from './turn.ts';
import { viewOf } from './view.ts';

const schemas = {
  setup: setupSchema,
  move: moveSchema,
  view: viewSchema,
  event: eventSchema,
  catalog: catalogSchema,
};

/**
 * Two fighters trade blows.
 *
 * @example
 * openMatch(duel, { ...opening, input: makeDuelInput(setup) });
 */
export default withBalances(duelWith, BALANCES);

export function duelWith(balance: Balance) {
  return defineGame({
    name: 'duel',
    schemas,
    publicMoves: true,
    reveal: 'everyone',
    toInput: (setup: Setup) => makeInput(balance, setup),
    start: (input) => ({ state: startingState(input), events: [] }),
    ...advancing<DuelState, ShownEvent>({
      takeTurn: (state, dice) => takeTurn(balance, state, dice),
      outcome: (state) => outcomeOf(balance, state),
    }),
    view: (state) => viewOf(balance, state),
    narrators: { en: narrateInEnglish, zh: narrateInChinese },
    title: ({ fighters }) => titleOfSides(fighters.map(({ name }) => name)),
    catalog: () => catalogOf(balance),
    simulation: () => simulationWith(balance),
  });
}
