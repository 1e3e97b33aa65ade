// A public list reads its players as it is shown. So a change of name, a block or a deletion shows
// at once, in rows of any age.
import type { Invitation } from '../../api/match-shapes.ts';
import type { Invocation } from '../platform/invocation.ts';
import { completedInBatches, type Rows } from '../platform/paging.ts';
import type { Table } from '../platform/table.ts';
import { isInGoodStanding, playerKey, type PlayerItem } from './player-store.ts';

const PLAYERS_AT_ONCE = 100;

/** Whose a row is, and how it reads under their present name. */
export interface Ownership<Item> {
  playerOf: (item: Item) => string;
  named: (item: Item, name: string) => Item;
}

export const BY_PLAYER = {
  playerOf: ({ player }: { player: string }): string => player,
  named: <Item>(item: Item, name: string): Item => ({ ...item, name }),
};

export const BY_HOST = {
  playerOf: ({ host }: Invitation): string => host.player,
  named: <Item extends Invitation>(item: Item, name: string): Item => ({
    ...item,
    host: { ...item.host, name },
  }),
};

export async function findListedPlayer(table: Table, id: string): Promise<PlayerItem | undefined> {
  const player = await table.get<PlayerItem>(playerKey(id));
  return player && isInGoodStanding(player) ? player : undefined;
}

/** By id, and without those who are blocked or deleted. */
export async function loadListedNames(
  table: Table,
  ids: readonly string[],
): Promise<Map<string, string>> {
  const players = await table.getMany<PlayerItem>(ids.map(playerKey));
  return new Map(players.filter(isInGoodStanding).map(({ id, name }) => [id, name]));
}

export function publicRows<Item>(
  { table }: Invocation,
  rows: Rows<Item>,
  { playerOf, named }: Ownership<Item>,
): Rows<Item> {
  return completedInBatches(rows, PLAYERS_AT_ONCE, async (batch) => {
    const ids = new Set(batch.flatMap(({ item }) => (item === undefined ? [] : playerOf(item))));
    const names = await loadListedNames(table, [...ids]);
    return batch.map(({ place, item }) => {
      const name = item && names.get(playerOf(item));
      return { place, item: item && name ? named(item, name) : undefined };
    });
  });
}
