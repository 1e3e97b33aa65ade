import type * as z from 'zod/mini';
import type { Dice } from './dice.ts';

/** A place at the table, counted from 0. */
export type Seat = number;

/** Whose eyes something is for; null is a spectator. */
export type Viewer = Seat | null;

export interface Outcome {
  reason: string;
  /** `side` counts fighters, heroes or seats in setup order. */
  winner: { side: number; name: string } | null;
  score?: number;
}

/** The types that make up a game. All are plain JSON. */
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

export interface Context<Fixed = never> {
  dice: Dice;
  /** Milliseconds since 1970. */
  now: number;
  /** What `needs` asked for, in its order. */
  fixed: readonly Fixed[];
}

export interface Step<State, Event> {
  state: State;
  events: Event[];
}

/**
 * One line of the transcript, or null for an event that has none. The view is the one at the end
 * of the event's version, so take only lasting facts from it, such as names.
 */
export type Narrator<Shown, View> = {
  // Spelt as a method, like a game's other functions, so that any game is a `Game<GameTypes>`.
  narrate(event: Shown, view: View): string | null;
}['narrate'];

/** For a game whose matches may wait for players. */
export interface Joining<T extends GameTypes> {
  isFull(input: T['input']): boolean;
  add(input: T['input'], entrant: T['entrant']): T['input'];
  /** The move with which the host gives up waiting. */
  withdrawal: T['move'];
}

/** A game's rules: pure functions that never change their arguments. */
export interface Game<T extends GameTypes> {
  name: string;
  /** Raise it with any change of a rule or a number, and keep the old game in `earlierRules`. */
  rulesVersion: number;
  earlierRules?: readonly Game<T>[];
  schemas: {
    move: z.ZodMiniType<T['move']>;
    shown: z.ZodMiniType<T['shown']>;
    view: z.ZodMiniType<T['view']>;
  };
  joining?: Joining<T>;

  /** Called once the seats are full. */
  start(input: T['input'], context: Context): Step<T['state'], T['event']>;
  /** Throws `illegalMove` to refuse. The engine has checked that the seat may move now. */
  apply(
    state: T['state'],
    seat: Seat,
    move: T['move'],
    context: Context<T['fixed']>,
  ): Step<T['state'], T['event']>;
  /** Keys of the fixed data to load before a player's move is applied. */
  needs?(state: T['state'], move: T['move']): string[];
  /** Asked only while the match has no outcome, as are `legalMoves` and `deadline`. */
  toAct(state: T['state']): Seat[];
  allowsOutOfTurn?(move: T['move']): boolean;
  legalMoves(state: T['state'], seat: Seat, now: number): T['move'][];
  deadline?(state: T['state']): number | null;
  outcome(state: T['state']): Outcome | null;

  /** Build it from what the viewer may see, never by deleting from the state. */
  view(state: T['state'], viewer: Viewer): T['view'];
  /** Hides an event's secrets, or unfolds a compactly stored one into several. */
  show(event: T['event'], viewer: Viewer): T['shown'][];
  /** Only for a game with secret moves: null keeps the move out of the viewer's log. */
  showMove?(move: T['move'], mover: Seat, viewer: Viewer): T['move'] | null;
  /** By language code. */
  narrators: { en: Narrator<T['shown'], T['view']> } & Record<
    string,
    Narrator<T['shown'], T['view']>
  >;

  /** Picks one move; the engine asks again until the bot's seat is no longer to act. */
  bot?(view: T['view'], legalMoves: readonly T['move'][]): T['move'];
}

/** Old matches go on and replay under the rules that they began with. */
export function rulesAt<T extends GameTypes>(game: Game<T>, rulesVersion: number): Game<T> {
  if (game.rulesVersion === rulesVersion) return game;
  const earlier = game.earlierRules?.find((rules) => rules.rulesVersion === rulesVersion);
  if (!earlier) throw new Error(`This release has no version ${rulesVersion} of ${game.name}.`);
  return earlier;
}
