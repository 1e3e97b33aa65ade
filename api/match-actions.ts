// The actions with which any game is started, played and read.
import * as z from 'zod/mini';
import { MAX_SEATS, MAX_TURN_SECONDS } from '../core/engine/check-definition.ts';
import type { Schema } from '../core/engine/game.ts';
import { hasLobby, withImpliedDefault, type Rules } from '../core/engine/rules.ts';
import { integer, listOf } from '../core/engine/schemas.ts';
import type { SeatingRequest } from '../core/engine/seat-plan.ts';
import { declareAction, type Action, type Query, type TableOperation } from './action.ts';
import {
  anyMoveOf,
  languageSchema,
  MAX_VERSION,
  loggedShapesOf,
  playerIdSchema,
  sentSchemasOf,
  shapesOf,
  versionSchema,
  type GameApi,
} from './game-api.ts';
import { pageOf, pageQuery, pageShape, queryInteger, type Page, type PageQuery } from './lists.ts';
import { matchRoute } from './match-routes.ts';
import {
  logItemSchemaOf,
  matchSchemaOf,
  replaySchema,
  type LogItem,
  type MatchReply,
  type ReplayPage,
} from './match-shapes.ts';

/** Each invitation is a write in the transaction that opens the match, which holds 100. */
const MAX_INVITED = 50;

/** A version also takes rows out of lists: the lobby, invitations, and unfinished matches. */
export const NEXT_VERSION: TableOperation[] = ['Query', 'GetItem', 'PutItem', 'DeleteItem'];

export interface StartOptions<Move> extends SeatingRequest {
  seed?: string | undefined;
  /** A first move, which becomes part of version 0. */
  move?: Move | undefined;
  /** False keeps the match, its log and its replay to its players. */
  spectators?: boolean | undefined;
  /** The time that the server gives each turn, or null for no limit. By default, the game's. */
  turnSeconds?: number | null | undefined;
}

export interface StartBody<Setup = unknown, Entry = unknown> extends StartOptions<unknown> {
  setup: Setup;
  entry?: Entry | undefined;
  /** One for each further seat that the host holds or gives to a bot. */
  entries?: readonly Entry[] | undefined;
}

export interface MoveBody<Move = unknown> {
  move: Move;
  /** The version on which the move was chosen. */
  version: number;
  /** For a player with several seats. */
  seat?: number | undefined;
}

export interface LanguageQuery {
  lang?: string | undefined;
}

export interface MatchQuery extends LanguageQuery {
  seat?: number | undefined;
  version?: number | undefined;
}

export interface LogQuery extends LanguageQuery, PageQuery {
  seat?: number | undefined;
  after?: number | undefined;
}

/** A POST that answers with the match. */
export type MatchAction<Body> = Action<
  string,
  MatchReply,
  z.ZodMiniType<Body>,
  Query<LanguageQuery>
>;
type ReadAction<Reply, Parameters> = Action<string, Reply, z.ZodMiniUndefined, Query<Parameters>>;

export function answeringWithMatch(
  game: Rules,
): Pick<MatchAction<unknown>, 'query' | 'reply' | 'status'> {
  return {
    query: z.strictObject({ lang: languageSchema(game) }),
    status: 200,
    // No function checks its own replies, so building their schemas would only slow a cold start.
    reply: z.lazy(() => matchSchemaOf(shapesOf(game))),
  };
}

export function catalogAction({ game }: GameApi): Action {
  return declareAction({
    ...matchRoute(game.name, 'catalog'),
    summary: 'What a match can be set up with',
    status: 200,
    reply: game.schemas.catalog ?? z.unknown(),
    table: [],
  });
}

