import type * as z from 'zod/mini';
import type { Action, PathWithId } from './action.ts';
import { ACTION_GROUPS } from './actions.ts';
import { send, type ClientOptions, type Sendable } from './send.ts';

export { ApiError, type ClientOptions } from './send.ts';

type Sent<Schema extends z.ZodMiniType> = z.input<Schema>;

type RequestFor<Path, Body extends z.ZodMiniType, Query extends z.ZodMiniType> = {
  /** By default each call makes one up, which covers its own retries. */
  idempotencyKey?: string;
  signal?: AbortSignal;
} & (Path extends PathWithId ? { id: string } : unknown) &
  // Bytes are sent as they are, so that the server can read a file in any encoding that it takes.
  ([Sent<Body>] extends [undefined] ? unknown : { body: Sent<Body> | Uint8Array<ArrayBuffer> }) &
  ([Sent<Query>] extends [undefined] ? unknown : { query?: Sent<Query> });

type Method<Declared> =
  Declared extends Action<infer Path, infer Reply, infer Body, infer Query>
    ? object extends RequestFor<Path, Body, Query>
      ? (request?: RequestFor<Path, Body, Query>) => Promise<Reply>
      : (request: RequestFor<Path, Body, Query>) => Promise<Reply>
    : never;

type Groups = typeof ACTION_GROUPS;

/** One method an action, such as `client.dungeon.move({ id, body })`. */
export type Client = {
  [Group in keyof Groups]: { [Name in keyof Groups[Group]]: Method<Groups[Group][Name]> };
};

export function createClient(options: ClientOptions): Client {
  const methodFor = (action: Action) => (request?: Sendable) => send(options, action, request);
  const groups = Object.entries(ACTION_GROUPS).map(([group, actions]): [string, object] => [
    group,
    Object.fromEntries(
      Object.entries<Action>({ ...actions }).map(([name, action]) => [name, methodFor(action)]),
    ),
  ]);
  return Object.fromEntries(groups) as Client;
}

/** Follows a list's cursor to its end. */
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
