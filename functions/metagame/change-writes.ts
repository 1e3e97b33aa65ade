// From what a call has done to the writes of one transaction.
import type { Collection } from '../../core/metagame/collections.ts';
import type { RecordKind } from '../../core/metagame/record.ts';
import type { Changes, RecordChange } from '../../core/metagame/store.ts';
import { ascending, mayExist, randomId, shardFor, timeOrder } from '../platform/keys.ts';
import { pack } from '../platform/packing.ts';
import { addTo, check, ifUnchanged, put, putNew, remove, type Write } from '../platform/writes.ts';
import { findPlace } from './earlier-records.ts';
import { rankAttributesOf, type OpenedRecord, type RecordItem } from './items.ts';
import { archiveOf, countersOf, ledgerOf, listOf, recordKey } from './keys.ts';
import { noteLayout } from './layouts.ts';
import { storePages } from './pages.ts';
import { noteWriter } from './ranking-note.ts';
import type { Target } from './target.ts';

/** It also stores the call's pages, and notes the metagame's layout and code, outside the transaction. */
export async function prepareWrites(target: Target, changes: Changes): Promise<Write[]> {
  const { table, game, collections } = target;
  const now = Date.now();
  const isForPlayer = changes.records.some(({ after }) => after?.owner);
  const [ofRecords] = await Promise.all([
    Promise.all(changes.records.map((change, index) => recordWrites(target, change, now, index))),
    storePages(table, game, changes),
    isForPlayer && noteLayout(table, game, collections),
    changes.records.some(({ after }) => after) && noteWriter(target),
  ]);
  // Each try picks a new shard, so that two calls that conflicted are unlikely to do so again.
  const ofCounters = changes.counts.map(({ counters, amounts }) =>
    addTo({ pk: shardFor(countersOf(game, counters), randomId()), sk: '-' }, amounts),
  );
  return [...ofRecords.flat(), ...ofCounters];
}

export async function recordWrites(
  target: Target,
  change: RecordChange,
  now: number,
  index: number,
): Promise<Write[]> {
  const { game } = target;
  const { kind, id, group, after, isArchived, lines } = change;
  const before = change.before as OpenedRecord | undefined;
  const key = recordKey(game, change);
  const unchanged = before?.unchanged ?? ifUnchanged('pk', undefined);
  const leaving =
    before && (after === null || isArchived) ? await leaveList(target, change, before) : [];
  // A transaction may name a key only once, and two impossible ids have the same key.
  if (after === undefined) return mayExist(key) ? [check(key, unchanged), ...leaving] : [];
  if (after === null) return [remove(key, unchanged), ...leaving];

  const { value, owner, holder } = after;
  const version = Math.max(now, (before?.version ?? 0) + 1);
  // An earlier format kept no row for a record in a group.
  const isNewRow =
    group === undefined ? kind.per === 'many' && !before : before?.version === undefined;
  // The records that one call adds share a time, so `index` orders them.
  const place = isNewRow
    ? (group ?? timeOrder(now, `${String(index).padStart(2, '0')}#${id}`))
    : before?.place;
  const item: RecordItem = {
    ...key,
    version,
    since: before?.since ?? version,
    owner,
    holder,
    place,
    data: pack(value),
  };
  const list = (isArchived ? archiveOf : listOf)(game, kind, holder ?? '');
  return [
    put({ ...item, ...rankAttributesOf(game, change, after) }, unchanged),
    ...(isNewRow && place !== undefined ? [put({ pk: list, sk: place })] : leaving),
    ...lines.map(({ ledger, line }, number) =>
      putNew({
        pk: ledgerOf(game, ledger, id),
        sk: `${ascending(version)}#${String(number).padStart(2, '0')}`,
        data: pack(line),
      }),
    ),
  ];
}

/**
 * Takes a record's row off its list. If the record is only archived, or may have children or ledgers,
 * the row moves to the archive, through which its owner's deletion finds those.
 */
async function leaveList(
  { table, game, collections }: Target,
  { kind, id, group, after }: RecordChange,
  { holder, place: noted }: OpenedRecord,
): Promise<Write[]> {
  if (holder === null || (kind.per !== 'many' && group === undefined)) return [];
  const list = listOf(game, kind, holder);
  const sk = group ?? noted ?? (await findPlace(table, list, id));
  if (sk === undefined) return [];
  const archived = { pk: archiveOf(game, kind, holder), sk };
  const isKept = after !== null || dependantsOf(kind, collections).length > 0;
  return [remove({ pk: list, sk }), isKept ? put(archived) : remove(archived)];
}

/** The kinds of record and the ledgers whose `parent` it is. */
export function dependantsOf(kind: RecordKind, collections: readonly Collection[]): Collection[] {
  return collections.filter(
    (other) => 'options' in other && other.options.parent?.name === kind.name,
  );
}
