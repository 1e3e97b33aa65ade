import type { ClassId } from '../../core/autobattler/classes.ts';
import { sumOf } from '../../core/engine/lists.ts';
import { partitionOf, randomId, shardFor, shardsOf, type Key } from '../platform/keys.ts';
import type { Table } from '../platform/table.ts';
import { increment, type Write } from '../platform/writes.ts';

const COUNTERS = partitionOf('autobattler-victories');

type Counter = `${ClassId}-beat-${ClassId}`;
type CountersItem = Key & Partial<Record<Counter, number>>;

/** A fresh shard each time, so two fights that met on one do not meet there again. */
export function countVictory(winner: ClassId, loser: ClassId): Write {
  return increment({ pk: shardFor(COUNTERS, randomId()), sk: '-' }, `${winner}-beat-${loser}`);
}

export async function loadVictories(
  table: Table,
): Promise<(winner: ClassId, loser: ClassId) => number> {
  const keys = shardsOf(COUNTERS).map((pk) => ({ pk, sk: '-' }));
  const shards = await table.getMany<CountersItem>(keys);
  return (winner, loser) => sumOf(shards, (shard) => shard[`${winner}-beat-${loser}`] ?? 0);
}
