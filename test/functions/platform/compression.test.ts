import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { useServer } from '../../support/servers.ts';

const server = useServer();
const GZIP = { 'accept-encoding': 'br, GZIP;q=0.5' };

/** `fetch` would ask for compression and undo it by itself. */
async function get(path, headers = {}) {
  const [reply] = await once(request(`${server.url}/v1${path}`, { headers }).end(), 'response');
  return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
}

test('a large reply is compressed for a caller who accepts that, under a weak tag', async () => {
  const [plain, packed] = [await get('/openapi.json'), await get('/openapi.json', GZIP)];
  expect(gunzipSync(packed.body).equals(plain.body)).toBe(true);
  expect(packed.body.length).toBeLessThan(plain.body.length / 5);
  expect(plain.headers.vary).toBe('accept-encoding');
  expect(packed.headers).toMatchObject({
    'content-encoding': 'gzip',
    vary: 'accept-encoding',
    etag: `W/${plain.headers.etag}`,
  });
  for (const { headers } of [plain, packed]) {
    const again = await get('/openapi.json', { ...GZIP, 'if-none-match': headers.etag });
    expect([again.status, again.headers.etag]).toEqual([304, packed.headers.etag]);
  }
});

test.each([
  ['/openapi.json', '*', 'gzip'],
  ['/openapi.json', 'gzip;q=0, *', undefined],
  ['/openapi.json', 'br', undefined],
  ['/health', 'gzip', undefined],
])('%s, accepting %j, is encoded as %s', async (path, accepted, encoding) => {
  const { headers } = await get(path, { 'accept-encoding': accepted });
  expect(headers['content-encoding']).toBe(encoding);
});
