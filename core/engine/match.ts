// A match as it is stored. What its status and its clock depend on is stored too, so that no later
// change of the rules can alter them.
import type { ClockState } from './clock.ts';
import type { SeedDigest } from './dice.ts';
import type { GameEvent, Seat, Team, Winner } from './game.ts';
import type { RulesStamp } from './releases.ts';

export const MATCH_STATUSES = ['waiting', 'active', 'finished'] as const;
export type MatchStatus = (typeof MATCH_STATUSES)[number];

export interface StoredOutcome {
  reason: string;
  winner: Winner | null;
  /** By seat. Missing if the match never began or is void, or its sides are not its seats. */
  ranks?: number[] | undefined;
  score?: number | undefined;
}

/** How a match ended, as players are told. */
export interface MatchOutcome extends StoredOutcome {
  /** The seats in first place. Empty if two or more seats all tie. */
  winners: Seat[];
}

export interface SeatHolder {
  /** Null while a bot plays the seat. */
  player: string | null;
  name: string;
  /** The player who left this seat during play. */
  leftBy?: string | undefined;
  /** The version at which a guest took it, or 0 for a host whose seat has moved. Replies leave this out. */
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
  /** Those invited who have said no. They are no longer awaited, but may still change their minds. */
  declined?: readonly string[];
  /** For a rematch: the order in which to seat the players when it begins. Null is a bot. */
  order?: readonly (string | null)[] | undefined;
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

/** What the rules said of a state. They are asked once for each step. */
export interface Facts {
  /** Never a seat that was left and has no bot. It stays as it was if leaving ends the match. */
  toAct: readonly Seat[];
  /** The eliminated seats, if there are any. */
  out?: readonly Seat[] | undefined;
  /** The seconds that the seats to act have to react, while a window is open. */
  window?: number | undefined;
  /** By seat, if the game has teams. */
  teams?: readonly Team[] | undefined;
  outcome?: StoredOutcome | undefined;
}

export interface Started extends Facts {
  kind: 'started';
  state: unknown;
  phase?: Phase | undefined;
}

/** The match ended before it began. */
export interface Withdrawn {
  kind: 'withdrawn';
  isVoid?: true;
}

export const BOT_LEVELS = ['easy', 'medium', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const OFFER_TYPES = ['draw', 'undo'] as const;
export type OfferType = (typeof OFFER_TYPES)[number];

/** How an offer stands once a seat has made it or agreed to it. */
export const OFFER_RESULTS = ['open', 'accepted', 'declined'] as const;
export type OfferResult = (typeof OFFER_RESULTS)[number];

export interface Offer {
  type: OfferType;
  /** The seat that made it. */
  seat: Seat;
  /** The seats whose players want it, those of its maker included. */
  agreed: readonly Seat[];
  /** The version that made it. */
  since: number;
}

/** The wake-up that watches a clock whose deadlines may move closer. */
export interface PendingWakeUp {
  /** The version that sent the first of its chain. */
  generation: number;
  /** It comes no later than this. Missing while no clock runs. */
  at?: number | undefined;
}

export type Stage = Waiting | Started | Withdrawn;

export interface Match extends RulesStamp {
  createdAt: number;
  /** The caller chose the seed or a move was taken back, so the match enters no ranking. */
  practice: boolean;
  /** Until the match begins, the host's is first, and a guest's leaving moves the later ones up. */
  seats: readonly SeatHolder[];
  /** Past version 0, a long seed is stored as its `digest`, and `seed` is empty. */
  dice: { version: number; seed: string; position: number; digest?: SeedDigest };
  stage: Stage;
  /** How its bots search. Without it the game's own `bot` plays, or else `medium`. */
  botLevel?: BotLevel | undefined;
  /** Only its players may read it. */
  private?: true | undefined;
  clock?: ClockState | undefined;
  wakeUp?: PendingWakeUp | undefined;
  /** The queue made it, and its end changes its players' ratings. */
  rated?: true | undefined;
  /** In a rated match, the seats whose players have not yet made a move of their own in turn. */
  unmoved?: readonly Seat[] | undefined;
  offer?: Offer | undefined;
  /** By seat, its offers and moves out of turn since a turn last began. */
  interruptions?: readonly number[] | undefined;
  /** By seat, the version of the move that an undo would take back, or 0. */
  undoable?: readonly number[] | undefined;
}

export interface PlayedMove {
  seat: Seat;
  move: unknown;
  /** What the metagame loaded for the move. It is kept so that a replay needs no metagame. */
  fixed?: readonly unknown[] | undefined;
}

export const VOID_CAUSES = ['rules-failed', 'rules-missing', 'operator'] as const;
export type VoidCause = (typeof VOID_CAUSES)[number];

/** More time for late seats, after an outage or a fix. */
export interface Extension {
  seats: readonly Seat[];
  /** The rules were missing, so the seats get their whole time again, and need not be late. */
  inFull?: true | undefined;
}

/** A change to a match that has been opened. `player` is who gives it. */
export type Command =
  | ({ type: 'move' } & PlayedMove)
  | { type: 'join'; player: string; name: string; entry: unknown }
  | { type: 'leave'; player: string }
  | { type: 'kick'; player: string; guest: string }
  /** Turns an invitation down. */
  | { type: 'decline'; player: string }
  /** `bots` has an entry for each bot to add. */
  | { type: 'begin'; player: string; bots: readonly unknown[]; botLevel?: BotLevel | undefined }
  /** Makes an offer, or agrees to the open one. */
  | { type: 'offer'; seat: Seat; offer: OfferType }
  /** Declines or withdraws the open offer. */
  | { type: 'decline-offer'; seat: Seat }
  /** `alsoLate` are the other players' seats that are lost at the same moment. */
  | { type: 'timeout'; seat: Seat; alsoLate?: readonly Seat[] | undefined }
  | ({ type: 'extend' } & Extension)
  /** Asks the rules afresh about the same state, since they have changed. */
  | { type: 'realign' }
  | { type: 'void'; cause: VoidCause };

/** What one accepted command added to the history. */
export interface Change {
  version: number;
  at: number;
  command: Command | { type: 'start'; input: unknown };
  /** Those that followed the command: the bots', `onTimeout`'s, or one that came with the start. */
  furtherMoves?: readonly PlayedMove[] | undefined;
  /** For each of those, how many of the events came before it. Older versions lack it. */
  eventCounts?: readonly number[] | undefined;
  events: readonly GameEvent[];
  /** The seats for which a turn began. It is noted only in a timed match, or between people. */
  newTurns?: readonly Seat[] | undefined;
  /** For an offer, that it agreed to an open one. The match cannot tell once that has closed. */
  isAgreement?: true | undefined;
  /** How long the bots thought, after which the turns that began were timed. */
  botMs?: number | undefined;
  /** For an undo, the version whose state has come back. */
  undoneTo?: number | undefined;
  /** If this version makes no move stale, the earliest version on which a move may be chosen. */
  sameAs?: number | undefined;
  /** Set as it is read, if its match has since moved to a fix: the rules that made this version. */
  madeBy?: RulesStamp;
}

/**
 * One version of a match: a change, and the match after it.
 *
 * @example
 * const versionOf = ({ change }: Revision) => change.version;
 */
export interface Revision {
  change: Change;
  match: Match;
}

export type ChangeType = Change['command']['type'];

/** False for the commands that must work even if the rules have failed or are missing. */
export function needsRules({ type }: Change['command']): boolean {
  return type !== 'extend' && type !== 'void' && type !== 'decline';
}

/** Every move of a version, in order. */
export function movesOf({ command, furtherMoves = [] }: Change): readonly PlayedMove[] {
  return command.type === 'move' ? [playedMoveOf(command), ...furtherMoves] : furtherMoves;
}

/** For each of `movesOf`, how many events came before it, as far as that is known. */
export function eventCountsOf({ command, eventCounts = [] }: Change): readonly number[] {
  return command.type === 'move' ? [0, ...eventCounts] : eventCounts;
}

export function playedMoveOf({ seat, move, fixed }: PlayedMove): PlayedMove {
  return fixed?.length ? { seat, move, fixed } : { seat, move };
}

/** The input with which version 0 opened the match. */
export function inputOf({ change: { command, version } }: Revision): unknown {
  if (command.type === 'start') return command.input;
  throw new RangeError(`Version ${version} did not open its match.`);
}

/** The player who gave up their seat in this version, or lost it by running out of time. */
export function leaverIn({ change: { command }, match }: Revision): string | undefined {
  if (command.type === 'leave') return command.player;
  return command.type === 'timeout' ? match.seats[command.seat]?.leftBy : undefined;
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

export function hostOf({ seats }: Match): string | null {
  const host = seats.find(({ joinedAt }) => joinedAt === 0) ?? seats[0];
  return host?.player ?? host?.leftBy ?? null;
}
