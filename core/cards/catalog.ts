import { CARDS } from './card-table.ts';
import { LIMITS } from './limits.ts';
import type { Catalog } from './schemas.ts';
import { STARTER_DECKS } from './starter-decks.ts';

export const catalog: Catalog = {
  cards: [...CARDS],
  starterDecks: [...STARTER_DECKS],
  limits: LIMITS,
};
