import type * as z from 'zod/mini';
import { makeDice } from './dice.ts';
import type { Game, GameTypes, Seat } from './game.ts';
import { itemAt } from './lists.ts';

/** How a game plays itself, for the balance simulator. */
export interface Simulation<T extends GameTypes, Setup> {
  game: Game<T>;
  setupSchema: z.ZodMiniType<Setup>;
  input(setup: Setup): T['input'];
  /** Names, in the order in which an outcome counts sides. */
  sides(setup: Setup): string[];
  /** Left out by a game that is over as soon as it starts. */
  chooseMove?(state: T['state'], seat: Seat): T['move'];
  turnsTaken(state: T['state']): number;
  /** The classes or decks that a matrix plays against each other. */
  contenders: readonly string[];
  /** A setup as a user would write it, with `first` as side 0. */
  pairing(first: string, second: string): unknown;
}

/** Whole numbers only, so that tallies add up to the same in any order. */
export interface Tally {
  matches: number;
  draws: number;
  turns: number;
  wins: number[];
}

/** Plays the matches numbered `from` up to `to`. Each has a seed of its own, made from its number. */
export function simulate<T extends GameTypes, Setup>(
  simulation: Simulation<T, Setup>,
  setup: Setup,
  { seed, from, to }: { seed: string; from: number; to: number },
): Tally {
  const { game } = simulation;
  const input = simulation.input(setup);
  const wins = simulation.sides(setup).map(() => 0);
  const tally = { matches: to - from, draws: 0, turns: 0, wins };
  for (let number = from; number < to; number++) {
    const context = { dice: makeDice(`${seed}/${number}`), now: 0, fixed: [] };
    let { state } = game.start(input, context);
    while (simulation.chooseMove && !game.outcome(state)) {
      const seat = itemAt(game.toAct(state), 0);
      state = game.apply(state, seat, simulation.chooseMove(state, seat), context).state;
    }
    const winner = game.outcome(state)?.winner;
    if (winner) wins[winner.side] = itemAt(wins, winner.side) + 1;
    else tally.draws++;
    tally.turns += simulation.turnsTaken(state);
  }
  return tally;
}

export function addTallies(first: Tally, second: Tally): Tally {
  return {
    matches: first.matches + second.matches,
    draws: first.draws + second.draws,
    turns: first.turns + second.turns,
    wins: first.wins.map((wins, side) => wins + itemAt(second.wins, side)),
  };
}
