import * as z from 'zod/mini';
import { entitySetSchema } from '../core/dungeon/entities.ts';
import { mapSchema, mapSummarySchema, MAX_MAP_BYTES } from '../core/dungeon/schemas.ts';
import { declareAction } from './action.ts';
import { playerIdSchema } from './game-api.ts';
import { pageOf, pageQuery, pageShape, rankSchema } from './lists.ts';
import { timeSchema } from './match-shapes.ts';

const storedEntitySetSchema = z.object({ id: z.string(), ...entitySetSchema.shape });

const bestRunSchema = z.object({
  player: z.string(),
  name: z.string(),
  score: z.int(),
  moves: z.int(),
  match: z.string(),
  at: timeSchema,
});

export type { MapSummary } from '../core/dungeon/schemas.ts';
export type BestRun = z.infer<typeof bestRunSchema>;

export const dungeonActions = {
  uploadEntitySet: declareAction({
    name: 'dungeon.upload-entity-set',
    method: 'POST',
    path: '/v1/dungeon/entity-sets',
    summary: 'Store chests, monsters and a die for maps to name',
    access: 'token',
    body: entitySetSchema,
    status: 201,
    reply: storedEntitySetSchema,
    table: ['GetItem', 'PutItem'],
    dailyLimit: 'uploadsPerDay',
    takesIdempotencyKey: true,
  }),
  getEntitySet: declareAction({
    name: 'dungeon.get-entity-set',
    method: 'GET',
    path: '/v1/dungeon/entity-sets/{id}',
    summary: 'An entity set, with its defaults filled in',
    access: 'token',
    status: 200,
    reply: storedEntitySetSchema,
    table: ['GetItem'],
  }),
  uploadMap: declareAction({
    name: 'dungeon.upload-map',
    method: 'POST',
    path: '/v1/dungeon/maps',
    summary: 'Check and store a map',
    access: 'token',
    body: mapSchema,
    status: 201,
    reply: mapSummarySchema,
    refusals: ['not-found'],
    table: ['GetItem', 'PutItem', 'BatchWriteItem'],
    takesIdempotencyKey: true,
    bodyLimitBytes: MAX_MAP_BYTES,
    heavy: true,
    throttle: 'upload',
    dailyLimit: 'uploadsPerDay',
  }),
  listMaps: declareAction({
    name: 'dungeon.list-maps',
    method: 'GET',
    path: '/v1/dungeon/maps',
    summary: "The built-in maps, then the caller's, newest first",
    access: 'token',
    query: pageQuery,
    status: 200,
    reply: pageOf(mapSummarySchema),
    table: ['Query'],
  }),
  getMap: declareAction({
    name: 'dungeon.get-map',
    method: 'GET',
    path: '/v1/dungeon/maps/{id}',
    summary: 'A map; its rooms only for its owner',
    access: 'token',
    status: 200,
    reply: z.extend(mapSummarySchema, {
      entities: z.optional(entitySetSchema),
      start: z.optional(z.string()),
      exit: z.optional(z.string()),
      rooms: z.optional(mapSchema.shape.rooms),
    }),
    table: ['GetItem', 'Query'],
    heavy: true,
  }),
  removeMap: declareAction({
    name: 'dungeon.remove-map',
    method: 'DELETE',
    path: '/v1/dungeon/maps/{id}',
    summary: "Take a map off the caller's list; its runs, leaderboard and id go on working",
    access: 'token',
    status: 204,
    reply: z.undefined(),
    refusals: ['forbidden'],
    table: ['GetItem', 'Query', 'PutItem', 'DeleteItem'],
  }),
  getScore: declareAction({
    name: 'dungeon.get-score',
    method: 'GET',
    path: '/v1/dungeon/matches/{id}/score',
    summary: "A finished run's score, and a shortest way out",
    access: 'token',
    status: 200,
    reply: z.object({ score: z.int(), moves: z.int(), shortestRoute: z.array(z.string()) }),
    refusals: ['match-not-finished', 'forbidden'],
    table: ['Query', 'GetItem'],
  }),
  getLeaderboard: declareAction({
    name: 'dungeon.get-leaderboard',
    method: 'GET',
    path: '/v1/dungeon/maps/{id}/leaderboard',
    summary:
      "Each player's best run: highest score first, then fewest moves; `player` keeps one player's",
    access: 'token',
    query: z.strictObject({ ...pageShape, player: z.optional(playerIdSchema) }),
    status: 200,
    reply: pageOf(z.extend(bestRunSchema, { rank: rankSchema })),
    table: ['GetItem', 'BatchGetItem', 'QueryIndex'],
  }),
};
