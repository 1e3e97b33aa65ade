import type { ReactNode } from 'react';
import type { List, LoadPage } from '../../api/store/live-list.ts';
import { useList } from '../react/use-read.ts';
import { useTask } from '../react/use-task.ts';
import { Button } from './button.tsx';
import { Loaded } from './states.tsx';

interface PagedProps<Item> {
  /** Tells this list from others, as the key of `useRead` does. */
  readKey: unknown;
  load: LoadPage<Item>;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

/**
 * A list that is read a page at a time, with a "Show more" button.
 *
 * @example
 * <Paged readKey="scores" load={loadScores} empty="No scores yet.">
 *   {(scores) => <Table rows={scores} columns={columns} />}
 * </Paged>
 */
export function Paged<Item>({ readKey, load, empty, children }: PagedProps<Item>): ReactNode {
  return (
    <Loaded from={useList(readKey, load)}>
      {(list) => (
        <>
          {list.items.length === 0 ? empty : children(list.items)}
          <ShowMore list={list} />
        </>
      )}
    </Loaded>
  );
}

export function ShowMore({ list: { hasMore, showMore } }: { list: List<unknown> }): ReactNode {
  const task = useTask();
  if (!hasMore) return null;
  return (
    <Button tone="quiet" isDisabled={task.isBusy} onClick={() => task.run(showMore)}>
      Show more
    </Button>
  );
}
