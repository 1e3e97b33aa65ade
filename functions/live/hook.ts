// The function that runs one of a project's hooks.
import type { HookName, Hooks } from '../../core/engine/hooks.ts';
import { awaitWrite } from '../matches/pending-write.ts';
import { handleMessages, type Worker } from '../platform/worker.ts';
import type { HookMessage } from './hook-events.ts';

export default function hook(name: HookName, hooks: Hooks): Worker {
  return handleMessages<HookMessage>(`live.${name}`, async (invocation, { after, ...event }) => {
    if ((await awaitWrite(invocation, event, after)) === 'stored')
      await hooks[name]?.(event as never);
  });
}
