// A match as it is stored. Fields that later releases added are optional, so older matches fit.
import type { SeedDigest } from './dice.ts';
import type { GameEvent, Seat, Winner } from './game.ts';

export const MATCH_STATUSES = ['waiting', 'active', 'finished'] as const;
export type MatchStatus = (typeof MATCH_STATUSES)[number];

/** How a match ended, as players are told. */
export interface MatchOutcome {
  reason: string;
  winner: Winner | null;
  /** By seat. Missing if the match never began, or its sides are not its seats. */
  ranks?: number[] | undefined;
  score?: number | undefined;
}

export interface SeatHolder {
  /** Null while a bot plays the seat. */
  player: string | null;
  name: string;
  /** The player who left this seat during play. */
  leftBy?: string | undefined;
  /** The version at which a guest took it. Replies leave this out. */
  joinedAt?: number;
}

/** A match, or a list's summary of one. */
export interface Seated {
  seats: readonly SeatHolder[];
}

/** Who may fill a match's free seats. */
export interface Admission {
  /** The match begins when this many are filled. By default, the game's most. */
  seatCount?: number | undefined;
  listed?: boolean | undefined;
  /** If given, only these players may join. */
  invited?: readonly string[] | undefined;
  kicked?: readonly string[];
}

export interface Waiting extends Admission {
  kind: 'waiting';
  input: unknown;
}

/** What tells whether a move that was chosen on an earlier version still stands. */
export interface Phase {
  name: number | string;
  /** The version in which the name last changed. */
  since: number;
  /** By seat, the version of its last move, or 0. */
  movedAt: readonly number[];
}

export interface Started {
  kind: 'started';
  state: unknown;
  phase?: Phase | undefined;
  /** Set when a player's leaving, and not the rules, ended the match. */
  ending?: MatchOutcome;
}

/** The time that the server gives each decision. */
export interface Clock {
  seconds: number;
  /** It is the game's and not the host's choice, so a match that begins with one person drops it. */
  isDefault?: true;
  /** By seat, when its present or last turn began. */
  startedAt?: readonly number[];
  /** By seat, how many turns in a row it has let run out. */
  timeouts?: readonly number[] | undefined;
}

export type Stage = Waiting | Started | { kind: 'withdrawn' };

export interface Match {
  rulesVersion: number;
  createdAt: number;
  /** The caller chose the seed, so the match enters no ranking. */
  practice: boolean;
  /** The host's is first. Until the match begins, a guest's leaving moves the later ones up. */
  seats: readonly SeatHolder[];
  /** Past version 0, a long seed is stored as its `digest`, and `seed` is empty. */
  dice: { version: number; seed: string; position: number; digest?: SeedDigest };
  stage: Stage;
  /** Only its players may read it. */
  private?: true | undefined;
  clock?: Clock | undefined;
  /** The queue made it, and its end changes its players' ratings. */
  rated?: true | undefined;
}

export interface PlayedMove {
  seat: Seat;
  move: unknown;
  /** Kept so that a replay needs nothing but its entries. */
  fixed?: readonly unknown[] | undefined;
}

/** The command that made a version, unless that was a move or the opening. */
export interface CommandRecord {
  /** `entrant` is the player's entry. Format 1 has no `player` or `name`, which the seat gives. */
  joined?:
    | { seat: Seat; entrant: unknown; player?: string | undefined; name?: string | undefined }
    | undefined;
  left?: { player: string } | undefined;
  kicked?: { player: string } | undefined;
  /** An entry for each bot that was added. */
  began?: { bots: readonly unknown[] } | undefined;
  /** Together with `left`, if running out of time cost the player their seat. */
  timedOut?: { seat: Seat } | undefined;
}

/** What one accepted command added to the history, the bots' answers to it included. */
export interface LogRecord extends CommandRecord {
  version: number;
  at: number;
  /** In version 0 only. */
  input?: unknown;
  moves: readonly PlayedMove[];
  events: readonly GameEvent[];
  /** The seats for which a turn began. It is noted only in a timed match, or between people. */
  newTurns?: readonly Seat[];
}

/** One version of a match: a change, and the match after it. */
export interface Revision {
  entry: LogRecord;
  match: Match;
}

export type ChangeType = 'start' | 'join' | 'leave' | 'kick' | 'begin' | 'timeout' | 'move';

export function changeTypeOf(entry: LogRecord): ChangeType {
  const { version, joined, left, kicked, began, timedOut } = entry;
  if (version === 0) return 'start';
  if (timedOut) return 'timeout';
  return (
    (joined && 'join') ?? (left && 'leave') ?? (kicked && 'kick') ?? (began && 'begin') ?? 'move'
  );
}

export function seatsOf({ seats }: Match, player: string): Seat[] {
  const held: Seat[] = [];
  seats.forEach((holder, seat) => {
    if (holder.player === player) held.push(seat);
  });
  return held;
}

/** Everyone who plays in the match, or did until they left it. */
export function playersOf({ seats }: Seated): string[] {
  return [...new Set(seats.flatMap(({ player, leftBy }) => player ?? leftBy ?? []))];
}

export function isBetweenPeople(match: Seated): boolean {
  return match.seats.length > 1 && playersOf(match).length > 1;
}

export function hostOf({ seats: [first] }: Match): string | null {
  return first?.player ?? first?.leftBy ?? null;
}
