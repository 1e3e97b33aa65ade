// A metagame's reads, from the table.
import { assertMayWatch } from '../../core/engine/access.ts';
import type { Rules } from '../../core/engine/rules.ts';
import type { Page, PageRequest } from '../../core/metagame/db.ts';
import { matchRecordOf } from '../../core/metagame/parts.ts';
import type { RecordKind } from '../../core/metagame/record.ts';
import type { Address, RankedRow, Store, StoredRecord } from '../../core/metagame/store.ts';
import { notFound } from '../../core/metagame/transaction.ts';
import { MatchStore } from '../matches/store.ts';
import type { Invocation } from '../platform/invocation.ts';
import { ascending, shardsOf, type Key } from '../platform/keys.ts';
import type { ListReader } from '../platform/cursor.ts';
import {
  completedInBatches,
  newestFirst,
  rankedRows,
  takePage,
  type Rows,
} from '../platform/paging.ts';
import type { Table } from '../platform/table.ts';
import { playerKey, standingOf, type PlayerItem } from '../players/player-store.ts';
import { findListedPlayer, loadListedNames } from '../players/public-rows.ts';
import { numbered, rankOf } from '../platform/ranking.ts';
import type { EarlierItem } from './earlier-records.ts';
import {
  openLine,
  openRankSummary,
  openRecord,
  type LineItem,
  type OpenedRecord,
  type RankSummary,
  type RecordItem,
} from './items.ts';
import { countersOf, idInRow, ledgerOf, listOf, rankingOf, recordKey } from './keys.ts';
import { loadItem, loadItems } from './pages.ts';

const RECORDS_AT_ONCE = 100;
/** Sorts above every time, and so before every row of a list that is read newest first. */
const GIVEN = '~';

type Item = RecordItem | EarlierItem;

/** A request ties cursors to its player and its route. The sweeper has neither. */
export type Reader = Invocation & Partial<Omit<ListReader, 'query'>>;

export function tableStore(invocation: Reader, rules: Rules): Store {
  const { table, event, action = { name: 'metagame' } } = invocation;
  const game = rules.name;
  const page = <Shown>(list: string, query: PageRequest, rows: Rows<Shown>): Promise<Page<Shown>> =>
    takePage({ action, event, query }, list, rows);
  return {
    async read(address) {
      const item = await table.get<Item>(recordKey(game, address));
      return item && openRecord(address.kind, item);
    },
    async findPlayer(id) {
      const player = await table.get<PlayerItem>(playerKey(id));
      return player && { id, name: player.name, standing: standingOf(player) };
    },

    list<First>(kind: RecordKind, holder: string, query: PageRequest, first: readonly First[]) {
      const list = listOf(game, kind, holder);
      const rows = newestFirst(table, list, (row) => ({ id: idInRow(row) }));
      return page(list, query, afterGiven(first, withValues(table, game, { kind }, rows)));
    },

    top(kind, group, query) {
      const list = rankingOf(game, kind, group);
      const named = withNames(table, rankedRows<RankSummary>(invocation, list));
      const where = { kind, group: kind.options.grouped ? group : undefined };
      return page(
        list,
        query,
        numbered(kind.options.public ? withValues(table, game, where, named) : named),
      );
    },
    async rank(address): Promise<RankedRow | undefined> {
      const item = await table.get<RecordItem>(recordKey(game, address));
      if (!item?.summary || !item.listKey || !item.listOrder) return undefined;
      const summary = openRankSummary(item.summary, item.listOrder);
      const list = item.listKey.slice(0, item.listKey.lastIndexOf('#'));
      const name = summary.player && (await findListedPlayer(table, summary.player))?.name;
      if (name === undefined) return undefined;
      const { value } = openRecord(address.kind, item);
      return { ...summary, name, value, rank: await rankOf(table, list, item.listOrder) };
    },

    lines(ledger, parent, query) {
      const list = ledgerOf(game, ledger, parent.id);
      const first = ascending((parent as StoredRecord as OpenedRecord).since);
      const rows = newestFirst<LineItem, unknown>(table, list, openLine);
      return page(list, query, async function* (after, count) {
        for await (const row of rows(after, count)) {
          if (row.place < first) return;
          yield row;
        }
      });
    },
    async totals(counters) {
      const keys = shardsOf(countersOf(game, counters)).map((pk) => ({ pk, sk: '-' }));
      const totals = new Map<string, number>();
      const shards = await table.getMany<Key & { format: number }>(keys);
      for (const { pk: _pk, sk: _sk, format: _format, ...counts } of shards) {
        for (const [name, count] of Object.entries<number>(counts)) {
          totals.set(name, (totals.get(name) ?? 0) + count);
        }
      }
      return Object.fromEntries(totals);
    },
    item: (pages, id, part, index) => loadItem(table, game, { pages, id, part }, index),
    items: (pages, id, part) => loadItems(table, game, { pages, id, part }),

    async match(id, watcher) {
      const latest = await new MatchStore(invocation, rules, id).findLatest();
      if (!latest) throw notFound(`${game} match`, id);
      if (watcher !== 'server') assertMayWatch(latest, watcher.player);
      return matchRecordOf(rules, id, latest.match);
    },
  };
}

/** Puts the items of `first` before the stored rows. Their places are `GIVEN` and a count. */
function afterGiven<First, Stored>(
  first: readonly First[],
  stored: Rows<Stored>,
): Rows<Stored | { given: First }> {
  return async function* (after, count) {
    const place = after ?? `${GIVEN}0`;
    const shown = place.startsWith(GIVEN) ? Number(place.slice(1)) : first.length;
    for (const [index, given] of first.slice(shown).entries()) {
      yield { place: GIVEN + (shown + index + 1), item: { given } };
    }
    yield* stored(after, count);
  };
}

/** Adds each row's value from the record itself, so that a list never shows an old one. */
function withValues<Row extends { id: string }>(
  table: Table,
  game: string,
  where: Omit<Address, 'id'>,
  rows: Rows<Row>,
): Rows<Row & { value: unknown }> {
  const keyFor = ({ id }: Row): Key => recordKey(game, { ...where, id });
  return completedInBatches(rows, RECORDS_AT_ONCE, async (batch) => {
    // The index may show a record twice while it moves, and DynamoDB refuses a key that is repeated.
    const keys = new Map(
      batch.flatMap(({ item }) => (item ? [[item.id, keyFor(item)] as const] : [])),
    );
    const items = new Map(
      (await table.getMany<Item>([...keys.values()])).map((item) => [item.pk, item]),
    );
    return batch.map(({ place, item: row }) => {
      const item = row && items.get(keyFor(row).pk);
      return { place, item: item && { ...row, value: openRecord(where.kind, item).value } };
    });
  });
}

/** Leaves out the rows of players who are blocked or deleted. */
function withNames(
  table: Table,
  rows: Rows<RankSummary>,
): Rows<RankSummary & Pick<RankedRow, 'name'>> {
  return completedInBatches(rows, RECORDS_AT_ONCE, async (batch) => {
    const summaries = batch.map(({ place, item }) => item && openRankSummary(item, place));
    const names = await loadListedNames(table, [
      ...new Set(summaries.flatMap((row) => row?.player ?? [])),
    ]);
    return batch.map(({ place }, index) => {
      const summary = summaries[index];
      const name = summary?.player && names.get(summary.player);
      return { place, item: summary && name !== undefined ? { ...summary, name } : undefined };
    });
  });
}
