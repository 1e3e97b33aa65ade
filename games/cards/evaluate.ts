// A search's guess at who will win, from the points by which the game's own bot judges.
import type { Balance } from './balance.ts';
import { standingOf } from './bot-judgement.ts';
import { playerAt, type CardGame } from './state.ts';

/** A lead of this many points counts as about three chances in four. */
const CLEAR_LEAD = 15;

export function evaluate(balance: Balance, game: CardGame): number[] {
  const lead = standingOf(balance, playerAt(game, 0)) - standingOf(balance, playerAt(game, 1));
  const prospect = 1 / (1 + Math.exp(-lead / CLEAR_LEAD));
  return [prospect, 1 - prospect];
}
