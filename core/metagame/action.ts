// A route of a game's own.
import type * as z from 'zod/mini';
import type { Dice } from '../engine/dice.ts';
import type { Schema } from '../engine/game.ts';
import type { RefusalCode } from '../engine/rule-error.ts';
import type { Db, PageRequest, Player, ReadDb } from './db.ts';

export const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;
export type Method = (typeof METHODS)[number];
export type ActionRoute = `${Method} /${string}`;

export type Awaitable<Value> = Value | Promise<Value>;

export interface ActionOptions<
  Body extends Schema | undefined = Schema | undefined,
  Query extends Schema | undefined = Schema | undefined,
  Reply extends Schema | undefined = Schema | undefined,
  IsPublic extends boolean = boolean,
> {
  body?: Body;
  /** An object's schema. Numbers and flags are read from their text. */
  query?: Query;
  /** It parses what `run` returns, so only the fields that it declares are sent. */
  reply?: Reply;
  /** It needs no token, and so has no `player`. */
  public?: IsPublic;
  /** With 204, the reply has no body. @default 200 */
  status?: 200 | 201 | 204;
  /** Up to 4 MB. @default 64 KB */
  maxBodyBytes?: number;
  /** Its function gets `heavyMemorySize`, and it has 20 seconds instead of 4. */
  heavy?: boolean;
  /** It counts towards `uploadsPerDay`. If it is `heavy` too, it gets the uploads' throttle. */
  upload?: boolean;
  /** For OpenAPI: what it does, in one line. */
  summary?: string;
  /** For OpenAPI: what else a caller should know. */
  description?: string;
  /** For OpenAPI: what `{id}` in the path is. */
  idDescription?: string;
  /** For OpenAPI: the codes of its `refusal`s, beyond `forbidden` and `not-found`. */
  refusals?: readonly RefusalCode[];
}

type Parsed<Given> = Given extends Schema ? z.output<Given> : undefined;

export type ActionContext<Route, Body, Query, IsPublic> = {
  player: IsPublic extends true ? null : Player;
  body: Parsed<Body>;
  query: Parsed<Query>;
  /** In milliseconds since 1970. */
  now: number;
} & (Route extends `${string}{id}${string}` ? { id: string } : unknown) &
  (Route extends `GET ${string}` ? { db: ReadDb; page: PageRequest } : { db: Db; dice: Dice });

export interface MetagameAction<
  Route extends ActionRoute = ActionRoute,
  Body extends Schema | undefined = Schema | undefined,
  Query extends Schema | undefined = Schema | undefined,
  Result = unknown,
> {
  readonly route: Route;
  readonly options: ActionOptions<Body, Query>;
  readonly run: (context: never) => Awaitable<Result>;
}

/**
 * Declares a route under `/v1/GAME`. What `run` returns is the reply. It may run several times, if
 * another call changes what it has read, so it must have no effect but through `db`.
 *
 * @example
 * const saveDeck = action('POST /decks', { body: deck }, ({ db, body }) => ({
 *   id: db.add(decks, body),
 * }));
 */
export function action<
  Route extends ActionRoute,
  Result extends (Reply extends Schema ? z.input<Reply> : unknown),
  Body extends Schema | undefined = undefined,
  Query extends Schema | undefined = undefined,
  Reply extends Schema | undefined = undefined,
  IsPublic extends boolean = false,
>(
  route: Route,
  options: ActionOptions<Body, Query, Reply, IsPublic>,
  run: (context: ActionContext<Route, Body, Query, IsPublic>) => Awaitable<Result>,
): MetagameAction<
  Route,
  NoInfer<Body>,
  NoInfer<Query>,
  NoInfer<Reply> extends Schema ? z.output<Reply> : Result
> {
  return { route, options, run: run as never };
}

export function partsOfRoute({ route }: MetagameAction): { method: Method; path: string } {
  const [method, path = ''] = route.split(' ');
  return { method: method as Method, path };
}
