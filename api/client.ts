import type * as z from 'zod/mini';
import type { autobattler } from '../core/autobattler/game.ts';
import type { cards } from '../core/cards/game.ts';
import type { duel } from '../core/duel/game.ts';
import type { dungeon } from '../core/dungeon/game.ts';
import type { AnyGame, SchemaOf } from '../core/engine/game.ts';
import type { skirmish } from '../core/skirmish/game.ts';
import type { Action, PathWithId, Route } from './action.ts';
import { autobattlerActions } from './autobattler.ts';
import { cardsActions } from './cards.ts';
import { dungeonActions } from './dungeon.ts';
import type { Body, CallOptions, GameClient, MatchOf } from './game-client.ts';
import type { Page, PageQuery } from './lists.ts';
import { LiveClient } from './live-client.ts';
import { liveActions } from './live.ts';
import type { LanguageQuery } from './match-actions.ts';
import { MATCH_ROUTES, matchRoute, type MatchRouteName } from './match-routes.ts';
import type { Listing } from './match-shapes.ts';
import { playerActions } from './players.ts';
import { send, type ClientOptions, type Sendable } from './send.ts';
import { serviceActions } from './service.ts';
import type { WatchOptions } from './watch.ts';

export { ApiError, type ClientOptions } from './send.ts';

type Sent<Schema extends z.ZodMiniType> = z.input<Schema>;

type RequestFor<Path, Sends extends z.ZodMiniType, Query extends z.ZodMiniType> = CallOptions &
  (Path extends PathWithId ? { id: string } : unknown) &
  ([Sent<Sends>] extends [undefined] ? unknown : { body: Body<Sent<Sends>> }) &
  ([Sent<Query>] extends [undefined] ? unknown : { query?: Sent<Query> });

type Method<Declared> =
  Declared extends Action<infer Path, infer Reply, infer Sends, infer Query>
    ? object extends RequestFor<Path, Sends, Query>
      ? (request?: RequestFor<Path, Sends, Query>) => Promise<Reply>
      : (request: RequestFor<Path, Sends, Query>) => Promise<Reply>
    : never;

type Methods<Actions> = { [Name in keyof Actions]: Method<Actions[Name]> };

type Reads = 'start' | 'getMatch' | 'getLog' | 'getReplay';
type Plays = Reads | 'move' | 'leave';

type Rated = 'joinQueue' | 'getQueue' | 'leaveQueue' | 'getRatings' | 'getRating';

type BuiltIn<G extends AnyGame, Names extends keyof GameClient<G>> = Pick<GameClient<G>, Names> & {
  catalog: (request?: CallOptions) => Promise<z.output<SchemaOf<G, 'catalog'>>>;
};

interface CardsSeating {
  getLobby: (
    request?: CallOptions & { query?: PageQuery },
  ) => Promise<Page<Listing<{ turnSeconds?: number }> & { hero: string }>>;
  join: (
    request: CallOptions & {
      id: string;
      body: Body<{ deck: string } | { entry: { deck: string } }>;
      query?: LanguageQuery;
    },
  ) => Promise<MatchOf<typeof cards>>;
}

/**
 * A method for each route of the API. The five built-in games are members; `game` gives any other.
 *
 * @example
 * const walk = (client: Client) => client.dungeon.start({ body: { setup: { map: 'crypt' } } });
 */
export interface Client {
  /**
   * The methods of a game of your own. Import the game with `import type`, and none of its rules
   * reach your bundle.
   *
   * @example
   * const auction = client.game<typeof auctionGame>('auction');
   */
  game: <G extends AnyGame = AnyGame>(name: string) => GameClient<G>;
  /**
   * Follows a match until it is over. Versions only rise, and may skip: a reader who needs every
   * event reads the gap from the log.
   *
   * @example
   * for await (const match of client.watch<typeof nim>({ game: 'nim', id })) draw(match.view);
   */
  watch: <G extends AnyGame = AnyGame>(options: WatchOptions) => AsyncIterable<MatchOf<G>>;
  /** The address of a socket, for a program that opens its own. `watch` does this itself. */
  live: Methods<typeof liveActions>;
  /** The server's health, its games and its OpenAPI document. None needs a token. */
  service: Methods<typeof serviceActions>;
  /** Signing up and in, tokens, and the caller's matches and invitations in every game. */
  players: Methods<typeof playerActions>;
  dungeon: BuiltIn<typeof dungeon, Plays> & Methods<typeof dungeonActions>;
  duel: BuiltIn<typeof duel, Plays>;
  skirmish: BuiltIn<typeof skirmish, Plays>;
  autobattler: BuiltIn<typeof autobattler, Reads> & Methods<typeof autobattlerActions>;
  cards: BuiltIn<typeof cards, Plays | Rated | 'begin' | 'rematch'> &
    CardsSeating &
    Methods<typeof cardsActions>;
}

/**
 * A typed client for browsers and Node. It sends a call again wherever that is safe and can help.
 *
 * @example
 * const { token } = await createClient({ url }).players.signUp({ body: { name: 'Ada' } });
 * const client = createClient({ url, token });
 */
export function createClient(options: ClientOptions): Client {
  return clientOver(options, new LiveClient(options));
}

/** For a caller that also listens to `live`, and so shares its socket. */
export function clientOver(options: ClientOptions, live: LiveClient): Client {
  const methodsFor = (routes: Record<string, Route>): object =>
    Object.fromEntries(
      Object.entries(routes).map(([name, route]) => [
        name,
        (request: Sendable = {}) =>
          send(options, route, request, (reply, headers) =>
            live.noteReply(reply, request, headers),
          ),
      ]),
    );
  const game = (name: string, ownRoutes: Record<string, Route> = {}): object => {
    const shared = Object.keys(MATCH_ROUTES) as MatchRouteName[];
    const routes = shared.map(
      (which) => [which, matchRoute(encodeURIComponent(name), which)] as const,
    );
    return methodsFor({ ...Object.fromEntries(routes), ...ownRoutes });
  };
  return {
    game: (name: string) => game(name),
    watch: (watched: WatchOptions) => live.watch(watched),
    live: methodsFor(liveActions),
    service: methodsFor(serviceActions),
    players: methodsFor(playerActions),
    dungeon: game('dungeon', dungeonActions),
    duel: game('duel'),
    skirmish: game('skirmish'),
    autobattler: game('autobattler', autobattlerActions),
    cards: game('cards', cardsActions),
  } as Client;
}

/**
 * Follows a list's cursor to its end.
 *
 * @example
 * const matches = await allItems((cursor) => client.players.listMatches({ query: { cursor } }));
 */
export async function allItems<Item>(
  getPage: (cursor: string | undefined) => Promise<{ items: Item[]; next: string | null }>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await getPage(cursor);
    items.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor !== undefined);
  return items;
}
