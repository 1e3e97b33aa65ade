// A kind of record: what lasts between matches, such as a profile or a deck.
import type * as z from 'zod/mini';

/** A player may own many, each player has one, or nobody owns it. */
export type Per = 'many' | 'player' | 'game';

export interface RecordOptions<Value, Public> {
  /** Every value is checked against it, when it is written and when it is read. */
  schema: z.core.$ZodType<Value>;
  /** Turns a stored value that the schema no longer takes into one that it does. */
  upgrade?(stored: Record<string, unknown>): unknown;
  /** Ranks the records by this score, highest first. */
  rankBy?: (value: NoInfer<Value>) => number;
  /** Among equal scores, lower whole numbers come first, such as fewer moves. At most three. */
  thenBy?: (value: NoInfer<Value>) => readonly number[];
  /** Gives each group, such as a class, a ranking of its own, which `in` names. */
  rankWithin?: (value: NoInfer<Value>) => string;
  /** The fields that a ranking shows to everyone. @default none */
  public?: (value: NoInfer<Value>) => Public;
  /** What the table's keys call the owner's list. @default the record's name and an `s` */
  list?: string;
  /** What the table's keys call the ranking. @default the record's name and `Ranking` */
  ranking?: string;
}

interface Ownership<Value, P extends Per> {
  /** @default a player may own many */
  per?: P & ('player' | 'game');
  /** What a record of a player or of the game reads as until it is written. */
  initial?: NoInfer<Value>;
  /** Each player has one in each group, such as a day or a map, and each group has a ranking. */
  grouped?: boolean;
  /** Each record belongs to one of that kind, and so to its owner, and is listed under it. */
  parent?: RecordKind<object, 'many'>;
}

/** The functions are methods here, so that any kind of record is a `RecordKind<object>`. */
interface StoredOptions<Value, Public>
  extends
    Omit<RecordOptions<Value, Public>, 'rankBy' | 'thenBy' | 'rankWithin' | 'public'>,
    Omit<Ownership<Value, Per>, 'per'> {
  rankBy?(this: void, value: Value): number;
  thenBy?(this: void, value: Value): readonly number[];
  rankWithin?(this: void, value: Value): string;
  public?(this: void, value: Value): Public;
}

/**
 * What `record` gives.
 *
 * @example
 * const count = async (db: Db, kind: RecordKind<object, 'many'>) => (await db.list(kind)).items.length;
 */
export interface RecordKind<Value = object, P extends Per = Per, Public = object> {
  readonly type: 'record';
  readonly name: string;
  readonly per: P;
  readonly options: StoredOptions<Value, Public>;
  readonly group?: string;
  readonly holder?: string;
  /** The records of one group. */
  in(group: string): RecordKind<Value, P, Public>;
  /** The records under one parent, or without a `parent` those of one player. */
  of(id: string): RecordKind<Value, P, Public>;
}

/**
 * Declares a kind of record. Its name is part of the table's keys, so it must never change.
 *
 * @example
 * const profiles = record('profile', {
 *   per: 'player',
 *   schema: z.strictObject({ coins: z.int().min(0) }),
 *   initial: { coins: 30 },
 * });
 */
export function record<
  Value extends object,
  P extends Per = 'many',
  Public extends object = object,
>(
  name: string,
  { per, ...options }: RecordOptions<Value, Public> & Ownership<Value, P>,
): RecordKind<Value, NoInfer<P>, Public> {
  const narrowed = (scope: { group?: string; holder?: string }): RecordKind<Value, P, Public> => ({
    type: 'record',
    name,
    per: per ?? ('many' as P),
    options,
    ...scope,
    in: (group) => narrowed({ ...scope, group }),
    of: (holder) => narrowed({ ...scope, holder }),
  });
  return narrowed({});
}

export function listNameOf({ name, options }: RecordKind): string {
  return options.list ?? `${name}s`;
}

export function rankingNameOf({ name, options }: RecordKind): string {
  return options.ranking ?? `${name}Ranking`;
}
