import { declareAction, replyNamed } from './action.ts';
import type { ReplyOf } from './replies/index.ts';

export type GameDescription = ReplyOf<'games'>['items'][number];

export const serviceActions = {
  health: declareAction({
    name: 'service.health',
    method: 'GET',
    path: '/v1/health',
    summary: 'Liveness; it does not touch the table',
    description: 'Shows that the gateway and a function answer, and nothing about storage.',
    access: 'public',
    status: 200,
    reply: replyNamed('health'),
    table: [],
  }),
  listGames: declareAction({
    name: 'service.list-games',
    method: 'GET',
    path: '/v1/games',
    summary: 'The games of this deployment, with their JSON Schemas',
    description: 'Tells a client enough to draw a form and a board for a game it has never seen.',
    access: 'public',
    status: 200,
    reply: replyNamed('games'),
    table: [],
  }),
  openApi: declareAction({
    name: 'service.open-api',
    method: 'GET',
    path: '/v1/openapi.json',
    summary: 'This API as an OpenAPI 3.1 document',
    description: 'It holds the routes of the games that are deployed, and of no others.',
    access: 'public',
    status: 200,
    reply: replyNamed('document'),
    table: [],
  }),
};
