// The actions that every game has, declared once over the game's own schemas.
import * as z from 'zod/mini';
import { integer } from '../core/engine/schemas.ts';
import type { Action, PathWithId, TableOperation } from './action.ts';
import { pageOf, pageQuery, pageShape, queryInteger, type Page, type PageQuery } from './lists.ts';
import {
  logEntrySchemaOf,
  matchSchemaOf,
  replaySchema,
  type GameShapes,
  type LogEntry,
  type MatchReply,
  type ReplayPage,
} from './match-shapes.ts';

const LARGEST_VERSION = 9_999_999_999;

type Both<Value> = z.ZodMiniType<Value, Value>;
type NoBody = z.ZodMiniUndefined;

export type LanguageQuery = Both<{ lang?: string | undefined }>;
export type LogQuery = Both<PageQuery & { lang?: string | undefined; after?: number | undefined }>;

export interface StartBody<Setup, Move> {
  setup: Setup;
  seed?: string | undefined;
  move?: Move | undefined;
}

export interface MoveBody<Move> {
  move: Move;
  version: number;
}

export interface GameContract<
  Setup,
  SetupSent,
  Move,
  MoveSent,
  View,
  Shown,
  Catalog,
> extends GameShapes<View, Move, Shown> {
  name: string;
  /** Its narrators' codes. */
  languages: readonly ['en', ...string[]];
  setup: z.ZodMiniType<Setup, SetupSent>;
  move: z.ZodMiniType<Move, MoveSent>;
  catalog: z.ZodMiniType<Catalog>;
  /** What the game's own hooks do to the table, beyond the match store's reads and writes. */
  table?: { start?: readonly TableOperation[]; move?: readonly TableOperation[] };
}

export interface MatchActions<Setup, SetupSent, Move, MoveSent, View, Shown, Catalog> {
  catalog: Action<`${string}/catalog`, Catalog, NoBody, NoBody>;
  start: Action<
    `${string}/matches`,
    MatchReply<View, Move, Shown>,
    z.ZodMiniType<StartBody<Setup, Move>, StartBody<SetupSent, MoveSent>>,
    LanguageQuery
  >;
  move: Action<
    PathWithId,
    MatchReply<View, Move, Shown>,
    z.ZodMiniType<MoveBody<Move>, MoveBody<MoveSent>>,
    LanguageQuery
  >;
  getMatch: Action<PathWithId, MatchReply<View, Move, Shown>, NoBody, LanguageQuery>;
  getLog: Action<PathWithId, Page<LogEntry<Move, Shown>>, NoBody, LogQuery>;
  getReplay: Action<PathWithId, ReplayPage, NoBody, typeof pageQuery>;
}

export function matchActions<Setup, SetupSent, Move, MoveSent, View, Shown, Catalog>(
  contract: GameContract<Setup, SetupSent, Move, MoveSent, View, Shown, Catalog>,
): MatchActions<Setup, SetupSent, Move, MoveSent, View, Shown, Catalog> {
  const { name, setup, move, table } = contract;
  // No function checks its own replies, so building their schemas would only slow a cold start.
  const match = z.lazy(() => matchSchemaOf(contract));
  const lang = z.optional(z.enum(contract.languages));
  const languageQuery = z.strictObject({ lang });
  return {
    catalog: {
      name: `${name}.catalog`,
      method: 'GET',
      path: `/v1/${name}/catalog`,
      summary: 'What a match can be set up with',
      access: 'public',
      status: 200,
      reply: contract.catalog,
      table: [],
    },
    start: {
      name: `${name}.start`,
      method: 'POST',
      path: `/v1/${name}/matches`,
      summary: 'Start a match',
      access: 'token',
      query: languageQuery,
      body: z.strictObject({ setup, seed: z.optional(z.string()), move: z.optional(move) }),
      status: 201,
      reply: match,
      refusals: ['not-found', 'forbidden', 'illegal-move', 'not-your-turn', 'match-finished'],
      table: ['GetItem', 'PutItem', ...(table?.start ?? [])],
      takesIdempotencyKey: true,
    },
    move: {
      name: `${name}.move`,
      method: 'POST',
      path: `/v1/${name}/matches/{id}/moves`,
      summary: 'Play a move on the version that it was chosen on; always safe to send again',
      access: 'token',
      query: languageQuery,
      body: z.strictObject({ move, version: integer(0, LARGEST_VERSION) }),
      status: 200,
      reply: match,
      refusals: ['forbidden', 'illegal-move', 'stale-version', 'not-your-turn', 'match-finished'],
      table: ['Query', 'GetItem', 'PutItem', ...(table?.move ?? [])],
    },
    getMatch: {
      name: `${name}.get-match`,
      method: 'GET',
      path: `/v1/${name}/matches/{id}`,
      summary: 'A match, as the caller may see it',
      access: 'token',
      query: languageQuery,
      status: 200,
      reply: match,
      table: ['Query'],
    },
    getLog: {
      name: `${name}.get-log`,
      method: 'GET',
      path: `/v1/${name}/matches/{id}/log`,
      summary: "A match's moves and events, oldest first, or its transcript",
      access: 'token',
      query: z.strictObject({
        ...pageShape,
        lang,
        after: z.optional(queryInteger(-1, LARGEST_VERSION)),
      }),
      status: 200,
      reply: z.lazy(() => pageOf(logEntrySchemaOf(contract))),
      table: ['Query'],
      offersText: true,
    },
    getReplay: {
      name: `${name}.get-replay`,
      method: 'GET',
      path: `/v1/${name}/matches/{id}/replay`,
      summary: 'All that it takes to play a finished match again',
      access: 'public',
      query: pageQuery,
      status: 200,
      reply: replaySchema,
      refusals: ['match-not-finished'],
      table: ['Query', 'GetItem'],
    },
  };
}
