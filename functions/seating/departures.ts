import type { Revision } from '../../core/engine/match.ts';
import { departureKey, type Departure } from '../matches/list-keys.ts';
import type { MatchStore } from '../matches/store.ts';
import type { Table } from '../platform/table.ts';

/** The version at which a player last left the match, or was removed from it, while it waited. */
export async function findDeparture(
  table: Table,
  store: MatchStore,
  player: string,
): Promise<Revision | undefined> {
  const departure = await table.get<Departure>(departureKey(store.game.name, store.id, player));
  return departure && store.at(departure.version);
}
