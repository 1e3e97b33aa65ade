import { builtInMapsOf, type Balance } from './balance.ts';
import { DEFAULT_ENTITIES } from './entities.ts';
import { MAX_ROOM_ID_BYTES, MAX_DOORS, MAX_MAP_BYTES, MAX_ROOMS, type Catalog } from './schemas.ts';

export function catalogOf(balance: Balance): Catalog {
  return {
    entities: DEFAULT_ENTITIES,
    maps: builtInMapsOf(balance),
    limits: {
      rooms: MAX_ROOMS,
      doors: MAX_DOORS,
      roomIdBytes: MAX_ROOM_ID_BYTES,
      mapBytes: MAX_MAP_BYTES,
    },
  };
}
