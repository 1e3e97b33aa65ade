// How far a match has come: its status, whose move it is, and how it ended. No rule is asked.
import { rulesAt } from './find-rules.ts';
import type { Seat, Team, Viewer } from './game.ts';
import {
  movesOf,
  seatsOf,
  type Admission,
  type Match,
  type MatchOutcome,
  type MatchStatus,
  type Revision,
  type SeatHolder,
  type Started,
} from './match.ts';
import { VOID, withWinners } from './outcome.ts';
import { RuleError } from './rule-error.ts';
import type { Rules } from './rules.ts';

export function outcomeOf({ stage }: Match): MatchOutcome | null {
  switch (stage.kind) {
    case 'waiting':
      return null;
    case 'withdrawn':
      return withWinners(stage.isVoid ? VOID : { reason: 'withdrawn', winner: null });
    case 'started':
      return stage.outcome ? withWinners(stage.outcome) : null;
  }
}

export function statusOf(match: Match): MatchStatus {
  if (match.stage.kind === 'waiting') return 'waiting';
  return outcomeOf(match) ? 'finished' : 'active';
}

/** Throws a RuleError unless the match is being played. */
export function runningStageOf({ stage }: Match): Started {
  if (stage.kind === 'waiting') throw stillWaiting();
  if (stage.kind === 'withdrawn' || stage.outcome) throw matchFinished();
  return stage;
}

export function stillWaiting(): RuleError {
  return new RuleError('not-your-turn', 'This match is still waiting for a player.');
}

export function matchFinished(): RuleError {
  return new RuleError('match-finished', 'This match is over.');
}

export function seatsToAct({ stage }: Match): readonly Seat[] {
  return stage.kind === 'started' && !stage.outcome ? stage.toAct : [];
}

export function teamsOf({ stage }: Match): readonly Team[] | undefined {
  return stage.kind === 'started' ? stage.teams : undefined;
}

/** It was left and has no bot, so nobody could move for it. */
export function isDeserted(holder: SeatHolder | undefined): boolean {
  return holder?.leftBy !== undefined && holder.player !== null;
}

export function freeSeatsOf(game: Rules, match: Match, { seatCount }: Admission): number {
  return Math.max(0, (seatCount ?? rulesAt(game, match).seats.max) - match.seats.length);
}

/** A player with several seats sees and moves for the one that is to act, unless they name another. */
export function viewerOf(match: Match, player: string, named?: Seat): Viewer {
  const held = seatsOf(match, player);
  if (named !== undefined) {
    if (held.includes(named)) return named;
    throw new RuleError('forbidden', `You do not hold seat ${named}.`);
  }
  const acting =
    held.length > 1 ? seatsToAct(match).find((seat) => held.includes(seat)) : undefined;
  return acting ?? held[0] ?? null;
}

/** As `viewerOf`, but at the end the view stays with whoever had the last turn, and so the screen. */
export function viewerAt({ change, match }: Revision, player: string, named?: Seat): Viewer {
  const { stage } = match;
  const held = seatsOf(match, player);
  if (named !== undefined || held.length < 2 || stage.kind !== 'started' || !stage.outcome) {
    return viewerOf(match, player, named);
  }
  const last = stage.toAct.length > 0 ? stage.toAct : movesOf(change).map(({ seat }) => seat);
  return last.find((seat) => held.includes(seat)) ?? viewerOf(match, player);
}
