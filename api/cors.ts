/** Shared by the HTTP API and the local gateway. */
export const CORS = {
  allowMethods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
  allowHeaders: ['authorization', 'content-type', 'idempotency-key', 'if-none-match'],
  exposeHeaders: ['etag', 'retry-after', 'link'],
  maxAgeSeconds: 3600,
} as const;