export function startAction(api: GameApi): MatchAction<StartBody> {
  const { game } = api;
  const { setup, entry } = sentSchemasOf(api);
  const seating = {
    seats: z.optional(integer(game.seats.min, game.seats.max)),
    bots: z.optional(integer(0, game.seats.max - 1)),
    hotseat: z.optional(z.boolean()),
    listed: z.optional(z.boolean()),
    invited: z.optional(listOf(playerIdSchema, 1, MAX_INVITED)),
  };
  // A keyed request is known again by its checked body, so neither the order of these fields nor
  // the absence of defaults may change.
  const body = z.strictObject({
    setup: withImpliedDefault(setup),
    seed: z.optional(z.string()),
    move: z.optional(game.schemas.move),
    ...(entry && { entry: z.optional(entry) }),
    ...(entry &&
      game.seats.max > 1 && {
        entries: z.optional(z.array(entry).check(z.maxLength(game.seats.max - 1))),
      }),
    ...(hasLobby(game) && seating),
    spectators: z.optional(z.boolean()),
    turnSeconds: z.optional(
      hasLobby(game)
        ? z.nullable(integer(1, MAX_TURN_SECONDS))
        : z.null('Must be null or left out, since only a game of several players is timed.'),
    ),
  });
  return {
    ...matchRoute(game.name, 'start'),
    ...answeringWithMatch(game),
    summary: 'Start a match',
    body: body as z.ZodMiniType<StartBody>,
    status: 201,
    refusals: ['not-found', 'forbidden', 'illegal-move', 'not-your-turn', 'match-finished'],
    table: ['GetItem', 'PutItem'],
    dailyLimit: 'matchesPerDay',
    commits: true,
  };
}

export function moveAction({ game }: GameApi): MatchAction<MoveBody> {
  const bodyWith = (move: Schema): z.ZodMiniType<MoveBody> =>
    z.strictObject({ move, version: versionSchema, seat: z.optional(integer(0, MAX_SEATS - 1)) });
  return {
    ...matchRoute(game.name, 'move'),
    ...answeringWithMatch(game),
    summary: 'Play a move on the version that it was chosen on; always safe to send again',
    body: bodyWith(anyMoveOf(game)),
    // Only the match's own rules can judge its move, and those may be other ones, or missing.
    envelope: bodyWith(z.unknown().check(z.refine((move) => move !== undefined))),
    refusals: ['forbidden', 'illegal-move', 'stale-version', 'not-your-turn', 'match-finished'],
    table: NEXT_VERSION,
    commits: true,
  };
}

export function getMatchAction({ game }: GameApi): ReadAction<MatchReply, MatchQuery> {
  return {
    ...matchRoute(game.name, 'getMatch'),
    ...answeringWithMatch(game),
    summary: 'A match as the caller may see it, now or at an earlier version',
    query: z.strictObject({
      ...viewerShape(game),
      version: z.optional(queryInteger(0, MAX_VERSION)),
    }),
    refusals: ['forbidden'],
    table: ['Query', 'GetItem'],
    checksTimers: true,
  };
}

export function getLogAction({ game }: GameApi): ReadAction<Page<LogItem>, LogQuery> {
  return {
    ...matchRoute(game.name, 'getLog'),
    summary: "A match's moves and events, oldest first, or its transcript",
    query: z.strictObject({
      ...pageShape,
      ...viewerShape(game),
      after: z.optional(queryInteger(-1, MAX_VERSION)),
    }),
    status: 200,
    reply: z.lazy(() => pageOf(logItemSchemaOf(loggedShapesOf(game)))),
    refusals: ['forbidden'],
    table: ['Query', 'GetItem'],
    offersText: true,
  };
}

export function getReplayAction({ game }: GameApi): ReadAction<ReplayPage, PageQuery> {
  return {
    ...matchRoute(game.name, 'getReplay'),
    summary: "All that it takes to play a finished match again; it may need a player's token",
    query: pageQuery,
    status: 200,
    reply: replaySchema,
    refusals: ['match-not-finished', 'forbidden'],
    table: ['Query', 'GetItem'],
  };
}

function viewerShape(game: Rules): {
  lang: ReturnType<typeof languageSchema>;
  seat: z.ZodMiniOptional<z.ZodMiniType<number, number>>;
} {
  return { lang: languageSchema(game), seat: z.optional(queryInteger(0, MAX_SEATS - 1)) };
}
