import { setTimeout as sleep } from 'node:timers/promises';

export const MAX_ATTEMPTS = 10;

const FIRST_PAUSE_MS = 50;
const MAX_PAUSE_MS = 1000;

/** Full jitter, so that writers who collided do not meet again. All pauses sum to about 3 s. */
export function pauseAfter(attempt: number): Promise<void> {
  return sleep(Math.random() * Math.min(MAX_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (attempt - 1)));
}
