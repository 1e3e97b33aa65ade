import { useLoad } from '../hooks/use-load.ts';
import { useClient } from '../session/session.ts';

export function useMapName(id: string): string | undefined {
  const { dungeon } = useClient();
  // A run's view has only the map's id. `getMap` gives another player's map as a summary, but
  // one's own with all its rooms, so the list is tried first.
  return useLoad(async () => {
    const { items } = await dungeon.listMaps();
    return items.find((map) => map.id === id) ?? dungeon.getMap({ id });
  }).value?.name;
}
