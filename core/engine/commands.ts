// Every change to a match is a command. Live play and replays both run them through here.
//
//   const opened = openMatch(game, { input, seats, seed, practice: false, now });
//   const moved = runCommand(game, opened, { type: 'move', seat: 0, move }, now);
import { DICE_VERSION } from './dice.ts';
import type { Seat } from './game.ts';
import { leave, noSeat } from './leave.ts';
import type {
  Admission,
  Clock,
  Match,
  PlayedMove,
  Revision,
  SeatHolder,
  Waiting,
} from './match.ts';
import { isDeserted, outcomeOf, seatsToAct, viewerOf } from './progress.ts';
import { RuleError } from './rule-error.ts';
import { rulesAt, type Rules } from './rules.ts';
import { begin, join, kick, startIfFull } from './seating.ts';
import { applyMove, matchFinished } from './steps.ts';
import { addBotMoves } from './strategies.ts';
import { addTimeoutMoves, timeOut } from './timeout.ts';

/** `player` is who gives the command. */
export type Command =
  | ({ type: 'move' } & PlayedMove)
  | { type: 'join'; player: string; name: string; entry: unknown }
  | { type: 'leave'; player: string }
  | { type: 'kick'; player: string; guest: string }
  | { type: 'begin'; player: string; bots: readonly unknown[] }
  | { type: 'timeout'; seat: Seat };

export interface Opening {
  input: unknown;
  seats: readonly SeatHolder[];
  /** Without it, the match begins with these seats. */
  admission?: Admission | undefined;
  seed: string;
  practice: boolean;
  private?: boolean | undefined;
  clock?: Clock | undefined;
  rated?: boolean | undefined;
  now: number;
}

export function openMatch(game: Rules, opening: Opening): Revision {
  return addBotMoves(game, firstRevision(game, opening));
}

/** The next version: the command, and whatever the bots do in answer. Throws a RuleError to refuse. */
export function runCommand(game: Rules, latest: Revision, command: Command, now: number): Revision {
  return runWithin(game, nextRevision(latest, now), command);
}

/** Adds to a version that is not stored yet, as a first move is added to version 0. */
export function runWithin(game: Rules, revision: Revision, command: Command): Revision {
  const rules = rulesAt(game, revision.match);
  const next = addBotMoves(rules, addTimeoutMoves(rules, applyCommand(rules, revision, command)));
  // Throws if the match could not go on from here, while the command can still be refused.
  if (next.match.seats.some(isDeserted)) seatsToAct(rules, next.match);
  return next;
}

export function firstRevision(rules: Rules, opening: Opening): Revision {
  const { input, seats, admission = { seatCount: seats.length }, seed, practice, now } = opening;
  const stage: Waiting = { kind: 'waiting', input, ...admission };
  const match: Match = {
    rulesVersion: rules.rulesVersion,
    createdAt: now,
    practice,
    seats,
    dice: { version: DICE_VERSION, seed, position: 0 },
    stage,
    ...(opening.private && { private: true }),
    ...(opening.rated && { rated: true }),
    ...(opening.clock && { clock: opening.clock }),
  };
  const entry = { version: 0, at: now, input, moves: [], events: [] };
  return startIfFull(rules, { entry, match }, stage);
}

export function nextRevision({ entry, match }: Revision, now: number): Revision {
  return { entry: { version: entry.version + 1, at: now, moves: [], events: [] }, match };
}

/** The command alone, without the moves that the game picks in answer. */
export function applyCommand(rules: Rules, revision: Revision, command: Command): Revision {
  switch (command.type) {
    case 'move': {
      const { seat, move, fixed } = command;
      return applyMove(rules, revision, fixed?.length ? { seat, move, fixed } : { seat, move });
    }
    case 'join':
      return join(rules, revision, command);
    case 'leave':
      return leave(rules, revision, command.player);
    case 'kick':
      return kick(rules, revision, command.player, command.guest);
    case 'begin':
      return begin(rules, revision, command.player, command.bots);
    case 'timeout':
      return timeOut(rules, revision, command.seat);
  }
}

export function seatToMoveFor(game: Rules, match: Match, player: string, named?: Seat): Seat {
  if (match.seats.some(({ leftBy }) => leftBy === player)) {
    throw outcomeOf(game, match)
      ? matchFinished()
      : new RuleError('forbidden', 'You have left this match.');
  }
  const seat = viewerOf(game, match, player, named);
  if (seat === null) throw noSeat();
  return seat;
}

/** The keys of the data that a move must be given as `fixed`. */
export function neededFor(game: Rules, match: Match, move: unknown): string[] {
  if (match.stage.kind !== 'started') return [];
  return rulesAt(game, match).needs?.(match.stage.state, move) ?? [];
}
