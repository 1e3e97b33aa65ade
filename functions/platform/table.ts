import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import {
  BatchGetCommand,
  BatchWriteCommand,
  DeleteCommand,
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
  QueryCommand,
  TransactWriteCommand,
  UpdateCommand,
  type QueryCommandInput,
} from '@aws-sdk/lib-dynamodb';
import { chunked } from '../../core/engine/lists.ts';
import { MOST_ATTEMPTS, pauseAfter } from './backoff.ts';
import type { Key } from './keys.ts';
import { explainStorageError, storageUnavailable } from './storage-errors.ts';
import { FORMAT, INDEX, PARTITION_KEY, SORT_KEY } from './table-layout.ts';
import type { Write } from './writes.ts';

const BATCH_GET_SIZE = 100;
const BATCH_WRITE_SIZE = 25;

type Attributes = Record<string, unknown>;

export interface Range {
  partition: string;
  /** Read the index, whose reads may lag a moment, instead of the table. */
  inIndex?: boolean;
  /** A sort key; reading starts just past it. */
  after?: string | undefined;
  descending?: boolean;
  /** Items to ask for at a time. */
  batchSize?: number;
}

/** The only code that talks to DynamoDB. Every read of the table itself is consistent. */
export class Table {
  private readonly client: DynamoDBDocumentClient;
  private readonly name: string;

  constructor(client: DynamoDBClient, name: string) {
    this.client = DynamoDBDocumentClient.from(client, {
      marshallOptions: { removeUndefinedValues: true },
    });
    this.name = name;
  }

  async get<Item extends Key>(key: Key): Promise<Item | undefined> {
    const command = new GetCommand({ TableName: this.name, Key: key, ConsistentRead: true });
    const { Item: item } = await explained(this.client.send(command));
    return item && (readable(item) as Item);
  }

  /** In no particular order, and without those that do not exist. */
  async getMany<Item extends Key>(keys: readonly Key[]): Promise<Item[]> {
    const items: Item[] = [];
    for (const batch of chunked<Attributes>(
      keys.map(({ pk, sk }) => ({ pk, sk })),
      BATCH_GET_SIZE,
    )) {
      await untilProcessed(batch, async (Keys) => {
        const RequestItems = { [this.name]: { Keys, ConsistentRead: true } };
        const reply = await explained(this.client.send(new BatchGetCommand({ RequestItems })));
        items.push(...(reply.Responses?.[this.name] ?? []).map((item) => readable(item) as Item));
        return reply.UnprocessedKeys?.[this.name]?.Keys ?? [];
      });
    }
    return items;
  }

  /** Reads no further than the caller iterates. A page may be short, even empty, and not the last. */
  async *query<Item extends Key>(range: Range): AsyncGenerator<Item, undefined> {
    const input = this.queryFor(range);
    let start: Attributes | undefined;
    do {
      const command = new QueryCommand({ ...input, ExclusiveStartKey: start });
      const page = await explained(this.client.send(command));
      for (const item of page.Items ?? []) yield readable(item) as Item;
      start = page.LastEvaluatedKey;
    } while (start);
  }

  /** Unconditional and not atomic: only for items that nothing points to yet. */
  async putMany(items: readonly Key[]): Promise<void> {
    const requests = items.map((item) => ({ PutRequest: { Item: { ...item, format: FORMAT } } }));
    for (const batch of chunked<object>(requests, BATCH_WRITE_SIZE)) {
      await untilProcessed(batch, async (left) => {
        const command = new BatchWriteCommand({ RequestItems: { [this.name]: left } });
        const reply = await explained(this.client.send(command));
        return reply.UnprocessedItems?.[this.name] ?? [];
      });
    }
  }

  /** All or nothing. A transaction costs double, so a lone write goes without one. */
  async write(...writes: Write[]): Promise<void> {
    const [first] = writes;
    await explained(first && writes.length === 1 ? this.writeOne(first) : this.transact(writes));
  }

  private writeOne(write: Write): Promise<unknown> {
    const TableName = this.name;
    if ('put' in write) return this.client.send(new PutCommand({ TableName, ...write.put }));
    if ('update' in write) {
      return this.client.send(new UpdateCommand({ TableName, ...write.update }));
    }
    return this.client.send(new DeleteCommand({ TableName, ...write.remove }));
  }

  private transact(writes: readonly Write[]): Promise<unknown> {
    const TableName = this.name;
    const TransactItems = writes.map((write) => {
      if ('put' in write) return { Put: { TableName, ...write.put } };
      if ('update' in write) return { Update: { TableName, ...write.update } };
      return { Delete: { TableName, ...write.remove } };
    });
    return this.client.send(new TransactWriteCommand({ TransactItems }));
  }

  private queryFor({ partition, inIndex, after, descending, batchSize }: Range): QueryCommandInput {
    const [partitionKey, sortKey] = inIndex
      ? [INDEX.partitionKey, INDEX.sortKey]
      : [PARTITION_KEY, SORT_KEY];
    const past = after === undefined ? '' : ` AND ${sortKey} ${descending ? '<' : '>'} :after`;
    return {
      TableName: this.name,
      ...(inIndex ? { IndexName: INDEX.name } : { ConsistentRead: true }),
      KeyConditionExpression: `${partitionKey} = :partition${past}`,
      ExpressionAttributeValues: { ':partition': partition, ...(past && { ':after': after }) },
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

/** After a rollback, misreading a newer item would be worse than failing. */
function readable(item: Attributes): object {
  if (item.format === FORMAT) return item;
  throw new Error(`Item ${String(item.pk)} has format ${String(item.format)}, not ${FORMAT}.`);
}

/** `send` gives back the part of a batch that DynamoDB left for later. */
async function untilProcessed<Request>(
  batch: Request[],
  send: (requests: Request[]) => Promise<Request[]>,
): Promise<void> {
  let left = await send(batch);
  for (let attempt = 1; left.length > 0; attempt++) {
    if (attempt === MOST_ATTEMPTS) throw storageUnavailable();
    await pauseAfter(attempt);
    left = await send(left);
  }
}
