// After a metagame's code has changed, the sweeper scans the table for its records, in slices.
import type { MetagameRules } from '../../core/metagame/metagame.ts';
import type { ServedGame } from '../matches/served-game.ts';
import { EndlessRule } from '../matches/time-limit.ts';
import type { Invocation } from '../platform/invocation.ts';
import { randomId, type Key } from '../platform/keys.ts';
import { SWEEP_QUEUE } from '../platform/queue-names.ts';
import { retrying } from '../platform/retrying.ts';
import type { Services } from '../platform/runtime.ts';
import type { Table } from '../platform/table.ts';
import { ifUnchanged, put } from '../platform/writes.ts';
import { noteCode, QUIET_AFTER_MS, rankingNoteKey, type RankingNote } from './ranking-note.ts';
import { rerankItems, type ScannedItem } from './rerank-items.ts';
import { targetOf } from './target.ts';

const SLICE_MS = 8000;
/** Few enough that all of them can be written in a few seconds. */
const ITEMS_IN_A_PAGE = 500;

/** Asks for the next slice. It is void once the note has another id. */
export interface RerankOrder {
  game: string;
  noteId: string;
}

/** With `isUrgent`, it does not wait for other code to stop writing. */
export async function resumeReranking(
  table: Table,
  services: Pick<Services, 'queues'>,
  games: readonly { game: { name: string }; metagame?: MetagameRules | undefined }[],
  isUrgent = false,
): Promise<void> {
  for (const { game, metagame } of games) {
    const note = metagame && (await noteCode(targetOf(table, game.name, metagame)));
    if (note?.dueAt === undefined) continue;
    if (isUrgent || note.dueAt <= Date.now()) await orderSlice(services, game.name, note);
  }
}

export async function rerankSlice(
  invocation: Invocation,
  games: readonly ServedGame[],
  { game, noteId }: RerankOrder,
): Promise<void> {
  const { table, runtime, journal, now } = invocation;
  const metagame = games.find((served) => served.game.name === game)?.metagame;
  const note = await table.get<RankingNote>(rankingNoteKey(game));
  if (!metagame || note?.id !== noteId || note.sourceDigest !== metagame.sourceDigest) return;

  const target = targetOf(table, game, metagame);
  const rerankPage = async (start: Key | undefined): Promise<Key | undefined> => {
    const page = await table.scan<ScannedItem>(`${game}-`, start, ITEMS_IN_A_PAGE);
    await rerankItems(target, page.items, journal);
    return page.next;
  };
  let { next } = note;
  try {
    do next = await retrying(invocation, () => rerankPage(next));
    while (next && Date.now() < now + SLICE_MS);
  } catch (error) {
    if (!(error instanceof EndlessRule)) throw error;
    // Each further record might take as long. The fix is a change of the code, and so starts over.
    journal.mishap = { step: 'rank', error };
    next = undefined;
  }
  const saved = { ...note, id: randomId(), next, dueAt: next && Date.now() + QUIET_AFTER_MS };
  const isSaved = await table.tryWrite(put<RankingNote>(saved, ifUnchanged('id', noteId)));
  if (isSaved && next) await orderSlice(runtime, game, saved);
}

function orderSlice(
  { queues }: Pick<Services, 'queues'>,
  game: string,
  { id }: RankingNote,
): Promise<void> {
  return queues.send(SWEEP_QUEUE, { rerank: { game, noteId: id } satisfies RerankOrder });
}
