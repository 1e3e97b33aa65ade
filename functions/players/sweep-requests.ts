// A block, an unblock or a deletion is stored together with a request for a sweep. The sweeper also
// looks for requests every minute, so it needs no message, and none can be lost.
import type { RerankOrder } from '../metagame/rerank.ts';
import { partitionOf, randomId, type Key } from '../platform/keys.ts';
import { SWEEP_QUEUE } from '../platform/queue-names.ts';
import type { Services } from '../platform/runtime.ts';
import type { Table } from '../platform/table.ts';
import { put, type Write } from '../platform/writes.ts';

const SWEEP_REQUESTS = partitionOf('sweeps');

/** If nobody has worked on a request for this long, its message is taken to be lost. */
const STALLED_AFTER_MS = 10 * 60_000;

/** How far a pass has come. */
export interface Progress {
  stage: string;
  place?: string | undefined;
}

/** Its sort key is the player's id. */
export interface SweepRequest extends Key {
  /** A later request for the same player replaces it, and starts over. */
  id: string;
  requestedAt: number;
  /** When the sweeper last worked on it. */
  touchedAt?: number;
  /** The pass that is under way. */
  pass?: Pass | undefined;
  /** When a match was last removed. A move that was under way may still add a version to it. */
  removedAt?: number | undefined;
}

export interface Pass {
  startedAt: number;
  progress?: Progress | undefined;
  /** Just before the first match that has failed. The pass goes on, and then comes back here. */
  retryFrom?: Progress | undefined;
  /** The pass has already come back to `retryFrom` at least once. */
  isRetry?: true;
}

/** Without `player` or `rerank`, it says "look for work". */
export interface SweepMessage {
  player?: string;
  rerank?: RerankOrder;
  /** The code has just changed, so every `settle` that failed is worth another try now. */
  isUrgent?: boolean;
}

export function sweepRequestKey(player: string): Key {
  return { pk: SWEEP_REQUESTS, sk: player };
}

export function requestSweep(player: string, now: number): Write {
  return put<SweepRequest>({ ...sweepRequestKey(player), id: randomId(), requestedAt: now });
}

export function wakeSweeper(
  { queues }: Pick<Services, 'queues'>,
  player: string,
  delaySeconds = 0,
): Promise<void> {
  return queues.send(SWEEP_QUEUE, { player } satisfies SweepMessage, delaySeconds);
}

/** Sends a message for each request that is new, or has stalled. */
export async function resumeSweeps(
  table: Table,
  services: Pick<Services, 'queues'>,
): Promise<void> {
  for await (const { sk, touchedAt = 0 } of table.query<SweepRequest>({
    partition: SWEEP_REQUESTS,
  })) {
    if (Date.now() - touchedAt > STALLED_AFTER_MS) await wakeSweeper(services, sk);
  }
}
