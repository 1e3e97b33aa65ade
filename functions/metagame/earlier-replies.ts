// Formats 1 and 2 kept each reply to an action under a key of its own, to which nothing leads. So
// that their players' deletion finds them, one scan moves them all to where replies are kept now.
import type { Collection } from '../../core/metagame/collections.ts';
import { keyOf, type Key } from '../platform/keys.ts';
import { unpack, type PackedItem } from '../platform/packing.ts';
import { receiptsOf } from '../platform/receipts.ts';
import type { Table } from '../platform/table.ts';
import { put, remove } from '../platform/writes.ts';
import { playerKey, type PlayerItem } from '../players/player-store.ts';
import type { Steps } from '../players/sweep-steps.ts';
import { openRecord, type RecordItem } from './items.ts';
import { recordKey } from './keys.ts';
import { recordKindsIn } from './owned-records.ts';

export const FIRST_FORMAT_WITH_OWNED_REPLIES = 3;

const PREFIX = 'receipt#';
const PROGRESS_KEY = keyOf('migration', 'replies');

interface Progress extends Key {
  /** Missing once the scan is over. */
  next?: Key | undefined;
}

type Reply = Record<string, unknown>;
type CollectionsByGame = ReadonlyMap<string, readonly Collection[]>;

/** It keeps its own place, which all sweeps share. */
export async function* moveEarlierReplies(table: Table, byGame: CollectionsByGame): Steps {
  let progress = await table.get<Progress>(PROGRESS_KEY);
  while (!progress || progress.next) {
    const { items, next } = await table.scan<PackedItem<Reply> | Key>(PREFIX, progress?.next);
    for (const item of items) {
      if (!('data' in item)) continue;
      await moveReply(table, byGame, item);
      yield;
    }
    progress = { ...PROGRESS_KEY, next };
    await table.write(put(progress));
    yield;
  }
}

async function moveReply(
  table: Table,
  byGame: CollectionsByGame,
  item: PackedItem<Reply>,
): Promise<void> {
  const owner = await findOwner(table, byGame, unpack(item.data));
  if (owner === undefined) return;
  const player = owner === null ? undefined : await table.get<PlayerItem>(playerKey(owner));
  const isKept = owner !== null && !player?.deleted;
  const moved = isKept
    ? [put({ ...item, pk: receiptsOf(owner), sk: item.pk.slice(PREFIX.length) })]
    : [];
  await table.write(remove(item), ...moved);
}

/**
 * Such a reply is a record, which names its owner or its parent. Gives null if that parent has been
 * deleted, and undefined if it names neither.
 */
async function findOwner(
  table: Table,
  byGame: CollectionsByGame,
  reply: Reply,
): Promise<string | null | undefined> {
  if (typeof reply.owner === 'string') return reply.owner;
  let owner: null | undefined;
  for (const [game, collections] of byGame) {
    for (const { parent: kind } of recordKindsIn(collections).map(({ options }) => options)) {
      const id = kind && reply[kind.name];
      if (!kind || typeof id !== 'string') continue;
      const parent = await table.get<RecordItem>(recordKey(game, { kind, id }));
      if (parent) return openRecord(kind, parent).owner ?? undefined;
      owner = null;
    }
  }
  return owner;
}
