// Plays a game against itself many times, without the bookkeeping of a stored match.
import * as z from 'zod/mini';
import { copyOf } from './copy.ts';
import { makeDice, makeSideDice, type Dice } from './dice.ts';
import { teamsIn } from './facts.ts';
import { GameError } from './game-error.ts';
import type { Outcome, Seat } from './game.ts';
import { makeInput, startingFrom } from './input.ts';
import { movesInTurn } from './listed-moves.ts';
import { itemAt } from './lists.ts';
import type { SeatHolder } from './match.ts';
import { completeOutcome, withWinners } from './outcome.ts';
import { withImpliedDefault, type Rules } from './rules.ts';
import { integer, withDefault } from './schemas.ts';

const MAX_MOVES = 100_000;
/** The guard would make a simulation several times slower, so only its first matches have it. */
const GUARDED_MATCHES = 100;

/** Who fights whom, from a file that has passed the simulation's schema. */
export interface Lineup<Input> {
  input: Input;
  /** Names, in the order in which an outcome counts sides. */
  sides: string[];
}

/**
 * How a game plays itself, if its seats' bots will not do.
 *
 * @example
 * const simulation: Simulation = { lineup: lineupFrom(file, (input) => ({ input, sides: ['A', 'B'] })) };
 */
export interface Simulation<Input = unknown, State = unknown, Move = unknown> {
  /** Checks a setup file, and makes the input of its matches. */
  lineup: z.core.$ZodType<Lineup<Input>>;
  /** Left out by a game that is over as soon as it starts. */
  chooseMove?(this: void, state: State, seat: Seat, dice: Dice): Move;
  /** By default, a turn is a move. */
  turnsTaken?(this: void, state: State): number;
  matrix?: {
    /** The classes or decks to play against each other. */
    contenders: readonly string[];
    /** A setup as a user would write it, with `first` as side 0. */
    pairing: (first: string, second: string) => unknown;
  };
}

/** Whole numbers only, so that tallies add up to the same in any order. */
export interface Tally {
  matches: number;
  draws: number;
  turns: number;
  wins: number[];
}

/** Puts other players in the place of a simulation's own. */
export type Cast = (rules: Rules, own: Simulation) => Simulation;

interface Range {
  seed: string;
  from: number;
  to: number;
}

/**
 * A simulation's `lineup`, from the schema of its setup file.
 *
 * @example
 * const lineup = lineupFrom(setup, (input) => ({ input, sides: ['White', 'Black'] }));
 */
export function lineupFrom<Setup, Input>(
  schema: z.core.$ZodType<Setup>,
  makeLineup: (setup: Setup) => Lineup<Input>,
): Simulation<Input>['lineup'] {
  return z.pipe(schema as z.ZodMiniType<Setup>, z.transform(makeLineup));
}

/** Undefined for a game that has no way to choose a move, or whose moves need a server's data. */
export function simulationOf(game: Rules): Simulation | undefined {
  if (game.simulation) return game.simulation();
  return (game.bot || game.legalMoves) && !game.needs ? bySeats(game) : undefined;
}

/** The file is `{setup, seats, entries}`. Each seat plays as the bot does, or at random. */
function bySeats(game: Rules): Simulation {
  const { schemas, seats, bot, botEntry } = game;
  const entry = withImpliedDefault(schemas.entry ?? z.undefined());
  const file = z.strictObject({
    setup: withImpliedDefault(schemas.setup),
    seats: withDefault(integer(seats.min, seats.max), seats.max),
    entries: z.prefault(z.array(entry).check(z.minLength(1)), [botEntry]),
  });
  return {
    lineup: lineupFrom(file, ({ setup, seats: count, entries }) => {
      const sides = Array.from({ length: count }, (_, seat) => `Seat ${seat}`);
      const bySeat = sides.map((_, seat) => entries[seat % entries.length]);
      return { input: makeInput(game, { setup, entries: bySeat }), sides };
    }),
    chooseMove(state, seat, dice) {
      const legalMoves = movesInTurn(game, state, seat, game.legalMoves?.(state, seat, 0) ?? []);
      return bot ? bot(game.view(state, seat), legalMoves, { dice }) : dice.pick(legalMoves);
    },
  };
}

/** Plays the matches numbered `from` up to `to`. Each has a seed of its own, made from its number. */
export function simulate(
  game: Rules,
  simulation: Simulation,
  lineup: Lineup<unknown>,
  range: Range,
  cast: Cast = (_rules, own) => own,
): Tally {
  const { unguarded } = game;
  if (!unguarded) return playMatches(game, cast(game, simulation), lineup, range);
  const copying: Rules = {
    ...unguarded,
    unguarded,
    apply: (state, seat, move, context) =>
      unguarded.apply(copyOf(state), seat, copyOf(move), context),
  };
  const middle = Math.min(range.to, Math.max(range.from, GUARDED_MATCHES));
  return addTallies(
    playMatches(game, cast(game, simulation), lineup, { ...range, to: middle }),
    playMatches(copying, cast(copying, simulationOf(copying) ?? simulation), lineup, {
      ...range,
      from: middle,
    }),
  );
}

function playMatches(
  game: Rules,
  simulation: Simulation,
  { input, sides }: Lineup<unknown>,
  { seed, from, to }: Range,
): Tally {
  const holders: SeatHolder[] = sides.map((name) => ({ player: null, name }));
  const { setup, seats } = startingFrom(game, input, holders);
  const wins = sides.map(() => 0);
  const tally = { matches: to - from, draws: 0, turns: 0, wins };
  for (let number = from; number < to; number++) {
    const context = { dice: makeDice(`${seed}/${number}`), now: 0, fixed: [] };
    const choices = makeSideDice(seed, `${number}/bots`);
    let { state } = game.start(setup, { ...context, seats });
    let outcome = game.outcome(state);
    let moves = 0;
    for (; !outcome; outcome = game.outcome(state)) {
      const [seat] = game.toAct(state);
      if (seat === undefined || moves++ === MAX_MOVES) throw neverEnds(game, seed, number, moves);
      state = game.apply(state, seat, simulation.chooseMove?.(state, seat, choices), context).state;
    }
    const winners = winningSides(game, outcome, state, holders);
    for (const side of winners) wins[side] = itemAt(wins, side) + 1;
    if (winners.length === 0) tally.draws++;
    tally.turns += simulation.turnsTaken?.(state) ?? moves;
  }
  return tally;
}

/** A shared first place is a draw, unless those who share it are one team. */
function winningSides(
  game: Rules,
  given: Outcome,
  state: unknown,
  holders: readonly SeatHolder[],
): Seat[] {
  const teams = teamsIn(game, state, holders);
  const outcome = completeOutcome(game.name, given, holders, teams);
  if (!teams) return outcome.winner ? [outcome.winner.side] : [];
  const { winners } = withWinners(outcome);
  return new Set(winners.map((seat) => teams[seat])).size === 1 ? winners : [];
}

function neverEnds({ name }: Rules, seed: string, number: number, moves: number): GameError {
  const why = moves > MAX_MOVES ? `it goes on after ${MAX_MOVES} moves` : 'no seat is to act';
  return new GameError(name, `the match with the seed ${seed}/${number} never ends: ${why}.`);
}

export function addTallies(first: Tally, second: Tally): Tally {
  return {
    matches: first.matches + second.matches,
    draws: first.draws + second.draws,
    turns: first.turns + second.turns,
    wins: first.wins.map((wins, side) => wins + itemAt(second.wins, side)),
  };
}
