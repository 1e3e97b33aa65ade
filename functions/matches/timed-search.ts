// Only the functions of a game with `imagine` import this.
import type { AnyGame } from '../../core/engine/game.ts';
import { withSearch } from '../../core/search/search-bots.ts';

/** For all the bots of one version, of which the first may take half. It leaves half of the rules' 4 seconds. */
export const SEARCH_MS = 2000;

export function withTimedSearch<G extends AnyGame>(game: G): G {
  return withSearch(game, { now: () => performance.now(), milliseconds: SEARCH_MS });
}
