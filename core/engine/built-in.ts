// What the five built-in games may have beyond a user's game. The package does not export it.
import type * as z from 'zod/mini';
import { defineGame } from './define-game.ts';
import type { Context, LeaveContext, Outcome, Schema, Seat, Viewer } from './game.ts';
import type { Match } from './match.ts';
import type { Simulation } from './simulation.ts';

export interface BuiltInTypes {
  schemas: { setup: Schema; move: Schema; view: Schema; event: Schema; catalog: Schema };
  /** The numbers of one rules version. */
  balance: unknown;
  /** All that the start needs, with ids replaced by copies of what they name. */
  input: unknown;
  /** What a player brings, with its ids replaced too. */
  entry: unknown;
  /** Unchanging data that is too large for the state, such as a room. */
  fixed: unknown;
  state: unknown;
  /** As it is stored, secrets included. `schemas.event` describes what `show` makes of it. */
  event: { type: string };
}

type Move<T extends BuiltInTypes> = z.output<T['schemas']['move']>;
type View<T extends BuiltInTypes> = z.output<T['schemas']['view']>;
type ShownEvent<T extends BuiltInTypes> = z.output<T['schemas']['event']>;

/** A step that always lists its events, which makes steps easy to chain. */
export interface FullStep<State, Event> {
  state: State;
  events: Event[];
}

/** The members that the engine knows only from the built-in games. */
export interface BuiltInMembers<T extends BuiltInTypes> {
  balance: T['balance'];
  /** What `GET /catalog` answers. */
  catalog: () => z.output<T['schemas']['catalog']>;
  /** Makes the input that the match stores and that `start` gets in place of the setup. */
  toInput?: (setup: never, entries: readonly T['entry'][]) => T['input'];
  /** The reverse, for a game whose matches wait for players. */
  fromInput?: (input: T['input']) => { setup: unknown; entries: readonly T['entry'][] };
  /** Keys of the data to load before a move is applied; `apply` gets it as `fixed`. */
  needs?: (state: T['state'], move: Move<T>) => string[];
  allowsOutOfTurn?: (move: Move<T>) => boolean;
  /** When the present turn may be claimed as timed out, and the limit that a match was given. */
  deadline?: (state: T['state']) => number | null;
  turnLimit?: (input: T['input']) => number | null;
  /** A move with which the host withdraws a match that waits. */
  withdrawal?: Move<T>;
  /** Every viewer gets the same view and events, so a version is narrated once for all of them. */
  hidesNothing?: true;
  /** A match is over when it starts, so it has no moves and no waiting. */
  isInstant?: true;
  /** Made when it is asked for, to keep its schemas out of a cold start. */
  simulation?: () => Simulation<T['input'], T['state'], Move<T>>;
}

export interface BuiltInGame<T extends BuiltInTypes> extends BuiltInMembers<T> {
  builtIn: true;
  name: string;
  seats: number;
  schemas: T['schemas'];
  start: (input: T['input'], context: Context) => FullStep<T['state'], T['event']>;
  toAct: (state: T['state']) => Seat[];
  apply: (
    state: T['state'],
    seat: Seat,
    move: Move<T>,
    context: Context & { fixed: readonly T['fixed'][] },
  ) => FullStep<T['state'], T['event']>;
  view: (state: T['state'], viewer: Viewer) => View<T>;
  legalMoves: (state: T['state'], seat: Seat, now: number) => Move<T>[];
  outcome: (state: T['state']) => Outcome | null;
  onLeave?: (
    state: T['state'],
    seat: Seat,
    context: LeaveContext,
  ) => FullStep<T['state'], T['event']>;
  show: (event: T['event'], viewer: Viewer) => ShownEvent<T>[];
  publicMoves: true;
  reveal: 'everyone';
  narrators: Record<string, (event: ShownEvent<T>, view: View<T>) => string | null>;
  bot?: (view: View<T>) => Move<T>;
  botEntry?: unknown;
  turnSeconds?: null;
  rated?: true;
  rulesVersion: number;
  earlierRules: readonly BuiltInGame<T>[];
}

export type BuiltInRules<T extends BuiltInTypes> = Omit<
  BuiltInGame<T>,
  'builtIn' | 'balance' | 'publicMoves' | 'reveal' | 'rulesVersion' | 'earlierRules'
>;

/**
 * A game with a rules version for each balance, oldest first. Rules take every number from their
 * balance, so a new one changes no match that began under another.
 */
export function defineBuiltInGame<T extends BuiltInTypes>(
  rulesWith: (balance: T['balance']) => BuiltInRules<T>,
  balances: readonly [T['balance'], ...T['balance'][]],
): BuiltInGame<T> {
  const define = defineGame as unknown as (game: BuiltInGame<T>) => BuiltInGame<T>;
  const versionAfter = (earlier: BuiltInGame<T> | null, balance: T['balance']): BuiltInGame<T> =>
    define({
      ...rulesWith(balance),
      builtIn: true,
      balance,
      publicMoves: true,
      reveal: 'everyone',
      rulesVersion: (earlier?.rulesVersion ?? 0) + 1,
      earlierRules: earlier ? [earlier] : [],
    });
  const [first, ...later] = balances;
  return later.reduce<BuiltInGame<T>>(versionAfter, versionAfter(null, first));
}

// A game's own functions know its types, which the engine has erased. The first argument names them.

export function balanceOf<T extends BuiltInTypes>(
  _game: BuiltInGame<T>,
  rules: { balance?: unknown },
): T['balance'] {
  return rules.balance;
}

export function stateOf<T extends BuiltInTypes>(
  _game: BuiltInGame<T>,
  { stage }: Match,
): T['state'] | undefined {
  return stage.kind === 'started' ? stage.state : undefined;
}
