// A record's place in its ranking is worked out when it is written, and so depends on the code that
// wrote it. Whoever is about to work one out first notes their code, and each change of that note
// has the sweeper rank the game's records again. So it does not matter in which order a deployment
// replaces the functions, or how far it gets.
import { memoize } from '../../core/engine/memoize.ts';
import { keyOf, randomId, type Key } from '../platform/keys.ts';
import { HEAVY_SIZING } from '../platform/sizing.ts';
import { WriteRejected } from '../platform/storage-errors.ts';
import type { Table } from '../platform/table.ts';
import { ifUnchanged, put } from '../platform/writes.ts';
import { rankedKindsIn, type Target } from './target.ts';

/** For so long, a process that has found its own code in the note does not look again. */
const TRUST_MS = 30_000;
/** By then, other code has either stopped writing or changed the note again. */
export const QUIET_AFTER_MS = TRUST_MS + HEAVY_SIZING.timeoutSeconds * 1000;

export interface RankingNote extends Key {
  /** A built-in metagame has none, so it needs no note until another has had its name. */
  sourceDigest?: string | undefined;
  /** New with each write. */
  id: string;
  /** When the sweeper is to begin, or to resume if it has stalled. Missing if it has nothing to do. */
  dueAt?: number | undefined;
  /** How far its scan has come. */
  next?: Key | undefined;
}

export function rankingNoteKey(game: string): Key {
  return keyOf('ranking', game);
}

export async function noteCode(target: Target): Promise<RankingNote | undefined> {
  const { table, game, collections, sourceDigest } = target;
  const key = rankingNoteKey(game);
  const found = await table.get<RankingNote>(key);
  if (found?.sourceDigest === sourceDigest) return found;
  const dueAt = rankedKindsIn(collections).length > 0 ? Date.now() + QUIET_AFTER_MS : undefined;
  const note = { ...key, sourceDigest, id: randomId(), dueAt };
  try {
    // Otherwise it might void the sweeper's order, by replacing a note that names the same code.
    await table.write(put<RankingNote>(note, ifUnchanged('id', found?.id)));
    return note;
  } catch (error) {
    if (!(error instanceof WriteRejected) || error.reason !== 'condition-failed') throw error;
    return noteCode(target);
  }
}

/** By game. */
const lastLookIn = memoize((_table: Table) => new Map<string, number>());

/** Call it before a record is stored. */
export async function noteWriter(target: Target): Promise<void> {
  const { table, game } = target;
  const now = Date.now();
  if (now < (lastLookIn(table).get(game) ?? 0) + TRUST_MS) return;
  await noteCode(target);
  lastLookIn(table).set(game, now);
}
