// A request whose outcome is unknown keeps its idempotency key, so that pressing again acts once.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { tabStore } from '../browser/storage.ts';

/** By the digest of each request. */
type Unsettled = Record<string, { key: string; path: string }>;

const HEADER = 'idempotency-key';
const STORED_AS = 'unsettled';
/** What a join or a leave acts on. */
const UNDOABLE = /^.*\/queue$|^.*\/matches\/[^/]+(?=\/(join|leave)$)/;

export function withKeptIdempotencyKeys(send: typeof fetch): typeof fetch {
  return async (url, init = {}) => {
    if ((init.method ?? 'GET') === 'GET') return send(url, init);
    const headers = new Headers(init.headers);
    const { pathname: path } = new URL(url instanceof Request ? url.url : url);
    const request = digestOf([init.method, path, headers.get('authorization')], init.body);
    const key = readUnsettled()[request]?.key ?? headers.get(HEADER);
    if (key !== null) {
      tabStore.write(STORED_AS, { ...readUnsettled(), [request]: { key, path } });
      headers.set(HEADER, key);
    }

    const response = await send(url, { ...init, headers });
    // The reply may yet be cut off.
    await response.clone().arrayBuffer();
    // A throttled try says nothing of the tries before it.
    if (response.status < 500 && response.status !== 429) settle(request, path);
    return response;
  };
}

function settle(request: string, path: string): void {
  const others = Object.entries(readUnsettled()).filter(
    ([other, kept]) => other !== request && !isOvertaken(kept.path, path),
  );
  tabStore.write(STORED_AS, Object.fromEntries(others));
}

/**
 * Whether the same request would now be meant as a new one, and so needs a new key. A player who
 * has moved in a match has seen whether their start made one, and a leave undoes a join.
 */
function isOvertaken(kept: string, answered: string): boolean {
  const subject = UNDOABLE.exec(kept)?.[0];
  return subject === undefined
    ? answered.startsWith(`${kept}/`)
    : subject === UNDOABLE.exec(answered)?.[0];
}

function readUnsettled(): Unsettled {
  return (tabStore.read(STORED_AS) ?? {}) as Unsettled;
}

function digestOf(target: unknown[], body: RequestInit['body']): string {
  const hash = sha256.create().update(utf8ToBytes(JSON.stringify(target)));
  if (body instanceof Uint8Array) hash.update(body);
  if (typeof body === 'string') hash.update(utf8ToBytes(body));
  return bytesToHex(hash.digest());
}
