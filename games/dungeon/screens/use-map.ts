import type { Loading } from 'turnkeep/client';
import { useRead } from 'turnkeep/react';
import { useApi, type MapSummary } from './api.ts';

/** Anyone's map, by its id. */
export function useMap(id: string | undefined): Loading<MapSummary | null> {
  const api = useApi();
  // `getMap` gives one's own map with all its rooms, so the list is tried first.
  async function load(): Promise<MapSummary | null> {
    if (id === undefined) return null;
    const { items } = await api.listMaps();
    return items.find((map) => map.id === id) ?? api.getMap({ id });
  }
  return useRead(['map', id], load, { isConstant: true });
}
