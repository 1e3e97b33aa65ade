// Any list in which the order is a rank: a game's ratings, a map's leaderboard, the ladder.
import type { Page, PageQuery, Ranked } from '../../api/lists.ts';
import type { Call } from '../platform/handler.ts';
import { shardsOf } from '../platform/keys.ts';
import { rankedRows, takePage, type Rows } from '../platform/paging.ts';
import type { Table } from '../platform/table.ts';
import { publicRows, type Ownership } from '../players/public-rows.ts';

/** An entry's own rank is found by counting those ahead, so this bounds the work. */
const MAX_COUNTED_RANK = 1000;
/** A little over a shard's share of that, so that one round nearly always settles it. */
const FIRST_COUNT = 160;

/** A cursor carries the last rank, after a tilde. One from release 0.1.0 has none. */
export function listRanking<Entry>(
  call: Call<unknown, PageQuery>,
  list: string,
  ownership: Ownership<Entry>,
): Promise<Page<Ranked<Entry>>> {
  const entries = publicRows(call, rankedRows<Entry>(call, list), ownership);
  const rows: Rows<Ranked<Entry>> = async function* (cursor, count) {
    const [after, lastRank] = cursor?.split('~') ?? [undefined, '0'];
    let rank = lastRank ? Number(lastRank) : null;
    for await (const { place, item } of entries(after, count)) {
      if (item !== undefined && rank !== null) rank++;
      yield { place: `${place}~${rank ?? ''}`, item: item && { ...item, rank } };
    }
  };
  return takePage(call, list, rows);
}

/** Null beyond the first thousand. */
export async function rankOf(
  table: Table,
  list: string,
  listOrder: string,
): Promise<number | null> {
  const shards = shardsOf(list);
  const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
  const first = await Promise.all(
    shards.map((shard) => table.countBefore(shard, listOrder, FIRST_COUNT)),
  );
  if (sum(first) >= MAX_COUNTED_RANK) return null;
  const counting = shards.map(async (shard, index) =>
    first[index] === FIRST_COUNT
      ? table.countBefore(shard, listOrder, MAX_COUNTED_RANK)
      : (first[index] ?? 0),
  );
  const ahead = sum(await Promise.all(counting));
  return ahead < MAX_COUNTED_RANK ? ahead + 1 : null;
}
