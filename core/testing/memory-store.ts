// A metagame's data in memory.
import { DEFAULT_LIMIT } from '../engine/paging.ts';
import { invalidInput } from '../engine/rule-error.ts';
import type { Page, PageRequest, Player } from '../metagame/db.ts';
import { matchRecordOf } from '../metagame/parts.ts';
import type { RecordKind } from '../metagame/record.ts';
import type {
  Address,
  Changes,
  Position,
  RankedRow,
  RecordChange,
  Store,
  StoredRecord,
} from '../metagame/store.ts';
import { notFound } from '../metagame/transaction.ts';
import { savedAndLoaded, type MemoryMatch } from './memory-match.ts';

/** Beyond it, a server does not count a record's own rank. */
const MAX_COUNTED_RANK = 1000;

interface Kept extends Address, StoredRecord {
  position: Position | undefined;
}

export class MemoryStore {
  readonly players = new Map<string, Player>();
  readonly matches = new Map<string, MemoryMatch>();
  /** Oldest first. Each write makes a new object, which is how a conflict shows. */
  private readonly records = new Map<string, Kept>();
  private readonly archived = new Set<string>();
  private readonly lines = new Map<string, RecordChange['lines']>();
  private readonly totals = new Map<string, Map<string, number>>();
  private readonly published = new Map<string, Record<string, readonly unknown[]>>();

  readonly reads: Store = {
    read: async (address) => this.records.get(recordKey(address)),
    findPlayer: async (id) => {
      const player = this.players.get(id);
      return player && { ...player, standing: 'active' };
    },
    list: async (kind, holder, page, first) => {
      const own = this.recordsOf(kind)
        .filter((kept) => kept.holder === holder && !this.archived.has(recordKey(kept)))
        .map(({ id, value }) => ({ id, value }));
      return pageFrom([...first.map((given) => ({ given })), ...own.reverse()], page);
    },
    top: async (kind, group, page) => pageFrom(this.ranking(kind, group), page),
    rank: async (address) => {
      const { position } = this.records.get(recordKey(address)) ?? {};
      const rows = position ? this.ranking(address.kind, position.group) : [];
      const row = rows.find(({ id }) => id === address.id);
      return row && { ...row, rank: row.rank > MAX_COUNTED_RANK ? null : row.rank };
    },
    lines: async (ledger, { id }, page) => {
      const all = this.lines.get(recordKey({ kind: ledger.options.parent, id })) ?? [];
      return pageFrom(
        all.flatMap((other) => (other.ledger === ledger ? [other.line] : [])).reverse(),
        page,
      );
    },
    totals: async ({ name }) => Object.fromEntries(this.totals.get(name) ?? []),
    item: async ({ name }, id, part, index) => this.published.get(keyOf(name, id))?.[part]?.[index],
    items: async ({ name }, id, part) =>
      savedAndLoaded(this.published.get(keyOf(name, id))?.[part] ?? []),
    match: async (id) => {
      const match = this.matches.get(id);
      if (!match) throw notFound('match', id);
      return matchRecordOf(match.game, id, match.latest.match);
    },
  };

  /** Stores nothing, and gives false, if a record has changed since the call read it. */
  commit({ records, counts, published }: Changes): boolean {
    const isStale = (change: RecordChange): boolean =>
      change.before !== this.records.get(recordKey(change));
    if (records.some(isStale)) return false;
    for (const change of records) this.write(change);
    for (const { counters, amounts } of counts) {
      const totals = this.totals.get(counters.name) ?? new Map<string, number>();
      for (const [name, amount] of amounts) totals.set(name, (totals.get(name) ?? 0) + amount);
      this.totals.set(counters.name, totals);
    }
    for (const { pages, id, lists } of published) this.published.set(keyOf(pages.name, id), lists);
    return true;
  }

  private write({ kind, id, group, after, isArchived, lines }: RecordChange): void {
    const key = recordKey({ kind, id, group });
    if (after === null) for (const kept of [this.records, this.lines]) kept.delete(key);
    if (after) {
      this.records.set(key, { ...after, kind, id, group, value: savedAndLoaded(after.value) });
    }
    if (isArchived) this.archived.add(key);
    if (after) this.lines.set(key, [...(this.lines.get(key) ?? []), ...lines]);
  }

  private recordsOf({ name }: RecordKind): Kept[] {
    return [...this.records.values()].filter(({ kind }) => kind.name === name);
  }

  private ranking(kind: RecordKind, group: string | undefined): (RankedRow & { rank: number })[] {
    return this.recordsOf(kind)
      .flatMap(({ position, ...kept }) =>
        position && position.group === group ? [{ ...kept, ...position }] : [],
      )
      .sort((one, other) => compare(one, other) || (one.id < other.id ? -1 : 1))
      .map(({ id, owner, score, value }, index) => {
        const name = this.players.get(owner ?? '')?.name ?? null;
        return { id, player: owner, name, score, value, rank: index + 1 };
      });
  }
}

function compare(one: Position, other: Position): number {
  const gaps = one.thenBy.map((count, index) => count - (other.thenBy[index] ?? 0));
  return [other.score - one.score, ...gaps].find((gap) => gap !== 0) ?? 0;
}

/** A cursor is the number of items before its page. */
function pageFrom<Item>(
  items: readonly Item[],
  { limit = DEFAULT_LIMIT, cursor = '0' }: PageRequest,
): Page<Item> {
  if (!/^\d+$/.test(cursor)) {
    throw invalidInput([{ path: 'cursor', message: 'Is not one that this list gave you.' }]);
  }
  const end = Number(cursor) + limit;
  return { items: items.slice(Number(cursor), end), next: end < items.length ? String(end) : null };
}

function recordKey({ kind, group, id }: Address): string {
  return keyOf(kind.name, group, id);
}

function keyOf(...parts: (string | undefined)[]): string {
  return JSON.stringify(parts);
}
