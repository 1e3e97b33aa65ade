// What shows in place of content: while it loads, when there is none, and when it failed.
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../art/icon.tsx';
import type { IconName } from '../art/icons.ts';
import type { Loading } from '../hooks/use-load.ts';
import { Failure } from './messages.tsx';

export function Spinner(): VNode {
  return (
    <p class="state loading" role="status">
      <Icon name="die" />
      Loading…
    </p>
  );
}

export function Empty({ icon, children }: { icon: IconName; children: ComponentChildren }): VNode {
  return (
    <p class="state">
      <Icon name={icon} />
      <span>{children}</span>
    </p>
  );
}

interface LoadedProps<Value> {
  from: Loading<Value>;
  children: (value: Value) => ComponentChildren;
}

export function Loaded<Value>({ from, children }: LoadedProps<Value>): VNode {
  const { value, error, reload } = from;
  return (
    <>
      <Failure error={error} retry={reload} floats={value !== undefined} />
      {value === undefined ? error === undefined && <Spinner /> : children(value)}
    </>
  );
}
