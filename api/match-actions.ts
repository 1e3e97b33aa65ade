// The actions with which any game is started, played and read.
import * as z from 'zod/mini';
import { MAX_SEATS } from '../core/engine/check-definition.ts';
import type { Schema, TimeBank } from '../core/engine/game.ts';
import { hasBot, hasLobby, withImpliedDefault, type Rules } from '../core/engine/rules.ts';
import { described, integer, listOf } from '../core/engine/schemas.ts';
import type { SeatingRequest } from '../core/engine/seat-plan.ts';
import { MAX_TURN_SECONDS, timeBankSchema } from '../core/engine/time-control.ts';
import {
  declareAction,
  replyNamed,
  type Action,
  type Query,
  type TableOperation,
} from './action.ts';
import { botLevelField } from './bot-levels.ts';
import {
  anyMoveOf,
  languageSchema,
  MAX_VERSION,
  playerIdSchema,
  sentSchemasOf,
  versionSchema,
  type GameApi,
} from './game-api.ts';
import { pageQuery, pageShape, queryInteger, type Page, type PageQuery } from './lists.ts';
import { matchRoute } from './match-routes.ts';
import type { LogItem, MatchReply, ReplayPage } from './match-shapes.ts';
import { perGame, shared } from './naming.ts';

/** Each invitation is a write in the transaction that opens the match, which holds 100. */
const MAX_INVITED = 50;

const bankRequestSchema = shared('TimeBankRequest', 'A chess clock to play with.', timeBankSchema, {
  seconds: 300,
  increment: 3,
});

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
  /** A chess clock, or null for none. By default, the game's. */
  timeBank?: TimeBank | null | undefined;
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
    reply: replyNamed('match'),
  };
}

export function catalogAction({ game }: GameApi): Action {
  return declareAction({
    ...matchRoute(game.name, 'catalog'),
    summary: 'What a match can be set up with',
    description: 'The names, numbers and limits of the game. They change only with a deployment.',
    status: 200,
    reply: replyNamed('catalog'),
    table: [],
  });
}

export function startAction(api: GameApi): MatchAction<StartBody> {
  const { game } = api;
  const { setup, entry } = sentSchemasOf(api);
  const seating = {
    seats: described(
      z.optional(integer(game.seats.min, game.seats.max)),
      "How many seats to fill; by default the game's most.",
    ),
    bots: described(z.optional(integer(0, game.seats.max - 1)), {
      description: 'How many of the seats the bot plays.',
      ...(hasBot(game) && { examples: [game.seats.max - 1] }),
    }),
    botLevel: botLevelField,
    hotseat: described(z.optional(z.boolean()), 'True gives the caller all the other seats too.'),
    listed: described(z.optional(z.boolean()), 'True shows the match in the lobby.'),
    invited: described(
      z.optional(listOf(playerIdSchema, 1, MAX_INVITED)),
      'The ids of the only players who may join.',
    ),
  };
  // A keyed request is known again by its checked body, so neither the order of these fields nor
  // the absence of defaults may change.
  const body = z.strictObject({
    setup: withImpliedDefault(setup),
    seed: described(
      z.optional(z.string()),
      'Any text. With it the same moves give the same match, unless a bot runs out of time to search. It makes the match practice, and is refused where another player has something at stake.',
    ),
    move: z.optional(game.schemas.move),
    ...(entry && { entry: z.optional(entry) }),
    ...(entry &&
      game.seats.max > 1 && {
        entries: z.optional(z.array(entry).check(z.maxLength(game.seats.max - 1))),
      }),
    ...(hasLobby(game) && seating),
    spectators: described(
      z.optional(z.boolean()),
      'False keeps the match, its log and its replay to its players.',
    ),
    turnSeconds: described(
      z.optional(
        hasLobby(game)
          ? z.nullable(integer(1, MAX_TURN_SECONDS))
          : z.null('Must be null or left out, since only a game of several players is timed.'),
      ),
      "The time for each turn, or null for no limit; by default the game's. Only a game of several players is timed.",
    ),
    ...(hasLobby(game) && {
      timeBank: described(
        z.optional(z.nullable(bankRequestSchema)),
        "A chess clock, or null for none; by default the game's. With one, a turn has no limit of its own unless the game or `turnSeconds` gives one.",
      ),
    }),
  });
  return {
    ...matchRoute(game.name, 'start'),
    ...answeringWithMatch(game),
    summary: 'Start a match',
    description: game.instant
      ? 'The match is over as it starts, so the answer is the finished match.'
      : 'The caller is the host, and has seat 0. The match begins at once unless it has seats to fill.',
    body: perGame('StartRequest', 'A match to start.', body as z.ZodMiniType<StartBody>, {
      setup: "The match's settings.",
      move: 'A first move, which is part of version 0.',
      entry: 'What the host brings.',
      entries: 'One for each further seat that the host holds or gives to a bot.',
    }),
    status: 201,
    refusals: [
      'not-found',
      'forbidden',
      'illegal-move',
      'not-your-turn',
      'match-finished',
      ...(hasLobby(game) ? ['too-many-invitations' as const] : []),
    ],
    // An invitation reads its guest, and their other invitations.
    table: ['GetItem', 'PutItem', ...(hasLobby(game) ? (['BatchGetItem', 'Query'] as const) : [])],
    dailyLimit: 'matchesPerDay',
    commits: true,
  };
}

