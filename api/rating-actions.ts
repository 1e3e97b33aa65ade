// The actions of a rated game: its queue, and its ratings.
import * as z from 'zod/mini';
import type { Action, Query } from './action.ts';
import { sentSchemasOf, type GameApi } from './game-api.ts';
import { pageOf, pageQuery, rankSchema, type Page, type PageQuery } from './lists.ts';
import { matchRoute } from './match-routes.ts';
import { timeSchema } from './match-shapes.ts';
import type { EntryBody } from './seating-actions.ts';

const queueStatusSchema = z.object({
  status: z.enum(['idle', 'waiting', 'matched']),
  /** The id of the match that was found. */
  match: z.nullable(z.string()),
  /** When a waiting ticket lapses, unless its player joins the queue again first. */
  expiresAt: z.nullable(timeSchema),
});

const ratingSchema = z.object({
  player: z.string(),
  name: z.string(),
  rating: z.int(),
  matches: z.int(),
  rank: rankSchema,
});

export type QueueStatus = z.infer<typeof queueStatusSchema>;
export type Rating = z.infer<typeof ratingSchema>;

const ANSWERING_WITH_STATUS = { status: 200, reply: queueStatusSchema } as const;

export function joinQueueAction(
  api: GameApi,
): Action<string, QueueStatus, z.ZodMiniType<EntryBody>> {
  const { game } = api;
  const { entry } = sentSchemasOf(api);
  return {
    ...matchRoute(game.name, 'joinQueue'),
    ...ANSWERING_WITH_STATUS,
    summary: 'Wait for a rated match against players of a like rating, or go on waiting',
    body: z.strictObject({ ...(entry && { entry: z.optional(entry) }) }),
    bodyIsOptional: true,
    refusals: ['forbidden', 'not-found', 'illegal-move'],
    table: ['GetItem', 'BatchGetItem', 'QueryIndex', 'PutItem', 'DeleteItem'],
    dailyLimit: 'matchesPerDay',
    commits: true,
  };
}

export function getQueueAction({ game }: GameApi): Action<string, QueueStatus> {
  return {
    ...matchRoute(game.name, 'getQueue'),
    ...ANSWERING_WITH_STATUS,
    summary: "The caller's place in the queue; `matched` until that match ends",
    table: ['GetItem'],
  };
}

export function leaveQueueAction({ game }: GameApi): Action<string, QueueStatus> {
  return {
    ...matchRoute(game.name, 'leaveQueue'),
    ...ANSWERING_WITH_STATUS,
    summary: 'Stop waiting; answers `matched` if a match was found first',
    table: ['GetItem', 'PutItem', 'DeleteItem'],
  };
}

export function getRatingsAction({
  game,
}: GameApi): Action<string, Page<Rating>, z.ZodMiniUndefined, Query<PageQuery>> {
  return {
    ...matchRoute(game.name, 'getRatings'),
    summary: 'Everyone who has finished a rated match, best first',
    query: pageQuery,
    status: 200,
    reply: pageOf(ratingSchema),
    table: ['QueryIndex', 'BatchGetItem'],
  };
}

export function getRatingAction({ game }: GameApi): Action<string, Rating> {
  return {
    ...matchRoute(game.name, 'getRating'),
    summary: "One player's rating and rank",
    status: 200,
    reply: ratingSchema,
    table: ['GetItem', 'QueryIndex'],
  };
}
