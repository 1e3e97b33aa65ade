import {
  KEY_PREFIXES,
  wireError,
  type Item,
  type LevelOperation,
  type Store,
  type Sublevel,
} from './dynalite.ts';
import { itemBytes, MAX_ITEM_BYTES } from './item-size.ts';

/**
 * A store that reads from the disk, but appends its writes to `operations`. The caller stores them
 * as one batch, so that an item and its index entries are written together or not at all.
 */
export function stage(store: Store, operations: LevelOperation[]): Store {
  const staged = (sublevel: Sublevel, prefix: string): Sublevel => ({
    ...sublevel,
    put(key, value, done) {
      operations.push({ type: 'put', key: prefix + key, value });
      done();
    },
    del(key, done) {
      operations.push({ type: 'del', key: prefix + key });
      done();
    },
  });
  return {
    ...store,
    tableDb: activeAtOnce(staged(store.tableDb, KEY_PREFIXES.tables)),
    getItemDb: (table) => limitedInSize(staged(store.getItemDb(table), KEY_PREFIXES.items(table))),
    getIndexDb: (kind, table, index) =>
      staged(store.getIndexDb(kind, table, index), KEY_PREFIXES.index(kind, table, index)),
  };
}

function limitedInSize(items: Sublevel): Sublevel {
  return {
    ...items,
    put(key, item, done) {
      if (itemBytes(item) <= MAX_ITEM_BYTES) items.put(key, item, done);
      else
        done(wireError('ValidationException', 'Item size has exceeded the maximum allowed size'));
    },
  };
}

/** Dynalite activates a table in a second write, and a crash between the two would strand it. */
function activeAtOnce(tables: Sublevel): Sublevel {
  return {
    ...tables,
    put: (key, table, done) =>
      tables.put(key, { ...table, TableStatus: 'ACTIVE' } as unknown as Item, done),
  };
}
