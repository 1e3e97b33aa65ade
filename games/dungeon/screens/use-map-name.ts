import { useRead } from 'turnkeep/react';
import { useApi } from './api.ts';

export function useMapName(id: string): string | undefined {
  const api = useApi();
  // A run's view has only the map's id. `getMap` gives another player's map as a summary, but
  // one's own with all its rooms, so the list is tried first.
  return useRead(['map-name', id], async () => {
    const { items } = await api.listMaps();
    return items.find((map) => map.id === id) ?? api.getMap({ id });
  }).value?.name;
}
