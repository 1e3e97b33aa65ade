import { useGameLink } from 'turnkeep/ui';

export const MAPS_TAB = 'new';

/** The whole address of the page that offers a run on this map, to anyone. */
export function useMapLink(map: string): string {
  return new URL(useGameLink()(MAPS_TAB, map), location.href).href;
}
