// A player gives up their seat, before the match begins or during it.
import type { Seat } from './game.ts';
import {
  hostOf,
  seatsOf,
  type Match,
  type MatchOutcome,
  type Revision,
  type Started,
} from './match.ts';
import { isVoid, soleFirst, withLeaversLast } from './outcome.ts';
import { outcomeOf } from './progress.ts';
import { RuleError } from './rule-error.ts';
import type { Rules } from './rules.ts';
import { leaveLobby } from './seating.ts';
import { matchFinished, takeStep } from './steps.ts';

/** True for one who has left already or whose every seat is eliminated, and in a void match. */
export function hasNothingToLeave(match: Match, player: string): boolean {
  const { stage, seats } = match;
  if (isVoid(outcomeOf(match))) return true;
  if (stage.kind !== 'started') return stage.kind === 'withdrawn' && hostOf(match) === player;
  if (seats.some(({ leftBy }) => leftBy === player)) return true;
  const held = seatsOf(match, player);
  return held.length > 0 && held.every((seat) => stage.out?.includes(seat));
}

/** `others` leave at the same moment, so that none of them outlasts another. */
export function leave(
  rules: Rules,
  revision: Revision,
  player: string,
  others: readonly string[] = [],
): Revision {
  const { change, match } = revision;
  const { stage } = match;
  const held = seatsOf(match, player);
  if (held.length === 0) throw noSeat();
  if (stage.kind === 'waiting') return leaveLobby(rules, revision, stage, player);
  if (stage.kind === 'withdrawn' || stage.outcome) throw matchFinished();

  const { onLeave } = rules;
  const leavers = [player, ...others];
  const isAbandoned = match.seats.every(
    (holder) => holder.player === null || holder.leftBy || leavers.includes(holder.player),
  );
  const goesToBot = onLeave === 'bot' && !isAbandoned;
  const seats = match.seats.map((holder) =>
    holder.player !== null && leavers.includes(holder.player)
      ? { ...holder, player: goesToBot ? null : holder.player, leftBy: holder.player }
      : holder,
  );
  const left = { change, match: { ...match, seats } };
  if (isAbandoned || onLeave === 'forfeit') {
    const outcome = endingByLeave(left.match, stage, isAbandoned);
    return { change, match: { ...left.match, stage: { ...stage, outcome } } };
  }
  if (onLeave === 'bot') return left;
  const timedOut = change.command.type === 'timeout';
  const takeOut = (before: Revision, seat: Seat): Revision => {
    const { state } = before.match.stage as Started;
    return takeStep(rules, before, (context) => onLeave(state, seat, { ...context, timedOut }));
  };
  return others
    .flatMap((other) => seatsOf(match, other))
    .reduce(
      (before, seat) => (outcomeOf(before.match) ? before : takeOut(before, seat)),
      held.reduce(takeOut, left),
    );
}

export function noSeat(): RuleError {
  return new RuleError('forbidden', 'You hold no seat in this match.');
}

/** Those still playing tie for first; the eliminated follow them, and the leavers come last. */
function endingByLeave({ seats }: Match, { out }: Started, isAbandoned: boolean): MatchOutcome {
  const standing = seats.map((_, seat) => (out?.includes(seat) ? 2 : 1));
  const ranks = withLeaversLast(standing, seats);
  if (!isAbandoned) return { reason: 'forfeit', winner: soleFirst(ranks, seats), ranks };
  return { reason: 'abandoned', winner: null, ...(seats.length > 1 && { ranks }) };
}
