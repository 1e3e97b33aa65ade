import { dungeonActions } from '../../api/dungeon.ts';
import { handle } from '../platform/handler.ts';
import { writeOnce } from '../platform/receipts.ts';
import { countTowardsLimit } from '../players/daily-limit.ts';
import { saveEntitySet } from './map-store.ts';

export default handle(dungeonActions.uploadEntitySet, (call) =>
  writeOnce(call, async (id) => ({
    reply: { id, ...call.body },
    writes: [saveEntitySet(id, call.body), ...(await countTowardsLimit(call))],
  })),
);
