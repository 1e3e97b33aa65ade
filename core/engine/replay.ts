// The public record of a finished match, from which anyone can play it again.
import { commitmentOf } from './dice.ts';
import { rulesAt } from './find-rules.ts';
import type { Seat } from './game.ts';
import { withEntries } from './input.ts';
import {
  inputOf,
  movesOf,
  type Admission,
  type Extension,
  type Match,
  type MatchOutcome,
  type OfferType,
  type Revision,
  type StoredOutcome,
  type VoidCause,
} from './match.ts';
import { showCommand } from './present-log.ts';
import { showSeats, type ShownSeat } from './present.ts';
import { freeSeatsOf } from './progress.ts';
import { isSameStamp, stampOf, type RulesStamp } from './releases.ts';
import type { Rules } from './rules.ts';
import { shownBankOf, type ShownBank } from './time-control.ts';

/** A version's command, unless that was a move or the start. Saved replays fix these names. */
interface ReplayedCommand {
  /** `entrant` is the player's entry. Release 0.1.0 gave no `player` or `name`. */
  joined?:
    | { seat: Seat; entrant: unknown; player?: string | undefined; name?: string | undefined }
    | undefined;
  left?: { player: string } | undefined;
  kicked?: { player: string } | undefined;
  declined?: { player: string } | undefined;
  /** An entry for each bot that was added. */
  began?: { bots: readonly unknown[] } | undefined;
  /** An offer that was made, or agreed to. */
  offered?: { type: OfferType; seat: Seat } | undefined;
  offerDeclined?: { seat: Seat } | undefined;
  /** Together with the `offered` that completed an undo. */
  undone?: { toVersion: number } | undefined;
  /** Together with `left`, if running out of time cost the player their seat. */
  timedOut?: { seat: Seat; alsoLate?: readonly Seat[] | undefined } | undefined;
  extended?: Extension | undefined;
  realigned?: true | undefined;
  voided?: { cause: VoidCause } | undefined;
}

export interface ReplayItem extends ReplayedCommand {
  /** The release that made this version, if that is a fix and not the one in the header. */
  fixedBy?: RulesStamp | undefined;
  version: number;
  /** ISO 8601. */
  at: string;
  /** How long the bots thought, if the turns that began were timed from then. */
  botMs?: number | undefined;
  /** In version 0: who sat down at once, how many seats there were to fill, and a rematch's order. */
  opened?:
    ({ seats: readonly ShownSeat[]; seatCount: number } & Pick<Admission, 'order'>) | undefined;
  moves: readonly { seat: Seat; move: unknown; fixed?: readonly unknown[] | undefined }[];
  events: readonly unknown[];
}

/** Its stamp is that of the rules with which the match began. */
interface ReplayHeader extends RulesStamp {
  diceVersion: number;
  seed: string;
  commitment: string;
  practice: boolean;
  /** As they were at the end. */
  seats: readonly ShownSeat[];
  input: unknown;
  /** `input` is null only because JSON has no undefined. */
  setupLeftOut?: boolean | undefined;
  /** The time that the server gave each turn, if it timed the match. */
  turnSeconds?: number | undefined;
  timeBank?: ShownBank | undefined;
  finalVersion: number;
  /** Release 0.2.0 gave no `winners`. */
  outcome: StoredOutcome & Partial<MatchOutcome>;
}

/**
 * The replay route's reply, with the items of all its pages.
 *
 * @example
 * const replay = JSON.parse(saved) as Replay;
 */
export interface Replay extends ReplayHeader {
  items: readonly ReplayItem[];
}

/** A match that never began keeps its entries secret, unless `revealsEntries`. */
export function replayHeaderOf(
  game: Rules,
  first: Revision,
  { change, match }: Revision,
  { outcome, revealsEntries }: { outcome: MatchOutcome; revealsEntries?: boolean },
): ReplayHeader {
  const { practice, stage } = match;
  const { dice, rulesVersion, rulesDigest } = first.match;
  const input = inputOf(first);
  const isSecret = stage.kind === 'withdrawn' && !revealsEntries;
  return {
    rulesVersion,
    ...(rulesDigest && { rulesDigest }),
    diceVersion: dice.version,
    seed: dice.seed,
    commitment: commitmentOf(dice.seed),
    practice,
    seats: showSeats(match),
    input: (isSecret ? withEntries(rulesAt(game, first.match), input, () => []) : input) ?? null,
    ...(input === undefined && { setupLeftOut: true }),
    turnSeconds: match.clock?.seconds,
    timeBank: match.clock?.bank && shownBankOf(match.clock.bank),
    finalVersion: change.version,
    outcome,
  };
}

/** `final` is the match at its end, which tells whose entries were played. */
export function replayItemOf(
  game: Rules,
  revision: Revision,
  header: ReplayHeader,
  final: Match,
): ReplayItem {
  const { change, match } = revision;
  const { version, at, events } = change;
  return {
    version,
    // oxlint-disable-next-line no-restricted-globals -- writing a time does not read the clock
    at: new Date(at).toISOString(),
    botMs: change.botMs,
    opened: version === 0 ? openingOf(game, match) : undefined,
    ...(!isSameStamp(match, header) && { fixedBy: stampOf(match) }),
    ...replayedCommandOf(revision, final),
    moves: movesOf(change),
    events,
  };
}

/** What the log shows of the command, and the secrets that it takes to play it again. */
function replayedCommandOf(revision: Revision, final: Match): ReplayedCommand {
  const { change, match } = revision;
  const { command, version } = change;
  const { joined: _guest, began: _bots, ...shown } = showCommand(revision);
  switch (command.type) {
    case 'join': {
      const { player, name } = command;
      const isPlayed =
        final.stage.kind === 'started' &&
        (match.stage.kind === 'started' ||
          final.seats.some(({ joinedAt }) => joinedAt === version));
      const entrant = (isPlayed ? command.entry : null) ?? null;
      return { joined: { seat: match.seats.length - 1, entrant, player, name } };
    }
    case 'begin':
      return { began: { bots: command.bots.map((bot) => bot ?? null) } };
    case 'timeout':
      return { ...shown, timedOut: { seat: command.seat, alsoLate: command.alsoLate } };
    case 'start':
    case 'move':
    case 'leave':
    case 'kick':
    case 'decline':
    case 'offer':
    case 'decline-offer':
    case 'extend':
    case 'realign':
    case 'void':
      return shown;
  }
}

function openingOf(game: Rules, match: Match): ReplayItem['opened'] {
  const { stage } = match;
  const seats = showSeats(match);
  if (stage.kind === 'started') return { seats, seatCount: seats.length };
  const admission: Admission = stage.kind === 'waiting' ? stage : {};
  const { order } = admission;
  return {
    seats,
    seatCount: seats.length + freeSeatsOf(game, match, admission),
    ...(order && { order }),
  };
}
