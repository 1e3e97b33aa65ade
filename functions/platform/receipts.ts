// A receipt is written together with a request's other writes, and tells a repeat what was done.
import { createOnce, fingerprintOf, keyedId, keyReused } from './create-once.ts';
import type { Call } from './handler.ts';
import { keyOf, type Key } from './keys.ts';
import { pack, unpack, type Packed } from './packing.ts';
import { putNew, type Write } from './writes.ts';

interface Receipt<Reply> extends Key {
  fingerprint: string;
  data: Packed<Reply>;
}

/** What `writeOnce` creates has the same id as its receipt. */
export function receiptKey(id: string): Key {
  return keyOf('receipt', id);
}

/** Stores a receipt of the reply with the writes, so a repeat gets it whatever has changed since. */
export function writeOnce<Reply>(
  call: Call,
  plan: (id: string) => Planned<Reply> | Promise<Planned<Reply>>,
): Promise<Reply> {
  const fingerprint = fingerprintOf(call);
  return createOnce(call, fingerprint, {
    async find(id) {
      const receipt = await call.table.get<Receipt<Reply>>(receiptKey(id));
      return receipt && { result: unpack(receipt.data), fingerprint: receipt.fingerprint };
    },
    async create(id) {
      const { reply, writes } = await plan(id);
      const receipt: Receipt<Reply> = { ...receiptKey(id), fingerprint, data: pack(reply) };
      await call.table.write(putNew(receipt), ...writes);
      return reply;
    },
  });
}

interface Planned<Reply> {
  reply: Reply;
  writes: Write[];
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
