import { useEffect } from 'preact/hooks';
import { useClient } from '../lib/session.ts';
import { useLoad } from '../lib/use-load.ts';

/** The server tells it only once the run is over. */
export function useShortestRoute(id: string, isOver: boolean): { rooms: string[]; error: unknown } {
  const { dungeon } = useClient();
  const { value, error, reload } = useLoad(async () =>
    isOver ? (await dungeon.getScore({ id })).shortestRoute : [],
  );
  useEffect(() => {
    if (isOver && value) void reload();
  }, [isOver]);
  return { rooms: value ?? [], error };
}
