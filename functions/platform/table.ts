import {
  BatchGetCommand,
  BatchWriteCommand,
  DeleteCommand,
  GetCommand,
  PutCommand,
  QueryCommand,
  ScanCommand,
  TransactWriteCommand,
  UpdateCommand,
  type BatchWriteCommandInput,
  type QueryCommandInput,
  type TransactWriteCommandInput,
} from '@aws-sdk/lib-dynamodb';
import { chunked } from '../../core/engine/lists.ts';
import { MAX_ATTEMPTS, pauseAfter } from './backoff.ts';
import type { DocumentClient, SendOptions } from './dynamodb-client.ts';
import { assertReadable, FORMAT } from './formats.ts';
import type { Key } from './keys.ts';
import { explainStorageError, storageUnavailable, WriteRejected } from './storage-errors.ts';
import { INDEX, PARTITION_KEY, SORT_KEY } from './table-layout.ts';
import type { Write } from './writes.ts';

const BATCH_GET_SIZE = 100;
const BATCH_WRITE_SIZE = 25;

type Attributes = Record<string, unknown>;
type Operation = NonNullable<TransactWriteCommandInput['TransactItems']>[number];
type WriteRequest = NonNullable<BatchWriteCommandInput['RequestItems']>[string][number];

export interface Range {
  partition: string;
  /** Read the index, whose reads may lag a moment, instead of the table. */
  inIndex?: boolean;
  /** A sort key; reading starts just past it. */
  after?: string | undefined;
  /** The last sort key to read, when ascending. */
  until?: string | undefined;
  descending?: boolean;
  /** Items to ask for at a time. */
  batchSize?: number;
}

/** The only code that talks to DynamoDB. A read of the table itself is consistent by default. */
export class Table {
  private readonly client: DocumentClient;
  private readonly name: string;

  constructor(client: DocumentClient, name: string) {
    this.client = client;
    this.name = name;
  }

  async get<Item extends Key>(key: Key): Promise<Item | undefined> {
    const command = new GetCommand({ TableName: this.name, Key: key, ConsistentRead: true });
    const { Item: item } = await explained(this.client.send(command));
    return item && (readable(item) as Item);
  }

  /** In no particular order, and without those that do not exist. A read that may lag costs half. */
  async getMany<Item extends Key>(keys: readonly Key[], { mayLag = false } = {}): Promise<Item[]> {
    const items: Item[] = [];
    for (const batch of chunked<object>(keys, BATCH_GET_SIZE)) {
      await untilProcessed(batch, async (Keys) => {
        const RequestItems = { [this.name]: { Keys, ConsistentRead: !mayLag } };
        const reply = await explained(this.client.send(new BatchGetCommand({ RequestItems })));
        items.push(...(reply.Responses?.[this.name] ?? []).map((item) => readable(item) as Item));
        return reply.UnprocessedKeys?.[this.name]?.Keys ?? [];
      });
    }
    return items;
  }

  /** Reads no further than the caller iterates. A page may be short, even empty, and not the last. */
  async *query<Item extends Key>(range: Range): AsyncGenerator<Item, undefined> {
    const { after, until, inIndex } = range;
    if (after !== undefined && until !== undefined && after >= until) return;
    const sortKey = inIndex ? INDEX.sortKey : SORT_KEY;
    const input = this.queryFor(range, sortKey);
    let start: Attributes | undefined;
    do {
      const command = new QueryCommand({ ...input, ExclusiveStartKey: start });
      const page = await explained(this.client.send(command));
      // BETWEEN, the only condition with two ends, includes both.
      for (const item of page.Items ?? [])
        if (item[sortKey] !== after) yield readable(item) as Item;
      start = page.LastEvaluatedKey;
    } while (start);
  }

  async all<Item extends Key>(range: Range): Promise<Item[]> {
    const items: Item[] = [];
    for await (const item of this.query<Item>(range)) items.push(item);
    return items;
  }

  async isEmpty(partition: string): Promise<boolean> {
    return (await this.query({ partition, batchSize: 1 }).next()).done === true;
  }

  /**
   * Reads one page of the whole table, and gives those items that have a partition to themselves whose
   * key begins so. `limit` counts the others too. Only for the sweeper.
   */
  async scan<Item extends Key>(
    prefix: string,
    start: Key | undefined,
    limit?: number,
  ): Promise<{ items: Item[]; next: Key | undefined }> {
    const command = new ScanCommand({
      TableName: this.name,
      FilterExpression: `begins_with(${PARTITION_KEY}, :prefix) AND ${SORT_KEY} = :alone`,
      ExpressionAttributeValues: { ':prefix': prefix, ':alone': '-' },
      Limit: limit,
      ExclusiveStartKey: start,
    });
    const { Items = [], LastEvaluatedKey } = await explained(this.client.send(command));
    return { items: Items.map(readable) as Item[], next: LastEvaluatedKey as Key | undefined };
  }

