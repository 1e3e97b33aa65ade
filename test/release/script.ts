// Requests to a server in this process, with its clock and its randomness scripted. The same
// requests then give the same ids, tokens, seeds and times, whichever commit answers them.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

const FIRST_MOMENT = Date.parse('2026-12-25T12:00:00Z');
const KEPT_HEADERS = ['content-type', 'cache-control', 'link', 'retry-after'];

/** The script holds between requests too, or a worker would find every deadline long past. */
export function startScript(url) {
  const real = { now: Date.now, randomBytes: crypto.randomBytes };
  let second = -1;
  let chance;
  Date.now = () => FIRST_MOMENT + second * 1000;
  // By length and not by order, so that one draw more or less in a handler moves no other.
  crypto.randomBytes = (outputLength) =>
    crypto.createHash('shake256', { outputLength }).update(`${chance}/${outputLength}`).digest();
  syncBuiltinESMExports();
  return {
    /** Each takes a second. Requests that name the same `chance` draw the same random bytes. */
    exchange(request) {
      second++;
      chance = request.chance ?? second;
      return send(url, request);
    },
    skip: (seconds) => void (second += seconds),
    end() {
      Date.now = real.now;
      crypto.randomBytes = real.randomBytes;
      syncBuiltinESMExports();
    },
  };
}

export async function send(url, { method, path, headers, body }) {
  const response = await fetch(`${url}${path}`, { method, headers, body });
  // A socket's address has the server's port in it, and a ticket whose form is not promised.
  const text = (await response.text())
    .replaceAll(new URL(url).host, 'HOST')
    .replace(/(?<=\?ticket=)[^"&]+/, 'TICKET');
  const kept = KEPT_HEADERS.filter((name) => response.headers.has(name));
  return {
    status: response.status,
    headers: Object.fromEntries(kept.map((name) => [name, response.headers.get(name)])),
    hasETag: response.headers.has('etag'),
    body: response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text,
  };
}
