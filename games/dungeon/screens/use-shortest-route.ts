import { useRead } from 'turnkeep/react';
import { useApi } from './api.ts';

/** The server tells it only once the exit is reached. An earlier version of the run has none. */
export function useShortestRoute(
  id: string,
  hasEscaped: boolean,
): { rooms: string[]; error: unknown } {
  const api = useApi();
  const { value, error } = useRead(['route', id, hasEscaped], async () =>
    hasEscaped ? (await api.getScore({ id })).shortestRoute : [],
  );
  return { rooms: value ?? [], error };
}
