import { Problem } from '../../api/problem.ts';
import { MOST_ATTEMPTS, pauseAfter } from './backoff.ts';
import type { Call } from './handler.ts';
import { storageUnavailable, WriteRejected } from './storage-errors.ts';

/**
 * Runs read, decide, write again whenever the write is rejected. The write that got in the way may
 * be this request's own, its reply lost, so each attempt must first look for its own work.
 */
export async function retrying<Result>(
  { journal }: Call,
  attempt: (isRetry: boolean) => Promise<Result>,
): Promise<Result> {
  for (let count = 1; ; count++) {
    try {
      return await attempt(count > 1);
    } catch (error) {
      if (!(error instanceof WriteRejected)) throw error;
      const isThrottled = error.reason === 'throttled';
      if (!isThrottled) journal.conflicts++;
      if (count === MOST_ATTEMPTS) throw isThrottled ? storageUnavailable(error) : contended();
      await pauseAfter(count);
    }
  }
}

function contended(): Problem {
  return new Problem('contended', 'Too many requests are changing this at once. Send it again.');
}
