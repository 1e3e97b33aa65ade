import type { MapSummary } from '../../api/dungeon.ts';
import type { Invocation } from '../platform/invocation.ts';
import type { Listed } from '../platform/writes.ts';
import type { PlayerItem } from '../players/player-store.ts';
import { removeCreated, type Steps } from '../players/sweep-steps.ts';
import { mapKey, mapsOf, removedMapsOf } from './map-store.ts';

/** A map's rooms stay, since other players' runs read them, and their maps may have the same. */
export async function* sweepMaps({ table }: Invocation, player: PlayerItem): Steps {
  if (!player.deleted) return;
  for (const partition of [mapsOf(player.id), removedMapsOf(player.id)]) {
    for await (const row of table.query<Listed<MapSummary>>({ partition })) {
      await removeCreated(table, mapKey(row.summary.id), row.summary.id, row);
      yield;
    }
  }
}
