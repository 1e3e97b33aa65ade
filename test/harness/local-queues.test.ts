import { expect, onTestFinished, test, vi } from 'vitest';
import { LocalQueues } from '../../harness/messaging/local-queues.ts';
import { openStorage } from '../../harness/storage.ts';

test('an overdue message is delivered without a negative delay, of which newer Node warns', async () => {
  const storage = await openStorage({});
  const queues = new LocalQueues(storage.table);
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(async () => {
    timers.mockRestore();
    queues.close();
    await storage.close();
  });
  const consume = vi.fn(async () => ({ batchItemFailures: [] }));
  queues.replaceConsumers(new Map([['work', consume]]));

  await queues.add('work', '{}', Date.now() - 60_000);
  await vi.waitFor(() => expect(consume).toHaveBeenCalledOnce(), { timeout: 30_000 });
  expect(timers.mock.calls.map(([, delay]) => delay).filter((delay) => delay < 0)).toEqual([]);
});
