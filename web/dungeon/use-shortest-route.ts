import { useEffect } from 'preact/hooks';
import { useLoad } from '../hooks/use-load.ts';
import { useClient } from '../session/session.ts';

/** The server tells it only once the exit is reached. An earlier version of the run has none. */
export function useShortestRoute(
  id: string,
  hasEscaped: boolean,
): { rooms: string[]; error: unknown } {
  const { dungeon } = useClient();
  const { value, error, reload } = useLoad(async () =>
    hasEscaped ? (await dungeon.getScore({ id })).shortestRoute : [],
  );
  useEffect(() => {
    if (hasEscaped && value?.length === 0) void reload();
  }, [hasEscaped]);
  return hasEscaped ? { rooms: value ?? [], error } : { rooms: [], error: undefined };
}
