// Under an `Idempotency-Key`, a command that a late repeat could undo leaves a receipt.
import { fingerprintOf, keyedId, keyReused, receiptKey } from './create-once.ts';
import type { Call } from './handler.ts';
import type { Key } from './keys.ts';
import { putNew, type Write } from './writes.ts';

/** What an earlier request with this key recorded. Throws if that was a different request. */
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
