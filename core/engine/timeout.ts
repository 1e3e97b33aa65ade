// A seat runs out of time: the game's `onTimeout` plays its turn, or its player leaves.
import { deadlinesOf, timeoutsOf, withTimeouts } from './clock.ts';
import type { Seat } from './game.ts';
import { leave } from './leave.ts';
import type { Match, Revision } from './match.ts';
import { seatsToAct } from './progress.ts';
import { RuleError } from './rule-error.ts';
import type { Rules } from './rules.ts';
import { playByStrategy } from './strategies.ts';

const TIMEOUTS_TO_LEAVE = 3;

export function lateSeatsOf(game: Rules, match: Match, now: number): Seat[] {
  return deadlinesOf(game, match).flatMap(({ seat, at }) => (at <= now ? [seat] : []));
}

/** The timeout alone, without the moves that are picked for the seat. */
export function timeOut(rules: Rules, { entry, match }: Revision, seat: Seat): Revision {
  const player = match.seats[seat]?.player;
  if (!player || !lateSeatsOf(rules, match, entry.at).includes(seat)) {
    throw new RuleError('not-your-turn', `Seat ${seat} has no turn whose time has run out.`);
  }
  const count = timeoutsOf(match, seat) + 1;
  const recorded = {
    entry: { ...entry, timedOut: { seat } },
    match: withTimeouts(match, seat, count),
  };
  if (!wouldLeave(rules, match, seat)) return recorded;
  return leave(
    rules,
    rules.onLeave === 'forfeit' ? withLateRivalsGone(rules, recorded, player) : recorded,
    player,
  );
}

function wouldLeave({ onTimeout }: Rules, match: Match, seat: Seat): boolean {
  return !onTimeout || timeoutsOf(match, seat) + 1 >= TIMEOUTS_TO_LEAVE;
}

/** A forfeit ends the match, which would otherwise be won by a rival who is just as late. */
function withLateRivalsGone(rules: Rules, { entry, match }: Revision, player: string): Revision {
  const late = lateSeatsOf(rules, match, entry.at).filter((seat) => wouldLeave(rules, match, seat));
  const seats = match.seats.map((holder, seat) =>
    late.includes(seat) && holder.player !== null && holder.player !== player
      ? { ...holder, leftBy: holder.player }
      : holder,
  );
  return { entry, match: { ...match, seats } };
}

/** Plays for a seat that has timed out and stays, until that turn of its is done. */
export function addTimeoutMoves(rules: Rules, start: Revision): Revision {
  const { timedOut, left } = start.entry;
  if (!timedOut || left) return start;
  const { seat } = timedOut;
  return playByStrategy(rules, start, 'onTimeout', ({ entry, match }) =>
    seatsToAct(rules, match).includes(seat) && !entry.newTurns?.includes(seat) ? seat : undefined,
  );
}
