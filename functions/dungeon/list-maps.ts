import { dungeonActions, type MapSummary } from '../../api/dungeon.ts';
import { handle } from '../platform/handler.ts';
import { newestFirst, takePage } from '../platform/paging.ts';
import { BUILT_IN_MAPS } from './built-in-maps.ts';
import { mapsOf } from './map-store.ts';

// The list runs from the highest place down, and `~` sorts above every upload's time.
const BUILT_IN_ROWS = [...BUILT_IN_MAPS]
  .map(([id, { summary }]) => ({ place: `~${id}`, item: summary }))
  .sort((first, second) => (first.place < second.place ? 1 : -1));

export default handle(dungeonActions.listMaps, (call) => {
  const partition = mapsOf(call.caller.id);
  return takePage<MapSummary>(call, partition, async function* (after, count) {
    yield* BUILT_IN_ROWS.filter(({ place }) => after === undefined || place < after);
    yield* newestFirst<MapSummary>(call, partition)(after, count);
  });
});
