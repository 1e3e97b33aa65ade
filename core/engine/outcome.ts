// From the outcome that rules give to the one that players get: a winner and ranks, leavers last.
import { GameError } from './game-error.ts';
import type { Outcome, Winner } from './game.ts';
import { itemAt } from './lists.ts';
import type { MatchOutcome, SeatHolder } from './match.ts';
import { namesOf } from './names.ts';

export const VOID: MatchOutcome = { reason: 'void', winner: null };

export function isVoid(outcome: MatchOutcome | null | undefined): boolean {
  return outcome?.reason === VOID.reason && outcome.ranks === undefined;
}

export function completeOutcome(
  game: string,
  outcome: Outcome,
  seats: readonly SeatHolder[],
): MatchOutcome {
  const given: Partial<MatchOutcome> = outcome as MatchOutcome;
  const mistake = mistakeIn(given, seats.length);
  if (mistake) throw new GameError(game, `\`outcome\` must give null, or ${mistake}.`);

  const { winner = null } = given;
  const ranksGiven = given.ranks ?? ranksFromWinner(winner, seats);
  if (!ranksGiven) return { ...outcome, winner } as MatchOutcome;
  const ranks = withLeaversLast(ranksGiven, seats);
  const isWinnerKept = given.winner !== undefined && !(winner && seats[winner.side]?.leftBy);
  return { ...outcome, winner: isWinnerKept ? winner : soleFirst(ranks, seats), ranks };
}

/** Any numbers will do that put the seats in order; a leaver's does not count. */
export function withLeaversLast(ranks: readonly number[], seats: readonly SeatHolder[]): number[] {
  if (!seats.some(({ leftBy }) => leftBy)) return [...ranks];
  const order = ranks.map((rank, seat) => (itemAt(seats, seat).leftBy ? Infinity : rank));
  return order.map((own) => 1 + order.filter((other) => other < own).length);
}

export function soleFirst(ranks: readonly number[], seats: readonly SeatHolder[]): Winner | null {
  // A lone player can lose.
  const best = ranks.length === 1 ? 1 : Math.min(...ranks);
  const side = ranks.indexOf(best);
  return side !== -1 && side === ranks.lastIndexOf(best)
    ? { side, name: itemAt(namesOf(seats), side) }
    : null;
}

/** The sides in a match with one seat are its player's fighters, which have no ranks. */
function ranksFromWinner(
  winner: Winner | null,
  seats: readonly SeatHolder[],
): number[] | undefined {
  if (seats.length === 1 || (winner && !seats[winner.side])) return undefined;
  return seats.map((_, seat) => (!winner || winner.side === seat ? 1 : 2));
}

function mistakeIn(
  { reason, ranks, winner }: Partial<MatchOutcome>,
  seatCount: number,
): string | undefined {
  if (typeof reason !== 'string') return 'an object with a `reason`';
  if (ranks === undefined) {
    return winner === null || Number.isInteger(winner?.side) ? undefined : '`ranks`, one a seat';
  }
  const isRank = (rank: number): boolean => Number.isSafeInteger(rank) && rank >= 1;
  if (Array.isArray(ranks) && ranks.length === seatCount && ranks.every(isRank)) return undefined;
  return `\`ranks\` with a whole number from 1 for each of the ${seatCount} seats`;
}
