import { dungeonActions } from '../../api/dungeon.ts';
import { Problem } from '../../api/problem.ts';
import { dungeon } from '../../core/dungeon/game.ts';
import { handle } from '../platform/handler.ts';
import { findRow } from '../platform/list-rows.ts';
import { retrying } from '../platform/retrying.ts';
import { put, remove } from '../platform/writes.ts';
import { loadMap, mapsOf, removedMapsOf } from './map-store.ts';

// The map itself stays, since runs read its rooms as they go.
export default handle(dungeonActions.removeMap, async (call) => {
  const { table, caller, id } = call;
  const { summary, upload, place } = await loadMap(table, dungeon.balance, id);
  if (upload?.owner !== caller.id) {
    throw new Problem('forbidden', 'You can remove only a map that you uploaded.');
  }
  const row = await findRow(table, mapsOf(caller.id), id, place);
  if (!row) return undefined;
  const kept = put({ pk: removedMapsOf(caller.id), sk: row.sk, summary });
  await retrying(call, () => table.write(remove(row), kept));
  return undefined;
});
