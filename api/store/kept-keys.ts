// A call whose outcome is unknown keeps its idempotency key, so that making it again acts once.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Caller } from '../client.ts';
import { makeSecretKey } from '../secret-key.ts';
import { isUnanswered, makeIdempotencyKey, type Sendable } from '../send.ts';
import type { JsonStorage } from './storage.ts';

/** What a join or a leave acts on. */
const UNDOABLE = /^.*\/queue$|^.*\/matches\/[^/]+(?=\/(join|leave)$)/;

export class KeptKeys {
  readonly #token: string | undefined;
  /** By the digest of each call. After a reload the page shows what became of it, so none is stored. */
  readonly #unsettled = new Map<string, { key: string; path: string; error: unknown }>();
  readonly #tab: JsonStorage;

  constructor(token: string | undefined, tab: JsonStorage) {
    this.#tab = tab;
    this.#token = token;
  }

  wrap(call: Caller): Caller {
    return async (route, request = {}) => {
      if (route.method === 'GET' || request.idempotencyKey) return call(route, request);
      const path = route.path.replace('{id}', request.id ?? '');
      const digest = digestOf([route.method, path, this.#token], request);
      if (route.keyIsSecret)
        return this.#withSecretKey(digest, (key) => call(route, { ...request, ...key }));

      const key = this.#unsettled.get(digest)?.key ?? makeIdempotencyKey(route);
      this.#unsettled.delete(digest);
      try {
        const reply = await call(route, { ...request, idempotencyKey: key });
        this.#drop((kept) => isOvertaken(kept.path, path));
        return reply;
      } catch (error) {
        if (isUnanswered(error)) this.#unsettled.set(digest, { key, path, error });
        throw error;
      }
    };
  }

  /** Gives up the key of the call that failed with this error. */
  forget(error: unknown): void {
    this.#drop((kept) => kept.error === error);
  }

  /** Only a repeat can fetch a token whose reply was lost, so this key outlives a reload. */
  async #withSecretKey(
    digest: string,
    call: (key: { idempotencyKey: string }) => Promise<unknown>,
  ): Promise<unknown> {
    const name = `key.${digest}`;
    const idempotencyKey = (this.#tab.read(name) as string | undefined) ?? makeSecretKey();
    this.#tab.write(name, idempotencyKey);
    try {
      const reply = await call({ idempotencyKey });
      this.#tab.write(name, undefined);
      return reply;
    } catch (error) {
      if (!isUnanswered(error)) this.#tab.write(name, undefined);
      throw error;
    }
  }

  #drop(isOver: (kept: { path: string; error: unknown }) => boolean): void {
    for (const [digest, kept] of this.#unsettled) if (isOver(kept)) this.#unsettled.delete(digest);
  }
}

/**
 * Whether the same call would now be meant as a new one. A player who has moved in a match has seen
 * whether their start made one, and a leave undoes a join.
 */
function isOvertaken(kept: string, answered: string): boolean {
  const subject = UNDOABLE.exec(kept)?.[0];
  return subject === undefined
    ? answered.startsWith(`${kept}/`)
    : subject === UNDOABLE.exec(answered)?.[0];
}

function digestOf(target: unknown[], { body = null }: Sendable): string {
  const bytes = body instanceof Uint8Array ? body : utf8ToBytes(JSON.stringify(body));
  return bytesToHex(
    sha256
      .create()
      .update(utf8ToBytes(JSON.stringify(target)))
      .update(bytes)
      .digest(),
  );
}
