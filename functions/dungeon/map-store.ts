import type { MapSummary } from '../../api/dungeon.ts';
import { builtInMapsOf, type Balance } from '../../core/dungeon/balance.ts';
import type { EntitySet } from '../../core/dungeon/entities.ts';
import { folded } from '../../core/engine/text.ts';
import { keyOf, partitionOf, type Key } from '../platform/keys.ts';
import { pack, unpack, type PackedItem } from '../platform/packing.ts';
import { notFound } from '../platform/response.ts';
import type { Table } from '../platform/table.ts';
import { putNew, type Listed, type Write } from '../platform/writes.ts';

export interface StoredMap {
  summary: MapSummary;
  layout: string;
  /** Missing from a built-in map. */
  upload?: { owner: string; start: string; exit: string; entities: EntitySet };
  /** The sort key of its row in its owner's list. */
  place?: string;
}

export function mapsOf(player: string): string {
  return partitionOf('dungeon-maps', player);
}

/** Maps that are off their owner's list, and must still go when the owner does. */
export function removedMapsOf(player: string): string {
  return partitionOf('dungeon-removed-maps', player);
}

export function mapKey(id: string): Key {
  return keyOf('dungeon-map', id);
}

export function saveMap(map: Required<StoredMap>): Write[] {
  const { summary, upload, place } = map;
  return [
    putNew<PackedItem<StoredMap>>({ ...mapKey(summary.id), data: pack(map) }),
    putNew<Listed<MapSummary>>({
      pk: mapsOf(upload.owner),
      sk: place,
      summary,
    }),
  ];
}

export async function loadMap(table: Table, balance: Balance, id: string): Promise<StoredMap> {
  const summary = builtInMapsOf(balance).find((map) => map.id === folded(id));
  if (summary) return { summary, layout: summary.id };
  const item = await table.get<PackedItem<StoredMap>>(mapKey(id));
  if (!item) throw notFound('map', id);
  return unpack(item.data);
}

function entitySetKey(id: string): Key {
  return keyOf('dungeon-entities', id);
}

export function saveEntitySet(id: string, entities: EntitySet): Write {
  return putNew<PackedItem<EntitySet>>({ ...entitySetKey(id), data: pack(entities) });
}

export async function loadEntitySet(table: Table, id: string): Promise<EntitySet> {
  const item = await table.get<PackedItem<EntitySet>>(entitySetKey(id));
  if (!item) throw notFound('entity set', id);
  return unpack(item.data);
}
