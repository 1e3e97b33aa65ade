// What shows in place of content: while it loads, when there is none, and when it failed.
import { createContext, useContext, useLayoutEffect, useState, type ReactNode } from 'react';
import type { Loading } from '../../api/store/cache.ts';
import { Icon } from '../art/icon.tsx';
import type { IconName } from '../art/icons.ts';
import { Failure } from './messages.tsx';

type Count = (change: (count: number) => number) => void;

const SpinnersContext = createContext<Count | undefined>(undefined);

/** Whether anything that is drawn `within` still loads, and so has no value to send yet. */
export function useLoadingWithin(): {
  isLoading: boolean;
  within: (content: ReactNode) => ReactNode;
} {
  const [spinners, count] = useState(0);
  return {
    isLoading: spinners > 0,
    within: (content) => (
      <SpinnersContext.Provider value={count}>{content}</SpinnersContext.Provider>
    ),
  };
}

export function Spinner(): ReactNode {
  const count = useContext(SpinnersContext);
  useLayoutEffect(() => {
    count?.((spinners) => spinners + 1);
    return () => count?.((spinners) => spinners - 1);
  }, [count]);
  return (
    <p className="state loading" role="status">
      <Icon name="die" />
      Loading…
    </p>
  );
}

/**
 * Stands in for a list that has nothing in it.
 *
 * @example
 * <Empty icon="scroll">No decks yet.</Empty>
 */
export function Empty({ icon, children }: { icon: IconName; children: ReactNode }): ReactNode {
  return (
    <p className="state">
      <Icon name={icon} />
      <span>{children}</span>
    </p>
  );
}

interface LoadedProps<Value> {
  from: Loading<Value>;
  children: (value: Value) => ReactNode;
}

/**
 * Draws what `useRead` has read, or a spinner, or the failure with "Try again".
 *
 * @example
 * <Loaded from={useRead('hero', loadHero)}>{(hero) => <h2>{hero.name}</h2>}</Loaded>
 */
export function Loaded<Value>({ from, children }: LoadedProps<Value>): ReactNode {
  const { value, error, reload } = from;
  return (
    <>
      <Failure error={error} retry={reload} floats={value !== undefined} />
      {value === undefined ? error === undefined && <Spinner /> : children(value)}
    </>
  );
}
