// After a metagame's code has changed, the sweeper scans the table for its records, in slices.
import type { MetagameRules } from '../../core/metagame/metagame.ts';
import type { ServedGame } from '../matches/served-game.ts';
import { EndlessRule } from '../matches/time-limit.ts';
import type { Invocation } from '../platform/invocation.ts';
import { randomId } from '../platform/keys.ts';
import { SWEEP_QUEUE } from '../platform/queue-names.ts';
import { retrying } from '../platform/retrying.ts';
import type { Services } from '../platform/runtime.ts';
import type { Table } from '../platform/table.ts';
import { ifUnchanged, put } from '../platform/writes.ts';
import { noteCode, QUIET_AFTER_MS, rankingNoteKey, type RankingNote } from './ranking-note.ts';
import { rerankItems, type ScannedItem } from './rerank-items.ts';
import { targetOf } from './target.ts';

const SLICE_MS = 8000;
/** Small, since each conflict with a player's write means reading a page again. */
const ITEMS_IN_A_PAGE = 500;

/** Asks for the next slice. It is void once the note has another id. */
export interface RerankOrder {
  game: string;
  noteId: string;
}

/** `isQuiet` says that no other code is writing, so that there is no need to wait. */
export async function resumeReranking(
  table: Table,
  services: Pick<Services, 'queues'>,
  games: readonly { game: { name: string }; metagame?: MetagameRules | undefined }[],
  isQuiet = false,
): Promise<void> {
  for (const { game, metagame } of games) {
    const note = metagame && (await noteCode(targetOf(table, game.name, metagame)));
    if (note?.dueAt === undefined) continue;
    if (isQuiet || note.dueAt <= Date.now()) await orderSlice(services, game.name, note);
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
  const hasTime = (): boolean => Date.now() < now + SLICE_MS;
  let { next } = note;
  const rerankPage = async (): Promise<void> => {
    const page = await table.scan<ScannedItem>(`${game}-`, next, ITEMS_IN_A_PAGE);
    for await (next of rerankItems(target, page.items, journal)) if (!hasTime()) return;
    next = page.next;
  };
  try {
    do await retrying(invocation, rerankPage);
    while (next && hasTime());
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
