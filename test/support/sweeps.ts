import { expect } from 'vitest';
import { eventually, skipAhead } from './live.ts';
import { dumpTable } from './table-dump.ts';

/** One that was under way, one that removes, one that removes what came late, and one that finds nothing. */
const MAX_PASSES = 4;

const pendingSweeps = async (server) =>
  (await dumpTable(server.directUrl)).filter(({ pk }) => pk.S === 'sweeps');

/** Lets the time pass in which anyone could still be writing, and waits for one pass of each sweep. */
export async function sweepLater(server) {
  skipAhead(11 * 60_000);
  const since = Date.now();
  await server.messages.deliver({ queue: 'sweeps', message: {} });
  const isBusy = ({ pass, touchedAt }) => pass || Number(touchedAt?.N ?? 0) < since;
  await eventually(
    async () => expect((await pendingSweeps(server)).filter(isBusy)).toEqual([]),
    100_000,
  );
}

/** A pass that removes a match is never the last. */
export async function finishSweeps(server) {
  for (let pass = 0; pass < MAX_PASSES && (await pendingSweeps(server)).length > 0; pass++)
    await sweepLater(server);
  expect(await pendingSweeps(server)).toEqual([]);
}
