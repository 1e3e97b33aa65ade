import { wireError, type LevelOperation, type Store, type Sublevel } from './dynalite.ts';
import { itemBytes, LARGEST_ITEM_BYTES } from './item-size.ts';

export interface Staging {
  /** Reads from the disk, but only notes what it is asked to write. */
  store: Store;
  /** One LevelDB batch: after a crash, either all of it is there, index included, or none. */
  commit(): Promise<void>;
}

export function stage(store: Store): Staging {
  const operations: LevelOperation[] = [];
  const noting = (sublevel: Sublevel, prefix: string): Sublevel => ({
    ...sublevel,
    put(key, value, done) {
      if (prefix.startsWith('item-') && itemBytes(value) > LARGEST_ITEM_BYTES) {
        done(wireError('ValidationException', 'Item size has exceeded the maximum allowed size'));
        return;
      }
      operations.push({ type: 'put', key: prefix + key, value });
      done();
    },
    del(key, done) {
      operations.push({ type: 'del', key: prefix + key });
      done();
    },
  });
  return {
    store: {
      ...store,
      getItemDb: (table) => noting(store.getItemDb(table), `item-${table}~`),
      getIndexDb: (kind, table, index) =>
        noting(
          store.getIndexDb(kind, table, index),
          `index-${kind.toLowerCase()}~${table}~${index}~`,
        ),
    },
    commit: () => store.db.batch(operations),
  };
}
