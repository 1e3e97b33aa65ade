// The public record of a finished match, from which anyone can play it again.
import { commitmentOf } from './dice.ts';
import type { Seat } from './game.ts';
import { withEntries } from './input.ts';
import type { Match, MatchOutcome, Revision, CommandRecord } from './match.ts';
import { showSeats, type ShownSeat } from './present.ts';
import { freeSeatsOf } from './progress.ts';
import { rulesAt, type Rules } from './rules.ts';

export interface ReplayItem extends CommandRecord {
  version: number;
  /** ISO 8601. */
  at: string;
  /** In version 0: who sat down at once, and how many seats there were to fill. */
  opened?: { seats: readonly ShownSeat[]; seatCount: number } | undefined;
  moves: readonly { seat: Seat; move: unknown; fixed?: readonly unknown[] | undefined }[];
  events: readonly unknown[];
}

export interface ReplayHeader {
  rulesVersion: number;
  diceVersion: number;
  seed: string;
  commitment: string;
  practice: boolean;
  /** As they were at the end. */
  seats: readonly ShownSeat[];
  input: unknown;
  /** The time that the server gave each turn, if it timed the match. */
  turnSeconds?: number | undefined;
  finalVersion: number;
  outcome: MatchOutcome;
}

/** The replay route's reply, with the items of all its pages. */
export interface Replay extends ReplayHeader {
  items: readonly ReplayItem[];
}

/** A match that never began keeps its entries secret, unless `revealsEntries`. */
export function replayHeaderOf(
  game: Rules,
  { entry: { input }, match: { dice } }: Revision,
  { entry, match }: Revision,
  { outcome, revealsEntries }: { outcome: MatchOutcome; revealsEntries?: boolean },
): ReplayHeader {
  const { rulesVersion, practice, stage } = match;
  const isSecret = stage.kind === 'withdrawn' && !revealsEntries;
  return {
    rulesVersion,
    diceVersion: dice.version,
    seed: dice.seed,
    commitment: commitmentOf(dice.seed),
    practice,
    seats: showSeats(match),
    input: (isSecret ? withEntries(rulesAt(game, match), input, () => []) : input) ?? null,
    turnSeconds: match.clock?.seconds,
    finalVersion: entry.version,
    outcome,
  };
}

/** `final` is the match at its end, which tells whose entries were played. */
export function replayItemOf(game: Rules, { entry, match }: Revision, final: Match): ReplayItem {
  const { version, at, joined, left, kicked, began, timedOut, moves, events } = entry;
  const isEntryPlayed =
    final.stage.kind === 'started' &&
    (match.stage.kind === 'started' || final.seats.some(({ joinedAt }) => joinedAt === version));
  return {
    version,
    // oxlint-disable-next-line no-restricted-globals -- writing a time does not read the clock
    at: new Date(at).toISOString(),
    opened:
      version === 0 ? { seats: showSeats(match), seatCount: seatCountOf(game, match) } : undefined,
    joined: joined && (isEntryPlayed ? joined : { ...joined, entrant: null }),
    left,
    kicked,
    began,
    timedOut,
    moves,
    events,
  };
}

function seatCountOf(game: Rules, match: Match): number {
  const { seats, stage } = match;
  if (stage.kind === 'started') return seats.length;
  return seats.length + freeSeatsOf(game, match, stage.kind === 'waiting' ? stage : {});
}
