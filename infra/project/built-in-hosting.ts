// What the built-in games have beyond their rules: the storage hooks and routes in `functions/GAME`.
// It is apart from built-in-games.ts so that `simulate` and `verify` load no handler.
import type { Action } from '../../api/action.ts';
import { autobattlerActions } from '../../api/autobattler.ts';
import { cardsActions } from '../../api/cards.ts';
import { dungeonActions } from '../../api/dungeon.ts';
import { rulesOf } from '../../core/engine/rules.ts';
import autobattlerHosting from '../../functions/autobattler/hosting.ts';
import cardsHosting from '../../functions/cards/hosting.ts';
import duelHosting from '../../functions/duel/hosting.ts';
import dungeonHosting from '../../functions/dungeon/hosting.ts';
import type { Hosting } from '../../functions/matches/hosted-game.ts';
import skirmishHosting from '../../functions/skirmish/hosting.ts';
import type { ServedGame } from './function-plan.ts';
import type { ProjectGame } from './project.ts';

interface Extras {
  hosting: Hosting<never, never>;
  actions?: Record<string, Action>;
}

const EXTRAS: Record<string, Extras> = {
  dungeon: { hosting: dungeonHosting, actions: dungeonActions },
  duel: { hosting: duelHosting },
  skirmish: { hosting: skirmishHosting },
  autobattler: { hosting: autobattlerHosting, actions: autobattlerActions },
  cards: { hosting: cardsHosting, actions: cardsActions },
};

export function withHosting(entry: ProjectGame): ServedGame {
  return { ...entry, hosting: extrasOf(entry)?.hosting };
}

export function ownActionsOf(entry: ProjectGame): Action[] {
  return Object.values(extrasOf(entry)?.actions ?? {});
}

/** A user's game may have the name of a built-in one. */
function extrasOf({ game }: ProjectGame): Extras | undefined {
  return rulesOf(game).builtIn && EXTRAS[game.name];
}
