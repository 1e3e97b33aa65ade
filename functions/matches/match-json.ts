// A match as a reply or a push holds it.
import type { Revision } from '../../core/engine/match.ts';
import { showMatch, type Audience } from '../../core/engine/present.ts';
import { outcomeOf } from '../../core/engine/progress.ts';
import type { Invocation } from '../platform/invocation.ts';
import { isoTime, isoTimeOrNull } from '../platform/response.ts';
import type { MatchRef } from './served-game.ts';
import { MatchStore } from './store.ts';

/** A finished match shows its seed, of which later versions may hold only a digest. */
export function withRevealedSeed(
  invocation: Invocation,
  { served: { game }, id }: MatchRef,
  revision: Revision,
): Promise<Revision> | Revision {
  const isRevealed = revision.match.dice.digest && outcomeOf(revision.match);
  return isRevealed ? new MatchStore(invocation, game, id).withSeed(revision) : revision;
}

/** Text already, so that a view which JSON cannot hold fails before its version is stored. */
export function matchJson(
  { served: { game }, id }: MatchRef,
  revision: Revision,
  audience: Audience,
): string {
  const shown = showMatch(game, revision, audience);
  const times = { createdAt: isoTime(shown.createdAt), deadline: isoTimeOrNull(shown.deadline) };
  return JSON.stringify({ id, game: game.name, ...shown, ...times });
}
