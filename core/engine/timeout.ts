// A seat runs out of time: the game's `onTimeout` plays its turn, or its player leaves.
import { Clock } from './clock.ts';
import type { Seat } from './game.ts';
import { leave } from './leave.ts';
import { without } from './lists.ts';
import { leaverIn, type Command, type Extension, type Match, type Revision } from './match.ts';
import { seatsToAct } from './progress.ts';
import { RuleError } from './rule-error.ts';
import type { Rules } from './rules.ts';
import { ownStrategy, playByStrategy } from './strategies.ts';

const TIMEOUTS_TO_LEAVE = 3;

type Timeout = Extract<Command, { type: 'timeout' }>;

/** Seats that are lost at the same moment time out together, or one late player would beat another. */
export function timeoutOf(rules: Rules, match: Match, seat: Seat, now: number): Timeout {
  const losing = seatsLostAt(rules, match, now);
  const { seats } = match;
  const alsoLate = losing.filter((other) => seats[other]?.player !== seats[seat]?.player);
  const isShared = losing.includes(seat) && alsoLate.length > 0;
  return isShared ? { type: 'timeout', seat, alsoLate } : { type: 'timeout', seat };
}

/** The timeout alone, without the moves that are picked for the seat. */
export function timeOut(rules: Rules, revision: Revision, timeout: Timeout): Revision {
  const { change, match } = revision;
  const { seat, alsoLate = [] } = timeout;
  const player = match.seats[seat]?.player;
  const clock = Clock.of(match);
  if (!player || !clock.lateSeats(change.at).includes(seat)) throw notLate(seat);
  const losing = seatsLostAt(rules, match, change.at);
  const [early] = without(alsoLate, losing);
  if (early !== undefined) throw notLate(early);

  const count = clock.timeoutsOf(seat) + Number(clock.window === undefined);
  const { state } = clock.withTimeouts(seat, count);
  const counted = { change, match: { ...match, clock: state, undoable: undefined } };
  if (!losing.includes(seat)) return counted;
  const others = alsoLate.flatMap((other) => match.seats[other]?.player ?? []);
  return leave(rules, counted, player, [...new Set(others)]);
}

export function extend(
  { change, match }: Revision,
  { seats, inFull }: Extension,
  { isFixed }: { isFixed: boolean },
): Revision {
  const clock = Clock.of(match);
  const [early] = without(seats, inFull ? clock.timedSeats() : clock.lateSeats(change.at));
  if (!clock.state || early !== undefined) throw notLate(early ?? 0);
  const { state } = clock.extend(seats, change.at, { inFull: inFull ?? isFixed });
  return { change, match: { ...match, clock: state } };
}

/** A late move under a limit for each turn still counts, but nothing gets past an empty bank. */
export function assertNoBankIsEmpty({ change, match }: Revision): void {
  const [seat] = Clock.of(match).flaggedSeats(change.at);
  if (seat !== undefined) throw new RuleError('not-your-turn', `Seat ${seat} has run out of time.`);
}

function seatsLostAt({ onTimeout }: Rules, match: Match, now: number): Seat[] {
  const clock = Clock.of(match);
  if (clock.window !== undefined) return [];
  const flagged = clock.flaggedSeats(now);
  const isLost = (seat: Seat): boolean =>
    !onTimeout || flagged.includes(seat) || clock.timeoutsOf(seat) + 1 >= TIMEOUTS_TO_LEAVE;
  return clock.lateSeats(now).filter(isLost);
}

function notLate(seat: Seat): RuleError {
  return new RuleError('not-your-turn', `Seat ${seat} has no turn whose time has run out.`);
}

/** Plays for a seat that has timed out and stays, until that turn of its is done. */
export function addTimeoutMoves(rules: Rules, start: Revision): Revision {
  const { command } = start.change;
  if (command.type !== 'timeout' || leaverIn(start)) return start;
  const { seat } = command;
  return playByStrategy(rules, start, ownStrategy(rules, 'onTimeout'), ({ change, match }) =>
    seatsToAct(match).includes(seat) && !change.newTurns?.includes(seat) ? seat : undefined,
  );
}
