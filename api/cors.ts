import type { Route } from './action.ts';
import { CURRENT_VERSION_HEADER, OWN_SOCKETS_HEADER } from './match-routes.ts';

/** Shared by the HTTP API and the local gateway. */
export const CORS = {
  allowMethods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
  allowHeaders: [
    'authorization',
    'content-type',
    'idempotency-key',
    'if-none-match',
    OWN_SOCKETS_HEADER,
  ],
  exposeHeaders: ['etag', 'retry-after', 'link', CURRENT_VERSION_HEADER],
  maxAgeSeconds: 3600,
} as const;

/** A function answers this route, so a page of another origin can always read whether its token is refused. */
export const CHECK_TOKEN = {
  name: 'players.check-token',
  method: 'GET',
  path: '/v1/players/token-check',
  access: 'optional',
} as const satisfies Route;
