import type * as z from 'zod/mini';
import type { ProblemCode } from './problem.ts';
import type { ReplyName, ReplyOf } from './replies/index.ts';

/** IAM's names. A transaction is granted by the operations of its items. */
export type TableOperation =
  | 'GetItem'
  | 'BatchGetItem'
  | 'Query'
  | 'QueryIndex'
  | 'Scan'
  | 'PutItem'
  | 'BatchWriteItem'
  | 'UpdateItem'
  | 'DeleteItem'
  | 'ConditionCheckItem';

export type DailyLimit = 'matchesPerDay' | 'uploadsPerDay';

export const JSON_TYPE = 'application/json';

export const BODY_LIMIT_BYTES = 64 * 1024;

/** All that a client must know to call an action. */
export interface Route<Path extends string = string> {
  /** `GROUP.NAME`, where the group is a game, `players`, `live` or `service`. */
  name: string;
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** `{id}` is the only parameter that a path may have. */
  path: Path;
  /** With `optional`, the gateway asks for no token, and the handler checks one if it must. */
  access: 'public' | 'optional' | 'token';
  takesIdempotencyKey?: true;
  /** A repeat must have the same query too. Other routes ignore theirs, which is only `lang`. */
  keyCoversQuery?: true;
  /** Only a key of the form in `secret-key.ts` counts, since a repeat needs no other credential. */
  keyIsSecret?: true;
}

export type Query<Parameters> = z.ZodMiniType<Parameters, Parameters>;

export interface NamedReply<Reply> {
  replyName: ReplyName;
  /** Never set: it only carries the type. */
  reply?: Reply;
}

/** Stands for a schema in `replies/`, which would only slow a cold start if it were loaded. */
export function replyNamed<Name extends ReplyName>(replyName: Name): NamedReply<ReplyOf<Name>> {
  return { replyName };
}

/**
 * One route, and so one Lambda. The stacks, the local gateway, the OpenAPI document and the
 * client all derive from these declarations.
 */
export interface Action<
  Path extends string = string,
  Reply = unknown,
  Body extends z.ZodMiniType = z.ZodMiniType,
  Parameters extends z.ZodMiniType = z.ZodMiniType,
> extends Route<Path> {
  summary: string;
  /** What else a caller should know. */
  description: string;
  /** What `{id}` in the path is, unless it is a match's. */
  idDescription?: string | undefined;
  query?: Parameters | undefined;
  body?: Body | undefined;
  /** For a handler that checks a part of the body itself: `body`, with that part let through. */
  envelope?: Body;
  /** No body at all counts as `{}`. */
  bodyIsOptional?: true;
  status: 200 | 201 | 204;
  reply: NamedReply<Reply> | z.core.$ZodType<Reply>;
  /** A repeat may be answered with a `Current-Version` header. */
  repeatsCommand?: true;
  /** Beyond those that follow from having a body, an id or a table. */
  refusals?: readonly ProblemCode[];
  table: readonly TableOperation[];
  /** It stores versions of matches, and so may push them, time them and call hooks. */
  commits?: true;
  /** It reads matches for a player who waits, and so arms a timer again that it finds overdue. */
  checksTimers?: true;
  /** It counts towards this daily limit of the caller's, if the deployment sets one. */
  dailyLimit?: DailyLimit;
  /** Answers `Accept: text/plain` with a transcript. */
  offersText?: true;
  bodyLimitBytes?: number | undefined;
  /** Gets more memory and time. */
  heavy?: true;
  /** Has a throttle of its own, tighter than the stage's. */
  throttle?: 'signUp' | 'upload';
}

export type PathWithId = `${string}{id}${string}`;

/** Only infers the types. */
export function declareAction<
  Path extends string,
  Reply,
  Body extends z.ZodMiniType = z.ZodMiniUndefined,
  Parameters extends z.ZodMiniType = z.ZodMiniUndefined,
>(action: Action<Path, Reply, Body, Parameters>): Action<Path, Reply, Body, Parameters> {
  return action;
}

export function groupOf(action: Pick<Route, 'name'>): string {
  return action.name.slice(0, action.name.indexOf('.'));
}

export function routeKeyOf(action: Pick<Route, 'method' | 'path'>): string {
  return `${action.method} ${action.path}`;
}
