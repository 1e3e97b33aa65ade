// Reads a map, whether it is built in or was uploaded.
import type { ReadDb } from 'turnkeep';
import { folded, itemAt, memoize } from 'turnkeep/kit';
import { BALANCE, builtInMapsOf, type Balance, type BuiltInMap } from './balance.ts';
import type { EntitySet } from './entities.ts';
import { buildDungeon, type Dungeon } from './map.ts';
import { layouts, maps } from './records.ts';
import { parseRoomKey, type Room } from './room.ts';
import type { MapSummary } from './schemas.ts';

interface LoadedMap {
  summary: MapSummary;
  layout: string;
  /** Missing from a built-in map. */
  upload?: { owner: string; start: string; exit: string; entities: EntitySet };
}

interface Reader {
  db: ReadDb;
  /** The run's own, which may be older than `BALANCE`. */
  balance: Balance;
}

/** On first use, to keep it out of the cold start of a run on another map. */
const buildOnce = memoize(({ plan, entities }: BuiltInMap) => buildDungeon(plan, entities));

/** Anyone who knows a map's id may play it. */
export async function loadMap(db: ReadDb, id: string): Promise<LoadedMap> {
  const summary = builtInMapsOf(BALANCE).find((map) => map.id === folded(id));
  if (summary) return { summary, layout: summary.id };
  const { name, roomCount, createdAt, layout, upload } = await db.asServer.get(maps, id);
  return { summary: { id, name, roomCount, builtIn: false, createdAt }, layout, upload };
}

export async function loadRoom(key: string, { db, balance }: Reader): Promise<Room> {
  const { layout, number } = parseRoomKey(key);
  const builtIn = builtInDungeon(layout, balance);
  return builtIn ? itemAt(builtIn.rooms, number) : db.item(layouts, layout, 'rooms', number);
}

export async function loadShortestRoute(
  layout: string,
  { db, balance }: Reader,
): Promise<string[]> {
  return builtInDungeon(layout, balance)?.shortestRoute ?? db.items(layouts, layout, 'route');
}

function builtInDungeon(layout: string, balance: Balance): Dungeon | undefined {
  const map = balance.maps.get(layout);
  return map && buildOnce(map);
}
