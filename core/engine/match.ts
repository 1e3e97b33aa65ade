import {
  rulesAt,
  type Game,
  type GameTypes,
  type Outcome,
  type Seat,
  type Viewer,
} from './game.ts';

export const MATCH_STATUSES = ['waiting', 'active', 'finished'] as const;
export type MatchStatus = (typeof MATCH_STATUSES)[number];

export interface SeatHolder {
  /** Null for the game's bot. */
  player: string | null;
  name: string;
}

export type Stage<T extends GameTypes> =
  | { kind: 'waiting'; input: T['input'] }
  | { kind: 'withdrawn' }
  | { kind: 'started'; state: T['state'] };

export interface Match<T extends GameTypes> {
  rulesVersion: number;
  createdAt: number;
  /** The caller chose the seed, so the match enters no ranking. */
  practice: boolean;
  seats: SeatHolder[];
  dice: { version: number; seed: string; position: number };
  stage: Stage<T>;
}

export interface PlayedMove<T extends GameTypes> {
  seat: Seat;
  move: T['move'];
  /** Kept so that a replay needs nothing but its entries. */
  fixed?: readonly T['fixed'][];
}

/** What one accepted change added to the history. */
export interface Entry<T extends GameTypes> {
  version: number;
  at: number;
  /** In version 0 only. */
  input?: T['input'];
  joined?: { seat: Seat; entrant: T['entrant'] };
  moves: PlayedMove<T>[];
  events: T['event'][];
}

/** One version of a match: a change, and the match after it. */
export interface Revision<T extends GameTypes> {
  entry: Entry<T>;
  match: Match<T>;
}

export function outcomeOf<T extends GameTypes>(game: Game<T>, match: Match<T>): Outcome | null {
  const { stage } = match;
  if (stage.kind === 'started') return rulesAt(game, match.rulesVersion).outcome(stage.state);
  return stage.kind === 'withdrawn' ? { reason: 'withdrawn', winner: null } : null;
}

export function statusOf<T extends GameTypes>(game: Game<T>, match: Match<T>): MatchStatus {
  if (match.stage.kind === 'waiting') return 'waiting';
  return outcomeOf(game, match) ? 'finished' : 'active';
}

export function seatsToAct<T extends GameTypes>(game: Game<T>, match: Match<T>): Seat[] {
  if (match.stage.kind !== 'started' || outcomeOf(game, match)) return [];
  return rulesAt(game, match.rulesVersion).toAct(match.stage.state);
}

export function seatsOf<T extends GameTypes>(match: Match<T>, player: string): Seat[] {
  const seats: Seat[] = [];
  match.seats.forEach((holder, seat) => {
    if (holder.player === player) seats.push(seat);
  });
  return seats;
}

/** A player with several seats sees and moves for the one whose turn it is. */
export function viewerOf<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  player: string,
): Viewer {
  const held = seatsOf(match, player);
  const acting =
    held.length > 1 ? seatsToAct(game, match).find((seat) => held.includes(seat)) : undefined;
  return acting ?? held[0] ?? null;
}
