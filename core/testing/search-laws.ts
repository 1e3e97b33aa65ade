// The law about what a search is given, checked at one version of a match.
import type { Dice } from '../engine/dice.ts';
import type { Seat } from '../engine/game.ts';
import { canonicalJson } from '../engine/json.ts';
import { seatsToAct } from '../engine/progress.ts';
import { firstDifference } from './difference.ts';
import { Violation } from './laws.ts';
import { savedAndLoaded, type MemoryMatch } from './memory-match.ts';

export function checkImagined(match: MemoryMatch, dice: Dice): void {
  const { game, latest, state } = match;
  if (!game.imagine) return;
  for (const seat of seatsToAct(latest.match)) {
    const imagined = game.imagine(savedAndLoaded(game.view(state, seat)), { seat, dice });
    const place = firstDifference(knownTo(match, seat, state), knownTo(match, seat, imagined));
    if (place !== undefined) {
      throw new Violation('imagined-states', `what seat ${seat} imagines differs in \`${place}\`.`);
    }
    checkProspects(match, imagined);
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

function checkProspects({ game, latest }: MemoryMatch, state: unknown): void {
  if (!game.evaluate) return;
  const prospects: unknown = game.evaluate(state);
  const isProspect = (value: unknown): boolean =>
    typeof value === 'number' && value >= 0 && value <= 1;
  const { length } = latest.match.seats;
  if (Array.isArray(prospects) && prospects.length === length && prospects.every(isProspect))
    return;
  const finding = `\`evaluate\` gives ${canonicalJson(prospects)}, and not a number from 0 to 1 for each seat.`;
  throw new Violation('imagined-states', finding);
}
