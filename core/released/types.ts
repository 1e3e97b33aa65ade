// The types of `turnkeep/core`. They are spelt out apart from the engine's, which are free to change.
import type * as z from 'zod/mini';
import type { LogRecord } from '../engine/match.ts';

/**
 * The dice that a game's rules are handed.
 *
 * @example
 * const alwaysLow: Dice = { integer: (min) => min, fraction: () => 0 };
 */
export interface Dice {
  integer(min: number, max: number): number;
  fraction(): number;
}

/**
 * How a match ended. `side` counts fighters, heroes or seats in setup order.
 *
 * @example
 * const draw: Outcome = { reason: 'draw', winner: null };
 */
export interface Outcome {
  reason: string;
  winner: { side: number; name: string } | null;
  score?: number;
  ranks?: number[];
}

/**
 * The types that make up a game. All are plain JSON.
 *
 * @example
 * const nameOf = <T extends GameTypes>(game: Game<T>) => game.name;
 */
export interface GameTypes {
  /** All that the start needs, with ids already replaced by copies of what they name. */
  input: unknown;
  /** What a joining player brings; `never` in a game that nobody joins. */
  entrant: unknown;
  /** Unchanging data too large for the state, such as a room; usually `never`. */
  fixed: unknown;
  state: unknown;
  move: { type: string };
  /** What the rules emit and the match stores, secrets included. */
  event: { type: string };
  /** An event as a viewer gets it. */
  shown: { type: string };
  view: unknown;
}

interface Context<Fixed = never> {
  dice: Dice;
  now: number;
  fixed: readonly Fixed[];
}

interface Step<T extends GameTypes> {
  state: T['state'];
  events: T['event'][];
}

// Methods throughout, since programs assign any game to `Game<GameTypes>`.
type Narrator<T extends GameTypes> = {
  narrate(event: T['shown'], view: T['view']): string | null;
}['narrate'];

/**
 * A game for the functions of `turnkeep/core`. To have one served, write it with `defineGame`.
 *
 * @example
 * const games: Game<GameTypes>[] = [duel, skirmish];
 */
export interface Game<T extends GameTypes> {
  name: string;
  rulesVersion: number;
  earlierRules?: readonly Game<T>[];
  schemas: {
    move: z.ZodMiniType<T['move']>;
    shown: z.ZodMiniType<T['shown']>;
    view: z.ZodMiniType<T['view']>;
  };
  joining?: {
    isFull(input: T['input']): boolean;
    add(input: T['input'], entrant: T['entrant']): T['input'];
    withdrawal: T['move'];
  };
  start(input: T['input'], context: Context): Step<T>;
  apply(state: T['state'], seat: number, move: T['move'], context: Context<T['fixed']>): Step<T>;
  needs?(state: T['state'], move: T['move']): string[];
  toAct(state: T['state']): number[];
  allowsOutOfTurn?(move: T['move']): boolean;
  legalMoves(state: T['state'], seat: number, now: number): T['move'][];
  deadline?(state: T['state']): number | null;
  outcome(state: T['state']): Outcome | null;
  view(state: T['state'], viewer: number | null): T['view'];
  show(event: T['event'], viewer: number | null): T['shown'][];
  showMove?(move: T['move'], mover: number, viewer: number | null): T['move'] | null;
  narrators: { en: Narrator<T> } & Record<string, Narrator<T>>;
  bot?(view: T['view'], legalMoves: readonly T['move'][]): T['move'];
}

export interface SeatHolder {
  /** Null for the game's bot. */
  player: string | null;
  name: string;
}

export interface Match<T extends GameTypes> {
  rulesVersion: number;
  createdAt: number;
  practice: boolean;
  seats: SeatHolder[];
  dice: { version: number; seed: string; position: number };
  stage:
    | { kind: 'waiting'; input: T['input'] }
    | { kind: 'withdrawn' }
    | { kind: 'started'; state: T['state']; toAct: number[] };
}

/**
 * One version of a match: a change, and the match after it. It is plain JSON.
 *
 * @example
 * const versionOf = (revision: Revision<GameTypes>) => revision.entry.version;
 */
export interface Revision<T extends GameTypes> {
  entry: {
    version: number;
    at: number;
    command: LogRecord['command'];
    events: T['event'][];
  };
  match: Match<T>;
}

export interface ShownMatch<T extends GameTypes> {
  version: number;
  status: 'waiting' | 'active' | 'finished';
  createdAt: number;
  practice: boolean;
  deadline: number | null;
  seats: SeatHolder[];
  yourSeats: number[];
  toAct: number[];
  view: T['view'] | null;
  legalMoves: T['move'][];
  events: (T['shown'] & { text?: string })[];
  outcome: Outcome | null;
  dice: { commitment: string; seed: string | null };
}

/**
 * The replay route's reply, with the items of all its pages.
 *
 * @example
 * const replay: Replay = await client.duel.getReplay({ id, query: { limit: 1000 } });
 */
export interface Replay {
  rulesVersion: number;
  diceVersion: number;
  seed: string;
  commitment: string;
  practice: boolean;
  seats: SeatHolder[];
  input: unknown;
  finalVersion: number;
  outcome: Outcome;
  items: {
    version: number;
    at: string;
    joined?: { seat: number; entrant: unknown } | undefined;
    moves: { seat: number; move: unknown; fixed?: unknown[] | undefined }[];
    events: unknown[];
  }[];
}
