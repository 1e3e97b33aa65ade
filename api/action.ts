import type * as z from 'zod/mini';
import type { ProblemCode } from './problem.ts';

/** IAM's names. A transaction is granted by the operations of its items. */
export type TableOperation =
  | 'GetItem'
  | 'BatchGetItem'
  | 'Query'
  | 'QueryIndex'
  | 'PutItem'
  | 'BatchWriteItem'
  | 'UpdateItem'
  | 'DeleteItem';

export const BODY_LIMIT_BYTES = 64 * 1024;

/**
 * One route, and so one Lambda. The stacks, the local gateway, the OpenAPI document and the
 * client all derive from these declarations.
 */
export interface Action<
  Path extends string = string,
  Reply = unknown,
  Body extends z.ZodMiniType = z.ZodMiniType,
  Query extends z.ZodMiniType = z.ZodMiniType,
> {
  /** `GROUP.NAME`, whose handler is `functions/GROUP/NAME.ts`. */
  name: string;
  method: 'GET' | 'POST' | 'DELETE';
  /** `{id}` is the only parameter that a path may have. */
  path: Path;
  summary: string;
  access: 'public' | 'token';
  query?: Query;
  body?: Body;
  status: 200 | 201 | 204;
  reply: z.ZodMiniType<Reply>;
  /** Beyond those that follow from having a body, an id or a table. */
  refusals?: readonly ProblemCode[];
  table: readonly TableOperation[];
  takesIdempotencyKey?: true;
  /** Answers `Accept: text/plain` with a transcript. */
  offersText?: true;
  bodyLimitBytes?: number;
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
  Query extends z.ZodMiniType = z.ZodMiniUndefined,
>(action: Action<Path, Reply, Body, Query>): Action<Path, Reply, Body, Query> {
  return action;
}

export function groupOf(action: Pick<Action, 'name'>): string {
  return action.name.slice(0, action.name.indexOf('.'));
}

export function routeKeyOf(action: Action): string {
  return `${action.method} ${action.path}`;
}
