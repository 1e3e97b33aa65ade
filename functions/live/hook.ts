// The function that runs one of a project's hooks.
import type { HookName, Hooks } from '../../core/engine/hooks.ts';
import { digestOfData, MatchStore } from '../matches/store.ts';
import { handleMessages, type Worker } from '../platform/worker.ts';
import type { HookMessage } from './hook-events.ts';

export default function hook(name: HookName, hooks: Hooks): Worker {
  return handleMessages<HookMessage>(`live.${name}`, async (invocation, { after, ...event }) => {
    const stored = await new MatchStore(invocation, event.game, event.match).awaitWrite(after);
    if (stored && digestOfData(stored.data) === after.digest) await hooks[name]?.(event as never);
  });
}
