// Every write, one at a time and atomic, and with them `TransactWriteItems`, which dynalite lacks.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import QuickLRU from 'quick-lru';
import { PARTITION_KEY, SORT_KEY } from '../../functions/platform/table-layout.ts';
import type { DataFolder } from './data-folder.ts';
import { isWireError, runOperation, wireError, type Input, type Item } from './dynalite.ts';
import { stage } from './staging.ts';

export const WRITE_OPERATIONS = new Set([
  'CreateTable',
  'PutItem',
  'UpdateItem',
  'DeleteItem',
  'BatchWriteItem',
  'TransactWriteItems',
]);

const MAX_TRANSACTION_ITEMS = 100;
const TOKEN_LIFETIME_MS = 10 * 60 * 1000;
/** About how long DynamoDB holds a transaction's items between its two phases. */
const HOLD_MS = 10;

interface Part {
  kind: string;
  input: Input;
  itemName: string;
}

interface Reason {
  Code: string;
  Message?: string;
}

const NO_FAULT: Reason = { Code: 'None' };
const CONFLICT = { Code: 'TransactionConflict', Message: 'Transaction is ongoing for the item' };

export class Writer {
  private readonly folder: DataFolder;
  private readonly rejectsOverlaps: boolean;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly heldItems = new Set<string>();
  private readonly tokens = new QuickLRU<string, string>({
    maxSize: 100_000,
    maxAge: TOKEN_LIFETIME_MS,
  });

  /** Overlapping transactions wait their turn, unless they are to fail as they do on AWS. */
  constructor(folder: DataFolder, rejectsOverlaps: boolean) {
    this.folder = folder;
    this.rejectsOverlaps = rejectsOverlaps;
  }

  async write(operation: string, input: Input): Promise<object> {
    if (operation === 'TransactWriteItems') return this.transact(input);
    if (this.heldItems.has(itemNameOf(input))) {
      throw wireError('TransactionConflictException', CONFLICT.Message);
    }
    return this.serially(() =>
      this.folder.write((store, operations) =>
        runOperation(stage(store, operations), operation, input),
      ),
    );
  }

  private async transact({ TransactItems, ClientRequestToken }: Input): Promise<object> {
    const parts = partsOf(TransactItems);
    const token = typeof ClientRequestToken === 'string' ? ClientRequestToken : undefined;
    const digest = createHash('sha256').update(JSON.stringify(TransactItems)).digest('base64');
    const applyOnce = async (): Promise<void> => {
      if (this.hasApplied(token, digest)) return;
      await this.apply(parts);
      if (token) this.tokens.set(token, digest);
    };
    if (!this.rejectsOverlaps) await this.serially(applyOnce);
    else if (!this.hasApplied(token, digest)) await this.holding(parts, applyOnce);
    return {};
  }

  private hasApplied(token: string | undefined, digest: string): boolean {
    const earlier = token && this.tokens.get(token);
    if (earlier && earlier !== digest) {
      const message = 'This token was used for a different transaction.';
      throw wireError('IdempotentParameterMismatchException', message);
    }
    return earlier === digest;
  }

  private async holding(parts: readonly Part[], work: () => Promise<void>): Promise<void> {
    const reasons = parts.map(({ itemName }) =>
      this.heldItems.has(itemName) ? CONFLICT : NO_FAULT,
    );
    if (reasons.includes(CONFLICT)) throw cancellation(reasons);
    for (const { itemName } of parts) this.heldItems.add(itemName);
    try {
      await sleep(HOLD_MS);
      await this.serially(work);
    } finally {
      for (const { itemName } of parts) this.heldItems.delete(itemName);
    }
  }

  private apply(parts: readonly Part[]): Promise<void> {
    return this.folder.write(async (store, operations) => {
      const reasons = await Promise.all(
        parts.map(({ kind, input }) =>
          // A check is a conditional delete that is never stored.
          kind === 'ConditionCheck'
            ? reasonFor(runOperation(stage(store, []), 'DeleteItem', input))
            : reasonFor(runOperation(stage(store, operations), `${kind}Item`, input)),
        ),
      );
      if (reasons.some((reason) => reason !== NO_FAULT)) throw cancellation(reasons);
    });
  }

  private serially<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }
}

function partsOf(items: unknown): Part[] {
  if (!Array.isArray(items) || items.length < 1 || items.length > MAX_TRANSACTION_ITEMS) {
    const message = `TransactItems must have 1 to ${MAX_TRANSACTION_ITEMS} members.`;
    throw wireError('ValidationException', message);
  }
  const parts = (items as Record<string, Input>[]).flatMap((item) =>
    Object.entries(item).map(([kind, input]) => ({ kind, input, itemName: itemNameOf(input) })),
  );
  if (new Set(parts.map(({ itemName }) => itemName)).size < parts.length) {
    const message = 'Transaction request cannot include multiple operations on one item';
    throw wireError('ValidationException', message);
  }
  return parts;
}

function itemNameOf(input: Input): string {
  const key = (input.Key ?? input.Item ?? {}) as Item;
  return JSON.stringify([input.TableName, key[PARTITION_KEY], key[SORT_KEY]]);
}

async function reasonFor(operation: Promise<object>): Promise<Reason> {
  try {
    await operation;
    return NO_FAULT;
  } catch (error) {
    if (!isWireError(error) || !error.body.__type.endsWith('ConditionalCheckFailedException')) {
      throw error;
    }
    return { Code: 'ConditionalCheckFailed', Message: 'The conditional request failed' };
  }
}

function cancellation(reasons: readonly Reason[]): Error {
  const codes = reasons.map(({ Code }) => Code).join(', ');
  return wireError('TransactionCanceledException', `Transaction cancelled [${codes}]`, {
    CancellationReasons: reasons,
  });
}
