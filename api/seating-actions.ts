// The actions with which players find, take and give up seats.
import * as z from 'zod/mini';
import { versionsOf } from '../core/engine/rules.ts';
import { fieldsOf } from '../core/engine/validation/schema-parts.ts';
import type { Action, Query } from './action.ts';
import { playerIdSchema, shapesOf, entryField, type GameApi } from './game-api.ts';
import { pageOf, pageQuery, type Page, type PageQuery } from './lists.ts';
import { answeringWithMatch, NEXT_VERSION, type MatchAction } from './match-actions.ts';
import { matchRoute } from './match-routes.ts';
import { listingSchema, type Listing } from './match-shapes.ts';

export interface EntryBody {
  entry?: unknown;
}

export interface LeaveBody {
  /** Refuse with `match-started` if the match has begun. */
  ifWaiting?: boolean | undefined;
}

export interface BeginBody {
  /** Give the free seats to bots first. */
  fillWithBots?: boolean | undefined;
}

export interface KickBody {
  player: string;
}

export function getLobbyAction({
  game,
}: GameApi): Action<string, Page<Listing>, z.ZodMiniUndefined, Query<PageQuery>> {
  return {
    ...matchRoute(game.name, 'getLobby'),
    summary: 'Listed matches that have waited for less than a day, newest first',
    query: pageQuery,
    status: 200,
    reply: z.lazy(() =>
      pageOf(
        z.extend(listingSchema, {
          setup: shapesOf(game).setup,
          ...(game.schemas.listing && fieldsOf(game.schemas.listing)),
          ...(game.listing && { title: z.optional(z.string()) }),
        }) as unknown as typeof listingSchema,
      ),
    ),
    table: ['QueryIndex', 'BatchGetItem'],
  };
}

export function joinAction(api: GameApi): MatchAction<EntryBody> {
  const { game } = api;
  return {
    ...matchRoute(game.name, 'join'),
    ...answeringWithMatch(game),
    summary: 'Take a free seat of a waiting match; safe to send again',
    body: z.strictObject(entryShape(api)),
    bodyIsOptional: true,
    refusals: ['forbidden', 'seat-taken', 'match-finished', 'illegal-move'],
    table: NEXT_VERSION,
    commits: true,
  };
}

export function leaveAction({ game }: GameApi): MatchAction<LeaveBody> {
  return {
    ...matchRoute(game.name, 'leave'),
    ...answeringWithMatch(game),
    summary: "Give up one's seat; the host of a waiting match withdraws it",
    body: z.strictObject({ ifWaiting: z.optional(z.boolean()) }),
    bodyIsOptional: true,
    refusals: ['forbidden', 'match-started', 'match-finished', 'illegal-move'],
    table: NEXT_VERSION,
    commits: true,
  };
}

export function beginAction({ game }: GameApi): MatchAction<BeginBody> {
  return {
    ...matchRoute(game.name, 'begin'),
    ...answeringWithMatch(game),
    summary: 'As the host, begin a waiting match now',
    body: z.strictObject({ fillWithBots: z.optional(z.boolean()) }),
    bodyIsOptional: true,
    refusals: ['forbidden', 'too-few-players', 'match-finished', 'illegal-move'],
    table: NEXT_VERSION,
    commits: true,
  };
}

export function kickAction({ game }: GameApi): MatchAction<KickBody> {
  return {
    ...matchRoute(game.name, 'kick'),
    ...answeringWithMatch(game),
    summary: 'As the host, remove a player from a waiting match, for good',
    body: z.strictObject({ player: playerIdSchema }),
    refusals: ['forbidden', 'match-started', 'match-finished'],
    table: NEXT_VERSION,
    commits: true,
  };
}

export function rematchAction(api: GameApi): MatchAction<EntryBody> {
  const { game } = api;
  return {
    ...matchRoute(game.name, 'rematch'),
    ...answeringWithMatch(game),
    summary: "Open a finished match's rematch, or join it; answers with the new match",
    body: z.strictObject(entryShape(api)),
    bodyIsOptional: true,
    refusals: ['forbidden', 'match-not-finished', 'match-finished', 'seat-taken', 'illegal-move'],
    dailyLimit: 'matchesPerDay',
    table: NEXT_VERSION,
    commits: true,
  };
}

/** Whether it may be left out is for the match's rules version to say. */
function entryShape(api: GameApi): z.core.$ZodShape {
  const hasEntry = versionsOf(api.game).some(({ schemas }) => schemas.entry);
  return hasEntry ? { entry: z.optional(entryField(api)) } : {};
}
