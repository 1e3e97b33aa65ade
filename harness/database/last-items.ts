// The last item of each partition in use. Every command begins by asking for a match's, and LevelDB
// can answer that only with an iterator, on another thread.
import QuickLRU from 'quick-lru';
import type { Item, LevelOperation, Range } from './dynalite.ts';

/** With the cache's size, this bounds its memory. */
const MAX_JSON_LENGTH = 8000;

interface Entry {
  key: string;
  json: string;
}

/** The partition, if the range is that of a query for its last item. Dynalite asks for one too many. */
export function partitionAskedFor({ reverse, limit, gte = '', lt }: Range): string | undefined {
  const isWhole = gte === partitionOf(gte) && lt === `${gte}~`;
  return reverse && limit === 2 && isWhole ? gte : undefined;
}

export class LastItems {
  private readonly entries = new QuickLRU<string, Entry>({ maxSize: 500 });
  private isWriting = false;
  private finishedWrites = 0;

  find(partition: string): Item | undefined {
    const entry = this.entries.get(partition);
    return entry && (JSON.parse(entry.json) as Item);
  }

  /** Keeps what `read` finds, unless a write may have overtaken it. */
  async load(
    read: () => Promise<[key: string, item: Item] | undefined>,
  ): Promise<Item | undefined> {
    const { finishedWrites } = this;
    const found = await read();
    if (!found) return undefined;
    const [key, item] = found;
    if (!this.isWriting && this.finishedWrites === finishedWrites) this.keep(entryOf(key, item));
    return item;
  }

  /** For one write at a time. Its partitions are read from the disk until it has succeeded. */
  async during(operations: readonly LevelOperation[], write: () => Promise<void>): Promise<void> {
    const after = new Map<string, Entry | undefined>();
    for (const operation of operations) {
      const partition = partitionOf(operation.key);
      after.set(
        partition,
        lastAfter(operation, after.get(partition) ?? this.entries.get(partition)),
      );
      this.entries.delete(partition);
    }
    this.isWriting = true;
    try {
      await write();
      for (const entry of after.values()) if (entry) this.keep(entry);
    } finally {
      this.isWriting = false;
      this.finishedWrites++;
    }
  }

  private keep(entry: Entry): void {
    if (entry.json.length <= MAX_JSON_LENGTH) this.entries.set(partitionOf(entry.key), entry);
  }
}

/** Undefined stands for unknown. */
function lastAfter(operation: LevelOperation, last: Entry | undefined): Entry | undefined {
  if (!last || operation.key < last.key) return last;
  return operation.type === 'put' ? entryOf(operation.key, operation.value) : undefined;
}

function entryOf(key: string, item: Item): Entry {
  return { key, json: JSON.stringify(item) };
}

/** Dynalite's keys are `TABLE~HASH/PARTITION/SORT/`, with the last two in hex. */
function partitionOf(key: string): string {
  return `${key.split('/', 2).join('/')}/`;
}
