// A watched server's wake-ups, held back and delivered by hand.
import { expect } from 'vitest';
import { eventually } from './live.ts';
import { accepted } from './message-proxy.ts';
import { dumpTable } from './table-dump.ts';

export const wakeUpsOf = (server) => ({
  wakeUps: (match) => server.messages.about(match, 'send'),

  /** Delivers these wake-ups now, and waits until the worker is done with them, or with all if none. */
  deliver: async (...calls) => {
    const isAwaited = ({ body }) =>
      calls.length === 0 || calls.some(({ message }) => body.S.includes(message.match));
    const pending = async () =>
      (await dumpTable(server.directUrl)).filter(
        (item) => item.dueAt?.N <= Date.now() && isAwaited(item),
      );
    await Promise.all(calls.map(server.messages.deliver));
    await eventually(async () => expect(await pending()).toEqual([]));
  },

  /** Keeps the wake-ups from the queue, for the test to deliver or lose. */
  withheld: (work) =>
    server.messages.during((call) => (call.queue ? accepted(call) : undefined), work),
});
