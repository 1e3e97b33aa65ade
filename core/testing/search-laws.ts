// The law about what a search is given, checked at one version of a match.
import type { Dice } from '../engine/dice.ts';
import { GameError } from '../engine/game-error.ts';
import type { Seat } from '../engine/game.ts';
import { canonicalJson } from '../engine/json.ts';
import { seatsToAct } from '../engine/progress.ts';
import { prospectsOf } from '../search/rewards.ts';
import { firstDifference } from './difference.ts';
import { Violation } from './laws.ts';
import { savedAndLoaded, type MemoryMatch } from './memory-match.ts';

export function checkImagined(match: MemoryMatch, dice: Dice): void {
  const { game, latest, state } = match;
  if (!game.imagine) return;
  for (const seat of seatsToAct(latest.match)) {
    const imagined = game.imagine(savedAndLoaded(game.view(state, seat)), { seat, dice });
    const real = knownTo(match, seat, state);
    const finding = findingIn(() => {
      const place = firstDifference(real, knownTo(match, seat, imagined));
      if (place !== undefined) return `it differs in \`${place}\`.`;
      if (game.evaluate) prospectsOf(game, imagined, latest.match.seats.length);
      return undefined;
    });
    if (finding === undefined) continue;
    throw new Violation(
      'imagined-states',
      `in the state that \`imagine\` gives seat ${seat}, ${finding}`,
    );
  }
}

function findingIn(check: () => string | undefined): string | undefined {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof GameError) || error.cause instanceof Violation) throw error;
    return `a rule fails. ${error.message} ${error.cause instanceof Error ? error.cause.message : ''}`.trim();
  }
}

function knownTo({ game, now }: MemoryMatch, seat: Seat, state: unknown): unknown {
  return savedAndLoaded({
    view: game.view(state, seat),
    outcome: game.outcome(state),
    toAct: game.toAct(state).includes(seat),
    legalMoves: game.legalMoves?.(state, seat, now).map(canonicalJson).sort(),
  });
}
