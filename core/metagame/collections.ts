// What a metagame can store beside its records: ledgers, counters and pages.
import type * as z from 'zod/mini';
import type { RecordKind, RecordOptions } from './record.ts';

export interface Ledger<Line = object> {
  readonly type: 'ledger';
  readonly name: string;
  readonly options: Pick<RecordOptions<Line, never>, 'schema' | 'upgrade'> & { parent: RecordKind };
  readonly holder?: string;
  /** The ledger of one record. */
  of(id: string): Ledger<Line>;
}

/**
 * Declares a history that each record of a kind has. Lines are only ever added.
 *
 * @example
 * const payments = ledger('payments', { parent: profiles, schema: z.object({ coins: z.int() }) });
 */
export function ledger<Line extends object>(
  name: string,
  options: Ledger<Line>['options'],
): Ledger<Line> {
  const of = (holder?: string): Ledger<Line> => ({ type: 'ledger', name, options, holder, of });
  return of();
}

export interface Counters {
  readonly type: 'counters';
  readonly name: string;
}

/**
 * Declares a set of totals, to which many calls can add at once without running again.
 *
 * @example
 * const cardsOpened = counters('opened');
 */
export function counters(name: string): Counters {
  return { type: 'counters', name };
}

export interface Pages<Parts = Record<string, unknown>> {
  readonly type: 'pages';
  readonly name: string;
  /** A list keeps the `size` with which it was published. */
  readonly parts: { [Part in keyof Parts]: { schema: z.core.$ZodType<Parts[Part]>; size: number } };
}

/**
 * Declares data that is too large for a record and never changes: some lists, each stored in pages
 * of `size` items.
 *
 * @example
 * const worlds = pages('world', { tiles: { schema: z.string(), size: 1000 } });
 */
export function pages<Parts>(name: string, parts: Pages<Parts>['parts']): Pages<Parts> {
  return { type: 'pages', name, parts };
}

export type Collection = RecordKind | Ledger | Counters | Pages;
