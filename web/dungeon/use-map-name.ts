import { useClient } from '../lib/session.ts';
import { useLoad } from '../lib/use-load.ts';

export function useMapName(id: string): string | undefined {
  const { dungeon } = useClient();
  // The list comes first, since reading a map of one's own brings all its rooms too.
  return useLoad(async () => {
    const { items } = await dungeon.listMaps();
    return items.find((map) => map.id === id) ?? dungeon.getMap({ id });
  }).value?.name;
}