export function moveAction({ game }: GameApi): MatchAction<MoveBody> {
  const version = described(
    versionSchema,
    'The version of the match on which the move was chosen.',
  );
  const seat = described(
    z.optional(integer(0, MAX_SEATS - 1)),
    'For a caller who holds several seats; by default the one that is to act.',
  );
  const bodyWith = (move: Schema): z.ZodMiniType<MoveBody> =>
    z.strictObject({ move, version, seat });
  return {
    ...matchRoute(game.name, 'move'),
    ...answeringWithMatch(game),
    summary: 'Play a move on the version that it was chosen on; always safe to send again',
    description:
      "The bots' answers are part of the same version. The same move on the same version gets its first answer, however much later. Any other move that comes too late gets 409 `stale-version`.",
    repeatsCommand: true,
    body: perGame('MoveRequest', 'A move to play.', bodyWith(anyMoveOf(game)), {
      move: "The move. Any of the match's `legalMoves` can be sent as it is.",
    }),
    // Only the match's own rules can judge its move, and those may be other ones, or missing.
    envelope: bodyWith(z.unknown().check(z.refine((move) => move !== undefined))),
    refusals: [
      'forbidden',
      'illegal-move',
      'stale-version',
      'not-your-turn',
      'match-finished',
      ...(game.outOfTurn ? ['too-many-interruptions' as const] : []),
    ],
    table: NEXT_VERSION,
    commits: true,
  };
}

export function getMatchAction({ game }: GameApi): ReadAction<MatchReply, MatchQuery> {
  return {
    ...matchRoute(game.name, 'getMatch'),
    ...answeringWithMatch(game),
    summary: 'A match as the caller may see it, now or at an earlier version',
    description: 'Any player who has its id may watch, unless it was started without spectators.',
    query: z.strictObject({
      ...viewerShape(game),
      version: described(
        z.optional(queryInteger(0, MAX_VERSION)),
        'An earlier version, to see the match as it was then.',
      ),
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
    description:
      'One entry for each version, with only what the caller may see. With `Accept: text/plain` it is a transcript of up to 2,000 versions.',
    query: z.strictObject({
      ...pageShape,
      ...viewerShape(game),
      after: described(
        z.optional(queryInteger(-1, MAX_VERSION)),
        'Lists only the versions after this one.',
      ),
    }),
    status: 200,
    reply: replyNamed('log'),
    refusals: ['forbidden'],
    table: ['Query', 'GetItem'],
    offersText: true,
  };
}

export function getReplayAction({ game }: GameApi): ReadAction<ReplayPage, PageQuery> {
  return {
    ...matchRoute(game.name, 'getReplay'),
    summary: "All that it takes to play a finished match again; it may need a player's token",
    description:
      'Shows the seed and every secret, so that `turnkeep verify` can check the dice. The game says who may read it: everyone, its players or nobody. A long match takes several pages.',
    query: pageQuery,
    status: 200,
    reply: replyNamed('replay'),
    refusals: ['match-not-finished', 'forbidden'],
    table: ['Query', 'GetItem'],
  };
}

function viewerShape(game: Rules): {
  lang: ReturnType<typeof languageSchema>;
  seat: z.ZodMiniOptional<z.ZodMiniType<number, number>>;
} {
  return {
    lang: languageSchema(game),
    seat: described(
      z.optional(queryInteger(0, MAX_SEATS - 1)),
      'For a caller who holds several seats, the one to look from.',
    ),
  };
}
