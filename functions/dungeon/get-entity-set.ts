import { dungeonActions } from '../../api/dungeon.ts';
import { handle } from '../platform/handler.ts';
import { loadEntitySet } from './map-store.ts';

export default handle(dungeonActions.getEntitySet, async ({ table, id }) => ({
  id,
  ...(await loadEntitySet(table, id)),
}));
