// A request whose outcome is unknown keeps its idempotency key, so that pressing again acts once.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { tabStore } from './storage.ts';

interface Unsettled {
  key: string;
  /** What it acts on, if a later request can undo it. */
  subject: string | undefined;
}

const HEADER = 'idempotency-key';
const STORED_AS = 'unsettled';
/** A leave undoes a join. After either is answered, the other is a new intention. */
const UNDOABLE = /^.*\/queue$|^.*\/matches\/[^/]+(?=\/(join|leave)$)/;

export function keepingKeys(send: typeof fetch): typeof fetch {
  return async (url, init = {}) => {
    const headers = new Headers(init.headers);
    const freshKey = headers.get(HEADER);
    if (freshKey === null) return send(url, init);

    const { pathname } = new URL(url instanceof Request ? url.url : url);
    const request = digestOf([init.method, pathname, headers.get('authorization')], init.body);
    const subject = UNDOABLE.exec(pathname)?.[0];
    const key = readUnsettled()[request]?.key ?? freshKey;
    tabStore.write(STORED_AS, { ...readUnsettled(), [request]: { key, subject } });
    headers.set(HEADER, key);

    const response = await send(url, { ...init, headers });
    // The reply may yet be cut off.
    await response.clone().arrayBuffer();
    // A throttled try says nothing of the tries before it.
    if (response.status < 500 && response.status !== 429) settle(request, subject);
    return response;
  };
}

function settle(request: string, subject: string | undefined): void {
  const others = Object.entries(readUnsettled()).filter(
    ([other, kept]) => other !== request && (subject === undefined || kept.subject !== subject),
  );
  tabStore.write(STORED_AS, Object.fromEntries(others));
}

function readUnsettled(): Record<string, Unsettled> {
  return (tabStore.read(STORED_AS) ?? {}) as Record<string, Unsettled>;
}

function digestOf(target: unknown[], body: RequestInit['body']): string {
  const hash = sha256.create().update(utf8ToBytes(JSON.stringify(target)));
  if (body instanceof Uint8Array) hash.update(body);
  if (typeof body === 'string') hash.update(utf8ToBytes(body));
  return bytesToHex(hash.digest());
}
