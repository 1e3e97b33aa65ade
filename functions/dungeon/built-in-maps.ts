import type { MapSummary } from '../../api/dungeon.ts';
import { CRYPT, CRYPT_ENTITIES } from '../../core/dungeon/crypt.ts';
import { buildDungeon, type Dungeon } from '../../core/dungeon/map.ts';

export interface BuiltInMap {
  summary: MapSummary;
  dungeon: Dungeon;
}

/** By id, which is also the name of the map's layout. */
export const BUILT_IN_MAPS: ReadonlyMap<string, BuiltInMap> = new Map([
  [
    'crypt',
    {
      summary: { id: 'crypt', name: CRYPT.name, roomCount: CRYPT.rooms.length, builtIn: true },
      dungeon: buildDungeon(CRYPT, CRYPT_ENTITIES),
    },
  ],
]);
