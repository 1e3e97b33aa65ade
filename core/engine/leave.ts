// A player gives up their seat, before the match begins or during it.
import {
  hostOf,
  seatsOf,
  type Match,
  type MatchOutcome,
  type Revision,
  type Started,
} from './match.ts';
import { soleFirst, withLeaversLast } from './outcome.ts';
import { outcomeOf } from './progress.ts';
import { RuleError } from './rule-error.ts';
import { rulesAt, type Rules } from './rules.ts';
import { leaveLobby } from './seating.ts';
import { matchFinished, takeStep } from './steps.ts';

/** True for one who has left already, and for one whose every seat is eliminated. */
export function hasNothingToLeave(game: Rules, match: Match, player: string): boolean {
  const { stage, seats } = match;
  if (stage.kind !== 'started') return stage.kind === 'withdrawn' && hostOf(match) === player;
  if (seats.some(({ leftBy }) => leftBy === player)) return true;
  const held = seatsOf(match, player);
  return held.length > 0 && held.every((seat) => rulesAt(game, match).isOut?.(stage.state, seat));
}

export function leave(rules: Rules, revision: Revision, player: string): Revision {
  const { entry, match } = revision;
  const { stage } = match;
  const held = seatsOf(match, player);
  if (held.length === 0) throw noSeat();
  if (stage.kind === 'waiting') return leaveLobby(rules, revision, stage, player);
  if (stage.kind === 'withdrawn' || outcomeOf(rules, match)) throw matchFinished();

  const { onLeave } = rules;
  const isAbandoned = match.seats.every(
    (holder) => holder.player === null || holder.player === player || holder.leftBy,
  );
  const successor = onLeave === 'bot' && !isAbandoned ? null : player;
  const seats = match.seats.map((holder, seat) =>
    held.includes(seat) ? { ...holder, player: successor, leftBy: player } : holder,
  );
  const left = { entry: { ...entry, left: { player } }, match: { ...match, seats } };
  if (isAbandoned || onLeave === 'forfeit') {
    const ending = endingByLeave(rules, left.match, stage, isAbandoned);
    return { ...left, match: { ...left.match, stage: { ...stage, ending } } };
  }
  if (onLeave === 'bot') return left;
  const timedOut = entry.timedOut !== undefined;
  return held.reduce<Revision>((before, seat) => {
    const { state } = before.match.stage as Started;
    return takeStep(rules, before, 'onLeave', (context) =>
      onLeave(state, seat, { ...context, timedOut }),
    );
  }, left);
}

export function noSeat(): RuleError {
  return new RuleError('forbidden', 'You hold no seat in this match.');
}

/** Those still playing tie for first; the eliminated follow them, and the leavers come last. */
function endingByLeave(
  rules: Rules,
  { seats }: Match,
  { state }: Started,
  isAbandoned: boolean,
): MatchOutcome {
  const standing = seats.map((_, seat) => (rules.isOut?.(state, seat) ? 2 : 1));
  const ranks = withLeaversLast(standing, seats);
  if (!isAbandoned) return { reason: 'forfeit', winner: soleFirst(ranks, seats), ranks };
  return { reason: 'abandoned', winner: null, ...(seats.length > 1 && { ranks }) };
}
