// What a position is worth to each seat, from 0 to 1.
import { GameError } from '../engine/game-error.ts';
import type { Outcome } from '../engine/game.ts';
import type { Rules } from '../engine/rules.ts';

export const EVEN = 0.5;

/** For a game with `evaluate`. */
export function prospectsOf(rules: Rules, state: unknown, seatCount: number): readonly number[] {
  const prospects: unknown = rules.evaluate?.(state);
  if (Array.isArray(prospects) && prospects.length === seatCount && prospects.every(isProspect)) {
    return prospects;
  }
  throw new GameError(rules.name, '`evaluate` must give a number from 0 to 1 for each seat.');
}

function isProspect(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value <= 1;
}

/** The share of its rivals that a seat's team has beaten, with a tie as half. */
export function rewardsOf(
  { teamOf }: Rules,
  state: unknown,
  outcome: Outcome,
  seats: readonly number[],
): number[] {
  const teams = teamOf ? seats.map((seat) => teamOf(state, seat)) : seats;
  const given =
    'ranks' in outcome && outcome.ranks
      ? outcome.ranks
      : seats.map((seat) => ('winner' in outcome && outcome.winner?.side === seat ? 1 : 2));
  const ranks = teamOf
    ? teams.map((team) => Math.min(...given.filter((_, other) => teams[other] === team)))
    : given;
  return seats.map((seat) => {
    const own = ranks[seat] as number;
    let [beaten, rivals] = [0, 0];
    for (const other of seats) {
      if (teams[other] === teams[seat]) continue;
      const rank = ranks[other] as number;
      beaten += own < rank ? 1 : own === rank ? EVEN : 0;
      rivals++;
    }
    return rivals === 0 ? Number(own === 1) : beaten / rivals;
  });
}
