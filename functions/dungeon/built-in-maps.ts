import type { MapSummary } from '../../api/dungeon.ts';
import { CRYPT, CRYPT_ENTITIES } from '../../core/dungeon/crypt.ts';
import { buildDungeon, type Dungeon } from '../../core/dungeon/map.ts';

export interface BuiltInMap {
  summary: MapSummary;
  readonly dungeon: Dungeon;
}

// Built on first use, to keep it out of the cold start of a run on another map.
let crypt: Dungeon | undefined;

/** By id, which is also the name of the map's layout. */
export const BUILT_IN_MAPS: ReadonlyMap<string, BuiltInMap> = new Map([
  [
    'crypt',
    {
      summary: { id: 'crypt', name: CRYPT.name, roomCount: CRYPT.rooms.length, builtIn: true },
      get dungeon() {
        return (crypt ??= buildDungeon(CRYPT, CRYPT_ENTITIES));
      },
    },
  ],
]);
