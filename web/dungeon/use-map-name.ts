import { useLoad } from '../hooks/use-load.ts';
import { useClient } from '../session/session.ts';

export function useMapName(id: string): string | undefined {
  const { dungeon } = useClient();
  // The list comes first, since reading a map of one's own brings all its rooms too.
  return useLoad(async () => {
    const { items } = await dungeon.listMaps();
    return items.find((map) => map.id === id) ?? dungeon.getMap({ id });
  }).value?.name;
}
