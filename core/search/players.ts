// Who plays each seat of a simulation: a level of the search, the game's own bot, or chance.
import { movesInTurn } from '../engine/listed-moves.ts';
import { itemAt } from '../engine/lists.ts';
import { BOT_LEVELS } from '../engine/match.ts';
import type { Cast } from '../engine/simulation.ts';
import { searchWithin } from './search-bots.ts';

export const PLAYERS = [...BOT_LEVELS, 'own', 'random'] as const;
export type Player = (typeof PLAYERS)[number];

/** `players` has one for each seat. Every move gets its level's whole budget. */
export function castOf(players: readonly Player[]): Cast {
  return (rules, own) => ({
    ...own,
    chooseMove(state, seat, dice) {
      const player = itemAt(players, seat);
      if (player === 'own') return own.chooseMove?.(state, seat, dice);
      const legalMoves = movesInTurn(rules, state, seat, rules.legalMoves?.(state, seat, 0) ?? []);
      if (player === 'random') return dice.pick(legalMoves);
      const view = rules.view(state, seat);
      const position = { view, legalMoves, seat, seatCount: players.length, now: 0, dice };
      return searchWithin()(rules)(position, player);
    },
  });
}
