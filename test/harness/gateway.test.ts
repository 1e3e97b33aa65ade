import { afterAll, beforeAll, expect, test } from 'vitest';
import { startGateway } from '../../harness/gateway/gateway.ts';

let gateway;
let verdicts = 0;
beforeAll(async () => {
  const echo = async (event) => ({ statusCode: 200, body: JSON.stringify(event) });
  gateway = await startGateway({
    port: 0,
    routes: [
      { method: 'POST', path: '/v1/things/{id}', isPublic: false, invoke: echo },
      {
        method: 'GET',
        path: '/v1/huge',
        isPublic: true,
        invoke: async () => ({ body: '"'.repeat(4e6) }),
      },
    ],
    authorizer: async ({ identitySource }) => ({
      isAuthorized: true,
      context: { id: identitySource[0], count: ++verdicts },
    }),
    authorizerCacheSeconds: 30,
  });
});
afterAll(() => gateway.close());

async function eventFor(path, headers, body = Buffer.from('я')) {
  const init = { method: 'POST', headers: { authorization: 'Bearer t', ...headers }, body };
  return (await fetch(gateway.url + path, init)).json();
}

test('a request becomes a payload 2.0 event, with the verdict remembered', async () => {
  await eventFor('/v1/things/1');
  expect(await eventFor('/v1/things/a%20b?x=1&x=2&y=%3F', { 'X-Mixed': 'Case' })).toMatchObject({
    version: '2.0',
    routeKey: 'POST /v1/things/{id}',
    rawQueryString: 'x=1&x=2&y=%3F',
    queryStringParameters: { x: '1,2', y: '?' },
    pathParameters: { id: 'a b' },
    headers: { 'x-mixed': 'Case' },
    requestContext: {
      http: { method: 'POST' },
      time: expect.stringMatching(/^\d\d\/\w{3}\/\d{4}:\d\d:\d\d:\d\d \+0000$/),
      authorizer: { lambda: { id: 'Bearer t', count: 1 } },
    },
  });
});

test.each([
  ['application/json', 'я', false],
  ['Text/Plain; charset=utf-8', 'я', false],
  ['application/x-www-form-urlencoded', '0Y8=', true],
  [undefined, '0Y8=', true],
])('a body of type %s arrives as %s', async (type, body, isBase64Encoded) => {
  expect(await eventFor('/v1/things/1', type && { 'content-type': type })).toMatchObject({
    body,
    isBase64Encoded,
  });
});

test("a preflight needs no token, and a function's reply has CORS headers, unlike a refusal", async () => {
  const origin = { origin: 'http://localhost:5173' };
  const preflight = await fetch(`${gateway.url}/v1/things/1`, {
    method: 'OPTIONS',
    headers: { ...origin, 'access-control-request-method': 'POST' },
  });
  expect([preflight.status, preflight.headers.get('access-control-allow-headers')]).toEqual([
    204,
    expect.stringContaining('idempotency-key'),
  ]);
  const exposedBy = async (headers) =>
    (
      await fetch(`${gateway.url}/v1/things/1`, {
        method: 'POST',
        headers: { ...origin, ...headers },
      })
    ).headers.get('access-control-expose-headers');
  expect([await exposedBy({ authorization: 'Bearer t' }), await exposedBy()]).toEqual([
    'etag,retry-after,link,current-version',
    null,
  ]);
});

test("a reply that escapes to over Lambda's 6 MB is the gateway's 500", async () => {
  expect((await fetch(`${gateway.url}/v1/huge`)).status).toBe(500);
});
