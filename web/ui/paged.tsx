import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { MAX_LIMIT, type Page } from '../../api/lists.ts';
import { useLoad } from '../hooks/use-load.ts';
import { useRepeat } from '../hooks/use-repeat.ts';
import { useTask } from '../hooks/use-task.ts';
import { Button } from './button.tsx';
import { Loaded } from './states.tsx';

const PAGE_LENGTH = 10;

type LoadPage<Item> = (query: { limit: number; cursor?: string }) => Promise<Page<Item>>;

interface PagedProps<Item> {
  load: LoadPage<Item>;
  /** Without it, `children` draws an empty list too. */
  empty?: VNode;
  /** Keeps the list fresh. */
  refreshMs?: number;
  children: (items: Item[]) => ComponentChildren;
}

/** One of the API's lists. More of it is read from the top, since a cursor misses a row that has moved up. */
export function Paged<Item>({ load, empty, refreshMs, children }: PagedProps<Item>): VNode {
  const length = useRef(PAGE_LENGTH);
  const list = useLoad(() => loadTop(load, length.current));
  const task = useTask();
  useRepeat(list.reload, refreshMs ?? null);

  const showMore = (shown: number): void =>
    task.run(() => {
      length.current = shown + PAGE_LENGTH;
      return list.reload();
    });

  return (
    <Loaded from={list}>
      {({ items, next }) => (
        <>
          {items.length === 0 && empty ? empty : children(items)}
          {next !== null && (
            <Button tone="quiet" isDisabled={task.isBusy} onClick={() => showMore(items.length)}>
              Show more
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}

/** A page may be short, where the server has left rows out. */
async function loadTop<Item>(load: LoadPage<Item>, length: number): Promise<Page<Item>> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await load({ limit: Math.min(MAX_LIMIT, length - items.length), cursor });
    items.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor !== undefined && items.length < length);
  return { items, next: cursor ?? null };
}
