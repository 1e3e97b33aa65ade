import { randomUUID } from 'node:crypto';
import type { Context } from 'aws-lambda';

export type Invoke<Event, Result> = (event: Event) => Promise<Result>;

/** Calls a handler as Lambda would: with a context, and no longer than its timeout. */
export function asLambda<Event, Result>(
  handler: (event: Event, context: Context) => Promise<Result>,
  timeoutSeconds: number,
): Invoke<Event, Result> {
  const timeoutMs = timeoutSeconds * 1000;
  return (event) =>
    new Promise((resolve, reject) => {
      const deadline = Date.now() + timeoutMs;
      const timer = setTimeout(() => reject(new Error('The function timed out.')), timeoutMs);
      const context: Partial<Context> = {
        awsRequestId: randomUUID(),
        getRemainingTimeInMillis: () => Math.max(0, deadline - Date.now()),
      };
      handler(event, context as Context)
        .finally(() => clearTimeout(timer))
        .then(resolve, reject);
    });
}
