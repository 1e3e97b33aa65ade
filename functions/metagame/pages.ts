// Pages are named by their content and size, and never change. They are written before their
// transaction, which is safe because nothing reads them until a stored record names them.
import QuickLRU from 'quick-lru';
import { chunked } from '../../core/engine/lists.ts';
import { memoize } from '../../core/engine/memoize.ts';
import type { Pages } from '../../core/metagame/collections.ts';
import type { Changes } from '../../core/metagame/store.ts';
import { ascending } from '../platform/keys.ts';
import { pack, unpackJson, unpack, type PackedItem } from '../platform/packing.ts';
import type { Table } from '../platform/table.ts';
import { pagesOf } from './keys.ts';

/** The cache may hold twice this many. */
const CACHED_PAGES = 400;
/** With the number of pages, this bounds the cache's memory. */
const MAX_CACHED_LENGTH = 100_000;

interface PageItem extends PackedItem<unknown[]> {
  /** Of each page of its list but the last. Earlier releases did not store it. */
  size?: number;
}

interface Page {
  items: readonly unknown[];
  size: number | undefined;
}

interface List {
  pages: Pages;
  id: string;
  part: string;
}

const cachesOf = memoize((_table: Table) => ({
  pages: new QuickLRU<string, Page>({ maxSize: CACHED_PAGES }),
  sizes: new QuickLRU<string, number>({ maxSize: CACHED_PAGES }),
}));

export async function storePages(
  table: Table,
  game: string,
  { published }: Changes,
): Promise<void> {
  const storing = published.flatMap(({ pages, id, lists }) =>
    Object.entries(pages.parts).map(([part, { size }]) => {
      const pk = pagesOf(game, pages, id, part);
      const chunks = chunked(lists[part] ?? [], size);
      return table.putMany(
        chunks.map((page, index) => ({ pk, sk: ascending(index), size, data: pack(page) })),
      );
    }),
  );
  await Promise.all(storing);
}

export async function loadItems(
  table: Table,
  game: string,
  { pages, id, part }: List,
): Promise<readonly unknown[]> {
  const all: unknown[][] = [];
  const partition = pagesOf(game, pages, id, part);
  for await (const { data } of table.query<PageItem>({ partition })) all.push(unpack(data));
  return all.flat();
}

/** The list may have been stored with another size than its part has now, so that is only a guess. */
export async function loadItem(
  table: Table,
  game: string,
  { pages, id, part }: List,
  index: number,
): Promise<unknown> {
  const pk = pagesOf(game, pages, id, part);
  const { sizes } = cachesOf(table);
  const pageAt = memoizedPages(table, pk);
  let size = sizes.get(pk);
  if (size === undefined) {
    const guessed = await pageAt(Math.floor(index / (pages.parts[part]?.size ?? 1)));
    // Any other page may be a short last one. If the first is short, it holds the whole list.
    size = guessed?.size ?? (await pageAt(0))?.items.length;
    if (size === undefined) return undefined;
    sizes.set(pk, size);
  }
  return (await pageAt(Math.floor(index / size)))?.items[index % size];
}

/** Reads no page twice, even one that is missing or too large for the cache. */
function memoizedPages(table: Table, pk: string): (number: number) => Promise<Page | undefined> {
  const read = new Map<number, Page | undefined>();
  return async (number) => {
    if (!read.has(number)) read.set(number, await loadPage(table, pk, ascending(number)));
    return read.get(number);
  };
}

async function loadPage(table: Table, pk: string, sk: string): Promise<Page | undefined> {
  const cache = cachesOf(table).pages;
  const cached = cache.get(pk + sk);
  if (cached) return cached;
  const item = await table.get<PageItem>({ pk, sk });
  if (!item) return undefined;
  const json = unpackJson(item.data);
  const page = { items: JSON.parse(json) as unknown[], size: item.size };
  if (json.length <= MAX_CACHED_LENGTH) cache.set(pk + sk, page);
  return page;
}