  /** How many items of an index's partition sort before a place, counting no further than `limit`. */
  async countBefore(partition: string, place: string, limit: number): Promise<number> {
    let count = 0;
    let start: Attributes | undefined;
    do {
      const input = this.queryFor(
        { partition, inIndex: true, after: place, descending: true, batchSize: limit - count },
        INDEX.sortKey,
      );
      const command = new QueryCommand({ ...input, Select: 'COUNT', ExclusiveStartKey: start });
      const page = await explained(this.client.send(command));
      count += page.Count ?? 0;
      start = page.LastEvaluatedKey;
    } while (start && count < limit);
    return count;
  }

  /** Unconditional and not atomic: only for items that nothing points to yet. */
  async putMany(items: readonly Key[]): Promise<void> {
    await this.writeBatches(
      items.map((item) => ({ PutRequest: { Item: { ...item, format: FORMAT } } })),
    );
  }

  /** Not atomic. */
  async removeMany(keys: readonly Key[]): Promise<void> {
    await this.writeBatches(keys.map(({ pk, sk }) => ({ DeleteRequest: { Key: { pk, sk } } })));
  }

  private async writeBatches(requests: WriteRequest[]): Promise<void> {
    for (const batch of chunked(requests, BATCH_WRITE_SIZE)) {
      await untilProcessed(batch, async (left) => {
        const command = new BatchWriteCommand({ RequestItems: { [this.name]: left } });
        const reply = await explained(this.client.send(command));
        return reply.UnprocessedItems?.[this.name] ?? [];
      });
    }
  }

  /** All or nothing. A transaction costs double, so a lone write goes without one. */
  async write(...writes: Write[]): Promise<void> {
    await explained(this.sendWrites(writes));
  }

  /**
   * Sends no try after that time. Work that has run out of time still goes on, and on Lambda it
   * does so in the function's next invocation, however much later that is.
   */
  async writeBefore(time: number, ...writes: Write[]): Promise<void> {
    // The SDK looks at this before each try, so it needs no timer.
    const abortSignal = {
      get aborted(): boolean {
        return Date.now() > time;
      },
      onabort: null,
    };
    await explained(this.sendWrites(writes, { abortSignal }));
  }

  /** For a write that may lose to another. Gives false if it is rejected, for whatever reason. */
  async tryWrite(...writes: Write[]): Promise<boolean> {
    try {
      await this.write(...writes);
      return true;
    } catch (error) {
      if (error instanceof WriteRejected) return false;
      throw error;
    }
  }

  private sendWrites(writes: Write[], options?: SendOptions): Promise<unknown> {
    const operations = writes.map((write) => this.operationFor(write));
    const { Put, Update, Delete } = (operations.length === 1 && operations[0]) || {};
    if (Put) return this.client.send(new PutCommand(Put), options);
    if (Update) return this.client.send(new UpdateCommand(Update), options);
    if (Delete) return this.client.send(new DeleteCommand(Delete), options);
    return this.client.send(new TransactWriteCommand({ TransactItems: operations }), options);
  }

  private operationFor(write: Write): Operation {
    const TableName = this.name;
    if ('put' in write) return { Put: { TableName, ...write.put } };
    if ('update' in write) return { Update: { TableName, ...write.update } };
    if ('check' in write)
      return { ConditionCheck: { TableName, ConditionExpression: '', ...write.check } };
    return { Delete: { TableName, ...write.remove } };
  }

  private queryFor(range: Range, sortKey: string): QueryCommandInput {
    const { partition, inIndex, after, until, descending, batchSize } = range;
    const conditions = [`${inIndex ? INDEX.partitionKey : PARTITION_KEY} = :partition`];
    if (until !== undefined) {
      conditions.push(`${sortKey} ${after === undefined ? '<=' : 'BETWEEN :after AND'} :until`);
    } else if (after !== undefined) {
      conditions.push(`${sortKey} ${descending ? '<' : '>'} :after`);
    }
    return {
      TableName: this.name,
      ...(inIndex ? { IndexName: INDEX.name } : { ConsistentRead: true }),
      KeyConditionExpression: conditions.join(' AND '),
      ExpressionAttributeValues: { ':partition': partition, ':after': after, ':until': until },
      ScanIndexForward: !descending,
      Limit: batchSize,
    };
  }
}

function explained<Reply>(call: Promise<Reply>): Promise<Reply> {
  return call.catch((error: unknown) => {
    throw explainStorageError(error);
  });
}

function readable(item: Attributes): object {
  assertReadable(item);
  return item;
}

/** `send` gives back the part of a batch that DynamoDB left for later. */
async function untilProcessed<Request>(
  batch: Request[],
  send: (requests: Request[]) => Promise<Request[]>,
): Promise<void> {
  let left = await send(batch);
  for (let attempt = 1; left.length > 0; attempt++) {
    if (attempt === MAX_ATTEMPTS) throw storageUnavailable();
    await pauseAfter(attempt);
    left = await send(left);
  }
}
