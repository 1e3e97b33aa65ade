// A player gives up their seat, before the match begins or during it.
import { storableOutcome } from './facts.ts';
import type { Outcome, Seat } from './game.ts';
import { hostOf, seatsOf, type Match, type Revision, type Started } from './match.ts';
import { isVoid, outcomeByStanding } from './outcome.ts';
import { outcomeOf, runningStageOf, teamsOf } from './progress.ts';
import { RuleError } from './rule-error.ts';
import type { Rules } from './rules.ts';
import { leaveLobby } from './seating.ts';
import { takeStep } from './steps.ts';
import { endWith } from './turns.ts';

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
  if (seatsOf(match, player).length === 0) throw noSeat();
  if (match.stage.kind === 'waiting') return leaveLobby(rules, revision, match.stage, player);
  const stage = runningStageOf(match);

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
  const left = { change, match: { ...match, seats, offer: undefined, undoable: undefined } };
  if (isAbandoned) {
    const { ranks } = outcomeByStanding('forfeit', seats, stage);
    return endWith(left, { reason: 'abandoned', winner: null, ...(seats.length > 1 && { ranks }) });
  }
  if (onLeave === 'forfeit') return endWith(left, outcomeByStanding('forfeit', seats, stage));
  if (onLeave === 'bot') return left;
  const alsoLate = others.flatMap((other) => seatsOf(match, other));
  return takeOut(rules, onLeave, left, { held: seatsOf(match, player), alsoLate });
}

export function noSeat(): RuleError {
  return new RuleError('forbidden', 'You hold no seat in this match.');
}

/** Runs the game's own `onLeave` for each seat, until one step gives an outcome. */
function takeOut(
  rules: Rules,
  onLeave: Exclude<Rules['onLeave'], string>,
  left: Revision,
  { held, alsoLate }: { held: Seat[]; alsoLate: Seat[] },
): Revision {
  const timedOut = left.change.command.type === 'timeout';
  let revision = left;
  let given: Outcome | null | undefined;
  for (const seat of [...held, ...alsoLate]) {
    if (given || (alsoLate.includes(seat) && outcomeOf(revision.match))) break;
    const { state } = revision.match.stage as Started;
    revision = takeStep(rules, revision, (context) => {
      const step = onLeave(state, seat, { ...context, timedOut });
      given = step.outcome;
      return step;
    });
  }
  if (!given) return revision;
  const { seats } = revision.match;
  // `onLeave` hears of one leaver at a time, so it could hand the win to another who is as late.
  const ranked = alsoLate.length > 0 ? seats : seats.map(({ player, name }) => ({ player, name }));
  return endWith(revision, storableOutcome(rules, given, ranked, teamsOf(revision.match)));
}
