import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Page } from '../../api/lists.ts';
import { useLoad } from '../lib/use-load.ts';
import { useRepeat } from '../lib/use-repeat.ts';
import { useTask } from '../lib/use-task.ts';
import { Button } from './button.tsx';
import { Failure, Loaded } from './states.tsx';

const PAGE_LENGTH = 10;

interface PagedProps<Item> {
  load: (query: { limit: number; cursor?: string }) => Promise<Page<Item>>;
  empty: VNode;
  /** Keeps the list fresh, until the reader asks for more of it. */
  refreshMs?: number;
  children: (items: Item[]) => ComponentChildren;
}

/** One of the API's lists, a page at a time. */
export function Paged<Item>({ load, empty, refreshMs, children }: PagedProps<Item>): VNode {
  const first = useLoad(() => load({ limit: PAGE_LENGTH }));
  const [later, setLater] = useState<Page<Item>[]>([]);
  const task = useTask();
  useRepeat(first.reload, later.length === 0 ? (refreshMs ?? null) : null);

  const showMore = (cursor: string): void =>
    task.run(async () => setLater([...later, await load({ limit: PAGE_LENGTH, cursor })]));

  return (
    <Loaded from={first}>
      {(page) => {
        const items = [page, ...later].flatMap(({ items }) => items);
        const { next } = later.at(-1) ?? page;
        return (
          <>
            {items.length === 0 ? empty : children(items)}
            <Failure error={task.error} />
            {next !== null && (
              <Button tone="quiet" isOff={task.isBusy} onClick={() => showMore(next)}>
                Show more
              </Button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
