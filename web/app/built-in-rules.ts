// The only rules that a page ever loads, and then only to play a finished match again.
/* oxlint-disable no-restricted-imports */
import type { AnyGame } from '../../core/engine/game.ts';

export const RULES_LOADERS: Record<string, () => Promise<AnyGame>> = {
  dungeon: async () => (await import('../../games/dungeon/game.ts')).default,
  duel: async () => (await import('../../games/duel/game.ts')).default,
  skirmish: async () => (await import('../../games/skirmish/game.ts')).default,
  autobattler: async () => (await import('../../games/autobattler/game.ts')).default,
  cards: async () => (await import('../../games/cards/game.ts')).default,
};
