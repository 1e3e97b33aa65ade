import { dungeonActions } from '../../api/dungeon.ts';
import { Problem } from '../../api/problem.ts';
import { DEFAULT_ENTITIES } from '../../core/dungeon/entities.ts';
import { buildDungeon } from '../../core/dungeon/map.ts';
import type { MapPlan } from '../../core/dungeon/schemas.ts';
import { handle } from '../platform/handler.ts';
import { timeOrder } from '../platform/keys.ts';
import { writeOnce } from '../platform/receipts.ts';
import { countTowardsLimit } from '../players/daily-limit.ts';
import { storeLayout } from './layout-store.ts';
import { loadEntitySet, saveMap } from './map-store.ts';

const MAX_REPLY_BYTES = 6_000_000;

export default handle(dungeonActions.uploadMap, (call) =>
  writeOnce(call, async (id) => {
    const { table, body: map } = call;
    const counting = await countTowardsLimit(call);
    const { name = 'Unnamed map', entities: given = DEFAULT_ENTITIES, start, exit } = map;
    const entities = typeof given === 'string' ? await loadEntitySet(table, given) : given;
    const dungeon = buildDungeon(map, entities);
    assertReadableBack(map);
    const layout = await storeLayout(table, map, entities, dungeon);
    const summary = { id, name, roomCount: map.rooms.length, builtIn: false };
    const upload = { owner: call.caller.id, start, exit, entities };
    const place = timeOrder(call.now, id);
    return {
      reply: summary,
      writes: [...saveMap({ summary, layout, upload, place }), ...counting],
    };
  }),
);

/** Lambda escapes a reply's JSON once more, which can double ids that are all quotation marks. */
function assertReadableBack(map: MapPlan): void {
  if (Buffer.byteLength(JSON.stringify(JSON.stringify(map))) > MAX_REPLY_BYTES) {
    throw new Problem('too-large', 'Escaped, this map would not fit a reply; shorten its ids.');
  }
}
