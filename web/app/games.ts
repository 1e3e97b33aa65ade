import type { GameDescription } from '../../api/service.ts';
import { autobattler } from '../autobattler/index.tsx';
import { cards } from '../cards/index.tsx';
import { duel } from '../duel/index.tsx';
import { dungeon } from '../dungeon/index.tsx';
import type { Game, GameModule } from '../game/game.ts';
import { screensFor } from '../generic/index.tsx';
import { skirmish } from '../skirmish/index.tsx';
import { RULES_LOADERS } from './built-in-rules.ts';

const BUILT_IN: readonly GameModule[] = [dungeon, duel, skirmish, autobattler, cards];

/** A user's game may have the name of a built-in one. */
export function withScreens(description: GameDescription): Game {
  const own = BUILT_IN.find(({ id }) => description.builtIn && id === description.name);
  if (!own) return { ...screensFor(description), description };
  return { ...own, description, loadRules: RULES_LOADERS[own.id] };
}
