// The methods of `db` that read. `db.ts` says what each does.
import { copyOf } from '../engine/copy.ts';
import { MAX_LIMIT } from '../engine/paging.ts';
import type { Ledger, Pages } from './collections.ts';
import type { PageRequest, RankedRecord, Reads } from './db.ts';
import type { RecordKind } from './record.ts';
import { addressOf, declared, groupOf, holderOf, mistake, type Scope } from './scope.ts';
import type { RankedRow } from './store.ts';
import { assertReaches, notFound, type Slot } from './transaction.ts';
import { checkStored } from './values.ts';

type Erased = { [Name in keyof Reads]: (...args: never[]) => Promise<unknown> };

export function readsWithin(scope: Scope): Erased {
  const { game, store, transaction, reach, caller } = scope;
  return {
    get: (kind: RecordKind, id: string) => get(scope, kind, id),
    find: (kind: RecordKind, id: string) => transaction.read(addressOf(scope, kind, id), reach),
    list: (kind: RecordKind, page: PageRequest = {}, { first = [] }: { first?: object[] } = {}) =>
      list(scope, kind, checked(scope, page), first),

    async top(given: RecordKind, page: PageRequest = {}) {
      const kind = ranked(scope, given);
      const isGrouped = kind.options.grouped || kind.options.rankWithin;
      const group = isGrouped ? groupOf(scope, given) : undefined;
      const { items, next } = await store.top(kind, group, checked(scope, page));
      return { items: items.map((row) => showRow(game, kind, row)), next };
    },
    async rank(given: RecordKind, id: string) {
      const row = await store.rank(addressOf(scope, { ...given, ...ranked(scope, given) }, id));
      return row ? showRow(game, given, row) : null;
    },

    async lines(given: Ledger, page: PageRequest = {}) {
      const ledger = declared(scope, given);
      const { parent } = ledger.options;
      const holder = holderOf(scope, given);
      await get(scope, parent, holder);
      const slot = transaction.slotAt({ kind: parent, id: holder });
      const stored = slot.value === null ? undefined : await transaction.stored(slot);
      const { items, next } = stored
        ? await store.lines(ledger, { ...stored, id: holder }, checked(scope, page))
        : { items: [], next: null };
      const own = slot.lines.flatMap((other) => (other.ledger === ledger ? [other.line] : []));
      const lines = page.cursor === undefined ? [...own.reverse(), ...items] : items;
      return { items: lines.map((line) => checkStored(game, ledger, line)), next };
    },
    async totals(given: Parameters<Reads['totals']>[0]) {
      const counters = declared(scope, given);
      const totals = new Map(Object.entries(await store.totals(counters)));
      for (const [name, amount] of transaction.counts.get(counters) ?? []) {
        totals.set(name, (totals.get(name) ?? 0) + amount);
      }
      return Object.fromEntries(totals);
    },

    async item(pages: Pages, id: string, part: string, index: number) {
      assertHasPart(scope, pages, part);
      const isIndex = Number.isSafeInteger(index) && index >= 0;
      const item =
        publishedNow(scope, pages, id, part)?.[index] ??
        (isIndex ? await store.item(pages, id, part, index) : undefined);
      if (item === undefined) throw notFound(`item ${index} of a ${pages.name}`, id);
      return copyOf(item);
    },
    async items(pages: Pages, id: string, part: string) {
      assertHasPart(scope, pages, part);
      return copyOf(publishedNow(scope, pages, id, part)) ?? store.items(pages, id, part);
    },

    async findPlayer(id: string) {
      const player = await transaction.findPlayer(id);
      return player?.standing === 'active' ? { id: player.id, name: player.name } : undefined;
    },
    match: (id: string) =>
      store.match(id, reach === 'anyone' ? 'server' : { player: caller ?? reach[0] }),
  };
}

async function get(scope: Scope, given: RecordKind, id: string): Promise<unknown> {
  const value = await scope.transaction.read(addressOf(scope, given, id), scope.reach);
  if (value === undefined) throw notFound(given.name, id);
  return value;
}

/** The stored page, corrected for what this call has added, changed and removed. */
async function list(
  scope: Scope,
  given: RecordKind,
  page: PageRequest,
  first: readonly object[],
): Promise<unknown> {
  const { game, store, transaction, reach } = scope;
  const kind = declared(scope, given);
  if (kind.per !== 'many') throw mistake(scope, `listed \`${kind.name}\`, which has \`per\`.`);
  const holder = holderOf(scope, given);
  if (kind.options.parent) await get(scope, kind.options.parent, holder);
  else assertReaches(reach, holder, { kind });

  const { items, next } = await store.list(kind, holder, page, first);
  const stored = items.filter((item) => 'id' in item);
  const isAdded = (slot: Slot): boolean => slot.kind === kind && slot.addedTo === holder;
  const added = page.cursor === undefined ? transaction.allSlots().filter(isAdded).reverse() : [];
  const records = [...added, ...stored].flatMap(({ id, value }) => {
    const slot = transaction.findSlot({ kind, id });
    if (slot?.value === null || slot?.isArchived) return [];
    return [{ ...(checkStored(game, kind, slot?.value ?? value, id) as object), id }];
  });
  return {
    items: [...items.flatMap((item) => ('given' in item ? [item.given] : [])), ...records],
    next,
  };
}

function ranked(scope: Scope, given: RecordKind): RecordKind {
  const kind = declared(scope, given);
  if (kind.options.rankBy) return kind;
  throw mistake(scope, `asked for a ranking of \`${kind.name}\`, which has no \`rankBy\`.`);
}

function showRow(game: string, kind: RecordKind, { value, ...row }: RankedRow): RankedRecord {
  const { options } = kind;
  return {
    ...(options.public && options.public(checkStored(game, kind, value, row.id) as object)),
    ...row,
  };
}

function checked(scope: Scope, { limit, cursor }: PageRequest): PageRequest {
  const isLimit =
    limit === undefined || (Number.isInteger(limit) && limit >= 1 && limit <= MAX_LIMIT);
  if (isLimit) return { limit, cursor };
  throw mistake(scope, `asked for a page whose \`limit\` is not from 1 to ${MAX_LIMIT}.`);
}

function assertHasPart(scope: Scope, given: Pages, part: string): void {
  const { name, parts } = declared(scope, given);
  if (Object.hasOwn(parts, part)) return;
  throw mistake(scope, `asked for a part that \`${name}\` does not have.`);
}

function publishedNow(
  { transaction }: Scope,
  { name }: Pages,
  id: string,
  part: string,
): readonly unknown[] | undefined {
  return transaction.published.find((set) => set.pages.name === name && set.id === id)?.lists[part];
}
