// An offer or a move out of turn that leaves the turn as it is. It makes no move stale, but it is a
// version that the mover's write may have to get past, so each seat has only so many.
import type { Seat } from './game.ts';
import type { Match, Revision } from './match.ts';
import { RuleError } from './rule-error.ts';

export const MAX_INTERRUPTIONS = 10;

export function interruptionsOf({ interruptions }: Match, seat: Seat): number {
  return interruptions?.[seat] ?? 0;
}

/** `sameAs` is the earliest version on which a move could be chosen before this one. */
export function asInterruption({ change, match }: Revision, seat: Seat, sameAs: number): Revision {
  const interruptions = match.seats.map(
    (_, other) => interruptionsOf(match, other) + Number(other === seat),
  );
  return { change: { ...change, sameAs }, match: { ...match, interruptions } };
}

export function assertMayInterrupt(match: Match, seat: Seat): void {
  if (interruptionsOf(match, seat) < MAX_INTERRUPTIONS) return;
  throw new RuleError(
    'too-many-interruptions',
    `A seat may make ${MAX_INTERRUPTIONS} offers and moves out of turn in a turn. Wait for the next turn.`,
  );
}
