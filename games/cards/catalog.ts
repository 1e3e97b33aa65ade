import { MAX_TURN_SECONDS } from 'turnkeep/kit';
import type { Balance } from './balance.ts';
import { DECK_LIMITS, type Catalog } from './schemas.ts';

export function catalogOf(balance: Balance): Catalog {
  const { cards, starterDecks, maxHandCards, maxCreatures, ...numbers } = balance;
  return {
    cards: Object.values(cards),
    starterDecks: [...starterDecks],
    limits: {
      ...DECK_LIMITS,
      mostHandCards: maxHandCards,
      mostCreatures: maxCreatures,
      ...numbers,
      mostTurnSeconds: MAX_TURN_SECONDS,
    },
  };
}
