import type { AnyGame } from '../../core/engine/game.ts';
import type { SentTo } from '../../core/metagame/requests.ts';
import type { Client } from '../client.ts';
import type { ListingOf, Playable } from '../game-client.ts';
import { Account, type PlayerCommands, type PlayerState, type StoreOptions } from './account.ts';
import type { Loading } from './cache.ts';
import type { Inbox } from './live-inbox.ts';
import type { List } from './live-list.ts';
import type { LiveMatch, MatchOptions } from './live-match.ts';
import type { Queue } from './live-queue.ts';
import type { Observable } from './observable.ts';
import type { Session } from './session.ts';

export type QueueOf<G extends Playable> = Queue<SentTo<G, 'entry'>>;

/**
 * What a front end shows, kept up to date. Each method gives an observable, with `get` and
 * `subscribe`, for whoever is the player when it is called.
 *
 * @example
 * const inbox = store.inbox();
 * const stop = inbox.subscribe(() => console.log(inbox.get().value?.invitations));
 */
export interface Store extends PlayerCommands {
  /** Who is playing. A browser remembers them, and all its tabs share them. */
  player: Observable<PlayerState>;
  /** Calls the API as the player. The end of each action makes the store read again. */
  readonly client: Client;
  /** Follows a match. */
  match: <G extends Playable = AnyGame>(
    options: MatchOptions<G>,
  ) => Observable<Loading<LiveMatch<G>>>;
  /** A game's open tables, newest first. */
  lobby: <G extends Playable = AnyGame>(game: string) => Observable<Loading<List<ListingOf<G>>>>;
  /** The player's place in a game's queue for a rated match. */
  queue: <G extends Playable = AnyGame>(game: string) => Observable<Loading<QueueOf<G>>>;
  /** The player's unfinished matches and their invitations, in every game. */
  inbox: () => Observable<Loading<Inbox>>;
  /** Anything else that can be read. Reads with the same key share one copy. */
  read: <Value>(key: unknown, load: () => Promise<Value>) => Observable<Loading<Value>>;
}

/**
 * The state of a front end, without React. It is read again after an action, a push, a
 * reconnection and a return to the window.
 *
 * @example
 * const store = createStore({ url });
 * await store.signUp({ name: 'Ada' });
 */
export function createStore(options: StoreOptions): Store {
  const { state, signUp, signIn, signOut } = new Account(options);
  const session = (): Session => state.get().session;
  return {
    player: state,
    signUp,
    signIn,
    signOut,
    get client() {
      return session().client;
    },
    match: (match: MatchOptions) => session().match(match),
    lobby: (game: string) => session().lobby(game),
    queue: (game: string) => session().queue(game),
    inbox: () => session().inbox.state,
    read: (key, load) => session().cache.read(['own', key], load),
  } as Store;
}
