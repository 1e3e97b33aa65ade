// A late repeat of a join could undo a leave, and the reverse; that of a decline could end a newer offer.
// With a receipt, a repeat is answered
// from the version that it made, whatever has happened since.
import type { Call } from '../platform/handler.ts';
import { findReceipt, receiptWrites } from '../platform/receipts.ts';
import { commit, type Decide, type Target } from './commit.ts';

export interface SeatReceipt {
  version: number;
  /** Format 2 had no need of it, since a match had only one rematch. */
  match?: string;
}

export function commitOnce<Reply>(
  call: Call,
  target: Target<Reply>,
  decide: Decide,
): Promise<Reply> {
  return commit(call, target, async (latest, store) => {
    const receipt = await findReceipt<SeatReceipt>(call);
    if (receipt) return { revision: await store.at(receipt.version) };
    const plan = await decide(latest, store);
    const { version } = plan.revision.change;
    return {
      ...plan,
      writes: [
        ...(plan.writes ?? []),
        ...receiptWrites(call, { version, match: target.id } satisfies SeatReceipt),
      ],
    };
  });
}
