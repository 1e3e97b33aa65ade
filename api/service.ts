import * as z from 'zod/mini';
import { METHODS } from '../core/metagame/action.ts';
import { declareAction } from './action.ts';
import { pageOf } from './lists.ts';

const jsonSchema = z.record(z.string(), z.unknown());

const gameSchema = z.object({
  name: z.string(),
  builtIn: z.boolean(),
  instructions: z.nullable(z.string()),
  seats: z.object({ min: z.int(), max: z.int() }),
  languages: z.array(z.string()),
  hasBot: z.boolean(),
  rated: z.boolean(),
  turnSeconds: z.nullable(z.int()),
  schemas: z.object({
    setup: jsonSchema,
    entry: z.optional(jsonSchema),
    move: jsonSchema,
    view: z.optional(jsonSchema),
    event: z.optional(jsonSchema),
  }),
  actions: z.array(
    z.object({
      name: z.string(),
      method: z.enum(METHODS),
      path: z.string(),
      public: z.boolean(),
    }),
  ),
});

export type GameDescription = z.infer<typeof gameSchema>;

export const serviceActions = {
  health: declareAction({
    name: 'service.health',
    method: 'GET',
    path: '/v1/health',
    summary: 'Liveness; it does not touch the table',
    access: 'public',
    status: 200,
    reply: z.object({ status: z.literal('ok') }),
    table: [],
  }),
  listGames: declareAction({
    name: 'service.list-games',
    method: 'GET',
    path: '/v1/games',
    summary: 'The games of this deployment, with their JSON Schemas',
    access: 'public',
    status: 200,
    reply: pageOf(gameSchema),
    table: [],
  }),
  openApi: declareAction({
    name: 'service.open-api',
    method: 'GET',
    path: '/v1/openapi.json',
    summary: 'This API as an OpenAPI 3.1 document',
    access: 'public',
    status: 200,
    reply: z.record(z.string(), z.unknown()),
    table: [],
  }),
};
