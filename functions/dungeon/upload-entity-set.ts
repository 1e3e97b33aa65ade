import { dungeonActions } from '../../api/dungeon.ts';
import { writeOnce } from '../platform/create-once.ts';
import { handle } from '../platform/handler.ts';
import { saveEntitySet } from './map-store.ts';

export default handle(dungeonActions.uploadEntitySet, (call) =>
  writeOnce(call, (id) => ({
    reply: { id, ...call.body },
    writes: [saveEntitySet(id, call.body)],
  })),
);
