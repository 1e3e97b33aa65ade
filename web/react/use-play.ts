// The hooks that find a match and follow it.
import { useEffect, useMemo } from 'react';
import type { ListingOf, Playable } from '../../api/game-client.ts';
import type { Loading } from '../../api/store/cache.ts';
import type { Inbox } from '../../api/store/live-inbox.ts';
import type { List } from '../../api/store/live-list.ts';
import type { LiveMatch, MatchOptions } from '../../api/store/live-match.ts';
import type { QueueOf } from '../../api/store/store.ts';
import type { AnyGame } from '../../core/engine/game.ts';
import { useObservable, useSession } from './provider.tsx';

/**
 * Follows a match, and plays moves in it.
 *
 * @example
 * const { value: live } = useMatch<typeof nim>({ game: 'nim', id });
 */
export function useMatch<G extends Playable = AnyGame>(
  given: MatchOptions<G>,
): Loading<LiveMatch<G>> {
  const options = given as MatchOptions;
  const session = useSession();
  const { game, id, readsMoves } = options;
  const match = useMemo(() => session.match(options), [session, game, id, readsMoves]);
  useEffect(() => match.setOptions(options));
  return useObservable(match) as Loading<LiveMatch<G>>;
}

/**
 * A game's open tables, newest first. They are read every four seconds.
 *
 * @example
 * const tables = useLobby<typeof nim>('nim').value?.items ?? [];
 */
export function useLobby<G extends Playable = AnyGame>(game: string): Loading<List<ListingOf<G>>> {
  const session = useSession();
  return useObservable(useMemo(() => session.lobby(game), [session, game])) as Loading<
    List<ListingOf<G>>
  >;
}

/**
 * The player's place in a game's queue for a rated match. It is renewed while they wait.
 *
 * @example
 * const { value: queue } = useQueue<typeof nim>('nim');
 */
export function useQueue<G extends Playable = AnyGame>(game: string): Loading<QueueOf<G>> {
  const session = useSession();
  return useObservable(useMemo(() => session.queue(game), [session, game]));
}

/**
 * The player's unfinished matches and their invitations, in every game.
 *
 * @example
 * const invitations = useInbox().value?.invitations ?? [];
 */
export function useInbox(): Loading<Inbox> {
  return useObservable(useSession().inbox.state);
}
