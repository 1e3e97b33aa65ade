// The actions of a rated game: its queue, and its ratings.
import * as z from 'zod/mini';
import { replyNamed, type Action, type Query } from './action.ts';
import { sentSchemasOf, type GameApi } from './game-api.ts';
import { pageQuery, type Page, type PageQuery } from './lists.ts';
import { matchRoute } from './match-routes.ts';
import { perGame } from './naming.ts';
import type { ReplyOf } from './replies/index.ts';
import type { EntryBody } from './seating-actions.ts';

export type QueueStatus = ReplyOf<'queue'>;
export type Rating = ReplyOf<'rating'>;

const ANSWERING_WITH_STATUS = { status: 200, reply: replyNamed('queue') } as const;

export function joinQueueAction(
  api: GameApi,
): Action<string, QueueStatus, z.ZodMiniType<EntryBody>> {
  const { game } = api;
  const { entry } = sentSchemasOf(api);
  return {
    ...matchRoute(game.name, 'joinQueue'),
    ...ANSWERING_WITH_STATUS,
    summary: 'Wait for a rated match against players of a like rating, or go on waiting',
    description:
      'A ticket lapses after 5 minutes. Join again before then to go on waiting without losing your place.',
    body: perGame(
      'QueueRequest',
      'A request for a rated match.',
      z.strictObject({ ...(entry && { entry: z.optional(entry) }) }),
      { entry: 'What the caller brings.' },
    ),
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
    description: 'Poll this while you wait, or hold a socket to be told of the match.',
    table: ['GetItem'],
  };
}

export function leaveQueueAction({ game }: GameApi): Action<string, QueueStatus> {
  return {
    ...matchRoute(game.name, 'leaveQueue'),
    ...ANSWERING_WITH_STATUS,
    summary: 'Stop waiting; answers `matched` if a match was found first',
    description: 'It does not leave a match that was already found.',
    table: ['GetItem', 'PutItem', 'DeleteItem'],
  };
}

export function getRatingsAction({
  game,
}: GameApi): Action<string, Page<Rating>, z.ZodMiniUndefined, Query<PageQuery>> {
  return {
    ...matchRoute(game.name, 'getRatings'),
    summary: 'Everyone who has finished a rated match, best first',
    description: 'Of two equal ratings, the one that was reached first ranks higher.',
    query: pageQuery,
    status: 200,
    reply: replyNamed('ratings'),
    table: ['QueryIndex', 'BatchGetItem'],
  };
}

export function getRatingAction({ game }: GameApi): Action<string, Rating> {
  return {
    ...matchRoute(game.name, 'getRating'),
    summary: "One player's rating and rank",
    description: 'The rank is null for a player who has finished no rated match.',
    idDescription: "The player's id.",
    status: 200,
    reply: replyNamed('rating'),
    table: ['GetItem', 'QueryIndex'],
  };
}
