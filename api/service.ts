import * as z from 'zod/mini';
import { declareAction } from './action.ts';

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
