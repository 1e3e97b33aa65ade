// A seat runs out of time: the game's `onTimeout` plays its turn, or its player leaves.
import { lateSeatsOf, notLate, timeoutsOf, withTimeouts } from './clock.ts';
import type { Seat } from './game.ts';
import { leave } from './leave.ts';
import { without } from './lists.ts';
import { leaverIn, type Command, type Match, type Revision } from './match.ts';
import { seatsToAct } from './progress.ts';
import type { Rules } from './rules.ts';
import { playByStrategy } from './strategies.ts';

const TIMEOUTS_TO_LEAVE = 3;

type Timeout = Extract<Command, { type: 'timeout' }>;

/** If it costs the seat, it costs every seat that is as late, whose player would otherwise win. */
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
  if (!player || !lateSeatsOf(match, change.at).includes(seat)) throw notLate(seat);
  const losing = seatsLostAt(rules, match, change.at);
  const [early] = without(alsoLate, losing);
  if (early !== undefined) throw notLate(early);

  const counted = { change, match: withTimeouts(match, seat, timeoutsOf(match, seat) + 1) };
  if (!losing.includes(seat)) return counted;
  const others = alsoLate.flatMap((other) => match.seats[other]?.player ?? []);
  return leave(rules, counted, player, [...new Set(others)]);
}

function seatsLostAt({ onTimeout }: Rules, match: Match, now: number): Seat[] {
  const late = lateSeatsOf(match, now);
  return onTimeout ? late.filter((seat) => timeoutsOf(match, seat) + 1 >= TIMEOUTS_TO_LEAVE) : late;
}

/** Plays for a seat that has timed out and stays, until that turn of its is done. */
export function addTimeoutMoves(rules: Rules, start: Revision): Revision {
  const { command } = start.change;
  if (command.type !== 'timeout' || leaverIn(start)) return start;
  const { seat } = command;
  return playByStrategy(rules, start, 'onTimeout', ({ change, match }) =>
    seatsToAct(match).includes(seat) && !change.newTurns?.includes(seat) ? seat : undefined,
  );
}
