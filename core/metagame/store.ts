// What a metagame needs of a database. The table is one, and the test kit has one in memory.
import type { Counters, Ledger, Pages } from './collections.ts';
import type { MatchRecord, Page, PageRequest, Player } from './db.ts';
import type { RecordKind } from './record.ts';

/** Names one record. `group` is set for a `grouped` kind alone. */
export interface Address {
  kind: RecordKind;
  id: string;
  group?: string | undefined;
}

export interface StoredRecord {
  /** As it was written, perhaps under an earlier schema. */
  value: unknown;
  owner: string | null;
  /** Whose list it is in: its parent's id, or else its owner's. */
  holder: string | null;
}

export interface StoredPlayer extends Player {
  standing: 'active' | 'blocked' | 'deleted';
}

export interface Position {
  score: number;
  thenBy: readonly number[];
  group: string | undefined;
}

export interface RankedRow {
  id: string;
  player: string | null;
  name: string | null;
  score: number;
  rank: number | null;
  /** Read only for a kind that has `public` fields. */
  value?: unknown;
}

export interface Store {
  read(address: Address): Promise<StoredRecord | undefined>;
  findPlayer(id: string): Promise<StoredPlayer | undefined>;
  /** Newest first, after the items of `first`, which come back as `given`. */
  list<First>(
    kind: RecordKind,
    holder: string,
    page: PageRequest,
    first: readonly First[],
  ): Promise<Page<{ id: string; value: unknown } | { given: First }>>;
  top(kind: RecordKind, group: string | undefined, page: PageRequest): Promise<Page<RankedRow>>;
  rank(address: Address): Promise<RankedRow | undefined>;
  /** `parent` comes from `read`. The lines of a removed record that had the same id are left out. */
  lines(
    ledger: Ledger,
    parent: StoredRecord & { id: string },
    page: PageRequest,
  ): Promise<Page<unknown>>;
  totals(counters: Counters): Promise<Record<string, number>>;
  /** Undefined if there is none. It may be cached, and must not be changed. */
  item(pages: Pages, id: string, part: string, index: number): Promise<unknown>;
  /** Empty if there is no such list. */
  items(pages: Pages, id: string, part: string): Promise<readonly unknown[]>;
  /** Throws a refusal if there is none, or if this player may not watch it. */
  match(id: string, watcher: { player: string | undefined } | 'server'): Promise<MatchRecord>;
}

/** A record that a call has read, and what it has done to it. */
export interface RecordChange extends Address {
  /** The very object that `Store.read` gave. Nothing is to be stored if that has changed since. */
  before: StoredRecord | undefined;
  /** Null if it is removed, and undefined if it was only read. */
  after: (StoredRecord & { position: Position | undefined; isBlocked: boolean }) | null | undefined;
  isArchived: boolean;
  /** In the order in which they were added. */
  lines: { ledger: Ledger; line: unknown }[];
}

/** All that a call has done, to be stored together or not at all. */
export interface Changes {
  records: RecordChange[];
  counts: { counters: Counters; amounts: ReadonlyMap<string, number> }[];
  published: { pages: Pages; id: string; lists: Record<string, readonly unknown[]> }[];
}
