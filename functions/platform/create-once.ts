// `Idempotency-Key`: the key fixes the id of what is created, so a repeat finds the first one's work.
import { createHmac } from 'node:crypto';
import { Problem } from '../../api/problem.ts';
import { RuleError } from '../../core/engine/rule-error.ts';
import type { Call } from './handler.ts';
import { idFrom, randomId, sha256 } from './keys.ts';
import { callerOf } from './request.ts';
import { retrying } from './retrying.ts';

export interface Creation<Result> {
  /** What an earlier request stored under this id, and that request's fingerprint. */
  find(id: string): Promise<{ result: Result; fingerprint: string | undefined } | undefined>;
  /** Must write conditionally, so that only one request creates an id. */
  create(id: string): Promise<Result>;
}

/** Of the checked input, so that spacing, key order and encoding make no difference. */
export function fingerprintOf({ id, body }: Pick<Call, 'id' | 'body'>): string {
  return sha256(JSON.stringify([id, body])).toString('base64url', 0, 12);
}

export function createOnce<Result>(
  call: Call,
  fingerprint: string,
  creation: Creation<Result>,
): Promise<Result> {
  const isKeyed = call.idempotencyKey !== undefined;
  const id = isKeyed ? keyedId(call) : randomId();

  const findFirst = async (): Promise<{ result: Result } | undefined> => {
    const first = await creation.find(id);
    if (!first || first.fingerprint === fingerprint) return first;
    throw keyReused();
  };

  return retrying(call, async (isRetry) => {
    const mayExist = isKeyed || isRetry;
    const first = mayExist ? await findFirst() : undefined;
    if (first) return first.result;
    try {
      return await creation.create(id);
    } catch (error) {
      // The first request may have landed since we looked, and spent what this one is refused for.
      const isRefusal =
        error instanceof RuleError || (error instanceof Problem && error.body.status < 500);
      const raced = mayExist && isRefusal ? await findFirst() : undefined;
      if (raced) return raced.result;
      throw error;
    }
  });
}

export function keyReused(): Problem {
  const detail = 'This Idempotency-Key was used for a different request. Use a new key.';
  return new Problem('key-reused', detail);
}

/** Under the player's secret, so that knowing a key does not give the id. */
export function keyedId({ action, event, idempotencyKey }: Call, ...scope: string[]): string {
  const message = JSON.stringify(['id', action.name, idempotencyKey, ...scope]);
  return idFrom(
    createHmac('sha256', callerOf(event)?.secret ?? '')
      .update(message)
      .digest(),
  );
}
