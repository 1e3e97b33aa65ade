// A receipt is written together with a request's other writes, and tells a repeat what was done.
import { createOnce, fingerprintOf, keyedId, keyReused } from './create-once.ts';
import type { Call } from './handler.ts';
import { keyOf, partitionOf, type Key } from './keys.ts';
import { pack, unpack, type Packed } from './packing.ts';
import { callerOf } from './request.ts';
import { putNew, type Write } from './writes.ts';

interface Receipt<Reply> extends Key {
  fingerprint: string;
  data: Packed<Reply>;
}

export function receiptKey(id: string): Key {
  return keyOf('receipt', id);
}

/** These hold replies, so they are kept where their player's deletion finds them. */
export function receiptsOf(player: string): string {
  return partitionOf('receipts', player);
}

export interface Planned<Reply> {
  reply: Reply;
  writes: Write[];
}

/** Stores a receipt of the reply with the writes, so a repeat gets it whatever has changed since. */
export function writeOnce<Reply>(
  call: Call,
  plan: (id: string) => Promise<Planned<Reply>>,
): Promise<Reply> {
  const { table, id: subject, body, query } = call;
  const hasQuery = Object.keys(query as object).length > 0;
  const fingerprint = fingerprintOf({ id: subject, body: hasQuery ? [body, query] : body });
  const keyAt = (sk: string): Key => ({ pk: receiptsOf(callerOf(call.event)?.id ?? sk), sk });
  return createOnce(call, fingerprint, {
    async find(id) {
      // Formats 1 and 2 kept each receipt in a partition of its own.
      const [receipt] = await table.getMany<Receipt<Reply>>([keyAt(id), receiptKey(id)]);
      return receipt && { result: unpack(receipt.data), fingerprint: receipt.fingerprint };
    },
    async create(id) {
      const { reply, writes } = await plan(id);
      const isIdle = call.idempotencyKey === undefined && writes.every((write) => 'check' in write);
      const receipt: Receipt<Reply> = { ...keyAt(id), fingerprint, data: pack(reply) };
      if (!isIdle) await table.write(putNew(receipt), ...writes);
      return reply;
    },
  });
}

/**
 * For a command that a late repeat could undo: what an earlier request with this `Idempotency-Key`
 * recorded. Throws if that was a different request.
 */
export async function findReceipt<Content extends object>(
  call: Call,
): Promise<Content | undefined> {
  if (call.idempotencyKey === undefined) return undefined;
  const receipt = await call.table.get<Key & Content & { fingerprint: string }>(keyFor(call));
  if (receipt && receipt.fingerprint !== fingerprintOf(call)) throw keyReused();
  return receipt;
}

export function receiptWrites(call: Call, content: object = {}): Write[] {
  if (call.idempotencyKey === undefined) return [];
  return [putNew({ ...keyFor(call), fingerprint: fingerprintOf(call), ...content })];
}

function keyFor(call: Call): Key {
  return receiptKey(keyedId(call, call.id));
}
