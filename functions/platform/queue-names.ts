import type { HookName } from '../../core/engine/hooks.ts';

/** SQS's limit. */
export const MAX_DELAY_SECONDS = 900;

/** After this many, a message goes to the dead-letter queue. */
export const MAX_DELIVERIES = 10;

export const SWEEP_QUEUE = 'sweeps';

export const SPECTATOR_QUEUE = 'spectators';

export function gameQueue(game: string): string {
  return `game-${game}`;
}

export function hookQueue(hook: HookName): string {
  return `hook-${hook}`;
}
