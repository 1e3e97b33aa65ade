// Works through the requests for sweeps, in slices that fit one invocation. Every step can be
// repeated, so a sweep that is cut off simply goes on from its last saved place.
import { deleteExpired } from '../matches/delete-expired.ts';
import { startMemoryWatch } from '../matches/memory-watch.ts';
import type { ServedGame } from '../matches/served-game.ts';
import { carryOutVoidOrders } from '../matches/void-orders.ts';
import { rerankSlice, resumeReranking } from '../metagame/rerank.ts';
import { settleDue } from '../metagame/settle-later.ts';
import type { Invocation } from '../platform/invocation.ts';
import { AUTHORIZER_CACHE_SECONDS, HEAVY_SIZING } from '../platform/sizing.ts';
import { handleMessages, type Worker } from '../platform/worker.ts';
import { ifUnchanged, put, remove } from '../platform/writes.ts';
import { loadPlayer } from './player-store.ts';
import {
  resumeSweeps,
  sweepRequestKey,
  wakeSweeper,
  type Pass,
  type SweepMessage,
  type SweepRequest,
} from './sweep-requests.ts';
import { sweepPlayer, type Slice } from './sweep.ts';

export const SWEEPER = 'players.sweeper';

const SLICE_MS = 10_000;
/** The gateway may accept the player's token for a while, and such a request then takes time to finish. */
const QUIET_AFTER_MS = (AUTHORIZER_CACHE_SECONDS + HEAVY_SIZING.timeoutSeconds) * 1000;

export default function sweeper(games: readonly ServedGame[]): Worker {
  startMemoryWatch();
  return handleMessages<SweepMessage>(SWEEPER, async (invocation, { player, rerank, isUrgent }) => {
    if (rerank) return rerankSlice(invocation, games, rerank);
    if (player !== undefined) return sweepSlice(invocation, games, player);
    const { table, runtime } = invocation;
    await resumeSweeps(table, runtime);
    await resumeReranking(table, runtime, games);
    await carryOutVoidOrders(invocation, games);
    await settleDue(invocation, games, isUrgent);
    if (runtime.keepDays !== undefined) await deleteExpired(invocation, runtime.keepDays);
  });
}

async function sweepSlice(
  invocation: Invocation,
  games: readonly ServedGame[],
  id: string,
): Promise<void> {
  const { table, runtime, journal, now } = invocation;
  const request = await table.get<SweepRequest>(sweepRequestKey(id));
  if (!request) return;
  const unlessReplaced = ifUnchanged('id', request.id);
  const { startedAt = now, ...saved } = request.pass ?? {};
  const quietAfter = ({ removedAt = 0 }: Pick<Slice, 'removedAt'>): number =>
    Math.max(request.requestedAt, removedAt) + QUIET_AFTER_MS;
  const slice: Slice = {
    ...saved,
    removedAt: request.removedAt,
    isQuiet: startedAt > quietAfter(request),
  };
  const save = (pass: Pass | undefined): Promise<boolean> => {
    const touched = { ...request, touchedAt: Date.now(), removedAt: slice.removedAt, pass };
    return table.tryWrite(put<SweepRequest>(touched, unlessReplaced));
  };
  const failure = (): unknown =>
    journal.mishap?.error ?? new Error('A match failed earlier in this sweep.');
  await save({ ...saved, startedAt });

  for await (const progress of sweepPlayer(invocation, games, await loadPlayer(table, id), slice)) {
    if (Date.now() < now + SLICE_MS) continue;
    await save({ ...saved, startedAt, progress, retryFrom: slice.retryFrom });
    // A fresh message would start the count of deliveries again, and so never reach the dead letters.
    if (request.pass?.isRetry && slice.retryFrom) throw failure();
    return wakeSweeper(runtime, id);
  }
  if (slice.retryFrom) {
    await save({ startedAt, progress: slice.retryFrom, isRetry: true });
    throw failure();
  }
  const quietAt = quietAfter(slice);
  if (startedAt > quietAt && (await table.tryWrite(remove(request, unlessReplaced)))) return;
  await save(undefined);
  await wakeSweeper(runtime, id, Math.max(1, Math.ceil((quietAt - Date.now()) / 1000) + 1));
}
