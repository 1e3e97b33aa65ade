// The only rules that a page ever loads, and then only to play a finished match again.
/* oxlint-disable no-restricted-imports */
import type { AnyGame } from '../../core/engine/game.ts';

export const RULES_LOADERS: Record<string, () => Promise<AnyGame>> = {
  dungeon: async () => (await import('../../core/dungeon/game.ts')).dungeon,
  duel: async () => (await import('../../core/duel/game.ts')).duel,
  skirmish: async () => (await import('../../core/skirmish/game.ts')).skirmish,
  autobattler: async () => (await import('../../core/autobattler/game.ts')).autobattler,
  cards: async () => (await import('../../core/cards/game.ts')).cards,
};
