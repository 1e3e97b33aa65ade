// A record, a row of a ranking and a ledger's line, as the table holds them.
import type { RecordKind } from '../../core/metagame/record.ts';
import type { Address, RecordChange, StoredRecord } from '../../core/metagame/store.ts';
import { shardFor, type Key } from '../platform/keys.ts';
import { unpack, type Packed, type PackedItem } from '../platform/packing.ts';
import { ifUnchanged, type Expressions } from '../platform/writes.ts';
import type { Unlistable } from '../players/sweep-steps.ts';
import {
  openEarlierRecord,
  upgradeRankSummary,
  type EarlierItem,
  type EarlierRankSummary,
} from './earlier-records.ts';
import { rankingOf, rankOrder } from './keys.ts';

export interface RankSummary {
  id: string;
  player: string | null;
  score: number;
}

type RankAttributes = Partial<Omit<Unlistable<RankSummary>, keyof Key>>;

export interface RecordItem extends Key, RankAttributes {
  /** Rises with each write. It starts from the time, so a record that is made again repeats no version. */
  version: number;
  /** Its first version. A ledger's lines from before then were those of a removed record. */
  since: number;
  owner: string | null;
  holder: string | null;
  /** The sort key of its row in its holder's list. */
  place?: string | undefined;
  data: Packed<unknown>;
}

export interface OpenedRecord extends StoredRecord {
  /** Undefined if an earlier format stored it. */
  version: number | undefined;
  since: number;
  place: string | undefined;
  listKey: string | undefined;
  listOrder: string | undefined;
  /** Holds for as long as the item is as it was read. */
  unchanged: Expressions;
}

export function openRecord(kind: RecordKind, item: RecordItem | EarlierItem): OpenedRecord {
  const { listKey, listOrder } = item;
  if (!('version' in item)) return { ...openEarlierRecord(kind, item), listKey, listOrder };
  const { version, since, owner, holder, place, data } = item;
  const unchanged = ifUnchanged('version', version);
  return {
    value: unpack(data),
    owner,
    holder,
    version,
    since,
    place,
    listKey,
    listOrder,
    unchanged,
  };
}

/** What puts a record in its ranking, or keeps its place there while its owner is blocked. */
export function rankAttributesOf(
  game: string,
  { kind, id }: Address,
  { position, owner, isBlocked }: NonNullable<RecordChange['after']>,
): RankAttributes {
  if (!position) return {};
  return {
    [isBlocked ? 'unlistedFrom' : 'listKey']: shardFor(rankingOf(game, kind, position.group), id),
    listOrder: rankOrder(position, id),
    summary: { id, player: owner, score: position.score },
  };
}

export function openRankSummary(
  summary: RankSummary | EarlierRankSummary,
  listOrder: string,
): RankSummary {
  return 'id' in summary && 'score' in summary ? summary : upgradeRankSummary(summary, listOrder);
}

/** Formats 1 and 2 stored a line as its `summary`. */
export type LineItem = PackedItem<unknown> | (Key & { summary: unknown });

export function openLine(item: LineItem): unknown {
  return 'data' in item ? unpack(item.data) : item.summary;
}
